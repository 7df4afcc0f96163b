// This file decides which checks a command line asks for, and lists the files that they read.

import { dirname, join, resolve } from "node:path";
import { HOME } from "../base/home.ts";
import { findNearest, isInside, resolveRealPath } from "../base/paths.ts";
import { Misuse, Refusal } from "../base/refusal.ts";
import { toFlag } from "../base/shell.ts";
import { listFilesAt } from "../base/walk.ts";
import { listCheckers } from "../engine/checker.ts";
import { isShort } from "../engine/run.ts";
import { isExerciseFolder, listParts } from "../exercise/exercise.ts";
import { listBuiltInExercises } from "../exercise/exercises.ts";
import { isBuiltIn, isHandedOut, listFoldersBelow } from "../exercise/find.ts";
import { listExpectedFiles, NoneSelected } from "../exercise/select.ts";
import type { Settings } from "../exercise/settings.ts";
import type { Text } from "../messages/message.ts";
import { Builds } from "../solution/build.ts";
import { listSourceFiles } from "../solution/code.ts";
import { listStartedAbove, MANIFEST } from "../solution/manifest.ts";
import type { Solution } from "../solution/solution.ts";
import { type Check, makeCheck, makeSuiteCheck, toBrokenCheck } from "./checks.ts";
import { makeMissingSolution, resolveNames } from "./names.ts";
import { explainHowToBegin, toFolderWord } from "./offers.ts";
import type { Flags } from "./options.ts";
import { hasSuites, readSuites } from "./suites.ts";

export type { Check };

/**
 * Returns the checks that the command line asks for. With no names, and outside any started folder
 * or exercise's folder, it checks everything below the current folder.
 */
export function planChecks(names: readonly string[], flags: Flags): Check[] {
  const { fixtures, command, update } = flags;
  requireCompanionFlags(flags);
  if (!fixtures && !command) {
    if (names.length === 0 && hasSuites(".")) return makeChecksBelow(flags);
    const isWholeFolder = (name: string): boolean => isExerciseFolder(name) || hasSuites(name);
    if (names.every(isWholeFolder) && (names.length > 1 || names.some(hasSuites)))
      return makeFolderChecks([...new Set(names)], flags);
  }
  const named = resolveNames(names, flags);
  if (named.exercise || named.solutions.size > 0) return [makeCheck(named, flags)];
  if (fixtures) throw new Misuse({ kind: "name-a-solution" });
  if (!isInside(HOME, resolve())) return makeChecksBelow(flags);
  if (update) throw new Misuse({ kind: "update-needs-fixtures" });
  return collectChecks(
    listBuiltInExercises().map(
      (exercise) => () => makeCheck({ ...named, exercise }, flags, `${exercise.name}/`),
    ),
  );
}

/** Throws if a flag is given without the flag that it depends on. */
function requireCompanionFlags(flags: Flags): void {
  if (flags.dryRun && !flags.update)
    throw new Misuse({ kind: "flag-needs-flag", word: "--dry-run", other: "--update" });
  for (const name of ["input", "expected", "exit"] as const)
    if (flags[name] !== undefined && !flags.fixtures)
      throw new Misuse({ kind: "flag-needs-flag", word: toFlag(name), other: "--fixtures" });
}

/**
 * Makes a check for each folder below the current one. If there are none, it uses the suites of the
 * nearest `kata.json` above.
 */
function makeChecksBelow(flags: Flags): Check[] {
  const below = listFoldersBelow().map(toFolderWord);
  const handedOut = below.filter((folder) => isHandedOut(folder) && !hasSuites(folder));
  const toCheck = below.filter((folder) => !handedOut.includes(folder) && hasCheck(folder));
  const manifest = findNearest(MANIFEST, ".");
  const above = manifest ? [toFolderWord(dirname(manifest))].filter(hasSuites) : [];
  const folders = toCheck.length > 0 ? toCheck : above;
  if (flags.update && !folders.some(hasSuites)) throw new Misuse({ kind: "update-needs-fixtures" });

  const notes: Text[] = handedOut.map((path) => ({ kind: "handed-out", path }));
  const checks = folders.length > 0 ? makeFolderChecks(folders, flags) : [];
  // A folder that holds a suite's solution is in use, so it is not listed as passed over.
  const used = checks.flatMap(({ solutions }) =>
    [...solutions.keys()].map(({ path }) => path && resolve(path)),
  );
  const names = below.filter((folder) => !hasCheck(folder) && !used.includes(resolve(folder)));
  if (names.length > 0) notes.push({ kind: "passed-over", names });
  const [first, ...rest] = checks;
  if (!first) throw new Refusal(...notes, { kind: "nothing-to-check" }, ...explainHowToBegin());
  return [{ ...first, notes: [...notes, ...first.notes] }, ...rest];
}

