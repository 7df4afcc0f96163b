// The exercises at a real terminal.

import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, inTerminal, read, record, testAtTerminal, until } from "../testing/helpers.ts";
import { bundled } from "./bundles.ts";

const CTRL_C = "\x03";
const CTRL_D = "\x04";
const UP = "\x1b[A";
const BACKSPACE = "\x7f";

/** Waits for each prompt, and then types its keys. */
async function converse(command, steps) {
  const child = inTerminal(command);
  const raw = record(child.stdout);
  const screen = () => stripVTControlCharacters(raw()).replaceAll("\r", "");
  let seen = 0;
  for (const [prompt, keys] of steps) {
    await until(`it asks for ${prompt}`, () => screen().includes(prompt, seen));
    seen = screen().indexOf(prompt, seen) + prompt.length;
    child.stdin.write(keys);
  }
  const { exitCode } = await child;
  return { screen: screen(), exitCode };
}

testAtTerminal(
  "characters prompts on standard error, asks again, and ends after the count",
  async () => {
    const answer = join(folderWith(), "answer");
    const { screen, exitCode } = await converse(
      ["sh", "-c", '"$1" "$2" > "$0"', answer, ...bundled("characters")],
      [
        ["type (warrior, mage or archer): ", "mage\r"],
        ["name (any text): ", "Ann\r"],
        ["health (a whole number from 0): ", "ten\r"],
        ["health (a whole number from 0): ", "10\r"],
        ["intelligence", "3\r"],
        ["magic resist", "0\r"],
        ["action count", "1\r"],
        ["action 1 of 1: ", "defend 2 2\r"],
        ["action 1 of 1: ", "status\r"],
      ],
    );
    assert.match(screen, '\nexpected health (a whole number from 0), got "ten"\n');
    assert.equal([read(answer), exitCode], ["Ann: 10/10 HP\n", 0]);
  },
);

testAtTerminal("pasted lines are answered on lines of their own", async () => {
  const { screen } = await converse(bundled("rpg"), [
    ["Nothing): ", "Ann\r1\r1\r1\r1\rintroduce\r"],
  ]);
  assert.match(screen, /\n"Ann"\n$/);
});

testAtTerminal("score answers at once", async () => {
  const { screen, exitCode } = await converse(bundled("score"), []);
  assert.match(screen, /^Initial score: 100\n.*370\n$/s);
  assert.is(exitCode, 0);
});

testAtTerminal("Ctrl-D and Ctrl-C end cleanly", async () => {
  for (const [key, status] of [
    [CTRL_D, 0],
    [CTRL_C, 130],
  ]) {
    const { screen, exitCode } = await converse(bundled("rpg"), [
      ["Nothing): ", "Ann\r"],
      ["level", key],
    ]);
    assert.match(screen, /level \(a whole number from 0\): \n$/);
    assert.is(exitCode, status);
  }
});

testAtTerminal("wumpus survives typos, and has editing and history", async () => {
  const { screen, exitCode } = await converse(
    [...bundled("wumpus"), "--seed", "1"],
    [
      ["> ", "mvoe 14\r"],
      ["> ", `move 19${BACKSPACE}4\r`],
      ["You are in room 14.", `${UP}\r`],
      ["No tunnel leads to room 14.", "quit\r"],
    ],
  );
  assert.match(
    screen,
    /^HUNT THE WUMPUS.*got "mvoe".*Lost!\n.*\nTo play this cave again, add --seed 1\n$/s,
  );
  assert.is(exitCode, 0);
});

testAtTerminal("wumpus takes a bare room as a move, and shows the cave at the end", async () => {
  const { screen } = await converse(
    [...bundled("wumpus"), "--seed", "1"],
    [
      ["type just the room's number", ""],
      ["> ", "14 4\r"],
      ['expected end of line, got "4"', "1\r"],
      ["No tunnel leads to room 1.", "١٤\r"],
      ["You are in room 14.", "quit\r"],
    ],
  );
  assert.match(
    screen,
    `Lost!

At the end, you were in room 14 and the Wumpus was in room 12.
The pits were in rooms 6 and 8, and the bats in rooms 2 and 16.
To play`,
  );
});

testAtTerminal("wumpus takes a fresh seed, which replays the same cave", async () => {
  const play = async (...flags) =>
    (await converse([...bundled("wumpus"), ...flags], [["> ", CTRL_C]])).screen;
  const [one, other] = await Promise.all([play(), play()]);
  assert.is.not(one, other);
  assert.not.match(one, "At the end");
  assert.is(await play("--seed", /--seed (\d+)/.exec(one)[1]), one);
});

test.run();
