// Finds the exercise that a word means: a built-in exercise by its name, or any other by its path.

import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { findNearest, isFolder, isInside, resolveRealPath, shortenPath } from "../base/paths.ts";
import { Misuse, Refusal } from "../base/refusal.ts";
import { walk } from "../base/walk.ts";
import type { Text } from "../messages/message.ts";
import { findStarted, MANIFEST } from "../solution/manifest.ts";
import { fromPath, type Solution } from "../solution/solution.ts";
import {
  CODE_FOLDERS,
  EXERCISE_FILE,
  type Exercise,
  isExerciseFolder,
  listVisibleNames,
} from "./exercise.ts";
import { findBuiltInExercise, listBuiltInNames } from "./exercises.ts";
import { readExercise } from "./folder.ts";

export function isBuiltIn(exercise: Exercise): boolean {
  return findBuiltInExercise(exercise.name) === exercise;
}

/** Returns the exercise that has this name or path, or undefined if there is none. */
export function findExerciseAt(word: string | undefined): Exercise | undefined {
  const ours = findBuiltInExercise(word);
  if (!word || !isExerciseFolder(word)) return ours;
  if (ours) throw new Misuse({ kind: "name-or-folder", name: word }, `./${word}`);
  return readExercise(word);
}

/** Returns the exercise that has this name or path. Otherwise it refuses, and adds the advice. */
export function findExercise(word: string, ...advice: Text[]): Exercise {
  const exercise = findExerciseAt(word);
  if (exercise) return exercise;
  // A caller passes advice when the word could also be a solution. Then only a folder that has
  // `cases/` looks like an exercise.
  const lacksFile = isFolder(advice.length > 0 ? join(word, "cases") : word);
  throw new Misuse(
    { kind: "no-such-exercise", choices: listBuiltInNames(), word },
    ...(lacksFile ? [{ kind: "no-exercise-file", path: word } as const] : []),
    ...advice,
  );
}

/**
 * Returns the exercise of the started folder that holds this path, or else the exercise whose own
 * folder holds the path.
 */
export function findExerciseAround(path: string): Exercise | undefined {
  const started = findStarted(path);
  if (started) return findStoredExercise(started.folder, started.exercise);
  const file = findNearest(EXERCISE_FILE, isFolder(path) ? path : dirname(path));
  return file === undefined ? undefined : readExercise(dirname(file));
}

/** Finds the exercise that the `kata.json` in this folder names by `word`. */
function findStoredExercise(folder: string, word: string): Exercise {
  const ours = findBuiltInExercise(word);
  if (ours) return ours;
  const path = resolve(realpathSync(folder), word);
  if (isExerciseFolder(path)) return readExercise(path);
  if (!/^\.|[\\/]/.test(word))
    throw new Refusal({ kind: "no-such-exercise", choices: listBuiltInNames(), word });
  const file = shortenPath(resolve(folder, MANIFEST));
  throw new Refusal({ kind: "exercise-has-gone", path }, { kind: "mend-exercise-path", file });
}

/**
 * Returns the word that names the exercise: a built-in exercise's name, or else a path from
 * `fromFolder`, which need not exist yet. The path has `/` on every system.
 */
export function getExerciseArgument(exercise: Exercise, fromFolder = "."): string {
  if (isBuiltIn(exercise)) return exercise.name;
  // The real path is needed, since `..` in a linked folder leads to the folder above the link's
  // target.
  const path = relative(resolveRealPath(fromFolder), exercise.folder).replaceAll(sep, "/") || ".";
  return /^\.\.?(\/|$)/.test(path) || isAbsolute(path) ? path : `./${path}`;
}

/**
 * Lists the folders below the current one that have a `kata.json` or an `exercise.json`. An
 * exercise's own parts, such as its starters, are left out.
 */
export function listFoldersBelow(): string[] {
  const files = walk(".");
  const listFoldersWith = (name: string): string[] =>
    files.filter((path) => basename(path) === name).map(dirname);
  const exercises = listFoldersWith(EXERCISE_FILE);
  const parts = exercises.flatMap((one) =>
    ["cases", "reference", "generator", "checker", ...CODE_FOLDERS].map((part) => join(one, part)),
  );
  return [...new Set([...exercises, ...listFoldersWith(MANIFEST)])]
    .filter((folder) => !parts.some((part) => isInside(part, folder)))
    .sort();
}

export function refuseNoReference(name: string): Refusal {
  return new Refusal({ kind: "no-reference", name }, { kind: "works-without-reference" });
}

/** Returns the reference as a solution. It may have any form that a learner's solution may have. */
export function findReference({ name, reference }: Exercise): Solution {
  if (reference === undefined) throw refuseNoReference(name);
  return { ...fromPath(reference), label: "reference", role: "reference" };
}

/** Whether the folder is an exercise that was handed out with no reference or answer in it. */
export function isHandedOut(folder: string): boolean {
  return (
    isExerciseFolder(folder) &&
    !listVisibleNames(folder).some((name) => /^(reference|answers|approaches)(\.|$)/i.test(name))
  );
}
