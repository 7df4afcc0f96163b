// An exercise that is a folder. Its programs are shell scripts, which start quickly.

import { readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { planChecks } from "../cli/jobs.ts";
import { folderWith, kata, lastLine, read, sh } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";
import { findExercise, getExerciseArgument } from "./find.ts";
import { resolveSettings } from "./settings.ts";
import { chooseSample } from "./starter.ts";

const script = (text) => `#!/bin/sh\n${text}\n`;
const DOUBLE = script("read n; echo $((2 * n))");
const SQUARE = script("read n; echo $((n * n))");
const EXERCISE = {
  "exercise.json": "{}",
  "README.md": "Double the number.\n",
  "reference.sh": DOUBLE,
  "cases/two.in": "2\n",
  "cases/two.out": "4\n",
};
const GENERATOR = { "generator.sh": script("echo $(($1 % (2 * $2)))") };

/** A folder that holds the exercise `twice`, with these files added, or left out if undefined. */
function course(files = {}) {
  const cwd = folderWith();
  const own = Object.entries({ ...EXERCISE, ...files }).filter(([, text]) => text !== undefined);
  folderWith(Object.fromEntries(own), join(cwd, "twice"));
  return cwd;
}
const twice = (files) => join(course(files), "twice");
function settingsIn(files, flags = {}) {
  const { limits, comparing } = resolveSettings(flags, findExercise(twice(files)));
  return { ...limits, ...comparing };
}
async function run(cwd, words, ...more) {
  const said = await kataHere(cwd, [...words.split(" "), ...more]);
  return { ...said, all: said.stdout + said.stderr };
}

test("one folder is one record by any path, until it changes", () => {
  const folder = twice();
  symlinkSync(folder, join(folder, "..", "link"));
  const exercise = findExercise(folder);
  assert.is(exercise.name, "twice");
  for (const path of [`${folder}/`, `${folder}/cases/..`, `${folder}/../link`])
    assert.is(findExercise(path), exercise);
  assert.is.not(findExercise(twice()), exercise);
  folderWith({ "exercise.json": '{ "timeout": 2 }' }, folder);
  assert.equal(findExercise(folder).settings, { timeout: 2 });
});

test("what is stored is a name, or a path that cannot be taken for one", () => {
  const folder = twice();
  const elsewhere = folderWith();
  symlinkSync(join(folder, ".."), join(elsewhere, "link"));
  const from = (path) => getExerciseArgument(findExercise(folder), join(folder, path));
  assert.equal(["../a/b", "..", ".", "new"].map(from), ["../../twice", "./twice", ".", ".."]);
  assert.is(getExerciseArgument(findExercise(folder), join(elsewhere, "link", "new")), "../twice");
  assert.is(getExerciseArgument(findExercise("rpg"), folder), "rpg");
});

test("settings come after the defaults and before the flags, however the file was saved", () => {
  const text = '\ufeff{\r\n"timeout": 2, "tolerance": 1e-6, "ignoreCase": true, "tokens": false}';
  const settings = ({ timeout, tolerance, ignoreCase, tokens, maxOutput }) => [
    timeout,
    tolerance,
    ignoreCase,
    tokens,
    maxOutput,
  ];
  for (const json of [text, Buffer.from(text, "utf16le")])
    assert.equal(settings(settingsIn({ "exercise.json": json })), [2, 1e-6, true, undefined, 16]);
  const flagged = settingsIn({ "exercise.json": text }, { timeout: 5, tolerance: 0 });
  assert.equal(settings(flagged), [5, 0, true, undefined, 16]);
});

test("the exercise's checker judges, unless a flag says how to compare", () => {
  const files = { "checker.sh": script("") };
  const other = join(folderWith({ other: script("") }), "other");
  assert.match(settingsIn(files, { timeout: 1 }).checker.programs[0].path, /checker\.sh$/);
  assert.is(settingsIn(files, { checker: other }).checker.programs[0].path, other);
  assert.is(settingsIn(files, { validator: other }).checker.convention, "validator");
  for (const flags of [{ tokens: true }, { tolerance: 0 }])
    assert.is(settingsIn(files, flags).checker, undefined);
});

test("what is wrong with a folder is named", () => {
  const stages = (...stages) => ({ "cases/stages.json": JSON.stringify({ stages }) });
  for (const [files, reason] of [
    [{ "exercise.json": '{ "timeLimit": 1 }' }, /key "timeLimit", which .*\n"timeout" is a number/],
    [{ "exercise.json": '{ "constructor": 1 }' }, /key "constructor", which/],
    [{ "exercise.json": '{ "timeout": "2" }' }, /wrong value for "timeout"\n.*above 0/],
    [{ "exercise.json": '{ "timeout": 0 }' }, /wrong value for "timeout"/],
    [{ "exercise.json": '{ "timeout": [2] }' }, /wrong value for "timeout"/],
    [{ "exercise.json": '{ "tolerance": -1 }' }, /wrong value for "tolerance"/],
    [{ "exercise.json": '{ "tolerance": null }' }, /wrong value for "tolerance"/],
    [{ "exercise.json": '{ "tokens": 1 }' }, /wrong value for "tokens"\n.*true or false/],
    [{ "exercise.json": "[]" }, /must hold keys/],
    [{ "exercise.json": "{ timeout: 2 }" }, /exercise.json is not valid JSON/],
    [{ "exercise.json": undefined }, /twice has no exercise.json/],
    [{ "exercise.json": '{ "tokens": true }', "checker.sh": "" }, /"tokens", but .*checker.sh/],
    [{ "reference.c": "", "reference/main.py": "" }, /could each be the reference/],
    [{ "answers/cpp/a.cpp": "", "answers/c++/a.cpp": "" }, /are both c\+\+/],
    [stages({ name: "One", cases: ["three"] }), /stages.json lists three, which is no case/],
    [stages({ name: "One", cases: [] }), /stages.json has a wrong value/],
    [stages({ name: "One", cases: ["two"], praise: 1 }), /stages.json has a wrong value/],
  ])
    assert.throws(() => planChecks([twice(files)], {}), reason, String(reason));
});

test("a source is the program, and not what a compiler or an editor left beside it", () => {
  const left = { "Generator.java": "", "Generator.class": "", generator: "", "generator.c~": "" };
  assert.match(findExercise(twice(left)).generatorProgram, /Generator\.java$/);
});

test("the sample is the task's example, or else a case with an input, or else any", () => {
  const sample = (files) => Object.values(chooseSample(findExercise(twice(files)))).map(String);
  const task = "```text input\r\n5\r\n```\r\n```text output\r\n10\r\n```\r\n";
  assert.equal(sample({ "README.md": task }), ["5\n", "10\n"]);
  assert.equal(sample({ "cases/a.in": "", "cases/a.out": "0\n" }), ["2\n", "4\n"]);
  assert.equal(sample({ "cases/two.in": "", "cases/two.out": "\ufeff0\n" }), ["", "0\n"]);
});

test("a report never replaces a part of the exercise", async () => {
  const folder = twice({ ...GENERATOR, "answers/sh/main.sh": DOUBLE });
  const parts = [
    "exercise.json",
    "README.md",
    "reference.sh",
    "generator.sh",
    "answers/sh/main.sh",
  ];
  for (const name of parts) {
    const { stderr } = await run(folder, `compare . --reporter json=${name} -- cat`);
    assert.match(stderr, /cannot write a report/, name);
  }
});

test("a handed-out folder moves with the started one, and is missed when it has gone", async () => {
  const first = course({
    ...GENERATOR,
    "reference.sh": undefined,
    "cases/two.hint": "Add it to itself.",
    "starters/js/main.js": "",
    "starters/js/kata.json": '{ "command": ["cat"] }',
  });
  await run(first, "start twice javascript");
  const cwd = join(folderWith(), "moved");
  renameSync(first, cwd);
  const mine = join(cwd, "twice-javascript");
  assert.is(JSON.parse(read(mine, "kata.json")).exercise, "../twice");
  assert.match((await run(mine, "check")).stdout, "Hint: Add it to itself.");
  const { all, exitCode } = await run(mine, "compare");
  assert.match(all, /^kata: this needs the reference solution of twice.*\n.*can still be started/);
  assert.is(exitCode, 2);
  rmSync(join(cwd, "twice"), { recursive: true });
  assert.throws(() => planChecks([mine], {}), /should be in .*moved.twice, .*\n.*kata\.json$/);
  assert.is((await kata(mine, ["run"], { input: "still runs" })).stdout, "still runs");
});

test("a folder with the name of one of ours is never mistaken for it", async () => {
  const cwd = course();
  renameSync(join(cwd, "twice"), join(cwd, "score"));
  const { stderr, exitCode } = await run(cwd, "run score");
  assert.equal([lastLine(stderr), exitCode], ["kata: ./score", 2]);
  assert.is((await kata(cwd, ["run", "./score", "--flag"], { input: "21\n" })).stdout, "42\n");
});

test("the author's check writes the expected files, and then accounts for every part", async () => {
  const folder = twice({
    ...GENERATOR,
    "cases/strict/ten.in": "10\n",
    "cases/two.out": "old\n",
    "answers/sh/main.sh": SQUARE,
    "starters/js/kata.json": '{ "command": ["cat"] }',
    "notes.txt": "",
  });
  await run(folder, "check --update");
  assert.equal(
    [read(folder, "cases/strict/ten.out"), read(folder, "cases/two.out")],
    ["20\n", "4\n"],
  );
  const { all, exitCode } = await run(folder, "check");
  assert.is(exitCode, 0, all);
  assert.match(all, /^reference +2\/2\nanswers.sh +1\/1$/m);
  assert.match(all, "not among an exercise's parts: notes.txt.\n");
  assert.match(all, /^starters.js builds and does not pass/m);
  assert.match(all, "The reference accepts 100 generated inputs");
  assert.match(all, "start . javascript ../twice-javascript\n");

  const misplaced = await run(folderWith({ "stages.json": "" }, folder), "check");
  assert.match(misplaced.stderr, "stages.json is not read where it is: move it into cases");
  assert.is(misplaced.exitCode, 2);
});

test("a reference with a command of its own is the reference all the same", async () => {
  const cwd = course({
    "reference.sh": undefined,
    "reference/kata.json": '{ "command": ["sh", "secret.sh"] }',
    "reference/secret.sh": DOUBLE,
    "../own/one.in": "1\n",
    "../own/one.out": "2\n",
    "../own/strict/three.in": "3\n",
    "../own/strict/three.out": "6\n",
  });
  const { stdout } = await run(cwd, "check ./twice --fixtures own --reporter html=page.html");
  assert.match(stdout, "This checked our reference solution, and not yours.");
  assert.is(lastLine(stdout), "2 passed, 0 failed");
  assert.not.match(read(cwd, "page.html"), "secret.sh");
});

test("the author's check fails for a wrong answer", async () => {
  const cwd = course({ "answers/sh/main.sh": script("cat") });
  const { stdout, exitCode } = await run(cwd, "check twice");
  assert.match(stdout, /^FAIL two \(twice.answers.sh\): wrong-output/);
  assert.equal([lastLine(stdout), exitCode], ["1 passed, 1 failed", 1]);
});

test("the author's check names all the other faults at once", async () => {
  const cwd = course({
    "README.md": undefined,
    "starters/perl/main.sh": DOUBLE,
    "starters/ruby/kata.json": '{ "build": ["false"], "command": ["cat"] }',
    "starters/pyhton/main.py": "",
    "starters/go/README.md": "",
    "generator.sh": script("[ $2 -lt 4 ] && echo 1 || echo 1 +"),
  });
  const { stderr, exitCode } = await run(cwd, "check twice");
  assert.is(exitCode, 2);
  for (const reason of [
    /README.md is missing/,
    /perl passes every case/,
    /ruby does not compile/,
    /go holds README.md/,
    /pyhton is not named after a language/,
    /the reference twice.reference.sh failed on the input for seed \d+ and size 4\n/,
  ])
    assert.match(stderr, reason);
});

test("compare needs no folder, and takes the comparing flags and --save", async () => {
  const cwd = folderWith({ gen: GENERATOR["generator.sh"], slow: DOUBLE, fast: SQUARE });
  const compare = "compare --generator gen --reference slow --seed 1 --runs 30";
  // 1 is the smallest number whose double is not its square.
  const { stdout, exitCode } = await run(cwd, `${compare} fast --save found`);
  assert.is(exitCode, 1);
  assert.match(
    stdout,
    /Rerun: .* compare --generator gen --reference slow --seed 1 --runs 30 fast/,
  );
  assert.match(stdout, /this input for seed \d+ and size \d+\./);
  const saved = readdirSync(join(cwd, "found")).sort();
  assert.equal(
    saved.map((file) => read(cwd, "found", file)),
    ["1\n", "2\n"],
  );

  folderWith({ gen: script("echo $2") }, cwd);
  const near = await run(cwd, `${compare} --tolerance 0.01`, ...sh("read n; echo $((2 * n)).001"));
  assert.match(near.stdout, /^Warning: gen seems to ignore its seed.*\nNo difference in 30 inputs/);
  assert.match((await run(cwd, "compare --generator gen -- cat")).stderr, /--reference/);
});

test.run();
