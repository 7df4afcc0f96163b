// These tests follow "Adding an exercise" word for word.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { checkoutWith, documentedExercise } from "./testing/exercises.ts";
import { folderWith, spawn } from "./testing/helpers.ts";

test("the documented exercise is listed, checked and compared with no other edit", async () => {
  const cwd = checkoutWith(documentedExercise());
  const kata = async (...args) =>
    (await spawn(process.execPath, ["scripts/bin.cjs", ...args], { cwd })).stdout;
  assert.match(await kata("list"), /^double +Print twice a number\.$/m);
  assert.match(await kata("check", "double"), /\n1 passed, 0 failed\n$/);
  assert.match(await kata("check", "double", "--", "cat"), "Stage 1 of 1, The lesson");
  assert.match(await kata("compare", "double", "--", "cat"), /expected 1 │ 2\n +actual +1 │ 1\n/);
});

test("an exercise with no call of run, or with no inputs.ts, is told what it lacks", async () => {
  const files = documentedExercise();
  const cwd = checkoutWith(files);
  async function readRefusal(...args) {
    const options = { cwd, input: "" };
    const { stderr, exitCode } = await spawn(
      process.execPath,
      ["scripts/bin.cjs", ...args],
      options,
    );
    assert.is(exitCode, 2);
    return stderr;
  }
  rmSync(join(cwd, "exercises/double/inputs.ts"));
  assert.match(
    await readRefusal("compare", "double", "--", "cat"),
    /inputs\.ts, and it is missing/,
  );
  const main = "exercises/double/main.ts";
  folderWith({ [main]: files[main].replace(/^run.*/m, "") }, cwd);
  assert.match(await readRefusal("run", "double"), /main\.ts must end with this call: run/);
});

test('npm test passes after "Adding an exercise" is followed word for word', async () => {
  const cwd = checkoutWith(documentedExercise());
  const { all, exitCode } = await spawn("sh", ["-c", "npm run prepare && npm test"], {
    cwd,
    all: true,
  });
  assert.is(exitCode, 0, all);
});

test("the tests of the tasks need none of its optional parts, and check those that it has", async () => {
  const cwd = checkoutWith(documentedExercise());
  const testTasks = () =>
    spawn("npm", ["test", "--", "scripts/dev/tasks.test.ts"], { cwd, all: true });
  const documented = await testTasks();
  assert.is(documented.exitCode, 0, documented.all);

  rmSync(join(cwd, "fixtures/double/stages.json"));
  const wrongExample = "# double\n\n```text input\n1\n```\n\n```text output\n3\n```\n";
  folderWith({ "exercises/double/README.md": wrongExample }, cwd);
  assert.equal((await testTasks()).stdout.match(/(?<=FAIL +").*(?="$)/gm), [
    "double, in English: each example's input gives its output",
  ]);
});

test.run();
