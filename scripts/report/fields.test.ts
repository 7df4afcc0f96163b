// The lines, fields and columns that other programs read from a report.

import { join } from "node:path";
import { SaxesParser } from "saxes";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { ECHO, folderWith, lastLine, read } from "../dev/testing/helpers.ts";
import { checkHere, kataHere } from "../dev/testing/in-process.ts";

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

/** Solutions of score: one is wrong, one is right, and one does not compile. */
const aClass = () =>
  folderWith({
    "mine/kata.json": '{ "exercise": "score" }',
    "mine/main.js": "let score;\nlet level;\n",
    "right/main.ts": RIGHT,
    "bad/main.js": ")\n",
  });

const LESSON = "lesson/empty-input-means-100-and-5";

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

test("each verdict has its FAIL line in a log, and its fields in JSON", async () => {
  const files = ["echo ok", "echo no", "exit 3", "yes", "sleep 3600"].flatMap((script, at) => [
    [`cases/${at}.in`, script],
    [`cases/${at}.out`, "ok\n"],
    [`cases/${at}.hint`, "Say ok.\n"],
  ]);
  const cwd = folderWith(Object.fromEntries(files));
  const limits = "--timeout 1 --max-output 1 --jobs 5";
  const { stdout } = await run(
    cwd,
    `check --fixtures cases ${limits} --reporter json=a.json -- sh`,
  );
  const failures = ["1: wrong-output", "2: wrong-exit", "3: output-limit", "4: timeout"];
  assert.equal(
    failLines(stdout),
    failures.map((failure) => `FAIL ${failure}`),
  );
  assert.is(lastLine(stdout), "1 passed, 4 failed");

  const { passed, failed, cases } = JSON.parse(read(cwd, "a.json"));
  assert.equal([passed, failed], [1, 4]);
  assert.equal(
    cases.map(({ name, verdict }) => `${name}: ${verdict}`),
    ["0: pass", ...failures],
  );
  assert.equal(
    pick(cases[1], "solution ms summary details hint").map((value) => typeof value),
    ["string", "number", "string", "string", "string"],
  );
});

test("JSON lists the files that --update wrote", async () => {
  const cwd = folderWith({ "cases/a.in": "a" });
  const { stdout } = await checkHere(cwd, ["--update", "--reporter", "json", "--", "cat"]);
  assert.equal(JSON.parse(stdout).cases[0].updated, ["cases/a.out"]);
});

test("a bare check in the clone starts each case's name with its exercise", async () => {
  const { cases } = JSON.parse(
    (await run(HOME, "check --case lesson/archer --reporter json")).stdout,
  );
  assert.equal(pick(cases[0], "name solution"), ["characters/lesson/archer", "reference"]);
});

test("JUnit gives times and a failure's message, and GitHub a title with the verdict", async () => {
  const cwd = folderWith({ ...ECHO, "cases/z.in": "a", "cases/z.out": "b" });
  const reporters = ["--reporter", "github", "--reporter", "junit=a.xml"];
  assert.match(
    (await checkHere(cwd, [...reporters, "--", "cat"])).stdout,
    /^::error file=[^,]+,title=z \(cat\)%3A wrong-output::.*\n1 passed, 1 failed\n$/s,
  );
  const [root, suite, passed, failed, failure] = tagsOf(read(cwd, "a.xml"));
  assert.ok(failure.message);
  for (const { time } of [root, suite, passed, failed]) assert.match(time, /^\d+\.\d{3}$/);
});

test("the cases that a started folder did not reach are skipped, in its log, JSON and JUnit", async () => {
  const cwd = join(aClass(), "mine");
  const args = "check --reporter json=a.json --reporter junit=a.xml";
  const { stdout, exitCode } = await run(cwd, args);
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
  assert.equal(pick(tags[1], "tests failures skipped").map(Number), [
    report.skipped + 1,
    1,
    report.skipped,
  ]);
  // Jenkins's schema allows only these on the root.
  assert.equal(Object.keys(tags[0]), ["tag", "name", "tests", "failures", "errors", "time"]);
  assert.is(tags.filter(({ tag }) => tag === "skipped").length, report.skipped);
});

test("check of several solutions has a row for each, in its log, JSON, CSV and JUnit", async () => {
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
  assert.equal(each("testsuites", "name tests failures errors"), ["kata 4 3 0"]);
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

test.run();
