// No false verdict, and nothing lost.

import { chmodSync, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  BIN,
  ECHO,
  folderWith,
  lastLine,
  makeCases,
  read,
  scripts,
  sh,
  spawn,
} from "../dev/testing/helpers.ts";
import { checkHere, kataHere, verdictsHere } from "../dev/testing/in-process.ts";

const SERIAL = ["--jobs", "1", "--", "sh"];

test("a solution that writes to an expected file is never green, now or the next time", async () => {
  const folder = scripts("echo no | tee cases/0.out");
  for (const _ of ["now", "again"]) {
    const { stdout, exitCode } = await checkHere(folder, SERIAL);
    assert.match(stdout, /^FAIL 0: error\n {2}cases\/0\.out was changed during the check/);
    assert.equal([lastLine(stdout), exitCode], ["0 passed, 1 failed", 2]);
  }
});

test("nor is a change to a later or an earlier case overlooked", async () => {
  for (const file of ["1.out", "1.in"])
    assert.equal(await verdictsHere(scripts(`: > cases/${file}; echo ok`, ""), SERIAL), [
      "pass",
      "error",
    ]);
  const { stderr, exitCode } = await checkHere(
    scripts("echo ok", ": > cases/0.out; echo ok"),
    SERIAL,
  );
  assert.match(stderr, "cases/0.out was changed");
  assert.is(exitCode, 2);
});

test("a fixture that is deleted during the run loses no other result", async () => {
  const folder = scripts("rm cases/1.in cases/2.out; echo ok", "echo ok", "echo ok", "echo ok");
  const { stdout, exitCode } = await checkHere(folder, SERIAL);
  assert.match(stdout, /cases\/1\.in was removed.*cases\/2\.out was removed/s);
  assert.equal([lastLine(stdout), exitCode], ["2 passed, 2 failed", 2]);
});

const ECHOES = Array.from({ length: 8 }, (_, at) => [`${at}\n`, `${at}\n`]);
const SHARES_A_FILE = sh("cat > t.txt; sleep 0.03; cat t.txt");

test("a command runs in place and one case at a time, unless it is isolated", async () => {
  const folder = folderWith({ ...makeCases(...ECHOES), "copy.sh": SHARES_A_FILE.at(-1) });
  const words = ["check", "--fixtures", "cases"];
  for (const [flags, writesHere] of [
    [["--jobs", "8", "--isolate"], false],
    [[], true],
  ]) {
    const { stdout } = await kataHere(folder, [...words, ...flags, "--", "sh", "copy.sh"]);
    assert.equal([stdout, existsSync(join(folder, "t.txt"))], ["8 passed, 0 failed\n", writesHere]);
  }
});

test("the report says where a program starts, and that its folder was too large to copy", async () => {
  const large = Buffer.alloc(65 * 2 ** 20);
  const cwd = folderWith({
    ...ECHO,
    "mine/main.js": "",
    "mine/src/main.py": "",
    "mine/large": large,
  });
  const { stdout } = await kataHere(cwd, ["check", "--fixtures", "cases", "mine"]);
  assert.match(stdout, "The program starts in mine/main.js.");
  assert.match(stdout, "The folder mine holds more than");
});

/** Places to write to, with what each holds when a run starts. */
const PLACES = {
  scratch: "",
  "data/words": "words\n",
  ".hidden": "hidden\n",
  '"$(dirname "$0")/beside"': "",
  "../above": "",
  '"$TMPDIR/file"': "",
};
const SPOILERS = [": > /dev/stdin", "rm -r data", "rm solve", 'rmdir "$TMP"', "rm -r cases", ""];

function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .sort()
    .map((path) => {
      const stats = statSync(join(folder, path));
      return [path, stats.mtimeMs, stats.isFile() && read(folder, path)];
    });
}

