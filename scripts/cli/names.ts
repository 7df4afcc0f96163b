// Which exercise and which solutions the names on a command line mean, here.

import { existsSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { isRefusal, Refusal, reasonsOf } from "../base/refusal.ts";
import type { Exercise } from "../catalog/exercise.ts";
import { exerciseNamed, findExercise } from "../catalog/exercises.ts";
import type { Plan } from "../engine/plan.ts";
import { idOf } from "../solutions/languages.ts";
import { findStarted } from "../solutions/manifest.ts";
import { fromCommand, fromPath, fromSource, type Solution } from "../solutions/solution.ts";
import type { Flags } from "./options.ts";

export interface Named extends Pick<Plan, "exercise" | "solutions" | "isStarted"> {
  readonly again: Pick<Plan["again"], "exercise" | "solutions">;
}

export function resolveNames(names: readonly string[], { command, fixtures }: Flags): Named {
  const [first = ""] = names;
  // Beside the user's own cases, a folder of theirs wins over an exercise of the same name.
  const named = fixtures && existsSync(first) ? undefined : exerciseNamed(first);
  const given = [...new Set((named ? names.slice(1) : names).map(asSeenFromInside))];

  const isUnsaid = given.length === 0 && !command;
  const here = isUnsaid && !(named && fixtures) ? findStarted(".") : undefined;
  const isOwn = here !== undefined && (!named || named === exerciseNamed(here.exercise));
  const paths = isOwn ? [pathTo(here.folder)] : given;

  const exercise = named ?? (fixtures ? undefined : exerciseOf(paths, command));
  const found = findSolutions(paths, command, exercise);
  const isImplied = isOwn || (!named && !fixtures && found.length === 1);
  const isStarted = isImplied && !fixtures && !paths.some(isOurs);
  // One solution that was named in full is called exactly what the command line called it.
  const keepsLabel = found.length === 1 && !isImplied;
  const solutions = keepsLabel ? found : found.map((one) => nameAfterFolder(one, paths));
  const wordsFor = (at: number): string[] =>
    isUnsaid ? [] : at < paths.length ? paths.slice(at, at + 1) : ["--", ...(command ?? [])];
  const again = {
    exercise: exercise && !isStarted ? [exercise.name] : [],
    solutions: new Map(solutions.map((solution, at) => [solution, wordsFor(at)])),
  };
  return { exercise, solutions, isStarted, again };
}

/** Whether the word names one of the exercise's own solutions. */
function isOurs(word: string): boolean {
  return (word === "answer" || word === "reference") && !existsSync(word);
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
    return findExercise(first, { kind: "no-such-path-either" });

  const names = paths.filter(existsSync).flatMap((path) => findStarted(path)?.exercise ?? []);
  const [one = findStarted(".")?.exercise, other] = new Set(names);
  if (one && other) throw new Refusal({ kind: "two-exercises", one, other });
  if (one !== undefined) return findExercise(one);
  if (first === undefined) throw new Refusal({ kind: "command-needs-exercise" });
  return findExercise(first, { kind: "name-its-exercise", path: first });
}

/** One of several that cannot be found is still a solution, whose result will say why. */
function findSolutions(
  paths: readonly string[],
  command: readonly string[] | undefined,
  exercise: Exercise | undefined,
): Solution[] {
  const isAlone = paths.length + (command ? 1 : 0) === 1;
  function attempt(find: () => Solution, label: string, path?: string): Solution {
    try {
      return find();
    } catch (error) {
      if (isAlone || !isRefusal(error)) throw error;
      return { kind: "missing", label, path, refusal: new Refusal(...reasonsOf(error)) };
    }
  }

  const theirs = paths.map((path) =>
    exercise && isOurs(path) ? undefined : attempt(() => fromPath(path), path, path),
  );
  const languages = theirs.flatMap((one) => (one && "language" in one ? idOf(one.language) : []));
  const ours = (word: string, exercise: Exercise): Solution =>
    word === "reference"
      ? referenceOf(exercise)
      : fromSource(answerFolder(exercise, languages), "answer");
  const solutions = paths.map((word, at) => theirs[at] ?? ours(word, exercise as Exercise));
  return command
    ? [...solutions, attempt(() => fromCommand(command), command.join(" "))]
    : solutions;
}

export function referenceOf({ name, reference }: Exercise): Solution {
  if (reference === undefined) throw new Refusal({ kind: "no-reference", name });
  return fromSource(reference, "reference");
}

/** The model answer in the first of these languages that has one, and else the first that there is. */
export function answerFolder({ name, answers }: Exercise, languages: readonly string[]): string {
  const [folder] = [...languages.flatMap((id) => answers.get(id) ?? []), ...answers.values()];
  if (!folder) throw new Refusal({ kind: "no-answer", name });
  return folder;
}

/** `.` says little in a report. */
function nameAfterFolder(solution: Solution, paths: readonly string[]): Solution {
  const label = basename(resolve(solution.label));
  const isVague = /^[./\\]+$/.test(solution.label) && label !== "" && !paths.includes(label);
  return isVague ? { ...solution, label } : solution;
}
