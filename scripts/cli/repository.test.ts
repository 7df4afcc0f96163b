// One command checks all that a repository holds.

import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { folderWith, lastLine } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";
import { getFirstExercise } from "./offers.ts";

const ECHO = "#!/bin/sh\ncat\n";
const SILENT = "#!/bin/sh\n";
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const exercise = (folder, reference = ECHO) =>
  inFolder(folder, {
    "exercise.json": "{}",
    "README.md": "Print the input.",
    "reference.sh": reference,
    [`cases/${folder}.in`]: "1\n",
    [`cases/${folder}.out`]: "1\n",
  });
const started = (folder, path, main) =>
  inFolder(folder, { "kata.json": JSON.stringify({ exercise: path }), "main.sh": main });

async function scores(cwd, ...words) {
  const { stdout, exitCode } = await kataHere(cwd, ["check", ...words, "--reporter", "json"]);
  const { solutions } = JSON.parse(stdout);
  return [
    exitCode,
    ...solutions.map(({ solution, passed, total }) => `${solution} ${passed}/${total}`),
  ];
}

test("a bare check covers every started folder and exercise's folder below, at any depth", async () => {
  const cwd = folderWith({
    ...exercise("sum"),
    ...started("a/b/c/deep", "../../../../sum", ECHO),
    ...started("build", "../sum", SILENT),
    ...started("node_modules/other", "../../sum", SILENT),
    "tool/kata.json": '{ "command": ["false"] }',
  });
  assert.equal(await scores(cwd), [1, "a/b/c/deep 1/1", "build 0/1", "sum/reference 1/1"]);
  folderWith({ "build/main.sh": ECHO }, cwd);
  assert.is((await scores(cwd))[0], 0);
});

test("a broken folder is exit 2, and the others are still checked", async () => {
  for (const broken of [
    { "odd/kata.json": "{" },
    started("odd", "../gone", ECHO),
    { ...exercise("odd"), "odd/exercise.json": "[]" },
  ]) {
    const cwd = folderWith({ ...exercise("sum"), ...broken });
    assert.equal(await scores(cwd), [2, "odd 0/0", "sum/reference 1/1"]);
  }
});

test("an exercise whose checker does not build stops no other, and blames no other", async () => {
  const cwd = folderWith({ ...exercise("sum"), ...exercise("odd"), "odd/checker.ts": "(" });
  assert.equal(await scores(cwd), [2, "odd/reference 0/1", "sum/reference 1/1"]);
});

test("several exercises' folders are each checked as an exercise, and --case finds its own", async () => {
  const cwd = folderWith({ ...exercise("sum"), ...exercise("max", SILENT) });
  assert.equal(await scores(cwd, "./sum", "./max"), [1, "sum/reference 1/1", "max/reference 0/1"]);
  assert.equal(await scores(cwd, "--case", "sum"), [0, "sum/reference 1/1"]);
  assert.match((await kataHere(cwd, ["check"])).stdout, / check \.\/max --case max\n/);
  assert.is((await kataHere(cwd, ["check", "--case", "none"])).exitCode, 2);
});

test("an exercise that was handed out with no solution is named, and keeps no learner red", async () => {
  const { "sum/reference.sh": _, ...handedOut } = exercise("sum");
  const cwd = folderWith({ ...handedOut, ...started("mine", "../sum", ECHO) });
  const { stdout, exitCode } = await kataHere(cwd, ["check"]);
  assert.match(stdout, "sum has no reference and no answers");
  assert.equal([lastLine(stdout), exitCode], ["1 passed, 0 failed", 0]);
});

test("with nothing to check it is exit 2, and says how to start", async () => {
  const { stdout, stderr, exitCode } = await kataHere(folderWith({ "notes.txt": "" }), ["check"]);
  assert.equal([stdout, exitCode], ["", 2]);
  assert.match(stderr, RegExp(` start ${getFirstExercise().name} python\n$`));
});

test("in this project it checks the references", async () => {
  const { stdout } = await kataHere(join(HOME, "scripts"), ["check", "--case", "score/lesson/"]);
  assert.match(stdout, "This checked our reference solution");
  assert.is(lastLine(stdout), "1 passed, 0 failed");
});

test.run();