function hasCheck(folder: string): boolean {
  return isExerciseOrStarted(folder) || hasSuites(folder);
}

function isExerciseOrStarted(folder: string): boolean {
  return isExerciseFolder(folder) || listStartedAbove(folder)[0] === resolve(folder);
}

/**
 * Makes the checks of started folders, exercises and suites. If there are suites, `--update`
 * applies only to them.
 */
function makeFolderChecks(folders: readonly string[], flags: Flags): Check[] {
  const suites = readSuites(folders.filter(hasSuites));
  const others = flags.update && suites.length > 0 ? [] : folders.filter(isExerciseOrStarted);
  const checks = collectChecks([
    ...others.map((folder) => () => makeFolderCheck(folder, flags)),
    ...suites.map((suite) => () => makeSuiteCheck(suite, flags)),
  ]);
  if (flags.update) refuseSharedUpdates(checks);
  return checks;
}

/** Throws if two suites would update the same file, since they could disagree about its text. */
function refuseSharedUpdates(checks: readonly Check[]): void {
  const writers = new Map<string, string>();
  for (const { suite, cases } of checks)
    for (const path of cases.flatMap(listExpectedFiles)) {
      const other = suite?.name ?? "";
      const one = writers.get(resolveRealPath(path)) ?? other;
      if (one !== other) throw new Misuse({ kind: "suites-share-file", path, one, other });
      writers.set(resolveRealPath(path), other);
    }
}

/** Makes each check, and skips any that has no selected case. It throws if all are skipped. */
function collectChecks(makers: readonly (() => Check)[]): Check[] {
  let noneSelected: unknown;
  const checks = makers.flatMap((make) => {
    try {
      return make();
    } catch (error) {
      if (!(error instanceof NoneSelected)) throw error;
      noneSelected = error;
      return [];
    }
  });
  if (checks.length === 0) throw noneSelected;
  return checks;
}

/**
 * Makes the check of one folder among several. An error becomes that folder's result, so the other
 * folders are still checked.
 */
function makeFolderCheck(folder: string, flags: Flags): Check {
  try {
    const named = resolveNames([folder], flags);
    return makeCheck(named, flags, "", join(folder, "reference"));
  } catch (error) {
    if (error instanceof NoneSelected) throw error;
    return toBrokenCheck(makeMissingSolution(folder, error), [folder]);
  }
}

/** Whether the flags leave in all of an exercise's own cases. */
export function selectsAllCases(flags: Flags): boolean {
  return !flags.case && !flags.stage && !flags.fixtures && !flags.update;
}

/**
 * Creates the builds for these checks. Every case's files, selected or not, are left out of the
 * private copies of a solution's folder.
 */
export function createBuilds(
  checks: readonly Check[],
  { isolate }: Flags,
  cancel?: AbortSignal,
): Builds {
  const without = checks.flatMap(({ caseFiles }) => caseFiles);
  const caseFolders = checks.flatMap(({ folders }) => folders);
  const quickStart = checks.every(({ jobs }) => jobs.every(isShort));
  return new Builds({ cancel, isolate, without, caseFolders, quickStart });
}

/** The parts of a check that say which files it reads. */
export interface CheckInputs
  extends Pick<Check, "exercise" | "solutions" | "folders" | "caseFiles" | "suite"> {
  readonly isFixture?: Check["isFixture"];
  readonly cases: readonly Settings[];
}

/**
 * Returns the files that a command reads, as far as is known without a build. If `isSure` is false,
 * the list also has files that the programs only may use.
 */
export function listFilesRead(inputs: CheckInputs, isSure = true): string[] {
  const { exercise, caseFiles, suite } = inputs;
  const parts = exercise && !isBuiltIn(exercise) ? listParts(exercise) : [];
  return [
    ...caseFiles,
    ...(suite ? [suite.file, ...(isSure ? suite.programFiles : [])] : []),
    ...listPrograms(inputs).flatMap((one) => listSourceFiles(one, isSure)),
    ...parts.flatMap(listFilesAt),
  ];
}

/**
 * Returns every program that a check builds: its solutions, a suite's build step and the checkers.
 */
export function listPrograms({ solutions, cases, suite }: CheckInputs): Solution[] {
  const suitePrograms = suite ? [suite.solution, suite.setup ?? []].flat() : [];
  return [...new Set([...solutions.keys(), ...suitePrograms, ...listCheckers(cases)])];
}
