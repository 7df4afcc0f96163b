import { join } from "node:path";
import { SaxesParser } from "saxes";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { check, ECHO, folderWith, kata, makeCases, read } from "../dev/testing/helpers.ts";
import { checkHere, kataHere } from "../dev/testing/in-process.ts";

const HOSTILE = '::error::x\x1b[2J\x07<a b="c">&amp;]]>%0A,\n::error::y ##[error]z\x9b\uffff\u202e';
const folder = folderWith({
  ...ECHO,
  [`cases/${HOSTILE}.in`]: Buffer.concat([Buffer.from(HOSTILE), Buffer.of(0, 0xff, 0x0d)]),
  [`cases/${HOSTILE}.out`]: "calm\n",
  [`cases/${HOSTILE}.hint`]: HOSTILE,
});

async function report(reporter) {
  const { stdout, exitCode } = await check(folder, [
    "--reporter",
    reporter,
    "--",
    "tee",
    "/dev/stderr",
  ]);
  assert.is(exitCode, 1);
  assert.not.match(stdout, /(?!\n)\p{Cc}|\u202e|##\[/u);
  return stdout;
}

test("pretty: hostile text stays text", async () => {
  assert.not.match(await report("pretty"), /^\s*::/m);
});

test("json: one object, with each case's true name", async () => {
  const { passed, failed, cases } = JSON.parse(await report("json"));
  assert.equal([passed, failed], [1, 1]);
  assert.equal(
    cases.map(({ name, solution, verdict, ms }) => [name, solution, verdict, ms > 0]),
    [
      [HOSTILE, "tee /dev/stderr", "wrong-output", true],
      ["echo", "tee /dev/stderr", "pass", true],
    ],
  );
});

test("junit: an XML parser accepts it, and finds only our elements", async () => {
  const tags = [];
  const parser = new SaxesParser();
  parser.on("opentag", (tag) => tags.push(tag));
  parser.write(await report("junit")).close();
  assert.equal(
    tags.map(({ name }) => name),
    ["testsuites", "testsuite", "testcase", "failure", "testcase"],
  );
  const [, suite, testcase, failure] = tags.map(({ attributes }) => attributes);
  assert.equal([suite.tests, suite.failures, failure.type], ["2", "1", "wrong-output"]);
  assert.match(testcase.name, '<ESC>[2J<BEL><a b="c">&amp;]]>%0A,<LF>::error::y ##[error]z');
});

test("github: one annotation for each failure, and none forged", async () => {
  const [annotation, ...rest] = (await report("github")).split("\n");
  assert.match(
    annotation,
    /^::error file=cases\/[^,:]+\.in,title=[^,:]+::FAIL .*%0AHint: .*%250A.*The output is not valid UTF-8\./,
  );
  assert.equal(rest, ["1 passed, 1 failed", ""]);
});

test("junit: a class's name has no dot, and the suite keeps its own", async () => {
  const cwd = folderWith({ ...ECHO, "main.sh": "#!/bin/sh\ncat" });
  const { stdout } = await checkHere(cwd, ["main.sh", "--reporter", "junit"]);
  assert.match(stdout, /<testsuite name="main\.sh".*<testcase name="echo" classname="main_sh"/s);
});

test("github: annotations are on the solution's file, within the limits, with a summary", async () => {
  const long = `${"%".repeat(150)}\n`.repeat(40);
  const cwd = folderWith({
    ...makeCases(...Array.from({ length: 12 }, () => [long, "x\n"])),
    "cases/0.hint": "Say x.",
    "work/<b>|.sh": "#!/bin/sh\ncat",
    summary: "earlier\n",
  });
  const env = { GITHUB_WORKSPACE: cwd, GITHUB_STEP_SUMMARY: join(cwd, "summary") };
  const args = ["check", "--fixtures", "../cases", "<b>|.sh", "--reporter", "github"];
  const lines = (await kata(join(cwd, "work"), args, { env })).stdout.split("\n");
  assert.match(
    lines[0],
    /^::error file=work\/<b>\|\.sh,title=.*::FAIL 0 \(<b>\|\.sh\): wrong-output%0AHint: Say x\.%0A/,
  );
  for (const line of lines.slice(0, 10))
    assert.ok(/^::error .*?::(.*…)$/.exec(line)[1].length <= 4096);
  assert.equal(lines.slice(10), [
    "FAIL 10 (<b>|.sh): wrong-output",
    "FAIL 11 (<b>|.sh): wrong-output",
    "0 passed, 12 failed",
    "",
  ]);
  const summary = read(cwd, "summary");
  assert.match(
    summary,
    /^earlier\n### .*0 passed, 12 failed\n.*\| &#60;b&#62;&#124;&#46;sh \| 0\/12 \|/s,
  );
  assert.not.match(summary, /^(?! {4}).*<b>/m);
});

test("github: a case inside the package is not annotated", async () => {
  const args = ["check", "score", "--stage", "1", "--reporter", "github", "--", "true"];
  assert.match((await kataHere(folderWith(), args)).stdout, /^::error title=lesson/);
});

test.run();
