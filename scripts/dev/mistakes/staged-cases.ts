import { readFileSync } from "node:fs";
import { join } from "node:path";
import { HOME } from "../../base/home.ts";

export interface Stages {
  readonly difficulty: number;
  readonly stages: readonly { readonly name: string; readonly cases: readonly string[] }[];
}

export interface StagedCase {
  readonly name: string;
  readonly input: string;
  readonly expected: string;
  readonly hint: string;
}

export function readStages(exercise: string): Stages {
  return JSON.parse(readFixture(exercise, "stages.json"));
}

/** The cases in the order that a learner meets them. */
export function stagedCases(exercise: string): StagedCase[] {
  return readStages(exercise)
    .stages.flatMap(({ cases }) => cases)
    .map((name) => ({
      name,
      input: readFixture(exercise, `${name}.in`),
      expected: readFixture(exercise, `${name}.out`),
      hint: readFixture(exercise, `${name}.hint`),
    }));
}

function readFixture(exercise: string, file: string): string {
  return readFileSync(join(HOME, "fixtures", exercise, file), "utf8");
}
