import { findCases } from "../cases/find.ts";
import { runTask } from "../check/run-task.ts";
import type { RunOptions } from "../commands/options.ts";
import { inOrder } from "../process/in-order.ts";
import type { Command } from "../process/launch.ts";
import type { Exercise } from "../project/exercises.ts";
import type { Solution } from "../solutions/solution.ts";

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
