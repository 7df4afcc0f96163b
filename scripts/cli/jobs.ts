// The words of `check` become jobs here, and nowhere else.

import { join, resolve } from "node:path";
import { HOME } from "../base/home.ts";
import { isInside } from "../base/paths.ts";
import { Misuse, Refusal } from "../base/refusal.ts";
import { filesAt } from "../base/walk.ts";
import { checkersOf } from "../engine/checker.ts";
import type { Job } from "../engine/job.ts";
import { listAnswers, toSolution } from "../exercise/answer.ts";
import { type Exercise, isExerciseFolder, partsOf } from "../exercise/exercise.ts";
import { allExercises } from "../exercise/exercises.ts";
import { foldersBelow, isHandedOut, isOneOfOurs, referenceOf } from "../exercise/find.ts";
import { NoneSelected, type Selection, selectCases } from "../exercise/select.ts";
import type { Settings } from "../exercise/settings.ts";
import { Builds } from "../solution/build.ts";
import { sourceFiles } from "../solution/code.ts";
import type { Solution } from "../solution/solution.ts";
import { spoken } from "./lang.ts";
import { missing, type Named, orMissing, resolveNames } from "./names.ts";
import { folderWord, howToBegin } from "./offers.ts";
import type { Flags } from "./options.ts";

/** One exercise, or some folders of cases, and the solutions to check there. */
export interface Check extends Named, Selection {
  /** An author's has two, since only the reference runs `strict/`. */
  readonly jobs: readonly Job[];
}

const NO_CASES: Selection = {
  cases: [],
  stages: [],
  folders: [],
  caseFiles: [],
  notes: [],
  wordFor: String,
};

/** With no names, in a folder that is neither started nor an exercise's, that is all those below. */
export function checksOf(names: readonly string[], flags: Flags): Check[] {
  const { fixtures, command, update, dryRun, input } = flags;
  if (dryRun && !update)
    throw new Misuse({ kind: "flag-needs-flag", word: "--dry-run", other: "--update" });
  if (input && !fixtures)
    throw new Misuse({ kind: "flag-needs-flag", word: "--input", other: "--fixtures" });
  if (names.length > 1 && !fixtures && !command && names.every(isExerciseFolder))
    return eachOf([...new Set(names)], (name) => checkFolder(name, flags));
  const named = resolveNames(names, flags);
  if (named.exercise || named.solutions.size > 0) return [checkOf(named, flags)];
  if (fixtures) throw new Misuse({ kind: "name-a-solution" });
  if (update) throw new Misuse({ kind: "update-needs-fixtures" });
  if (isInside(HOME, resolve()))
    return eachOf(allExercises(), (exercise) =>
      checkOf({ ...named, exercise }, flags, `${exercise.name}/`),
    );
  const found = foldersBelow().map(folderWord);
  const handedOut = found.filter(isHandedOut);
  const notes = handedOut.map((path) => ({ kind: "handed-out", path }) as const);
  const folders = found.filter((folder) => !handedOut.includes(folder));
  if (folders.length === 0)
    throw new Refusal(...notes, { kind: "nothing-to-check" }, ...howToBegin());
  const [first, ...rest] = eachOf(folders, (folder) => checkFolder(folder, flags)) as [Check];
  return [{ ...first, notes: [...notes, ...first.notes] }, ...rest];
}

/** One that has none of the cases asked for is passed over, unless all are. */
function eachOf<Item>(items: readonly Item[], checkOne: (item: Item) => Check): Check[] {
  let none: unknown;
  const checks = items.flatMap((item) => {
    try {
      return checkOne(item);
    } catch (error) {
      if (!(error instanceof NoneSelected)) throw error;
      none = error;
      return [];
    }
  });
  if (checks.length === 0) throw none;
  return checks;
}

/** One folder among others. What is wrong with it is its own result, and stops no other. */
function checkFolder(folder: string, flags: Flags): Check {
  try {
    const named = resolveNames([folder], flags);
    return checkOf(named, flags, "", join(folder, "reference"));
  } catch (error) {
    if (error instanceof NoneSelected) throw error;
    const solution = missing(folder, error);
    const jobs = [{ solutions: [solution], cases: [] }];
    return { ...NO_CASES, solutions: new Map([[solution, [folder]]]), jobs };
  }
}

