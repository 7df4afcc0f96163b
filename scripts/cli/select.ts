// Which cases a `check` runs.

import { resolve } from "node:path";
import { Refusal } from "../base/refusal.ts";
import { quote } from "../base/text.ts";
import { someOf } from "../base/words.ts";
import { type Case, type Fixtures, findCases } from "../catalog/cases.ts";
import { allExercises, type Exercise } from "../catalog/exercises.ts";
import { NAMING_RULES } from "../catalog/layouts.ts";
import { courseOf, inStageOrder, type Stage } from "../catalog/stages.ts";
import { type Suite, type Task, tasksOf } from "../engine/plan.ts";
import { isOurReference } from "../report/report.ts";
import type { Solution } from "../solutions/solution.ts";
import type { CheckFlags } from "./settings.ts";
import { referenceSolution } from "./solutions.ts";
import type { Target } from "./target.ts";

export type Filters = Pick<CheckFlags, "fixtures" | "case" | "stage" | "strict" | "update">;

export interface Selection {
  readonly tasks: readonly Task[];
  readonly solutions: readonly Solution[];
  readonly stages: readonly Stage[];
  readonly folders: readonly string[];
  readonly notes: readonly string[];
  /** The word for `--case` that selects this case alone, which 1 does not where there is a 10. */
  wordFor(testCase: Case): string;
}

interface Folder extends Suite, Omit<Fixtures, "cases"> {
  readonly folder: string;
}

export function select(target: Target, filters: Filters): Selection {
  const folders = foldersOf(target, filters);
  const { exercise } = target;
  const stages = exercise && !filters.fixtures ? courseOf(exercise).stages : [];
  const beyond = filters.stage?.find((stage) => stage > stages.length);
  if (beyond) {
    throw new Refusal(
      stages.length > 0
        ? `${exercise?.name} has stages 1 to ${stages.length}, and no stage ${beyond}`
        : "--stage needs an exercise that has stages",
    );
  }

  const named = tasksOf(folders).filter(({ testCase }) => isSelected(testCase, filters));
  const solutions = [...new Set(folders.flatMap(({ solutions }) => solutions))];
  // Among other solutions, the reference is graded out of the same total.
  const withStrict = filters.strict || isOurReference({ solutions });
  const tasks = named.filter(({ testCase }) => withStrict || !testCase.isStrict);
  const leftOut =
    tasks.length < named.length ? ["The strict/ cases are left out; --strict adds them."] : [];
  if (tasks.length === 0) throw nothingToRun(folders, filters, leftOut);

  let names: string | undefined;
  return {
    tasks,
    solutions,
    // A few cases say nothing of how far a solution has come.
    stages: filters.case ? [] : stages,
    folders: folders.map(({ folder }) => folder),
    // For an exercise that is the rule, but in a user's own folder it could be a surprise.
    notes: [...folders.flatMap(({ notes }) => notes), ...(filters.fixtures ? leftOut : [])],
    wordFor({ name, inputFile }) {
      names ??= folders.flatMap(({ cases }) => cases.map(({ name }) => name)).join("\0");
      return names.includes(name, names.indexOf(name) + 1) ? inputFile : name;
    },
  };
}

function foldersOf(
  { exercise, solutions: given }: Target,
  { fixtures, update }: Filters,
): Folder[] {
  const solutions = given.length > 0 || !exercise ? given : [referenceSolution(exercise)];
  if (update && !fixtures)
    throw new Refusal(
      "--update needs --fixtures: an exercise's expected text comes from its rules",
    );
  if (update && solutions.length > 1)
    throw new Refusal("--update takes one solution, since several could disagree");
  if (!fixtures) {
    if (exercise) return [ofExercise(exercise, solutions, "")];
    return allExercises().map((one) => ofExercise(one, [referenceSolution(one)], `${one.name}/`));
  }
  if (solutions.length === 0)
    throw new Refusal("--fixtures needs a solution, or a command after --");

  const distinct = [...new Map(fixtures.map((folder) => [resolve(folder), folder])).values()];
  const seen = new Set<string>();
  return distinct.map((folder) => {
    const found = findCases(folder, { allowNew: update });
    if (distinct.length === 1) return { ...found, folder, solutions, exercise };
    // An empty one among several would pass unnoticed.
    if (found.cases.length === 0) throw nothingToRun([{ ...found, folder, solutions }], {}, []);
    const isNew = ({ inputFile }: Case): boolean => seen.size < seen.add(resolve(inputFile)).size;
    const cases = withPrefix(found.cases.filter(isNew), folder.replace(/[\\/]*$/, "/"));
    return { ...found, cases, folder, solutions, exercise };
  });
}

function ofExercise(exercise: Exercise, solutions: readonly Solution[], prefix: string): Folder {
  const found = findCases(exercise.fixtures);
  const cases = withPrefix(inStageOrder(found.cases, exercise), prefix);
  return { ...found, cases, folder: exercise.fixtures, solutions, exercise };
}

function withPrefix(cases: readonly Case[], prefix: string): Case[] {
  return cases.map((testCase) => ({ ...testCase, name: prefix + testCase.name }));
}

function isSelected({ name, inputFile, stage = 0 }: Case, filters: Filters): boolean {
  const isNamed = (text: string): boolean =>
    name.includes(text) || resolve(text) === resolve(inputFile);
  return (filters.case?.some(isNamed) ?? true) && (filters.stage?.includes(stage) ?? true);
}

function nothingToRun(
  folders: readonly Folder[],
  filters: Filters,
  leftOut: readonly string[],
): Refusal {
  const where = folders.map(({ folder }) => folder).join(", ");
  if (folders.some(({ cases }) => cases.length > 0)) {
    const why = filters.case
      ? `with ${filters.case.map(quote).join(" or ")} in its name`
      : `in ${where}`;
    return new Refusal(`no case to run ${why}`, ...leftOut);
  }
  const files = folders.flatMap(({ files }) => files);
  const seen = files.length > 0 ? `the folder holds ${someOf(files)}` : "the folder is empty";
  return new Refusal(`no case to run in ${where}`, seen, ...NAMING_RULES);
}
