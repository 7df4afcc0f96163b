import type { Case } from "../catalog/cases.ts";
import type { Exercise } from "../catalog/exercises.ts";
import type { Solution } from "../solutions/solution.ts";

/** Cases, and the solutions to run on them. */
export interface Suite {
  readonly cases: readonly Case[];
  readonly solutions: readonly Solution[];
  /** Whose reference can explain these cases. */
  readonly exercise?: Exercise;
}

export interface Task {
  readonly testCase: Case;
  readonly solution: Solution;
  readonly exercise?: Exercise;
}

/** Case by case, so that all solutions move through the stages together. */
export function tasksOf(suites: readonly Suite[]): Task[] {
  return suites.flatMap(({ cases, solutions, exercise }) =>
    cases.flatMap((testCase) => solutions.map((solution) => ({ testCase, solution, exercise }))),
  );
}