function checkOf(named: Named, flags: Flags, prefix = "", referenceLabel = "reference"): Check {
  const { exercise, by } = named;
  const { fixtures, update } = flags;
  if (update && !fixtures && by !== "author") throw new Misuse({ kind: "update-needs-fixtures" });
  if (update && named.solutions.size > 1) throw new Misuse({ kind: "update-takes-one" });
  // Only the reference can write expected files.
  const solutions =
    named.solutions.size > 0
      ? named.solutions
      : ownSolutions(exercise as Exercise, referenceLabel, by === "author" && !update);
  const [first, ...others] = [...solutions.keys()] as [Solution, ...Solution[]];
  // Among other solutions, the reference is graded out of the same total.
  const strict =
    flags.strict || by === "author" || (first.role === "reference" && others.length === 0);
  const selection = selectCases(exercise, { ...flags, strict, lang: spoken().lang, prefix });
  const jobFor = (solutions: readonly Solution[], strict?: boolean): Job => ({
    solutions,
    cases: selection.cases.filter(({ isStrict }) => strict || !isStrict),
    jobs: flags.jobs,
    stopAt: stopsOf(flags, by === "learner"),
    update: update ? (flags.dryRun ? "dry-run" : "write") : undefined,
  });
  const jobs =
    by === "author" && others.length > 0
      ? [jobFor([first], true), jobFor(others, flags.strict)]
      : [jobFor([first, ...others], strict)];
  const notes = [...named.notes, ...selection.notes];
  // With a prefix, a case's name says which exercise it is of, and a command needs no word for that.
  return { ...selection, exercise: prefix ? undefined : exercise, by, solutions, notes, jobs };
}

/** An exercise's reference, and for its author the answers too. */
function ownSolutions(exercise: Exercise, label: string, hasAnswers: boolean): Named["solutions"] {
  const answers = hasAnswers ? listAnswers(exercise) : [];
  const reference = { ...referenceOf(exercise), label };
  const solutions = new Map<Solution, string[]>();
  solutions.set(reference, answers.length > 0 ? ["reference"] : []);
  for (const answer of answers) {
    const path = folderWord(answer.folder);
    const find = (): Solution => ({ ...toSolution(answer), label: path, role: undefined });
    solutions.set(orMissing(find, path), [path]);
  }
  return solutions;
}

/** Whether it runs all of an exercise's own cases. */
export function isWhole(flags: Flags): boolean {
  return !flags.case && !flags.stage && !flags.fixtures && !flags.update;
}

function stopsOf({ bail, all, case: names, stage }: Flags, isLearners: boolean): Job["stopAt"] {
  const stopAt = bail ? (["failure"] as const) : [];
  if (!isLearners || all) return stopAt;
  return names || stage ? [...stopAt, "timeout"] : [...stopAt, "timeout", "stage"];
}

/** A private copy of a solution's folder holds no file of any case, selected or not. */
export function buildsFor(
  checks: readonly Check[],
  { isolate }: Flags,
  cancel?: AbortSignal,
): Builds {
  return new Builds({ cancel, isolate, without: checks.flatMap(({ caseFiles }) => caseFiles) });
}

/** What a command reads. */
export interface Reads extends Pick<Check, "exercise" | "solutions" | "folders" | "caseFiles"> {
  readonly cases: readonly Settings[];
}

/** Its files, as far as can be told without building anything. */
export function filesOf({ exercise, solutions, cases, caseFiles }: Reads, isSure = true): string[] {
  const parts = exercise && !isOneOfOurs(exercise) ? partsOf(exercise) : [];
  const programs = [...solutions.keys(), ...checkersOf(cases)];
  return [
    ...caseFiles,
    ...programs.flatMap((one) => sourceFiles(one, isSure)),
    ...parts.flatMap(filesAt),
  ];
}
