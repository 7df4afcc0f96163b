import { test } from "uvu";
import * as assert from "uvu/assert";
import { loadProgram, runInMemory } from "../../scripts/dev/testing/programs.ts";
import { exits, ROOMS } from "./cave.ts";

const program = await loadProgram("wumpus");
const mapAfter = async (lines) =>
  (await runInMemory(program, `${lines.replaceAll(" / ", "\n")}\nmap\n`)).stderr;
const marks = (map) => map.match(/[[({] ?\d+[\])}][WPB]*/g).sort();

test("the lines drawn are exactly the cave's tunnels, within 80 columns", async () => {
  const map = await mapAfter("player 1 / wumpus 2 / pits 5 / bats 8");
  assert.ok(map.split("\n").every((row) => row.length < 80));

  const grid = map
    .split("\n\n")[0]
    .split("\n")
    .map((row) => [...row]);
  const places = new Map();
  for (const [y, row] of grid.entries()) {
    for (const { 0: label, 1: room, index } of row
      .join("")
      .matchAll(/[ [(]([ \d]\d)(?!\d)[ \])]?[WPB]*/g)) {
      row.fill(Number(room), index, index + label.length);
      places.set(Number(room), [index + 2, y]);
    }
  }
  for (const room of ROOMS) {
    const seen = new Set();
    const reached = new Set();
    const follow = (x, y, line) => {
      const cell = grid[y]?.[x];
      if (typeof cell === "number" && cell !== room) reached.add(cell);
      if (![room, line, "+"].includes(cell) || seen.has(`${x},${y}`)) return;
      seen.add(`${x},${y}`);
      if (cell !== "|") for (const step of [-1, 1]) follow(x + step, y, "-");
      if (cell !== "-") for (const step of [-1, 1]) follow(x, y + step, "|");
    };
    follow(...places.get(room));
    assert.equal(
      [...reached].sort((a, b) => a - b),
      exits(room),
    );
  }
});

test("it marks where you are, where you were, and the warnings met", async () => {
  const map = await mapAfter("player 1 / wumpus 3 / pits 5 / bats 8 11 / move 2 / move 10");
  assert.equal(marks(map), ["( 1)PB", "( 2)W", "[10]B"]);
});

test("caves that felt the same have the same map", async () => {
  const one = await mapAfter("player 1 / wumpus 20 / pits 5 / bats 17 / move 2 / move 99");
  assert.is(await mapAfter("player 1 / wumpus 13 / pits 8 14 / bats / move 2 / move 17"), one);
});

test("bats are marked where you walked into them, and not where they passed you on", async () => {
  // From seed 1, the first two draws of 20 land in rooms 12 and 15.
  const map = await mapAfter("seed 1 / player 1 / wumpus 20 / pits / bats 2 12 / move 2");
  assert.equal(marks(map), ["( 1)B", "[15]", "{ 2}"]);
});

test("a room keeps its smell until you return, though the Wumpus has left", async () => {
  // From seed 12, the Wumpus moves, by its third exit: from 5 to 6.
  const game = "seed 12 / player 1 / wumpus 5 / pits / bats / move 8 / shoot 7";
  assert.equal(marks(await mapAfter(game)), ["( 1)W", "[ 8]"]);
  assert.equal(marks(await mapAfter(`${game} / move 1`)), ["( 8)", "[ 1]"]);
});

test.run();
