// The words of `check` become jobs here, and nowhere else.

import { dirname, join, resolve } from "node:path";
import { HOME } from "../base/home.ts";
import { isInside, nearest, realPath } from "../base/paths.ts";
import { Misuse, Refusal } from "../base/refusal.ts";
import { flagOf } from "../base/shell.ts";
import { filesAt } from "../base/walk.ts";
import { checkersOf } from "../engine/checker.ts";
import type { Job } from "../engine/job.ts";
import { listAnswers, toSolution } from "../exercise/answer.ts";
import type { Case } from "../exercise/cases.ts";
import { type Exercise, isExerciseFolder, partsOf } from "../exercise/exercise.ts";
import { allExercises } from "../exercise/exercises.ts";
import { foldersBelow, isHandedOut, isOneOfOurs, referenceOf } from "../exercise/find.ts";
import { makeFixtureTest } from "../exercise/layouts.ts";
import {
  listExpectedFiles,
  NoneSelected,
  type Selection,
  selectCases,
} from "../exercise/select.ts";
import type { Settings } from "../exercise/settings.ts";
import type { Text } from "../messages/message.ts";
import { Builds } from "../solution/build.ts";
import { sourceFiles } from "../solution/code.ts";
import { MANIFEST, startedAbove } from "../solution/manifest.ts";
import type { Solution } from "../solution/solution.ts";
import { spoken } from "./lang.ts";
import type { Named } from "./named.ts";
import { missing, orMissing, resolveNames } from "./names.ts";
import { folderWord, howToBegin } from "./offers.ts";
import type { Flags } from "./options.ts";
import { hasSuites, mergeFlags, readSuites, type Suite } from "./suites.ts";

/** One exercise, or some folders of cases, and the solutions to check there. */
export interface Check extends Named, Selection {
  /** An author's has two, since only the reference runs `strict/`. */
  readonly jobs: readonly Job[];
  readonly suite?: Suite;
}

const NO_CASES: Selection = {
  cases: [],
  stages: [],
  folders: [],
  caseFiles: [],
  notes: [],
  isFixture: () => false,
  wordFor: String,
};

/** With no names, in a folder that is neither started nor an exercise's, that is all those below. */
export function checksOf(names: readonly string[], flags: Flags): Check[] {
  const { fixtures, command, update, dryRun } = flags;
  if (dryRun && !update)
    throw new Misuse({ kind: "flag-needs-flag", word: "--dry-run", other: "--update" });
  for (const name of ["input", "expected", "exit"] as const)
    if (flags[name] !== undefined && !fixtures)
      throw new Misuse({ kind: "flag-needs-flag", word: flagOf(name), other: "--fixtures" });
  if (!fixtures && !command) {
    if (names.length === 0 && hasSuites(".")) return checkAllBelow(flags);
    const isWholeFolder = (name: string): boolean => isExerciseFolder(name) || hasSuites(name);
    if (names.every(isWholeFolder) && (names.length > 1 || names.some(hasSuites)))
      return checkFolders([...new Set(names)], flags);
  }
  const named = resolveNames(names, flags);
  if (named.exercise || named.solutions.size > 0) return [checkOf(named, flags)];
  if (fixtures) throw new Misuse({ kind: "name-a-solution" });
  if (!isInside(HOME, resolve())) return checkAllBelow(flags);
  if (update) throw new Misuse({ kind: "update-needs-fixtures" });
  return collectChecks(
    allExercises().map(
      (exercise) => () => checkOf({ ...named, exercise }, flags, `${exercise.name}/`),
    ),
  );
}

/** All that a repository holds. Where nothing is below, that is the suites of a `kata.json` above. */
function checkAllBelow(flags: Flags): Check[] {
  const below = foldersBelow().map(folderWord);
  const handedOut = below.filter((folder) => isHandedOut(folder) && !hasSuites(folder));
  const toCheck = below.filter((folder) => !handedOut.includes(folder) && hasCheck(folder));
  const manifest = nearest(MANIFEST, ".");
  const above = manifest ? [folderWord(dirname(manifest))].filter(hasSuites) : [];
  const folders = toCheck.length > 0 ? toCheck : above;
  if (flags.update && !folders.some(hasSuites)) throw new Misuse({ kind: "update-needs-fixtures" });

  const notes: Text[] = handedOut.map((path) => ({ kind: "handed-out", path }));
  const checks = folders.length > 0 ? checkFolders(folders, flags) : [];
  const used = checks.flatMap(({ solutions }) =>
    [...solutions.keys()].map(({ path }) => path && resolve(path)),
  );
  const names = below.filter((folder) => !hasCheck(folder) && !used.includes(resolve(folder)));
  if (names.length > 0) notes.push({ kind: "passed-over", names });
  const [first, ...rest] = checks;
  if (!first) throw new Refusal(...notes, { kind: "nothing-to-check" }, ...howToBegin());
  return [{ ...first, notes: [...notes, ...first.notes] }, ...rest];
}

function hasCheck(folder: string): boolean {
  return isExerciseOrStarted(folder) || hasSuites(folder);
}

