// A repository's golden tests, run by its `kata.json`.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, lastLine, read } from "../dev/testing/helpers.ts";
import { checkHere, kataHere, verdictsHere } from "../dev/testing/in-process.ts";

const UPPER = "#!/bin/sh\ntr a-z A-Z\n";
const GOOD = { fixtures: "t/good", input: "txt", expected: "up", command: ["sh", "upper"] };
const BAD = { fixtures: "t/bad", input: "txt", exit: 1, command: ["grep", "z"] };
const FILES = {
  upper: UPPER,
  "t/good/a.txt": "a",
  "t/good/a.up": "A",
  "t/good/b.txt": "b",
  "t/good/b.up": "B",
  "t/bad/a.txt": "a",
};

const repository = (suites, files) =>
  folderWith({ ...FILES, "kata.json": JSON.stringify({ suites }), ...files });
const check = (cwd, ...words) => kataHere(cwd, ["check", ...words]);

async function scores(cwd, ...words) {
  const { stdout, exitCode } = await check(cwd, ...words, "--reporter", "json");
  const { solutions } = JSON.parse(stdout);
  return [exitCode, ...solutions.map((one) => `${one.solution} ${one.passed}/${one.total}`)];
}

test("a bare check runs the suites with all else that it finds, at any depth", async () => {
  const cwd = repository([GOOD, { ...BAD, name: "rejects" }], {
    "sum/exercise.json": "{}",
    "sum/README.md": "Print the input.",
    "sum/reference.sh": "#!/bin/sh\ncat",
    "sum/cases/a.in": "1\n",
    "sum/cases/a.out": "1\n",
    "lib/kata.json": JSON.stringify({ suites: [{ fixtures: "t", command: ["cat", "data"] }] }),
    "lib/data": "x",
    "lib/t/a.in": "",
    "lib/t/a.out": "x",
  });
  assert.equal(await scores(cwd), [
    0,
    "sum/reference 1/1",
    "t/good 2/2",
    "rejects 1/1",
    "lib/t 1/1",
  ]);
  assert.equal(await scores(cwd, "lib"), [0, "lib/t 1/1"]);
  assert.equal(await scores(join(cwd, "lib/t")), [0, "../t 1/1"]);
});

test("a log lists every failure of each suite, and the offered command runs just that case", async () => {
  const wrong = Object.fromEntries(
    [..."cdef"].flatMap((name) => [
      [`t/good/${name}.txt`, name],
      [`t/good/${name}.up`, "?"],
    ]),
  );
  const cwd = repository([BAD, GOOD, GOOD], wrong);
  const { stdout, exitCode } = await check(cwd);
  assert.equal([stdout.match(/^FAIL /gm).length, exitCode], [8, 1]);
  assert.match(stdout, / check --case t\/good\/c\n/);
  assert.equal(await scores(cwd, "--case", "t/good/c"), [1, "t/good 0/1"]);
  assert.equal(await scores(cwd, "--case", "(2)/"), [1, "t/good (2) 2/6"]);
  assert.is((await check(cwd, "--case", "none")).exitCode, 2);
});

test("every report works on suites", async () => {
  const cwd = repository([GOOD, BAD], { "t/good/b.up": "?" });
  const formats = ["junit", "csv", "html", "github"];
  await check(cwd, ...formats.flatMap((format) => ["--reporter", `${format}=r.${format}`]));
  assert.match(read(cwd, "r.junit"), '<testsuite name="t/good" tests="2" failures="1"');
  assert.match(read(cwd, "r.csv"), /^t\/good,1,2,.*\r\nt\/bad,1,1,/m);
  assert.match(read(cwd, "r.html"), "t/bad");
  assert.match(read(cwd, "r.github"), /^::error file=upper,title=b \(t\/good\)/m);
});

test("a suite's keys are flags, and the command line wins over them", async () => {
  const suite = { ...GOOD, command: ["cat"] };
  for (const [keys, words, expected] of [
    [{}, [], [1, "t/good 0/2"]],
    [{ ignoreCase: true }, [], [0, "t/good 2/2"]],
    [{ "ignore-case": true, case: "b" }, [], [0, "t/good 1/1"]],
    [{ ignoreCase: false }, [], [1, "t/good 0/2"]],
    [{ checker: "yes" }, [], [0, "t/good 2/2"]],
    [{ checker: "yes" }, ["--tokens"], [1, "t/good 0/2"]],
  ]) {
    const cwd = repository([{ ...suite, ...keys }], { yes: "#!/bin/sh" });
    assert.equal(await scores(cwd, ...words), expected, JSON.stringify(keys));
  }
});

test("a broken suite is exit 2 and says why, and the others still run", async () => {
  for (const [keys, said] of [
    [{ expectd: "up" }, 'the key "suites.0.expectd"'],
    [{ update: true }, 'the key "suites.0.update"'],
    [{ timeout: "soon" }, "Expected a number"],
    [{ tokens: "yes" }, 'wrong value for "suites.0.tokens"'],
    [{ input: [] }, 'wrong value for "suites.0.input"'],
    [{ tokens: true, checker: "upper" }, "cannot have both"],
    [{ solution: "upper" }, "and not both"],
    [{ command: undefined }, 'needs a "command"'],
    [{ command: ["./gone"] }, "not found"],
    [{ expected: "typo" }, "has no expected output"],
    [{ expected: "typo", exit: 0 }, "has no expected output"],
    [{ input: "t/good/*.txt", expected: "t/good/*.up" }, "no file fits t/good/*.txt"],
    [{ case: "none" }, "no case to run"],
    [{ fixtures: "gone" }, "there is none at gone"],
  ]) {
    const cwd = repository([{ ...GOOD, ...keys }, BAD]);
    const { stdout, exitCode } = await check(cwd);
    assert.match(stdout.replace(/\s+/g, " "), said);
    assert.equal([lastLine(stdout), exitCode], ["1 passed, 1 failed", 2], said);
  }
});

