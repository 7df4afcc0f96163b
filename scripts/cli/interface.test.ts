// The commands, flags and exit statuses that users' scripts rely on.

import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { ECHO, folderWith, kata } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";

test("each command takes its flags", async () => {
  const running =
    "--jobs --timeout --max-output --memory --isolate --ignore-whitespace --ignore-case --tokens --tolerance --checker --validator";
  for (const [command, flags] of Object.entries({
    list: "--help",
    run: "--help",
    start: "--lang --plain",
    answer: "--save",
    status: "--help",
    check: `${running} --reporter --fixtures --input --expected --exit --case --strict --bail --watch --update --dry-run --all --stage`,
    compare: `${running} --reporter --runs --seed --save --generator --reference`,
    grade: "--timeout --jobs --out --runs --seed",
  })) {
    const { stdout, exitCode } = await kata(HOME, [command, "--help"]);
    assert.is(exitCode, 0);
    for (const flag of flags.split(" ")) assert.match(stdout, new RegExp(` ${flag}\\b`));
  }
});

test("--version is a bare number, and list starts each row with an exercise's name", async () => {
  assert.match((await kata(HOME, ["--version"])).stdout, /^\d+\.\d+\.\d+\n$/);
  const { stdout } = await kataHere(HOME, ["list"]);
  for (const name of ["characters", "rpg", "score", "wumpus"])
    assert.match(stdout, new RegExp(`^${name} +\\S`, "m"));
});

test("a Node that cannot require an ES module is refused in one line", async () => {
  const env = { NODE_OPTIONS: "--no-experimental-require-module" };
  const { stderr, exitCode } = await kata(HOME, ["list"], { env });
  assert.match(stderr, /^kata: needs Node .*, and this is v[\d.]+\n$/);
  assert.is(exitCode, 2);
});

test("the exit status is 0 if all passed, 1 if something failed, and 2 if it was not checked", async () => {
  const folder = folderWith({
    ...ECHO,
    "bad.js": ")",
    "spaced/a.in": "a \n",
    "spaced/a.out": "a",
    "mine/kata.json": '{ "exercise": "score", "command": ["true"] }',
  });
  for (const [status, words] of [
    [0, "check --fixtures spaced --ignore-whitespace -- cat"],
    [0, "check score --case lesson/"],
    [1, "check --fixtures spaced -- cat"],
    [1, "check --fixtures cases bad.js"],
    [1, "check score --strict --case strict/ --bail -- true"],
    [2, ""],
    [2, "check score gone.py"],
    [2, "check --fixtures cases gone.py -- cat"],
    [2, "check mine --stage 1 --all"],
    [2, "check mine --reporter csv="],
    [2, "compare mine --reporter junit"],
    [2, "run nothing"],
    [2, "run score input.txt"],
    [2, "start score c --lang xx"],
    [2, "answer score cobol"],
  ]) {
    const { exitCode, stderr } = await kataHere(folder, words.split(" ").filter(Boolean));
    assert.is(exitCode, status, `${words}: ${exitCode} ${stderr}`);
  }
});

test("run gives the reference its flags, and exits as it does", async () => {
  const played = await kata(HOME, ["run", "wumpus", "--seed", "90"], { input: "quit\n" });
  assert.is(
    played.stdout,
    "You are in room 4.\nYou hear bats.\nExits: 3 5 14\nArrows: 5\nYou give up.\nLost!\n",
  );
  assert.is((await kata(HOME, ["run", "score"], { input: "ten" })).exitCode, 2);
});

test.run();
