// The exercises as real processes, started through tsx.

import { closeSync, existsSync, openSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { HOME } from "../../base/home.ts";
import { allExercises } from "../../catalog/exercises.ts";
import { findCases } from "../../catalog/find.ts";
import { read, record, spawn, until } from "../testing/helpers.ts";

const TSX = join(HOME, "node_modules", ".bin", "tsx");
const main = (name) => join(HOME, "exercises", name, "main.ts");
const tsx = (name, options, ...flags) => spawn(TSX, [main(name), ...flags], options);
const MANY_LINES = `warrior\nAnn\n9\n1\n1\n200000\n${"status\n".repeat(200_000)}`;

/** Beside `lesson/`, the cases that the tasks or their sources give as examples. */
const EXAMPLES =
  /^lesson|always-shows|shows-as-0.0|truncates|never-negative|carries-on-between|as-the-lesson-gives|same-generator/;

for (const { name, fixtures } of allExercises()) {
  test(`${name}: its examples come out byte for byte`, async () => {
    for (const { inputFile, outputFile } of findCases(fixtures).filter(({ name }) =>
      EXAMPLES.test(name),
    )) {
      const { stdout, exitCode } = await tsx(name, { inputFile });
      assert.equal([stdout, exitCode], [read(outputFile), 0], inputFile);
    }
  });

  test(`${name}: --help shows an example with its answer, and an unknown flag is refused`, async () => {
    const [help, unknown] = await Promise.all([tsx(name, {}, "--help"), tsx(name, {}, "--sede")]);
    assert.match(help.stdout, /^Usage: .*Example input:\n {2}\S.*Its output:\n {2}\S/s);
    assert.equal([help.exitCode, unknown.exitCode, unknown.stdout], [0, 2, ""]);
    assert.match(unknown.stderr, /^\w+: expected .*--help, got "--sede": unknown flag\n$/);
  });
}

for (const [name, turns] of Object.entries({
  wumpus: [
    ["start\n", "Arrows: 5\n"],
    ["m 14\r", "Exits: 4 13 15\n"],
    ["\nq\n", "Lost!\n"],
  ],
  characters: [
    ["mage\nAnn\n9\n2\n0\n2\nattack\n", "4 damage\n"],
    ["status\n", "9/9 HP\n"],
  ],
  rpg: [
    ["Ann\n1\n1\n1\n2\nintroduce\n", '"Ann"\n'],
    ["revive\n", "Nothing\n"],
  ],
})) {
  test(`${name}: each line is answered before the next is sent`, async () => {
    const child = tsx(name, {});
    const heard = record(child.stdout);
    for (const [line, answer] of turns) {
      child.stdin.write(line);
      await until(`it says ${answer}`, () => heard().includes(answer));
    }
    // A game that is over exits while its input is still open.
    if (name !== "wumpus") child.stdin.end();
    assert.is((await child).exitCode, 0);
  });
}

test("a slow writer may split characters and CRLFs", async () => {
  const child = tsx("rpg", {});
  const heard = record(child.stdout);
  child.stdin.write("Zoë\r\n1\r\n1\r\n9\r\n3\r\nrevive\r");
  await until("it has started", () => heard() !== "");
  for (const byte of Buffer.from("\ncast ５\r\nx\r\n")) {
    child.stdin.write(Buffer.of(byte));
    await sleep(10);
  }
  const { stdout, stderr } = await child;
  assert.is(
    stdout,
    'Nothing\n( { name = Just "Zoë", level = 1, health = 1, mana = Just 4 }, 10 )\n',
  );
  assert.match(stderr, /^line 8: /);
});

test("megabytes of output all arrive before an error ends the program", async () => {
  const { stdout, exitCode } = await tsx("characters", { input: `${MANY_LINES}oops\n` });
  assert.ok(stdout === "Ann: 9/9 HP\n".repeat(200_000));
  assert.is(exitCode, 2);
});

test("a reader that leaves early ends it quietly", async () => {
  const script = '{ "$0" "$1"; echo "exit $?" >&2; } | head -1';
  const { stdout, stderr } = await spawn("sh", ["-c", script, TSX, main("characters")], {
    input: MANY_LINES,
  });
  assert.equal([stdout, stderr], ["Ann: 9/9 HP\n", "exit 0\n"]);
});

(existsSync("/dev/full") ? test : test.skip)(
  "output that cannot be written is an error",
  async () => {
    const { stderr, exitCode } = await spawn(
      "sh",
      ["-c", '"$0" "$1" > /dev/full', TSX, main("score")],
      { input: "" },
    );
    assert.match(stderr, /^score: ENOSPC.*\n$/);
    assert.is(exitCode, 1);
  },
);

test("a folder, or a file name as an argument, is not taken for empty input", async () => {
  const folder = openSync(HOME, "r");
  assert.match((await tsx("score", { stdin: folder })).stderr, /got a folder/);
  closeSync(folder);
  assert.match((await tsx("score", {}, "input.txt")).stderr, /put < before it/);
});

test("--seed replaces the default seed, and a seed line overrides it", async () => {
  assert.match((await tsx("wumpus", { input: "" }, "--seed", "90")).stdout, /^You are in room 4\./);
  assert.match(
    (await tsx("wumpus", { input: "seed 1" }, "--seed=90")).stdout,
    /^You are in room 13\./,
  );
  for (const flags of [["--seed"], ["--seed", "0"]]) {
    const { stderr, exitCode } = await tsx("wumpus", { input: "" }, ...flags);
    assert.match(stderr, /^wumpus: expected seed/);
    assert.is(exitCode, 2);
  }
});

test.run();
