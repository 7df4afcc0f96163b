// Which exercise and which solutions the words of a command line mean, here.

import { existsSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { Refusal } from "../base/refusal.ts";
import { type Exercise, exerciseNamed, findExercise } from "../catalog/exercises.ts";
import { findStarted } from "../solutions/manifest.ts";
import type { Solution } from "../solutions/solution.ts";
import { findSolutions, isOurs } from "./solutions.ts";

export interface Target {
  readonly exercise?: Exercise;
  readonly solutions: readonly Solution[];
  /** Whether this is a learner's one solution, whose folder knows its exercise. */
  readonly isStarted: boolean;
  /** The exercise's name, unless a command would know it without. */
  readonly exerciseWords: readonly string[];
  /** How to name one of the solutions again. */
  wordsFor(solution: Solution): string[];
}

interface Request {
  readonly words: readonly string[];
  readonly command?: readonly string[];
  /** Whether the cases are the user's own, so that no exercise is needed. */
  readonly hasFixtures?: boolean;
}

export function findTarget({ words, command, hasFixtures = false }: Request): Target {
  const [first = ""] = words;
  // Beside the user's own cases, a folder of theirs wins over an exercise of the same name.
  const named = hasFixtures && existsSync(first) ? undefined : exerciseNamed(first);
  const given = [...new Set((named ? words.slice(1) : words).map(asSeenFromInside))];

  const isUnsaid = given.length === 0 && !command;
  const here = isUnsaid && !(named && hasFixtures) ? findStarted(".") : undefined;
  const isOwn = here !== undefined && (!named || named.name === here.exercise);
  const paths = isOwn ? [pathTo(here.folder)] : given;

  const exercise = named ?? (hasFixtures ? undefined : exerciseOf(paths, command));
  const found = findSolutions(paths, command, exercise);
  const isImplied = isOwn || (!named && !hasFixtures && found.length === 1);
  const isStarted = isImplied && !hasFixtures && !paths.some(isOurs);
  // One solution that was named in full is called exactly what the command line called it.
  const keepsLabel = found.length === 1 && !isImplied;
  return {
    exercise,
    solutions: keepsLabel ? found : found.map((one) => nameAfterFolder(one, paths)),
    isStarted,
    exerciseWords: exercise && !isStarted ? [exercise.name] : [],
    wordsFor({ kind, path }) {
      if (isUnsaid) return [];
      if (kind === "reference" || kind === "answer") return [kind];
      return path === undefined ? ["--", ...(command ?? [])] : [path];
    },
  };
}

function pathTo(folder: string): string {
  return relative(".", folder) || ".";
}

/** A word for the folder that no command could take for an option or an exercise. */
export function folderWord(folder: string): string {
  const path = pathTo(folder);
  return path.startsWith("-") || exerciseNamed(path) ? `./${path}` : path;
}

/** A command that was offered outside a started folder still works once the learner has gone in. */
function asSeenFromInside(word: string): string {
  const here = existsSync(word) || isOurs(word) ? undefined : findStarted(".");
  return here && basename(here.folder) === basename(word) ? pathTo(here.folder) : word;
}

/** The exercise that the solutions' folders were started for, or else the current folder was. */
function exerciseOf(paths: readonly string[], command?: readonly string[]): Exercise | undefined {
  const [first] = paths;
  if (first === undefined && !command) return undefined;
  if (first !== undefined && !existsSync(first) && !isOurs(first))
    return findExercise(first, "there is no such file or folder either");

  const names = paths.filter(existsSync).flatMap((path) => findStarted(path)?.exercise ?? []);
  const [name = findStarted(".")?.exercise, other] = new Set(names);
  if (other)
    throw new Refusal(`these folders are for ${name} and for ${other}: name one exercise first`);
  if (name !== undefined) return findExercise(name);
  if (first === undefined)
    throw new Refusal("expected an exercise or --fixtures before the command");
  return findExercise(first, `${first} has no kata.json, so name its exercise before it`);
}

/** `.` says little in a report. */
function nameAfterFolder(solution: Solution, paths: readonly string[]): Solution {
  const label = basename(resolve(solution.label));
  const isVague = /^[./\\]+$/.test(solution.label) && label !== "" && !paths.includes(label);
  return isVague ? { ...solution, label } : solution;
}
