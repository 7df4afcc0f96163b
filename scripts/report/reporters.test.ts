import { SaxesParser } from "saxes";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { check, ECHO, folderWith } from "../dev/testing/helpers.ts";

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
    /^::error file=cases\/[^,:]+\.in,title=[^,:]+::The output is not valid UTF-8\.%0A.*%250A/,
  );
  assert.equal(rest, ["1 passed, 1 failed", ""]);
});

test.run();
