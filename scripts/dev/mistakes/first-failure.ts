// What a learner is told first about a solution, without starting a process.

import { readFileSync } from "node:fs";
import type { Run } from "../../base/run.ts";
import { casesOf } from "../../catalog/cases.ts";
import { findExercise } from "../../catalog/exercises.ts";
import { explainCase } from "../../engine/explain-case.ts";
import type { Plan } from "../../engine/plan.ts";
import type { Failure } from "../../judge/explain.ts";
import { findMismatch } from "../../judge/match.ts";

const SOLUTION = { kind: "command", label: "", command: { program: "cat", args: [] } } as const;

/** Each case that fails, in the order of the stages. */
export async function* failuresOf(
  exercise: string,
  solve: (input: string) => string,
): AsyncGenerator<[name: string, failure: Failure]> {
  const built = { ...SOLUTION.command, notes: [] };
  async function rerun(inputFile: string): Promise<Run> {
    const stdout = Buffer.from(solve(readFileSync(inputFile, "utf8")));
    return { stdout, stderr: Buffer.alloc(0), exit: 0, ms: 0 };
  }
  for (const testCase of casesOf(findExercise(exercise)).cases.filter(({ stage }) => stage)) {
    const [run, expected] = [await rerun(testCase.inputFile), readFileSync(testCase.outputFile)];
    const stdout = findMismatch(expected, run.stdout, {});
    if (!stdout) continue;
    const evidence = { run, expected, exitCode: 0, stdout };
    const task = { testCase, solution: SOLUTION };
    yield [testCase.name, await explainCase(task, built, evidence, { lang: "en" } as Plan, rerun)];
  }
}

export async function firstFailure(
  exercise: string,
  solve: (input: string) => string,
): Promise<Failure | undefined> {
  for await (const [, failure] of failuresOf(exercise, solve)) return failure;
  return undefined;
}
