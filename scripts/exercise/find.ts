// Which exercise a word means: one of ours by its name, or anyone's by its folder's path.

import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { isFolder, isInside, nearest, realPath, shortPath } from "../base/paths.ts";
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
  partNamesIn,
} from "./exercise.ts";
import { exerciseNamed, ourNames } from "./exercises.ts";
import { readExercise } from "./folder.ts";

export function isOneOfOurs(exercise: Exercise): boolean {
  return exerciseNamed(exercise.name) === exercise;
}

/** Nothing, if the word is neither an exercise's name nor its path. */
export function exerciseAt(word: string | undefined): Exercise | undefined {
  const ours = exerciseNamed(word);
  if (!word || !isExerciseFolder(word)) return ours;
  if (ours) throw new Misuse({ kind: "name-or-folder", name: word }, `./${word}`);
  return readExercise(word);
}

export function findExercise(word: string, ...advice: Text[]): Exercise {
  const exercise = exerciseAt(word);
  if (exercise) return exercise;
  // With advice, the word may have been meant as a solution.
  const lacksFile = isFolder(advice.length > 0 ? join(word, "cases") : word);
  throw new Misuse(
    { kind: "no-such-exercise", choices: ourNames(), word },
    ...(lacksFile ? [{ kind: "no-exercise-file", path: word } as const] : []),
    ...advice,
  );
}

/** The exercise of the started folder that this path is in, or else of the exercise's folder. */
export function exerciseAround(path: string): Exercise | undefined {
  const started = findStarted(path);
  if (started) return storedExercise(started.folder, started.exercise);
  const file = nearest(EXERCISE_FILE, isFolder(path) ? path : dirname(path));
  return file === undefined ? undefined : readExercise(dirname(file));
}

function storedExercise(folder: string, word: string): Exercise {
  const ours = exerciseNamed(word);
  if (ours) return ours;
  const path = resolve(realpathSync(folder), word);
  if (isExerciseFolder(path)) return readExercise(path);
  if (!/^\.|[\\/]/.test(word))
    throw new Refusal({ kind: "no-such-exercise", choices: ourNames(), word });
  const file = shortPath(resolve(folder, MANIFEST));
  throw new Refusal({ kind: "exercise-has-gone", path }, { kind: "mend-exercise-path", file });
}

/** The exercise's name, or its path from a folder that need not exist yet, with `/` on any system. */
export function exerciseWord(exercise: Exercise, fromFolder = "."): string {
  if (isOneOfOurs(exercise)) return exercise.name;
  // From behind a link, `..` leads to the folder above its target.
  const path = relative(realPath(fromFolder), exercise.folder).replaceAll(sep, "/") || ".";
  return /^\.\.?(\/|$)/.test(path) || isAbsolute(path) ? path : `./${path}`;
}

/** Every folder below here that has a `kata.json` or is an exercise's, without an exercise's own parts. */
export function foldersBelow(): string[] {
  const files = walk(".");
  const having = (name: string): string[] =>
    files.filter((path) => basename(path) === name).map(dirname);
  const exercises = having(EXERCISE_FILE);
  const parts = exercises.flatMap((one) =>
    ["cases", "reference", "generator", "checker", ...CODE_FOLDERS].map((part) => join(one, part)),
  );
  return [...new Set([...exercises, ...having(MANIFEST)])]
    .filter((folder) => !parts.some((part) => isInside(part, folder)))
    .sort();
}

export function noReference(name: string): Refusal {
  return new Refusal({ kind: "no-reference", name }, { kind: "works-without-reference" });
}

export function findReference({ name, reference }: Exercise): Solution {
  if (reference === undefined) throw noReference(name);
  return inRole(reference, "reference");
}

/** An exercise's own solution may be anything that a learner's may, a `kata.json` included. */
export function inRole(path: string, role: "reference" | "answer"): Solution {
  return { ...fromPath(path), label: role, role };
}

/** A teacher may hand out an exercise with no solution in it. Then there is nothing of it to check. */
export function isHandedOut(folder: string): boolean {
  return (
    isExerciseFolder(folder) &&
    !partNamesIn(folder).some((name) => /^(reference|answers|approaches)(\.|$)/i.test(name))
  );
}
