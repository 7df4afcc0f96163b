// "Adding an exercise", followed word for word. added-exercise.spec.ts runs every test beside it.

import { rmSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { checkoutWith, documentedExercise } from "./testing/exercises.ts";
import { folderWith, spawn } from "./testing/helpers.ts";

const cwd = checkoutWith(documentedExercise());
const node = (...args) => spawn(process.execPath, args, { cwd, all: true });

test("the documented exercise is listed, checked and compared with no other edit", async () => {
  const kata = async (...args) => (await node("scripts/bin.cjs", ...args)).stdout;
  assert.match(await kata("list"), /^double +Print twice a number\.$/m);
  assert.match(await kata("check", "double"), /\n1 passed, 0 failed\n$/);
  assert.match(await kata("check", "double", "--", "cat"), "Stage 1 of 1, The lesson");
  assert.match(await kata("compare", "double", "--", "cat"), /expected 1 │ 2\n +actual +1 │ 1\n/);
});

test("the tests of the tasks need none of its optional parts, and check those that it has", async () => {
  const testTasks = () => node("--import", "tsx", "scripts/dev/tasks.test.ts");
  const documented = await testTasks();
  assert.is(documented.exitCode, 0, documented.all);

  rmSync(join(cwd, "fixtures/double/stages.json"));
  const wrongExample = "# double\n\n```text input\n1\n```\n\n```text output\n3\n```\n";
  folderWith({ "exercises/double/README.md": wrongExample }, cwd);
  assert.equal((await testTasks()).stdout.match(/(?<=^failed or never ran: ).*/gm), [
    "double, in English: each example's input gives its output",
  ]);
});

test.run();
