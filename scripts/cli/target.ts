// Which exercise and which solutions the words of a command line mean, here.

import { existsSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { isSystemError, Refusal, reasonsOf } from "../base/refusal.ts";
import { answersOf, type Exercise, exerciseNamed, findExercise } from "../catalog/exercises.ts";
import { findStarted } from "../solutions/manifest.ts";
import { fromCommand, fromPath, fromSource, type Solution } from "../solutions/solution.ts";
import { pathWord } from "./paste.ts";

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

export interface Request {
  readonly words: readonly string[];
  readonly command?: readonly string[];
  /** Whether the cases are the user's own, so that no exercise is needed. */
  readonly hasFixtures?: boolean;
}

const OURS = ["answer", "reference"];
const isOurs = (word: string): boolean => OURS.includes(word) && !existsSync(word);

export function findTarget({ words, command, hasFixtures }: Request): Target {
  const [first] = words;
  // Beside the user's own cases, a folder of theirs wins over an exercise of the same name.
  const named = hasFixtures && existsSync(first ?? "") ? undefined : exerciseNamed(first);
  const given = [...new Set((named ? words.slice(1) : words).map(asSeenFromInside))];

  const isUnsaid = given.length === 0 && !command;
  const here = isUnsaid && !(named && hasFixtures) ? findStarted(".") : undefined;
  const isOwn = here && (!named || named.name === here.exercise);
  const paths = isOwn ? [relative(".", here.folder) || "."] : given;

  const exercise = named ?? (hasFixtures ? undefined : exerciseOf(paths, command));
  const found = findSolutions(paths, command, exercise);
  // With both named, a report calls a solution exactly what the command line did.
  const keepsLabel = found.length === 1 && !isOwn && (named || hasFixtures);
  const solutions = keepsLabel ? found : found.map((one) => nameAfterFolder(one, paths));
  const isStarted =
    !hasFixtures && (isOwn || (!named && found.length === 1)) && !isOurs(paths[0] ?? "");
  return {
    exercise,
    solutions,
    isStarted: isStarted === true,
    exerciseWords: exercise && !isStarted ? [exercise.name] : [],
    wordsFor(solution) {
      if (solution.kind === "reference" || solution.kind === "answer")
        return isUnsaid ? [] : [solution.kind];
      if (solution.path === undefined) return ["--", ...(command ?? [])];
      return isOwn ? [] : [pathWord(solution.path, false)];
    },
  };
}

/** A command that was offered outside a started folder still works once the learner has gone in. */
function asSeenFromInside(word: string): string {
  const here = existsSync(word) || isOurs(word) ? undefined : findStarted(".");
  return here && basename(here.folder) === basename(word)
    ? relative(".", here.folder) || "."
    : word;
}

/** The exercise that the solutions' folders were started for, or else the current one. */
function exerciseOf(paths: readonly string[], command?: readonly string[]): Exercise | undefined {
  if (paths.length === 0 && !command) return undefined;
  const theirs = paths
    .filter((path) => existsSync(path))
    .flatMap((path) => findStarted(path) ?? []);
  const names = new Set(
    [...(theirs.length > 0 ? theirs : [findStarted(".") ?? []].flat())].map(
      ({ exercise }) => exercise,
    ),
  );
  const [name, other] = names;
  if (other)
    throw new Refusal(
      `these folders are for different exercises, ${name} and ${other}: name one first`,
    );
  const [first] = paths;
  // A word that is neither a file nor ours may be an exercise with a typo.
  if (
    name !== undefined &&
    (first === undefined || paths.length > 1 || existsSync(first) || isOurs(first))
  )
    return findExercise(name);
  if (first === undefined)
    throw new Refusal("expected an exercise or --fixtures before the command");
  const advice = existsSync(first)
    ? `${first} has no kata.json, so name its exercise before it`
    : "there is no such file or folder either";
  return findExercise(first, advice);
}

function findSolutions(
  paths: readonly string[],
  command: readonly string[] | undefined,
  exercise: Exercise | undefined,
): Solution[] {
  const isAlone = paths.length + (command ? 1 : 0) === 1;
  function attempt(label: string, path: string | undefined, find: () => Solution): Solution {
    try {
      return find();
    } catch (error) {
      if (isAlone || !(error instanceof Refusal || isSystemError(error))) throw error;
      return { kind: "missing", label, path, refusal: new Refusal(...reasonsOf(error)) };
    }
  }

  const theirs = new Map<string, Solution>();
  for (const path of paths)
    if (!exercise || !isOurs(path))
      theirs.set(
        path,
        attempt(path, path, () => fromPath(path)),
      );
  const ours = (word: string): Solution =>
    word === "reference"
      ? referenceSolution(exercise as Exercise)
      : answerSolution(exercise as Exercise, [...theirs.values()]);
  const solutions = paths.map((path) => theirs.get(path) ?? ours(path));
  return command
    ? [...solutions, attempt(command.join(" "), undefined, () => fromCommand(command))]
    : solutions;
}

export function referenceSolution({ main }: Exercise): Solution {
  return fromSource(main, "reference");
}

function answerSolution(exercise: Exercise, beside: readonly Solution[]): Solution {
  return fromSource(answerFolder(exercise, beside), "answer");
}

/** In the language of the first of these solutions that has one, and else in TypeScript. */
export function answerFolder(exercise: Exercise, beside: readonly Solution[]): string {
  const answers = answersOf(exercise);
  const own = beside.flatMap(
    (one) => ("language" in one && answers.get(one.language.name.toLowerCase())) || [],
  );
  const [folder] = [...own, ...answers.values()];
  if (!folder) throw new Refusal(`${exercise.name} has no model answer`);
  return folder;
}

/** `.` says little in a report. */
function nameAfterFolder(solution: Solution, paths: readonly string[]): Solution {
  const label = basename(resolve(solution.label));
  const isVague = /^[./\\]+$/.test(solution.label) && label !== "" && !paths.includes(label);
  return isVague ? { ...solution, label } : solution;
}