test("a kata.json with a misspelt key is exit 2, and one with nothing to check is named", async () => {
  const cwd = repository([GOOD], { "tool/kata.json": '{ "command": ["cat"] }' });
  assert.match((await check(cwd)).stdout, /names no exercise and no suite: tool\./);
  for (const text of [
    '{ "excercise": "score" }',
    '{ "suite": [] }',
    '{ "suites": [] }',
    '{ "suites": [{}] }',
  ])
    assert.equal(await scores(folderWith({ "tool/kata.json": text }, cwd)), [
      2,
      "tool 0/0",
      "t/good 2/2",
    ]);
});

test("a command and its build run in the folder itself, unless the suite says isolate", async () => {
  const suite = { ...GOOD, build: ["cp", "upper", "made"], command: ["sh", "made"] };
  for (const isolate of [false, true]) {
    const cwd = repository([{ ...suite, isolate }]);
    assert.equal(await scores(cwd), [0, "t/good 2/2"]);
    assert.is(existsSync(join(cwd, "made")), !isolate);
  }
});

test("a build may make a suite's solution, and fails the suite if it fails", async () => {
  const suite = { ...GOOD, command: undefined, solution: "made.sh" };
  const made = repository([{ ...suite, build: ["cp", "upper", "made.sh"] }]);
  assert.equal(await scores(made), [0, "t/good 2/2"]);
  const stale = repository([{ ...suite, build: ["false"] }], { "made.sh": UPPER });
  assert.equal(await scores(stale), [1, "t/good 0/2"]);
});

test("--update writes the suites' expected files, and gives none to a suite that has only a status", async () => {
  const cwd = repository([GOOD, BAD], { "t/good/b.up": "old", "t/good/c.txt": "c" });
  assert.is((await check(cwd, "--update")).exitCode, 0);
  assert.equal([read(cwd, "t/good/b.up"), read(cwd, "t/good/c.up")], ["B", "C"]);
  assert.equal(readdirSync(join(cwd, "t/bad")), ["a.txt"]);

  const rivals = repository([GOOD, { ...GOOD, name: "cat", command: ["cat"] }]);
  assert.match((await check(rivals, "--update")).stderr, "would both write t/good/a.up");
  assert.is(read(rivals, "t/good/a.up"), "A");
});

test("a report replaces no file of a suite, even of a broken one", async () => {
  for (const keys of [{}, { expected: "typo" }, { misspelt: true }]) {
    const cwd = repository([{ ...GOOD, ...keys }]);
    for (const path of ["kata.json", "upper", "t/good/a.txt", "t/good/new.txt"])
      assert.match(
        (await check(cwd, "--reporter", `json=${path}`)).stderr,
        "cannot write a report",
        path,
      );
  }
});

test("--exit is the status of each case that has no .code", async () => {
  const files = {
    "cases/a.in": "exit 3",
    "cases/b.in": "exit 4",
    "cases/b.code": "4",
    "cases/c.in": "echo",
  };
  const cwd = folderWith(files);
  assert.equal(await verdictsHere(cwd, ["--exit", "3", "--", "sh"]), [
    "pass",
    "pass",
    "wrong-exit",
  ]);
  assert.match(
    (await checkHere(cwd, ["--exit", "3", "--", "sh"])).stdout,
    "standard output was not checked",
  );
  // Once one case has an expected output, all must.
  folderWith({ "cases/a.out": "" }, cwd);
  assert.match(
    (await checkHere(cwd, ["--exit", "3", "--", "sh"])).stderr,
    "b.in has no expected output",
  );
});

test("a case's arguments are split as a shell would, with nothing expanded", async () => {
  const cwd = folderWith({
    "cases/a.in": "",
    "cases/a.args": `\ufeff-n 'a b' "it's" \\\r\n c\\ d '' $HOME * ~\r\n`,
    "cases/a.out": "[-n][a b][it's][c d][][$HOME][*][~]",
  });
  assert.equal(await verdictsHere(cwd, ["--", "printf", "[%s]"]), ["pass"]);
  for (const text of ["'open", "a\0", "a".repeat(70_000)]) {
    const { stderr, exitCode } = await checkHere(folderWith({ "cases/a.args": text }, cwd), [
      "--",
      "echo",
    ]);
    assert.equal([/^kata: cases\/a\.args /.test(stderr), exitCode], [true, 2]);
  }
});

test("{input} is a copy of the input under its own name, in a command and in a .args file", async () => {
  const script = 'basename "$1"; cat "$1"; echo spoilt > "$1"; echo " $#"';
  const command = ["sh", "-c", script, "sh", "{input}"];
  const cwd = repository([{ ...GOOD, command }], {
    "t/good/a.up": "a.txt\na 1\n",
    "t/good/b.args": "{input}",
    "t/good/b.up": "b.txt\nb 2\n",
  });
  assert.equal(await scores(cwd), [0, "t/good 2/2"]);
  assert.is(read(cwd, "t/good/a.txt"), "a");
});

test("a solution's copy has the data among the cases, and no file of any case", async () => {
  const cwd = folderWith({
    "main.sh": "#!/bin/sh\nls cases",
    "cases/a.in": "",
    "cases/a.out": "words.txt\n",
    "cases/a.hint": "A hint.",
    "cases/other.in": "",
    "cases/other.ans": "same",
    "cases/other.out": "same",
    "cases/other.ar.hint": "A hint.",
    "cases/words.txt": "",
  });
  assert.equal(await verdictsHere(cwd, ["--case", "cases/a.in", "main.sh"]), ["pass"]);
});

test.run();
