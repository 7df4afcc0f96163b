import { join } from "node:path";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { HOME } from "../../base/home.ts";
import { folderWith, lastLine, spawn } from "./helpers.ts";

const GUARD = `import { test } from ${JSON.stringify(join(import.meta.dirname, "counting-uvu.ts"))};`;
const PASSES = 'test("a", () => {});';
const TRAPS = {
  "a failing test": `${GUARD} test("a", () => { throw new Error("no"); }); test.run();`,
  "a thrown string": `${GUARD} test("a", () => { throw "x"; }); test.run();`,
  "a forgotten run": `${GUARD} ${PASSES}`,
  "a second test of one name, after the run": `${GUARD} ${PASSES} test.run(); ${PASSES}`,
  "a stray only": `${GUARD} ${PASSES} test.only("b", () => {}); test.run();`,
  "an early exit": `${GUARD} test("a", () => process.exit(0)); test.run();`,
  "a promise that never settles": `${GUARD} test("a", () => new Promise(() => {})); test.run();`,
  "a file with no tests": `${GUARD} test.run();`,
  "a file without the guard": "",
};

function runTests(files) {
  const folder = folderWith({ ...files, "package.json": '{ "type": "module" }' });
  const args = ["--import", "tsx", "scripts/dev/testing/run-tests.ts", folder];
  return spawn(process.execPath, args, { cwd: HOME });
}

test("each way to pass by mistake fails its file", async () => {
  const files = Object.entries(TRAPS).map(([trap, text]) => [`${trap}.test.ts`, text]);
  const { stdout, exitCode } = await runTests(Object.fromEntries(files));
  for (const [name] of files) assert.match(stdout, new RegExp(`^FAIL .*${name}`, "m"));
  assert.equal([lastLine(stdout), exitCode], [`1 passed, ${files.length} failed, 0 skipped`, 1]);
});

test("it is green only with a test file, leaves out *.spec.ts, and names what is skipped", async () => {
  const slow = { "a.spec.ts": TRAPS["a failing test"] };
  assert.is((await runTests(slow)).exitCode, 1);
  const { stdout, exitCode } = await runTests({
    ...slow,
    "deep/a.test.ts": `${GUARD} ${PASSES} test.skip("b"); test.run();`,
  });
  assert.match(stdout, "\nskipped: b\n");
  assert.equal([lastLine(stdout), exitCode], ["1 passed, 0 failed, 1 skipped", 0]);
});

test.run();
