// What users have stored opens whole. The tests of `grade` open the grading's folder.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { folderWith, kata, lastLine, makeCases, read } from "../testing/helpers.ts";
import { kataHere } from "../testing/in-process.ts";
import { readStoredFiles, storedFolder } from "./stored.ts";

const run = (cwd, words) => kataHere(cwd, words.split(" "));

/** Returns these fields of each case that `check` ran. */
async function checked(cwd, words, keys = "name verdict") {
  const { stdout, stderr } = await run(cwd, `check --reporter json ${words}`);
  assert.ok(stdout, stderr);
  return JSON.parse(stdout).cases.map((one) => keys.split(" ").map((key) => one[key]));
}

test("stored fixtures keep their names, their order and all their parts", async () => {
  const words = "--fixtures cases --strict -- sh";
  assert.equal(await checked(storedFolder("1-fixtures"), words, "name verdict hint"), [
    ["group/2", "pass", undefined],
    ["group/10", "pass", undefined],
    ["plain", "pass", undefined],
    ["strict/untidy", "pass", undefined],
    ["wrong", "wrong-output", "Print the next letter."],
  ]);
});

test("a saved case is a case of its exercise", async () => {
  assert.equal(await checked(storedFolder("1-saved-case"), "score --fixtures saved"), [
    ["score-52f96c26a3", "pass"],
  ]);
});

test("a Wumpus seed gives the same game", async () => {
  assert.equal(await checked(storedFolder("1-wumpus-seeds"), "wumpus --fixtures games"), [
    ["1", "pass"],
    ["90", "pass"],
    ["2147483646", "pass"],
  ]);
});

test("a started folder is checked stage by stage, and runs its own files", async () => {
  const cwd = join(storedFolder("2-started-folder"), "mine");
  assert.equal(await checked(cwd, "main.js", "name stage verdict"), [
    ["lesson/empty-input-means-100-and-5", 1, "wrong-output"],
  ]);
  const { stdout, stderr, exitCode } = await kata(cwd, ["run"], { input: "7\n" });
  assert.equal([stdout, stderr, exitCode], ["", "read: 7\n", 0]);
});

test("stages.json orders the cases, and says what a stage needs and what to praise", async () => {
  const cwd = folderWith({ "exercise.json": "{}" }, storedFolder("2-stages"));
  const second = [
    ["rules/one", 2],
    ["rules/a-zero", 2],
  ];
  assert.equal(await checked(cwd, ". -- cat", "name stage"), [
    ["lesson/21", 1],
    ...second,
    ["rules/in-no-stage", null],
  ]);
  assert.equal(await checked(cwd, ". --stage 2 -- cat", "name stage"), second);

  const solve = async (...command) => {
    folderWith({ "mine/kata.json": JSON.stringify({ exercise: "..", command }) }, cwd);
    return (await run(cwd, "check mine")).stdout;
  };
  assert.match(await solve("false"), "read a number");
  const report = await solve("echo", "42");
  for (const text of ["Twice as good.", "Small numbers", "One and one."])
    assert.match(report, text);
  assert.is(lastLine(report), "1 passed, 2 failed, 1 skipped");
});

test("a tagged hint is for its lines of the expected output, and the rest for any other", async () => {
  const inputs = ["x2345", "1x345", "12x45", "123x5", "1234x"];
  const lines = (text) => `${[...text].join("\n")}\n`;
  const hint = readStoredFiles("2-tagged-hint")["lines.hint"];
  const cwd = folderWith({
    ...makeCases(...inputs.map((input) => [lines(input), lines("12345")])),
    ...Object.fromEntries(inputs.map((_, at) => [`cases/${at}.hint`, hint])),
  });
  assert.equal((await checked(cwd, "--fixtures cases -- cat", "hint")).flat(), [
    "The first.",
    "One of three.",
    "One of three.",
    "Any line.",
    "One of three.",
  ]);
});

test("an exercise's folder keeps its settings, programs, stages, hints and translations", async () => {
  const cwd = storedFolder("3-exercise-folder");
  assert.equal(await checked(cwd, "./sum answer reference", "name stage verdict"), [
    ["two-numbers", 1, "pass"],
    ["two-numbers", 1, "pass"],
    ["tenths", 2, "pass"],
    ["tenths", 2, "pass"],
  ]);
  assert.equal(await checked(cwd, "mine", "name hint"), [["two-numbers", "Add the numbers."]]);

  folderWith({ "mine/main.cjs": "console.log(77);" }, cwd);
  const arabic = (await run(cwd, "check mine --lang ar")).stdout;
  for (const text of ["الجمع", "هذا أكثر من اللازم."]) assert.match(arabic, text);
  const compared = await run(cwd, "compare ./sum answer --runs 1 --reporter json");
  assert.is(JSON.parse(compared.stdout).difference, null);
});

test("kata.json's build runs before its command, and its language is spoken", async () => {
  const { stdout, exitCode } = await run(storedFolder("3-kata-json"), "check mine --stage 1");
  assert.is(exitCode, 0, stdout);
  assert.match(stdout, /\p{Script=Arabic}{3}/u);
});

test("each of our cases keeps its name, its input and what it expects", () => {
  for (const line of read(import.meta.dirname, "our-cases.txt").match(/.+/g)) {
    const [digest, name] = line.split(" ");
    const hash = createHash("sha256");
    for (const extension of [".in", ".out", ".err", ".code"]) {
      const file = join(HOME, "fixtures", name + extension);
      hash.update(extension).update(existsSync(file) ? readFileSync(file) : "");
    }
    assert.is(hash.digest("hex").slice(0, 12), digest, name);
  }
});

test.run();
