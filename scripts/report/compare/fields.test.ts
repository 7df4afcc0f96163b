// The lines, fields and columns that other programs read from a report of `compare`.

import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { walk } from "../../base/walk.ts";
import { folderWith, lastLine, read } from "../../dev/testing/helpers.ts";
import { kataHere } from "../../dev/testing/in-process.ts";

const run = (cwd, words) => kataHere(cwd, words.split(" "));
const failLines = (text) => text.match(/^FAIL .*/gm);
const pick = (object, keys) => keys.split(" ").map((key) => object[key]);

const RIGHT = `import { readFileSync } from "node:fs";
const [score = 100, level = 5] = (readFileSync(0, "utf8").match(/\\S+/g) ?? []).map(Number);
const final = (score + 20 * level - 15) * 2;
console.log("Initial score: " + score + "\\nLevel bonus: " + 20 * level);
console.log("Available power-ups: " + Math.trunc(score / 25));
console.log("Remaining points: " + (((score % 25) + 25) % 25) + "\\nNew level: " + (level + 1));
console.log("Score after bonus and penalty: " + final / 1.5 + (final % 3 === 0 ? ".0" : ""));
console.log("Final score with multiplier: " + final);
`;
const RIGHT_LINES = 8;

/** Solutions of score: one is right, two are wrong, and one does not compile. */
const aClass = () =>
  folderWith({
    "mine/kata.json": '{ "exercise": "score" }',
    "mine/main.js": "let score;\nlet level;\n",
    "right/main.ts": RIGHT,
    "no-defaults/main.ts": RIGHT.replace("score = 100, level = 5", "score, level"),
    "bad/main.js": ")\n",
  });

const LESSON = "lesson/empty-input-means-100-and-5";

/** The first columns of each row. No cell here is quoted before them. */
function rowsOf(csv, columns) {
  assert.match(csv, /^\ufeff[\s\S]*\r\n$/);
  const rows = csv.slice(1, -2).split("\r\n");
  return rows.map((row) => row.split(",").slice(0, columns).join(","));
}

const CASES = walk(`${HOME}/fixtures/score`).filter((path) =>
  /^(?!strict).*\.in$/.test(path),
).length;

test("compare's JSON, its last line and its saved case have their fields", async () => {
  const folder = aClass();
  const compare = (...args) => kataHere(folder, ["compare", "score", "--seed", "1", ...args]);
  const json = async (...args) => JSON.parse((await compare("--reporter", "json", ...args)).stdout);
  const right = "right";
  assert.equal(await json("--runs", "2", right), {
    seed: 1,
    runs: 2,
    cases: CASES,
    difference: null,
  });
  assert.is(
    lastLine((await compare("--runs", "2", right)).stdout),
    "No difference in 2 inputs (seed 1).",
  );
  assert.type((await json("bad")).compileError, "string");

  const { seed, runs, difference } = await json("--save", "saved", "--", "cat");
  assert.equal(
    [seed, runs, ...pick(difference, "input actual verdict outOfTime")],
    [1, 1, "0\n0\n", "0\n0\n", "wrong-output", false],
  );
  assert.match(difference.saved, /^saved\/score-[\da-f]{10}\.in$/);
  assert.is(read(folder, difference.saved.replace(/in$/, "out")), difference.expected);
  const { stdout } = await compare("--", "cat");
  assert.equal(failLines(stdout), ["FAIL the smallest input found: wrong-output"]);
  assert.is(lastLine(stdout), "A difference after 1 input (seed 1).");
});

test("compare of several solutions has a row for each, in its log, JSON and CSV", async () => {
  const cwd = aClass();
  const { stdout, exitCode } = await run(
    cwd,
    "compare score mine right bad gone --seed 1 --runs 2 --reporter json=a.json --reporter csv=a.csv",
  );
  assert.equal(failLines(stdout), [
    "FAIL the smallest input found (mine): wrong-output",
    "FAIL build (bad): compile-error",
    "FAIL build (gone): error",
  ]);
  assert.equal(
    [lastLine(stdout), exitCode],
    [
      `1 of 4 solutions gave the right output on 2 generated inputs and ${CASES} cases (seed 1).`,
      2,
    ],
  );

  const { seed, solutions } = JSON.parse(read(cwd, "a.json"));
  const [mine, right, bad, gone] = solutions;
  assert.is(seed, 1);
  assert.equal(
    solutions.map((one) => pick(one, "solution runs largeMs lines")),
    [
      ["mine", 1, null, 2],
      ["right", 2, null, RIGHT_LINES],
      ["bad", 0, null, 1],
      ["gone", 0, null, null],
    ],
  );
  assert.equal(pick(mine.difference, "input actual verdict outOfTime"), [
    "0\n0\n",
    "",
    "wrong-output",
    false,
  ]);
  assert.match(mine.difference.expected, /^Initial score: 0\n/);
  for (const { difference } of [right, bad, gone]) assert.is(difference, null);
  for (const { startMs } of [mine, bad, gone]) assert.is(startMs, null);
  assert.ok(right.startMs > 0);
  assert.equal([right.startRatio, right.largeRatio, mine.startRatio], [1, null, null]);
  assert.match(bad.compileError, "SyntaxError");
  assert.type(gone.error, "string");

  const total = 2 + CASES;
  assert.equal(rowsOf(read(cwd, "a.csv"), 8), [
    "solution,passed,total,result,language,start_ms,large_ms,lines",
    `mine,0,${total},differs,JavaScript,,,2`,
    `right,${total},${total},agrees,TypeScript,${right.startMs},,${RIGHT_LINES}`,
    `bad,0,${total},no build,JavaScript,,,1`,
    `gone,0,${total},not run,,,,`,
  ]);
});

test("a solution that fails only a case of the exercise differs, in every format", async () => {
  const cwd = aClass();
  const files = "--reporter json=a.json --reporter csv=a.csv --reporter html=a.html --save saved";
  const { stdout, exitCode } = await run(
    cwd,
    `compare score no-defaults --seed 1 --runs 2 ${files}`,
  );
  assert.equal([failLines(stdout), exitCode], [[`FAIL ${LESSON}: wrong-output`], 1]);
  assert.match(stdout, ` check score --case ${LESSON} no-defaults\n`);
  assert.is(lastLine(stdout), "A difference after 2 inputs (seed 1).");

  const { runs, cases, difference } = JSON.parse(read(cwd, "a.json"));
  assert.equal([runs, ...pick(difference, "case input saved")], [2, LESSON, "", undefined]);
  assert.is(rowsOf(read(cwd, "a.csv"), 4)[1], `no-defaults,${1 + cases},${2 + CASES},differs`);
  assert.match(read(cwd, "a.html"), /differs.*FAIL.*empty-input-means/s);
});

test.run();
