// Every fixture, without a process for each. `fixtures.spec.ts` gives each a process too.

import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { loadCases } from "../exercise/cases.ts";
import { listBuiltInExercises } from "../exercise/exercises.ts";
import { lastLine, read } from "./testing/helpers.ts";
import { kataHere } from "./testing/in-process.ts";
import { loadProgram, runInMemory } from "./testing/programs.ts";

for (const exercise of listBuiltInExercises())
  test(`${exercise.name}: the reference gives what each fixture expects`, async () => {
    const program = await loadProgram(exercise.name);
    const { cases } = loadCases(exercise);
    assert.ok(cases.length > 0);
    for (const { name, inputFile, outputFile, errorFile, exitCode } of cases) {
      const found = await runInMemory(program, readFileSync(inputFile));
      assert.equal([found.stdout, found.exitCode], [read(outputFile), exitCode], name);
      if (errorFile) assert.is(found.stderr, read(errorFile), name);
    }
  });

test("a bare check in the clone runs each reference", async () => {
  const firsts = listBuiltInExercises().map((exercise) => loadCases(exercise).cases[0].inputFile);
  const words = firsts.flatMap((file) => ["--case", file]);
  const { stdout, exitCode } = await kataHere(HOME, ["check", ...words]);
  assert.equal([lastLine(stdout), exitCode], [`${firsts.length} passed, 0 failed`, 0], stdout);
});

test.run();
