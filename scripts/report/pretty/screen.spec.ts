// At 80×24, one solution's report fits.

import fc from "fast-check";
import stringWidth from "string-width";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import {
  BIN,
  folderWith,
  inTerminal,
  makeCases,
  readScreen,
  record,
  testAtTerminal,
  until,
} from "../../dev/testing/helpers.ts";
import { readWholeAnswer } from "../../dev/toolchains/starters.ts";
import { diff } from "../../explain/diff.ts";
import { findMismatch } from "../../match/match.ts";
import { ENGLISH } from "../../messages/en/index.ts";
import { showFailure } from "../failure/text.ts";
import { createLogView } from "../view.ts";

function assertFits(lines, rows) {
  assert.ok(lines.length <= rows, lines.join("\n"));
  for (const line of lines) assert.ok(stringWidth(line) <= 80, line);
}

const started = (exercise, script) => ({
  "kata.json": JSON.stringify({ exercise }),
  "solve.sh": `#!/bin/sh\n${script}`,
});
const LONG = `${"魔法 ".repeat(60)}\n`.repeat(50);
const OWN = {
  ...makeCases(...Array.from({ length: 9 }, () => [LONG, LONG.replace(/.\n/g, "!\n")])),
  "cases/0.hint": "A very long hint. ".repeat(100),
};
const NOISE =
  "yes 'a note that is rather long, and goes on, and on, and on, and on, and on, and on' | head -99";

// biome-ignore format: one kind of failure a row
for (const [kind, files, words, shown] of [
  ["no output", started("wumpus", "cat >&2"), "check", /no output at all.*Nothing was printed for.*Stage 1 of 11/s],
  ["a long line", started("rpg", `grep -q 123 && echo '( { name = Nothing, level = 18, health = 123, mana = Just 16 }, 29 )'`), "check --stage 3", /29 \)\n +│ +\^\^\n.*Hint/s],
  ["the lesson passed", started("score", `cat '${HOME}'/fixtures/score/lesson/*.out; ${NOISE} >&2`), "check", /^Well done.*Standard error \(\d+ of 99 lines shown.*Now read two lines.*Stage 2/s],
  ["a crash", { "kata.json": '{ "exercise": "rpg" }', "main.js": "(function f() { f() })()" }, "check --case lesson/cast", /crashed .*RangeError.*main\.js:1/s],
  ["a signal", started("wumpus", `${NOISE}; ${NOISE} >&2; kill -KILL $$`), "check", /SIGKILL.*Stage 1/s],
  ["a timeout", started("wumpus", `${NOISE} >&2; sleep 3600`), "check --timeout 0.3", /still running.*Stage 1/s],
  ["a flood", started("wumpus", "yes"), "check --max-output 0.1", /printed 0.1 MiB.*Stage 1/s],
  ["a compile error", { "kata.json": '{ "exercise": "rpg" }', "main.ts": `${"let a = 1; ".repeat(20)}\n`.repeat(9) }, "check", /Compiler.*main\.ts:1/s],
  ["a changed fixture", OWN, "check --fixtures cases -- tee cases/0.out", /was changed/],
  ["the user's own cases", OWN, "check --fixtures cases -- tee /dev/stderr", /\^.*Hint: .*8 more failed/s],
  ["a difference in compare", started("wumpus", `cksum; ${NOISE}; ${NOISE} >&2`), "compare --seed 1", /In our solution.*A difference/s],
  ["none", { "kata.json": '{ "exercise": "score" }', ...readWholeAnswer("score", "typescript") }, "check", /All 4 stages pass/],
]) {
  testAtTerminal(`it fits between two prompts: ${kind}`, async () => {
    const cwd = folderWith(files);
    const { stdout } = await inTerminal([process.execPath, BIN, ...words.split(" ")], { cwd });
    const lines = readScreen(stdout);
    assertFits(lines, 22);
    assert.match(lines.join("\n"), shown);
    assert.is(lines.filter((line) => line.startsWith("FAIL ")).length, kind === "none" ? 0 : 1);
  });
}

testAtTerminal("it fits under --watch, with nothing left of the check before", async () => {
  const cwd = folderWith(started("wumpus", "true"));
  const child = inTerminal([process.execPath, BIN, "check", "--watch"], { cwd });
  const heard = record(child.stdout);
  const shows = (pattern) =>
    until(`it shows ${pattern}`, () => pattern.test(readScreen(heard()).join("\n")));
  await shows(/Watching/);
  folderWith(started("wumpus", `${NOISE}; ${NOISE} >&2`), cwd);
  await shows(/a note.*Watching/s);
  assertFits(readScreen(heard()), 23);
  assert.not.match(readScreen(heard()).join(), "no output at all");
  child.stdin.write("\x03");
  assert.is((await child).exitCode, 130);
});

test("however two lines are cut, the caret is under the difference", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab 魔é"), maxLength: 150, size: "max" });
  fc.assert(
    fc.property(text, text, fc.integer({ min: 38, max: 100 }), (before, after, columns) => {
      const [expected, actual] = ["@", "%"].map((letter) =>
        Buffer.from(`${before}${letter}${after}\n`),
      );
      const failure = {
        summary: [],
        advice: [],
        stdoutDiff: diff(findMismatch(expected, actual, {})),
      };
      const lines = showFailure(failure, { ...createLogView(ENGLISH), columns, rows: 24 });
      for (const line of lines) assert.ok(stringWidth(line) <= columns, line);
      const places = lines
        .slice(-3)
        .map((line) => stringWidth(line.slice(0, line.search(/[@%^]/))));
      assert.is(new Set(places).size, 1, lines.join("\n"));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.run();
