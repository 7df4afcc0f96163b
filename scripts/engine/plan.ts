import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { quote } from "../../exercises/shared/visible.ts";
import { Refusal } from "../base/refusal.ts";
import { allExercises, findExercise } from "../catalog/exercises.ts";
import { type Case, findCases } from "../catalog/find.ts";
import type { CheckOptions } from "../cli/options.ts";
import {
  findSolutions,
  isReference,
  referenceSolution,
  type Solution,
} from "../solutions/solution.ts";

/** A folder of cases, and the solutions to run on it. */
export interface Suite {
  readonly folder: string;
  readonly solutions: readonly Solution[];
  /** Put before the cases' names when several exercises are checked at once. */
  readonly prefix?: string;
  /** How to name the folder again on the command line. */
  readonly words: readonly string[];
}

export interface Task {
  readonly testCase: Case;
  readonly solution: Solution;
  readonly suite: Suite;
  /** Whether `--case` with this name would select others too, as 1 does 10. */
  isAmbiguous?(): boolean;
}

export interface Plan {
  readonly tasks: readonly Task[];
  readonly notes: readonly string[];
}

export function findSuites(
  args: readonly string[],
  { fixtures, command, update }: CheckOptions,
): Suite[] {
  if (update && fixtures === undefined) {
    throw new Refusal(
      "--update needs --fixtures: an exercise's expected text comes from its rules",
    );
  }
  const [first, ...rest] = args;
  if (fixtures !== undefined && !namesExercise(first)) {
    const solutions = findSolutions(args, command);
    if (solutions.length === 0)
      throw new Refusal("--fixtures needs a solution, or a command after --");
    return [{ folder: fixtures, solutions, words: ["--fixtures", fixtures] }];
  }
  if (first === undefined) {
    if (command) throw new Refusal("expected an exercise or --fixtures before the command");
    return allExercises().map((exercise) => ({
      folder: exercise.fixtures,
      solutions: [referenceSolution(exercise)],
      prefix: `${exercise.name}/`,
      words: [],
    }));
  }
  const exercise = findExercise(first);
  const given = findSolutions(rest, command);
  const solutions = given.length > 0 ? given : [referenceSolution(exercise)];
  const words = fixtures === undefined ? [first] : [first, "--fixtures", fixtures];
  return [{ folder: fixtures ?? exercise.fixtures, solutions, words }];
}

/** Beside `--fixtures`, a folder of the user's wins over an exercise of the same name. */
function namesExercise(word = ""): boolean {
  return allExercises().some(({ name }) => name === word) && !existsSync(word);
}

export function plan(suites: readonly Suite[], options: CheckOptions): Plan {
  if (options.update && suites.some(({ solutions }) => solutions.length > 1)) {
    throw new Refusal("--update takes one solution, since several could disagree");
  }
  const named = suites.flatMap((suite) => tasksOf(suite, options));
  const tasks = named.filter(
    ({ testCase, solution }) => !testCase.isStrict || options.strict || isReference(solution),
  );
  const leftOut =
    tasks.length < named.length ? ["The strict/ cases are left out; --strict adds them."] : [];
  if (tasks.length === 0) {
    const where = suites.map(({ folder }) => folder).join(", ");
    const why = options.case ? `with ${quote(options.case)} in its name` : `in ${where}`;
    throw new Refusal(`no case to run ${why}`, ...leftOut);
  }
  // For an exercise that is the rule, but in a user's own folder it could be a surprise.
  return { tasks, notes: options.fixtures === undefined ? [] : leftOut };
}

function tasksOf(suite: Suite, options: CheckOptions): Task[] {
  const cases = findCases(suite.folder, { allowNew: options.update }).map((testCase) => ({
    ...testCase,
    name: (suite.prefix ?? "") + testCase.name,
  }));
  const names = cases.map(({ name }) => name).join("\0");
  return cases
    .filter((testCase) => isSelected(testCase, options.case))
    .flatMap((testCase) => {
      const isAmbiguous = (): boolean =>
        names.includes(testCase.name, names.indexOf(testCase.name) + 1);
      return suite.solutions.map((solution) => ({ testCase, solution, suite, isAmbiguous }));
    });
}

function isSelected({ name, inputFile }: Case, text = ""): boolean {
  return name.includes(text) || resolve(text) === resolve(inputFile);
}
