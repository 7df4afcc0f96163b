// The only test that a mutant meets: the cases that every learner is checked on, run in-process.

import { readFileSync } from "node:fs";
import { findCases } from "../../exercise/cases.ts";
import { listBuiltInExercises } from "../../exercise/exercises.ts";
import { readGolden } from "../../exercise/golden-file.ts";
import { loadProgram, runInMemory } from "../testing/programs.ts";

for (const { name, cases } of listBuiltInExercises()) {
  const program = await loadProgram(name);
  for (const testCase of findCases(cases).cases.filter(({ isStrict }) => !isStrict)) {
    const { stdout, exitCode } = await runInMemory(program, readFileSync(testCase.inputFile));
    if (stdout !== String(readGolden(testCase.outputFile)) || exitCode !== testCase.exitCode) {
      throw new Error(`${name}/${testCase.name} fails`);
    }
  }
}
