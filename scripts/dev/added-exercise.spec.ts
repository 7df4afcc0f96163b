import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { checkoutWith, documentedExercise } from "./testing/exercises.ts";
import { spawn } from "./testing/helpers.ts";

test('npm test passes after "Adding an exercise" is followed word for word', async () => {
  const cwd = checkoutWith(documentedExercise());
  const { all, exitCode } = await spawn("sh", ["-c", "npm run prepare && npm test"], {
    cwd,
    all: true,
  });
  assert.is(exitCode, 0, all);
});

test.run();
