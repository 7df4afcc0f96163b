// This file finds the exercise and the solutions that the names on a command line mean. A started
// folder is a folder whose `kata.json` names an exercise, as `kata start` writes it.

import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, normalize, relative, resolve, sep } from "node:path";
import { findNearest, isFile, isFolder, shortenPath, ZIP } from "../base/paths.ts";
import { asRefusal, Misuse, Refusal } from "../base/refusal.ts";
import { showCommand } from "../base/shell.ts";
import { chooseAnswer, findAnswerAt, toSolution } from "../exercise/answer.ts";
import { type Exercise, isExerciseFolder } from "../exercise/exercise.ts";
import { findBuiltInExercise } from "../exercise/exercises.ts";
import {
  findExercise,
  findExerciseAround,
  findExerciseAt,
  findReference,
  getExerciseArgument,
  isBuiltIn,
} from "../exercise/find.ts";
import { findSolutionFor } from "../exercise/main-file.ts";
import { findSeveralSolutions } from "../grade/programs.ts";
import type { Text } from "../messages/message.ts";
import { getLanguageId } from "../solution/languages.ts";
import { findStarted, MANIFEST, readManifest } from "../solution/manifest.ts";
import { fromCommand, type Solution } from "../solution/solution.ts";
import type { Named } from "./named.ts";
import { findLauncher, getFirstExercise, toFolderWord } from "./offers.ts";
import type { Flags } from "./options.ts";

export function resolveNames(names: readonly string[], flags: Flags): Named {
  const { command, fixtures } = flags;
  const [first = ""] = names;
  // With `--fixtures`, a user's folder wins over an exercise of the same name.
  const isUsersPath = fixtures && existsSync(first) && !isExerciseFolder(first);
  const namedExercise = isUsersPath ? undefined : findExerciseAt(first);
  const words = namedExercise ? names.slice(1) : names;
  if (words.length === 0 && !command) return resolveHere(namedExercise, flags);

  const paths = [...new Set(words.map(correctPathFromInside))];
  const exercise = namedExercise ?? (fixtures ? undefined : inferExercise(paths, flags));
  const found = findSolutions(paths, command, exercise);
  const isImplied = !namedExercise && exercise !== undefined && found.length === 1;
  // A single solution that was named with its exercise keeps the label that the user typed.
  const solutions = found.length === 1 && !isImplied ? found : giveDistinctLabels(found, paths);
  const listWordsAt = (at: number): string[] =>
    at < paths.length ? paths.slice(at, at + 1) : ["--", ...(command ?? [])];
  return {
    exercise,
    solutions: new Map(solutions.map((solution, at) => [solution, listWordsAt(at)])),
    by: isImplied && !paths.some(isReservedWord) ? "learner" : undefined,
    notes: words
      .filter((word) => !paths.includes(word))
      .map((path) => ({ kind: "taken-as-this-folder", path })),
  };
}

/**
 * Handles a command line that names no solution. The solution is then the started folder that we
 * are in, if that folder is for this exercise.
 */
function resolveHere(namedExercise: Exercise | undefined, flags: Flags): Named {
  const { fixtures } = flags;
  const exercise = namedExercise ?? (fixtures ? undefined : findExerciseAround("."));
  const here = namedExercise && fixtures ? undefined : findStarted(".");
  if (here && (!namedExercise || isStartedFor(namedExercise, here))) {
    const paths = [relative(".", here.folder) || "."];
    const solutions = giveDistinctLabels(findSolutions(paths, undefined, exercise), paths);
    return {
      exercise,
      solutions: new Map(solutions.map((solution) => [solution, []])),
      by: fixtures ? undefined : "learner",
      notes: [],
    };
  }
  // This folder has its own program but no exercise. If we checked other folders instead, the user
  // would take their result for this program's.
  const manifest = !exercise && !fixtures && needsExercise(flags) && findNearest(MANIFEST, ".");
  if (manifest && !readManifest(dirname(manifest)).suites)
    throw new Misuse(
      { kind: "manifest-names-no-exercise", path: shortenPath(manifest) },
      { kind: "add-exercise-key" },
      showCommand([
        ...findLauncher(),
        "check",
        getFirstExercise().name,
        toFolderWord(dirname(manifest)),
      ]),
    );
  const isAuthorCheck = exercise && !fixtures && !isBuiltIn(exercise);
  return { exercise, solutions: new Map(), by: isAuthorCheck ? "author" : undefined, notes: [] };
}

/**
 * Returns the words of another `kata` command for the same exercise and solutions. With `only`, the
 * command is for that one solution.
 */
export function makeCommand(
  { exercise, solutions, by }: Named,
  name: string,
  flags: readonly string[],
  only?: Solution,
): string[] {
  const words = only ? (solutions.get(only) ?? []) : [...solutions.values()].flat();
  const exerciseWords = exercise && by !== "learner" ? [getExerciseArgument(exercise)] : [];
  return [...findLauncher(), name, ...exerciseWords, ...flags, ...words];
}

/** Returns a stand-in for a solution that was not found. Building it throws the reason. */
export function makeMissingSolution(label: string, why: unknown): Solution {
  return { kind: "missing", label, path: label, refusal: asRefusal(why) };
}