test("whatever programs write, verdicts are the same in any order and with any jobs", async () => {
  // Each input is a script that the solution runs. It adds its number to some files, and prints them.
  const aCase = fc.record({
    places: fc.subarray(Object.keys(PLACES)),
    spoiler: fc.constantFrom(...SPOILERS),
    // This case would pass if the file had kept what an earlier run wrote.
    countsOnOthers: fc.boolean(),
  });
  const cases = fc.array(aCase, { minLength: 4, maxLength: 8, size: "max" });
  const property = fc.asyncProperty(
    cases,
    fc.integer({ min: 2, max: 6 }),
    fc.boolean(),
    async (drawn, most, hasManifest) => {
      const all = drawn.map(({ places, spoiler, countsOnOthers }, at) => {
        const writes = places.map((place) => `echo ${at} >> ${place}; sleep 0.01; cat ${place}`);
        const alone = places.map((place) => `${PLACES[place]}${at}\n`).join("");
        const input = [...writes, "[ -e tally ] && echo again; touch tally", spoiler].join("\n");
        const output = countsOnOthers ? `${alone}again\n` : alone;
        return { input, output, verdict: countsOnOthers ? "wrong-output" : "pass" };
      });
      for (const [order, jobs] of [
        [all, 1],
        [all.toReversed(), 1],
        [all, most],
      ]) {
        const top = folderWith();
        const mine = folderWith(
          {
            ...makeCases(...order.map(({ input, output }) => [input, output])),
            ...(hasManifest && {
              "kata.json": '{ "build": ["touch", "made"], "command": ["sh", "solve"] }',
            }),
            solve: '#!/bin/sh\neval "$(cat)"; exit 0',
            "data/words": PLACES["data/words"],
            ".hidden": PLACES[".hidden"],
          },
          join(top, "mine"),
        );
        const before = filesIn(top);
        const flags = ["--fixtures", "cases", "--jobs", String(jobs), "--reporter", "json"];
        const { stdout } = await kataHere(mine, ["check", ...flags, hasManifest ? "." : "solve"]);
        const verdictsOf = (list) => list.map(({ verdict }) => verdict);
        assert.equal(verdictsOf(JSON.parse(stdout).cases), verdictsOf(order));
        assert.equal(filesIn(top), before);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
});

test("--update runs a command one case at a time, unless told otherwise", async () => {
  const folder = folderWith(makeCases(...ECHOES.map(([input]) => [input, ""])));
  await checkHere(folder, ["--update", ...SHARES_A_FILE]);
  for (const [at, [, output]] of ECHOES.entries())
    assert.is(read(folder, `cases/${at}.out`), output);
  const together = scripts("until [ -e second ]; do sleep 0.05; done", "touch second");
  assert.equal(await verdictsHere(together, ["--update", "--jobs", "2", "--", "sh"]), [
    "pass",
    "pass",
  ]);
});

test("--update leaves a read-only file and a compiled program alone, and lists what it wrote", async () => {
  const folder = folderWith(makeCases(["a", "old"], ["b", "\x7fELF\x02"], ["c", "old"]));
  chmodSync(join(folder, "cases/0.out"), 0o444);
  const { stdout, exitCode } = await checkHere(folder, ["--update", "--", "cat"]);
  assert.match(
    stdout,
    /0\.out is read-only.*1\.out is a compiled program.*Updated cases\/2\.out\n/s,
  );
  assert.equal(
    [0, 1, 2].map((at) => read(folder, `cases/${at}.out`)),
    ["old", "\x7fELF\x02", "c"],
  );
  assert.is(exitCode, 2);
});

test("a report's file holds a whole report, beside the one on standard output", async () => {
  const folder = folderWith(ECHO);
  const args = ["--reporter", "pretty=a.txt", "--reporter", "json", "--reporter", "csv=a.csv"];
  assert.is(JSON.parse((await checkHere(folder, [...args, "--", "cat"])).stdout).passed, 1);
  assert.is(read(folder, "a.txt"), "1 passed, 0 failed\n");
  assert.equal(readdirSync(folder).sort(), ["a.csv", "a.txt", "cases"]);
});

test("a report to /dev/stderr is added to what is there", async () => {
  const cwd = folderWith({ ...ECHO, log: "before\n" });
  const args = [
    BIN,
    "check",
    "--fixtures",
    "cases",
    "--reporter",
    "pretty=/dev/stderr",
    "--",
    "cat",
  ];
  await spawn("sh", ["-c", '"$@" 2>> log', "sh", process.execPath, ...args], { cwd });
  assert.is(read(cwd, "log"), "before\n1 passed, 0 failed\n");
});

test("a write that fails half way is exit 2, and leaves no part of a file", async () => {
  const cwd = folderWith(makeCases(["seq 5000", "old\n"]));
  // Past this limit on a file's size, a write fails as it does on a full disk.
  const limited = (words) =>
    spawn("sh", ["-c", `ulimit -f 2; exec "$0" "$1" ${words}`, process.execPath, BIN], { cwd });
  assert.is((await checkHere(cwd, ["--", "sh"])).exitCode, 1);
  for (const words of [
    "check --fixtures cases --update -- sh",
    "check --fixtures cases --reporter html=a.html -- sh",
    "start wumpus go new/folder",
    "answer wumpus --save new/folder",
  ]) {
    const { stdout, stderr, exitCode } = await limited(words);
    // An answer is first put together in a temporary folder.
    assert.match(
      stdout + stderr,
      /0\.out|a\.html|new\/folder|\/answer-/,
      `${words}: ${stdout}${stderr}`,
    );
    assert.is(exitCode, 2, words);
    assert.equal(readdirSync(cwd, { recursive: true }).sort(), [
      "cases",
      "cases/0.in",
      "cases/0.out",
    ]);
    assert.is(read(cwd, "cases/0.out"), "old\n");
  }
});

test.run();
