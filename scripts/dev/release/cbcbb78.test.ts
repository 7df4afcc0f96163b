// What release cbcbb78 added to 268dd42, which release.test.ts pins. Add to it, and never loosen it.
// `cbcbb78/` holds what that release wrote or read. A later one may add fields, cases and files.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { SaxesParser } from "saxes";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import {
  casesOf,
  check,
  copyOfProject,
  folderWith,
  kata,
  lastLine,
  read,
  spawn,
  verdicts,
} from "../testing/helpers.ts";

const stored = (name) => JSON.parse(read(import.meta.dirname, name));
const { tasks, starters, answer } = stored("cbcbb78/started.json");
const STAGES = stored("cbcbb78/stages.json");
const LESSON = "lesson/empty-input-means-100-and-5";

const run = (cwd, words) => kata(cwd, words.split(" "));
const failLines = (text) => text.match(/^FAIL .*/gm);
const pick = (object, keys) => keys.split(" ").map((key) => object[key]);
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const started = (exercise, language) => ({ ...tasks[exercise], ...starters[language] });

/** The first columns of each row. No cell here is quoted before them. */
function rowsOf(csv, columns) {
  assert.match(csv, /^\ufeff[\s\S]*\r\n$/);
  const rows = csv.slice(1, -2).split("\r\n");
  return rows.map((row) => row.split(",").slice(0, columns).join(","));
}

function tagsOf(xml) {
  const tags = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => tags.push({ tag: name, ...attributes }));
  parser.write(xml).close();
  return tags;
}

/** One solution is wrong, one is right, and one does not compile. */
const aClass = () =>
  folderWith({
    ...inFolder("mine", started("score", "javascript")),
    "right/main.ts": answer,
    "bad/main.js": ")\n",
  });

test("a folder that it started is checked stage by stage, from inside and below", async () => {
  const cwd = folderWith({ ...started("score", "javascript"), "notes/a.txt": "" });
  const args = "check --reporter json=../a.json --reporter junit=../a.xml";
  const { stdout, exitCode } = await run(join(cwd, "notes"), args);
  const report = JSON.parse(read(cwd, "a.json"));
  assert.ok(report.skipped >= 15);
  assert.equal(
    [exitCode, failLines(stdout), lastLine(stdout)],
    [1, [`FAIL ${LESSON}: wrong-output`], `0 passed, 1 failed, ${report.skipped} skipped`],
  );
  assert.equal(pick(report, "passed failed"), [0, 1]);
  assert.equal(pick(report.solutions[0], "passed total stage"), [0, report.skipped + 1, 1]);
  assert.equal(pick(report.cases[0], "name stage verdict"), [LESSON, 1, "wrong-output"]);

  const tags = tagsOf(read(cwd, "a.xml"));
  for (const tag of tags.slice(0, 2))
    assert.equal(pick(tag, "tests failures skipped").map(Number), [
      report.skipped + 1,
      1,
      report.skipped,
    ]);
  assert.is(tags.filter(({ tag }) => tag === "skipped").length, report.skipped);

  const ran = await kata(cwd, ["run"], { input: "7\n" });
  assert.equal(pick(ran, "stdout stderr exitCode"), ["", "read: 7\n", 0]);
});

test("each exercise's started folder opens, and its cases keep their stages", async () => {
  for (const [exercise, stages] of Object.entries(STAGES)) {
    const cwd = folderWith(started(exercise, "typescript"));
    const [name] = stages[0];
    const { stdout, exitCode } = await run(cwd, `check --case ${name}`);
    assert.equal([failLines(stdout)[0], exitCode], [`FAIL ${name}: wrong-output`, 1]);
    assert.is(
      (await kata(cwd, ["run", exercise], { input: tasks[exercise]["input.txt"] })).stdout,
      tasks[exercise]["expected.txt"],
    );

    folderWith({ "kata.json": JSON.stringify({ exercise, command: ["true"] }) }, cwd);
    const { cases, skipped } = JSON.parse((await run(cwd, "check --all --reporter json")).stdout);
    const stageOf = Object.fromEntries(cases.map(({ name, stage }) => [name, stage]));
    assert.is(skipped, 0);
    assert.equal(
      stages.map((names) => names.map((name) => stageOf[name])),
      stages.map((names, at) => names.map(() => at + 1)),
    );
  }
});