/** Returns the solution that `find` returns, or a stand-in if `find` throws a refusal. */
export function orMissing(find: () => Solution, label: string): Solution {
  try {
    return find();
  } catch (error) {
    return makeMissingSolution(label, error);
  }
}

/** A comparison that brings its own generator or reference can do without an exercise. */
function needsExercise({ generator, reference }: Flags): boolean {
  return generator === undefined && reference === undefined;
}

/**
 * Whether the folder was started for this exercise. The folder's own exercise is not loaded,
 * because it may be broken or gone.
 */
function isStartedFor(exercise: Exercise, started: { folder: string; exercise: string }): boolean {
  if (findBuiltInExercise(started.exercise))
    return findBuiltInExercise(started.exercise) === exercise;
  const path = resolve(started.folder, started.exercise);
  return existsSync(path) && realpathSync(path) === resolve(exercise.folder);
}

/**
 * Whether the word is `answer` or `reference`, and so names one of the exercise's own solutions. A
 * file of that name wins.
 */
function isReservedWord(word: string): boolean {
  return (word === "answer" || word === "reference") && !existsSync(word);
}

/**
 * Corrects a path to the started folder that we are in. So a command that was offered outside the
 * folder still works after the learner has gone in.
 */
function correctPathFromInside(word: string): string {
  const here = existsSync(word) || isReservedWord(word) ? undefined : findStarted(".");
  const namesThisFolder = here && join(here.folder, sep).endsWith(sep + normalize(word + sep));
  return namesThisFolder ? relative(".", here.folder) || "." : word;
}

/**
 * Returns the exercise that the solutions' folders were started for, or else the current folder's.
 */
function inferExercise(paths: readonly string[], flags: Flags): Exercise | undefined {
  const [first] = paths;
  if (first !== undefined && !existsSync(first) && !isReservedWord(first) && needsExercise(flags))
    return findExercise(first, { kind: "no-such-path-either" });
  const exercises = paths.filter(existsSync).flatMap((path) => findExerciseAround(path) ?? []);
  const [one = findExerciseAround("."), other] = new Set(exercises);
  if (one && other)
    throw new Misuse({
      kind: "two-exercises",
      one: getExerciseArgument(one),
      other: getExerciseArgument(other),
    });
  if (one || !needsExercise(flags)) return one;
  if (first === undefined) throw new Misuse({ kind: "command-needs-exercise" });
  return findExercise(first, { kind: "name-its-exercise", path: first });
}

function findSolutions(
  paths: readonly string[],
  command: readonly string[] | undefined,
  exercise: Exercise | undefined,
): Solution[] {
  const usersSolutions = paths.map((path) =>
    exercise && isReservedWord(path)
      ? undefined
      : orMissing(() => findOneSolution(path, exercise), path),
  );
  const languages = usersSolutions.flatMap((one) =>
    one?.language ? getLanguageId(one.language) : [],
  );
  const solutions = paths.flatMap((word, at) => {
    const own = usersSolutions[at];
    if (own || !exercise) return own ?? [];
    return word === "reference"
      ? findReference(exercise)
      : toSolution(chooseAnswer(exercise, languages));
  });
  if (command) solutions.push(orMissing(() => fromCommand(command), command.join(" ")));
  return solutions;
}

/**
 * Finds the solution at a path. It refuses a whole class's download, which would otherwise get the
 * verdict of just one student.
 */
function findOneSolution(path: string, exercise: Exercise | undefined): Solution {
  function refuse(...reasons: readonly Text[]): never {
    if (!exercise) throw new Refusal(...reasons, { kind: "name-each-solution" });
    const command = [
      ...findLauncher(),
      "grade",
      getExerciseArgument(exercise),
      path,
      "--out",
      "grades",
    ];
    throw new Refusal(...reasons, { kind: "offer-grade" }, showCommand(command));
  }
  const answer = exercise && findAnswerAt(exercise, path);
  if (answer) return { ...toSolution(answer), label: path, role: undefined };
  if (exercise && ZIP.test(path) && isFile(path)) refuse({ kind: "zip-is-no-solution", path });
  const names = isFolder(path) && findSeveralSolutions(path);
  if (names) refuse({ kind: "several-solutions", path, names });
  return findSolutionFor(exercise, path);
}

/**
 * Makes the labels differ, since reports identify a solution by its label. The path `.` gets its
 * folder's name, and a repeated label gets a number.
 */
function giveDistinctLabels(solutions: readonly Solution[], paths: readonly string[]): Solution[] {
  const wanted = solutions.map(({ label }) => {
    const name = /^[./\\]+$/.test(label) && basename(resolve(label));
    return name && !paths.includes(name) ? name : label;
  });
  const labels = numberRepeats(wanted);
  return solutions.map((solution, at) => ({ ...solution, label: labels[at] ?? solution.label }));
}

/** Adds a number to each repeated name, as in `main.py (2)`, so that all the names differ. */
export function numberRepeats(names: readonly string[]): string[] {
  const taken = new Set(names);
  return names.map((name, at) => {
    let label = name;
    if (names.indexOf(name) < at)
      for (let number = 2; taken.has(label); number++) label = `${name} (${number})`;
    taken.add(label);
    return label;
  });
}
