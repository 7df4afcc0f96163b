import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { copyOfProject, folderWith, spawn } from "./helpers.ts";

const PASSES = 'test("a", () => {});';
const TRAPS = {
  "a failing test": 'test("a", () => { throw new Error("no"); }); test.run();',
  "a throwing before": `test.before(() => { throw new Error("no"); }); ${PASSES} test.run();`,
  "a throwing after.each": `let n = 0; test.after.each(() => { if (!n++) throw "x"; }); ${PASSES} test.run();`,
  "a thrown string": 'test("a", () => { throw "x"; }); test.run();',
  "a forgotten run": PASSES,
  "a forgotten run of a second suite": `${PASSES} test.run(); suite("b")("b", () => {});`,
  "a forgotten only": `${PASSES} test.only("b", () => {}); test.run();`,
  "an early exit": 'test("a", () => process.exit(0)); test.run();',
  "a promise that never settles": 'test("a", () => new Promise(() => {})); test.run();',
  "a file with no tests": "test.run();",
};

const testFile = (body) => `import { suite, test } from "#counting-uvu";\n${body}`;
const runTests = (project, ...paths) =>
  spawn(process.execPath, ["--import", "tsx", "scripts/dev/testing/run-tests.ts", ...paths], {
    cwd: project,
  });

test("every one of uvu's traps fails its file", async () => {
  const project = copyOfProject();
  const files = Object.entries(TRAPS).map(([trap, body]) => [
    `traps/${trap}.test.ts`,
    testFile(body),
  ]);
  folderWith(Object.fromEntries(files), project);
  const { stdout, exitCode } = await runTests(project, "traps");
  for (const trap of Object.keys(TRAPS)) assert.match(stdout, `FAIL traps/${trap}.test.ts`);
  assert.match(stdout, /\n\d+ passed, 10 failed\n$/);
  assert.is(exitCode, 1);
});

test("it is green only with test files and right fixtures, and counts what is skipped", async () => {
  const project = copyOfProject();
  for (const name of ["rpg", "characters", "wumpus"])
    rmSync(join(project, "exercises", name), { recursive: true });
  rmSync(join(project, "fixtures", "score"), { recursive: true });
  folderWith(
    { "fixtures/score/a.in": "x", "fixtures/score/a.out": "", "fixtures/score/a.code": "2" },
    project,
  );
  const ending = async () => {
    const { stdout, exitCode } = await runTests(project);
    return [stdout.trimEnd().split("\n").at(-1), exitCode];
  };

  assert.equal(await ending(), ["1 passed, 1 failed", 1]);
  writeFileSync(
    join(project, "scripts", "a.test.ts"),
    testFile(`${PASSES} test.skip("b"); test.run();`),
  );
  assert.equal(await ending(), ["2 passed, 0 failed, 1 skipped", 0]);
  writeFileSync(join(project, "fixtures", "score", "a.out"), "changed\n");
  assert.equal(await ending(), ["1 passed, 1 failed, 1 skipped", 1]);
});

test.run();
