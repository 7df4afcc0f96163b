// "Adding an exercise", followed word for word. added-exercise.spec.ts runs every test beside it.

import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { checkoutWith, documentedExercise } from "./testing/exercises.ts";
import { spawn } from "./testing/helpers.ts";

const cwd = checkoutWith(documentedExercise());
const node = (...args) => spawn(process.execPath, args, { cwd, all: true });

test("the documented exercise is listed, checked and compared with no other edit", async () => {
  const kata = async (...args) => (await node("scripts/bin.cjs", ...args)).stdout;
  assert.match(await kata("list"), /^double +Print twice a number\.$/m);
  assert.match(await kata("check", "double"), /\n1 passed, 0 failed\n$/);
  assert.match(await kata("check", "double", "--", "cat"), "Stage 1 of 1, The lesson");
  assert.match(await kata("compare", "double", "--", "cat"), /expected 1 │ 2\n +actual +1 │ 1\n/);
});

test.run();