test("start's files in every language, and answer's", async () => {
  const cwd = folderWith();
  for (const [language, starter] of Object.entries(starters)) {
    assert.is((await run(cwd, `start score ${language} --lang en`)).exitCode, 0);
    const files = readdirSync(join(cwd, `score-${language}`));
    for (const name of Object.keys({ ...tasks.score, ...starter }))
      assert.ok(files.includes(name), `${language}: ${name}`);
    assert.is(JSON.parse(read(cwd, `score-${language}/kata.json`)).exercise, "score");
  }
  assert.is((await run(cwd, "start rpg c mine --lang ar")).exitCode, 0);
  assert.match(read(cwd, "mine/README.md"), /\p{Script=Arabic}{3}/u);

  assert.is((await run(cwd, "answer score typescript --save model")).exitCode, 0);
  assert.ok((await run(cwd, "answer score")).stdout.includes(read(cwd, "model/main.ts")));
  assert.is((await run(cwd, "answer score dart --save dart")).exitCode, 0);
  assert.ok(read(cwd, "dart/main.dart"));
});

test("exit codes of the new commands and flags", async () => {
  const cwd = aClass();
  for (const [status, words] of [
    [0, "status"],
    [0, "check score answer reference --stage 1"],
    [0, "run score right"],
    [1, "check mine/main.js"],
    [1, "check score right bad --stage 1"],
    [2, "check mine --stage 99"],
    [2, "check mine --stage 1 --all"],
    [2, "check mine --reporter csv="],
    [2, "check mine --tokens --checker right"],
    [2, "compare mine --reporter junit"],
    [2, "start score javascript mine"],
    [2, "start score c --lang xx"],
    [2, "answer score cobol"],
    [2, "answer score --save right"],
  ]) {
    const { exitCode, stderr } = await kata(cwd, words.split(" "), { input: "" });
    assert.is(exitCode, status, `${words}: ${exitCode} ${stderr}`);
  }
});

test("stages.json orders the cases, and says what a stage needs and what to praise", async () => {
  const files = { ...stored("double.json"), ...stored("cbcbb78/double.json") };
  const cwd = folderWith(files, copyOfProject());
  const kata = (words) =>
    spawn(process.execPath, ["scripts/bin.cjs", ...words.split(" ")], { cwd });
  const stagesOf = async (words) =>
    JSON.parse((await kata(`${words} --reporter json`)).stdout).cases.map((one) =>
      pick(one, "name stage"),
    );
  const second = [
    ["rules/one", 2],
    ["rules/a-zero", 2],
  ];
  assert.equal(await stagesOf("check double"), [
    ["lesson/21", 1],
    ...second,
    ["rules/in-no-stage", null],
  ]);
  assert.equal(await stagesOf("check double --stage 2"), second);

  const solve = (...command) =>
    folderWith({ "mine/kata.json": JSON.stringify({ exercise: "double", command }) }, cwd);
  solve("false");
  assert.match((await kata("check mine")).stdout, "read a number");
  solve("echo", "42");
  const { stdout } = await kata("check mine");
  for (const text of ["Twice as good.", "Small numbers", "One and one."])
    assert.match(stdout, text);
  assert.is(lastLine(stdout), "1 passed, 2 failed, 1 skipped");
  assert.match((await kata("status")).stdout, /\bdouble\b[\s\S]*\bscore\b/);
});

test("a tagged hint is for its lines of the expected output, and the rest for any other", async () => {
  const hint = "Any line.\n[output line 1] The first.\n[output lines 2-3, 5]\nOne of\nthree.\n";
  const inputs = ["x2345", "1x345", "12x45", "123x5", "1234x"];
  const lines = (text) => `${[...text].join("\n")}\n`;
  const cwd = folderWith({
    ...casesOf(...inputs.map((input) => [lines(input), lines("12345")])),
    ...Object.fromEntries(inputs.map((_, at) => [`cases/${at}.hint`, hint])),
  });
  const { cases } = JSON.parse((await check(cwd, ["--reporter", "json", "--", "cat"])).stdout);
  assert.equal(
    cases.map(({ hint }) => hint),
    ["The first.", "One of three.", "One of three.", "Any line.", "One of three."],
  );
});

test("--tokens, --tolerance, --checker, --validator and --isolate", async () => {
  const cwd = folderWith({
    ...casesOf(["1\n 2", "1 2\n"], ["1.01 2\n", "1 2\n"], ["3\n", "1 2\n"]),
    checker: '#!/bin/sh\ncmp -s "$1" "$2" && grep -q "1 2" "$3" && grep -q 3 "$2"\n',
    validator: '#!/bin/sh\ngrep -q 01 && grep -q 01 "$1" && test -d "$3" && exit 42\nexit 43\n',
  });
  const passes = async (...args) =>
    (await verdicts(cwd, args)).flatMap((verdict, at) => (verdict === "pass" ? at : []));
  assert.equal(await passes("--tokens", "--", "cat"), [0]);
  assert.equal(await passes("--tolerance", "0.1", "--", "cat"), [0, 1]);
  assert.equal(await passes("--checker", "checker", "--", "cat"), [2]);
  assert.equal(await passes("--validator", "validator", "--", "cat"), [1]);
  assert.equal(await passes("--isolate", "--", "sh", "-c", "ls; touch a; echo 1 2"), [0, 1, 2]);
});

