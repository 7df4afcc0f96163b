import type { Exercise } from "../catalog/exercises.ts";
import { findCases } from "../catalog/find.ts";
import type { RunOptions } from "../cli/options.ts";
import type { Command } from "../process/launch.ts";
import type { Solution } from "../solutions/solution.ts";
import { inOrder } from "./in-order.ts";
import { runTask } from "./run-task.ts";

/** A generated input has no hint, so the first `rules/` case that also fails lends its own. */
export async function findBrokenRule(
  exercise: Exercise,
  solution: Solution,
  command: Command,
  options: RunOptions,
): Promise<string | undefined> {
  const suite = { folder: exercise.fixtures, solutions: [solution], words: [exercise.name] };
  const results = await inOrder(
    findCases(exercise.fixtures).filter(({ name }) => name.startsWith("rules/")),
    (testCase, cancel) => runTask({ testCase, solution, suite }, command, options, cancel),
    { jobs: options.jobs, stopAt: ({ verdict }) => verdict !== "pass" },
  );
  const last = results.at(-1);
  return last?.failure?.hint && `${last.failure.hint} (From ${last.name}, which fails too.)`;
}