function isExerciseOrStarted(folder: string): boolean {
  return isExerciseFolder(folder) || startedAbove(folder)[0] === resolve(folder);
}

/** Started folders, exercises and suites. Where there are suites, --update is for those alone. */
function checkFolders(folders: readonly string[], flags: Flags): Check[] {
  const suites = readSuites(folders.filter(hasSuites));
  const others = flags.update && suites.length > 0 ? [] : folders.filter(isExerciseOrStarted);
  const checks = collectChecks([
    ...others.map((folder) => () => checkFolder(folder, flags)),
    ...suites.map((suite) => () => checkSuite(suite, flags)),
  ]);
  if (flags.update) refuseSharedUpdates(checks);
  return checks;
}

/** Two suites could disagree about what a file should hold. */
function refuseSharedUpdates(checks: readonly Check[]): void {
  const writers = new Map<string, string>();
  for (const { suite, cases } of checks)
    for (const path of cases.flatMap(listExpectedFiles)) {
      const other = suite?.name ?? "";
      const one = writers.get(realPath(path)) ?? other;
      if (one !== other) throw new Misuse({ kind: "suites-share-file", path, one, other });
      writers.set(realPath(path), other);
    }
}

/** A check that has none of the cases asked for is passed over, unless all are. */
function collectChecks(makers: readonly (() => Check)[]): Check[] {
  let none: unknown;
  const checks = makers.flatMap((make) => {
    try {
      return make();
    } catch (error) {
      if (!(error instanceof NoneSelected)) throw error;
      none = error;
      return [];
    }
  });
  if (checks.length === 0) throw none;
  return checks;
}

/** One folder among others. An error in it is its own result, and stops no other. */
function checkFolder(folder: string, flags: Flags): Check {
  try {
    const named = resolveNames([folder], flags);
    return checkOf(named, flags, "", join(folder, "reference"));
  } catch (error) {
    if (error instanceof NoneSelected) throw error;
    return toBrokenCheck(missing(folder, error), [folder]);
  }
}

function checkSuite(suite: Suite, given: Flags): Check {
  const { name, solution, setup } = suite;
  const flags = mergeFlags(suite.flags, given);
  const folder = folderWord(dirname(suite.file));
  const words = folder === "." ? [] : [folder];
  // A report must not replace the files of a suite, even if that cannot be run.
  const toBroken = (broken: Solution): Check => ({
    ...toBrokenCheck(broken, words),
    suite,
    folders: flags.fixtures ?? [],
    isFixture: makeFixtureTest(flags),
  });
  if (suite.isBroken) return toBroken(solution);
  try {
    const choice = { ...flags, case: given.case, suite: { name, case: suite.flags.case } };
    const selection = selectCases(undefined, choice);
    const job = { ...toJob([solution], selection.cases, flags, false), setup };
    return { ...selection, suite, solutions: new Map([[solution, words]]), jobs: [job] };
  } catch (error) {
    if (error instanceof NoneSelected && (given.case || given.stage)) throw error;
    return toBroken(missing(name, error));
  }
}

/** A check whose one result says why its solution is missing. */
function toBrokenCheck(solution: Solution, words: readonly string[]): Check {
  const jobs = [{ solutions: [solution], cases: [] }];
  return { ...NO_CASES, solutions: new Map([[solution, words]]), jobs };
}

function toJob(
  solutions: readonly Solution[],
  cases: readonly Case[],
  flags: Flags,
  isLearners: boolean,
): Job {
  const update = flags.update ? (flags.dryRun ? "dry-run" : "write") : undefined;
  return { solutions, cases, jobs: flags.jobs, stopAt: chooseStops(flags, isLearners), update };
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
  const jobFor = (solutions: readonly Solution[], strict?: boolean): Job => {
    const cases = selection.cases.filter(({ isStrict }) => strict || !isStrict);
    return toJob(solutions, cases, flags, by === "learner");
  };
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

function chooseStops({ bail, all, case: names, stage }: Flags, isLearners: boolean): Job["stopAt"] {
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
  const without = checks.flatMap(({ caseFiles }) => caseFiles);
  const caseFolders = checks.flatMap(({ folders }) => folders);
  return new Builds({ cancel, isolate, without, caseFolders });
}

/** What a command reads. */
export interface Reads
  extends Pick<Check, "exercise" | "solutions" | "folders" | "caseFiles" | "suite"> {
  readonly isFixture?: Check["isFixture"];
  readonly cases: readonly Settings[];
}

/** Its files, as far as can be told without building anything. */
export function filesOf(reads: Reads, isSure = true): string[] {
  const { exercise, caseFiles, suite } = reads;
  const parts = exercise && !isOneOfOurs(exercise) ? partsOf(exercise) : [];
  return [
    ...caseFiles,
    ...(suite ? [suite.file] : []),
    ...listPrograms(reads).flatMap((one) => sourceFiles(one, isSure)),
    ...parts.flatMap(filesAt),
  ];
}

export function listPrograms({ solutions, cases, suite }: Reads): Solution[] {
  const ofSuite = suite ? [suite.solution, suite.setup ?? []].flat() : [];
  return [...new Set([...solutions.keys(), ...ofSuite, ...checkersOf(cases)])];
}
