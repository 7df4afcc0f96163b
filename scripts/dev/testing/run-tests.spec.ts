import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { folderWith, lastLine, spawn } from "./helpers.ts";

const UVU = `import { test } from ${JSON.stringify(import.meta.resolve("uvu"))};`;
const PASSES = 'test("a", () => {});';
const TRAPS = {
  "a failing test": `${UVU} test("a", () => { throw new Error("no"); }); test.run();`,
  "a thrown string": `${UVU} test("a", () => { throw "x"; }); test.run();`,
  "a forgotten run": `${UVU} ${PASSES}`,
  "a second test of one name, after the run": `${UVU} ${PASSES} test.run(); ${PASSES}`,
  "a stray only": `${UVU} ${PASSES} test.only("b", () => {}); test.run();`,
  "an early exit": `${UVU} test("a", () => process.exit(0)); test.run();`,
  "a promise that never settles": `${UVU} test("a", () => new Promise(() => {})); test.run();`,
  "a file with no tests": `${UVU} test.run();`,
  "an empty file": "",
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

test("in a shared process, a failure is its own file's, and the other files still run", async () => {
  const right = `${UVU} ${PASSES} test.run();`;
  const killed = `${UVU} test("a", () => process.kill(process.pid, "SIGKILL")); test.run();`;
  const wrong = [...Object.values(TRAPS), killed, 'throw new Error("as it loads");'];
  const files = wrong.flatMap((text, at) => [
    [`${at}a.test.ts`, right],
    [`${at}b.test.ts`, text],
  ]);
  const { stdout } = await runTests(Object.fromEntries(files));
  for (const [name, text] of files)
    assert.match(stdout, new RegExp(`^${text === right ? "ok" : "FAIL"} .*/${name}`, "m"));
});

test("it is green only with a test file, leaves out *.spec.ts, and names what is skipped", async () => {
  const slow = { "a.spec.ts": TRAPS["a failing test"] };
  assert.is((await runTests(slow)).exitCode, 1);
  const { stdout, exitCode } = await runTests({
    ...slow,
    "deep/a.test.ts": `${UVU} ${PASSES} test.skip("b"); test.run();`,
  });
  assert.match(stdout, "\nskipped: b\n");
  assert.equal([lastLine(stdout), exitCode], ["1 passed, 0 failed, 1 skipped", 0]);
});

test.run();
