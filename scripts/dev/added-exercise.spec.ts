import { rmSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { checkoutWith, documentedExercise } from "./testing/exercises.ts";
import { folderWith, spawn } from "./testing/helpers.ts";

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
    spawn(process.execPath, ["--import", "tsx", "scripts/dev/tasks.test.ts"], { cwd, all: true });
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
