import type { Case } from "../exercise/cases.ts";
import type { Stage } from "../exercise/stages.ts";
import type { Solution } from "../solution/solution.ts";
import { isFailure, type Result } from "./job.ts";

export interface Score {
  readonly passed: number;
  readonly failed: number;
  readonly total: number;
}

/** One solution's results, summed up. */
export interface Standing extends Score {
  readonly solution: Solution;
  readonly results: readonly Result[];
  readonly firstFailure?: Result;
  /** The cases that have no result. */
  readonly notRun: readonly Case[];
  /** A stage with no case selected has a total of 0. */
  readonly stages: readonly (Stage & Score)[];
  /**
   * The number of the first stage that the solution has not passed, counted from 1. If it has
   * passed them all, this is the last stage.
   */
  readonly stage?: number;
}

export function summarize(
  solution: Solution,
  cases: readonly Case[],
  results: readonly Result[],
  allStages: readonly Stage[] = [],
): Standing {
  const stages = allStages.map((stage, at) => {
    const stageResults = results.filter(({ testCase }) => testCase?.stage === at + 1);
    const stageCases = cases.filter((testCase) => testCase.stage === at + 1);
    return { ...stage, ...countResults(stageResults, stageCases.length) };
  });
  const unfinished = stages.findIndex(({ passed, total }) => passed < total);
  const reached = unfinished < 0 ? stages.findLastIndex(({ total }) => total > 0) : unfinished;
  const casesRun = new Set(results.map(({ testCase }) => testCase));
  return {
    ...countResults(results, cases.length),
    solution,
    results,
    firstFailure: results.find(isFailure),
    notRun: cases.filter((testCase) => !casesRun.has(testCase)),
    stages,
    stage: reached < 0 ? undefined : reached + 1,
  };
}

export function countResults(results: readonly Result[], total: number = results.length): Score {
  const failed = results.filter(isFailure).length;
  return { passed: results.length - failed, failed, total };
}

export function isDone({ passed, total }: Score): boolean {
  return total > 0 && passed === total;
}

export function passesStages({ stages }: Standing): boolean {
  return stages.length > 0 && stages.every(isDone);
}