test("a class: its log, JSON, CSV, JUnit and page", async () => {
  const cwd = aClass();
  const reporters = ["json", "csv", "junit", "html"].map((name) => `--reporter ${name}=a.${name}`);
  const words = `check score mine right bad gone --stage 1 ${reporters.join(" ")}`;
  const { stdout, exitCode } = await run(cwd, words);
  assert.equal(failLines(stdout), [
    "FAIL build (bad): compile-error",
    "FAIL build (gone): error",
    `FAIL ${LESSON} (mine): wrong-output`,
  ]);
  assert.equal([lastLine(stdout), exitCode], ["1 passed, 3 failed", 2]);

  const report = JSON.parse(read(cwd, "a.json"));
  assert.equal(pick(report, "passed failed skipped"), [1, 3, 0]);
  assert.equal(
    report.solutions.map((one) => pick(one, "solution passed total stage")),
    [
      ["mine", 0, 1, 1],
      ["right", 1, 1, 1],
      ["bad", 0, 1, 1],
      ["gone", 0, 1, 1],
    ],
  );
  assert.equal(
    report.cases.map((one) => pick(one, "name solution stage verdict")),
    [
      ["build", "bad", null, "compile-error"],
      ["build", "gone", null, "error"],
      [LESSON, "mine", 1, "wrong-output"],
      [LESSON, "right", 1, "pass"],
    ],
  );
  for (const { verdict, ms, summary, details } of report.cases) {
    assert.type(ms, "number");
    for (const text of [summary, details])
      assert.type(text, verdict === "pass" ? "undefined" : "string");
  }

  assert.equal(rowsOf(read(cwd, "a.csv"), 7), [
    "solution,passed,total,percent,stage,language,verdict",
    "mine,0,1,0,1,JavaScript,wrong-output",
    "right,1,1,100,1,TypeScript,pass",
    "bad,0,1,0,1,JavaScript,compile-error",
    "gone,0,1,0,1,,error",
  ]);
  const [header, mine, right] = rowsOf(read(cwd, "a.csv"), 8).map((row) => row.split(",")[7]);
  assert.equal([header, right], ["first_failure", ""]);
  assert.match(mine, "empty-input-means-100-and-5");

  const tags = tagsOf(read(cwd, "a.junit"));
  const each = (name, keys) =>
    tags.filter(({ tag }) => tag === name).map((tag) => pick(tag, keys).join(" "));
  const figures = "name tests failures errors skipped";
  assert.equal(each("testsuites", figures), ["kata 4 3 0 0"]);
  assert.equal(each("testsuite", figures), [
    "mine 1 1 0 0",
    "right 1 0 0 0",
    "bad 1 1 0 0",
    "gone 1 1 0 0",
  ]);
  assert.equal(each("testcase", "classname name"), [
    `mine ${LESSON}`,
    `right ${LESSON}`,
    "bad build",
    "gone build",
  ]);
  assert.equal(each("failure", "type"), ["wrong-output", "compile-error", "error"]);
  assert.match(read(cwd, "a.html"), /^<!doctype html>/i);
});

test("compare with several solutions: its log, JSON and CSV", async () => {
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
    ["1 of 4 solutions gave the right output on 2 generated inputs (seed 1).", 2],
  );

  const { seed, solutions } = JSON.parse(read(cwd, "a.json"));
  const [mine, right, bad, gone] = solutions;
  assert.is(seed, 1);
  assert.equal(
    solutions.map((one) => pick(one, "solution runs largeMs lines")),
    [
      ["mine", 1, null, 14],
      ["right", 2, null, 28],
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
  assert.match(bad.compileError, "SyntaxError");
  assert.type(gone.error, "string");

  assert.equal(rowsOf(read(cwd, "a.csv"), 8), [
    "solution,passed,total,result,language,start_ms,large_ms,lines",
    "mine,0,2,differs,JavaScript,,,14",
    `right,2,2,agrees,TypeScript,${right.startMs},,28`,
    "bad,0,2,no build,JavaScript,,,1",
    "gone,0,2,not run,,,,",
  ]);
});

test("a difference that does not come back has repeatable: false, and is not saved", async () => {
  const cwd = folderWith({
    "once.ts": `import { existsSync, writeFileSync } from "node:fs";\n${answer}
      if (!existsSync("ran")) console.log("first");
      writeFileSync("ran", "");`,
  });
  const words = "compare score once.ts --seed 1 --runs 1 --jobs 1 --save saved --reporter json";
  const { stdout, exitCode } = await run(cwd, words);
  const { difference } = JSON.parse(stdout);
  assert.equal([exitCode, ...pick(difference, "repeatable saved")], [1, false, undefined]);
});

test.run();
