// Which exercise and which solutions the names on a command line mean, here.

import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, normalize, relative, resolve, sep } from "node:path";
import { isFile, isFolder, nearest, shortPath } from "../base/paths.ts";
import { asRefusal, Misuse, Refusal } from "../base/refusal.ts";
import { showCommand } from "../base/shell.ts";
import { chooseAnswer, findAnswerAt, toSolution } from "../exercise/answer.ts";
import { type Exercise, isExerciseFolder } from "../exercise/exercise.ts";
import { exerciseNamed } from "../exercise/exercises.ts";
import {
  exerciseAround,
  exerciseAt,
  exerciseWord,
  findExercise,
  findReference,
  isOneOfOurs,
} from "../exercise/find.ts";
import { findSolutionFor } from "../exercise/main-file.ts";
import { severalSolutionsIn, ZIP } from "../grade/programs.ts";
import type { Text } from "../messages/message.ts";
import { getLanguageId } from "../solution/languages.ts";
import { findStarted, MANIFEST, readManifest } from "../solution/manifest.ts";
import { fromCommand, type Solution } from "../solution/solution.ts";
import type { Named } from "./named.ts";
import { firstExercise, folderWord, launcher } from "./offers.ts";
import type { Flags } from "./options.ts";

export function resolveNames(names: readonly string[], flags: Flags): Named {
  const { command, fixtures } = flags;
  const [first = ""] = names;
  // Beside the user's own cases, a folder of theirs wins over an exercise of the same name.
  const isTheirs = fixtures && existsSync(first) && !isExerciseFolder(first);
  const named = isTheirs ? undefined : exerciseAt(first);
  const words = named ? names.slice(1) : names;
  if (words.length === 0 && !command) return resolveHere(named, flags);

  const paths = [...new Set(words.map(asSeenFromInside))];
  const exercise = named ?? (fixtures ? undefined : inferExercise(paths, flags));
  const found = findSolutions(paths, command, exercise);
  const isImplied = !named && exercise !== undefined && found.length === 1;
  // One solution that was named in full is called exactly what the command line called it.
  const solutions = found.length === 1 && !isImplied ? found : giveDistinctLabels(found, paths);
  const wordsFor = (at: number): string[] =>
    at < paths.length ? paths.slice(at, at + 1) : ["--", ...(command ?? [])];
  return {
    exercise,
    solutions: new Map(solutions.map((solution, at) => [solution, wordsFor(at)])),
    by: isImplied && !paths.some(isOurs) ? "learner" : undefined,
    notes: words
      .filter((word) => !paths.includes(word))
      .map((path) => ({ kind: "taken-as-this-folder", path })),
  };
}

/** With no solution named, it is the started folder that we are in, if that is for this exercise. */
function resolveHere(named: Exercise | undefined, flags: Flags): Named {
  const { fixtures } = flags;
  const exercise = named ?? (fixtures ? undefined : exerciseAround("."));
  const here = named && fixtures ? undefined : findStarted(".");
  if (here && (!named || isStartedFor(named, here))) {
    const paths = [relative(".", here.folder) || "."];
    const solutions = giveDistinctLabels(findSolutions(paths, undefined, exercise), paths);
    return {
      exercise,
      solutions: new Map(solutions.map((solution) => [solution, []])),
      by: fixtures ? undefined : "learner",
      notes: [],
    };
  }
  // Here, the result of other folders would be taken for that of this folder's own program.
  const manifest = !exercise && !fixtures && needsExercise(flags) && nearest(MANIFEST, ".");
  if (manifest && !readManifest(dirname(manifest)).suites)
    throw new Misuse(
      { kind: "manifest-names-no-exercise", path: shortPath(manifest) },
      { kind: "add-exercise-key" },
      showCommand([...launcher(), "check", firstExercise().name, folderWord(dirname(manifest))]),
    );
  const isAuthors = exercise && !fixtures && !isOneOfOurs(exercise);
  return { exercise, solutions: new Map(), by: isAuthors ? "author" : undefined, notes: [] };
}

/** The command of this name, with these flags, for the same exercise and solutions, or for one. */
export function commandFor(
  { exercise, solutions, by }: Named,
  name: string,
  flags: readonly string[],
  only?: Solution,
): string[] {
  const words = only ? (solutions.get(only) ?? []) : [...solutions.values()].flat();
  const which = exercise && by !== "learner" ? [exerciseWord(exercise)] : [];
  return [...launcher(), name, ...which, ...flags, ...words];
}

/** A solution that cannot be found is still one, whose build will say why. */
export function missing(label: string, why: unknown): Solution {
  return { kind: "missing", label, path: label, refusal: asRefusal(why) };
}

export function orMissing(find: () => Solution, label: string): Solution {
  try {
    return find();
  } catch (error) {
    return missing(label, error);
  }
}

function needsExercise({ generator, reference }: Flags): boolean {
  return generator === undefined && reference === undefined;
}

/** A started folder whose own exercise is broken or gone does not stop a check of another. */
function isStartedFor(exercise: Exercise, started: { folder: string; exercise: string }): boolean {
  if (exerciseNamed(started.exercise)) return exerciseNamed(started.exercise) === exercise;
  const path = resolve(started.folder, started.exercise);
  return existsSync(path) && realpathSync(path) === resolve(exercise.folder);
}

/** Whether the word names one of the exercise's own solutions. */
function isOurs(word: string): boolean {
  return (word === "answer" || word === "reference") && !existsSync(word);
}

/** A command that was offered outside a started folder still works once the learner has gone in. */
function asSeenFromInside(word: string): string {
  const here = existsSync(word) || isOurs(word) ? undefined : findStarted(".");
  const isItsEnd = here && join(here.folder, sep).endsWith(sep + normalize(word + sep));
  return isItsEnd ? relative(".", here.folder) || "." : word;
}

/** The exercise that the solutions' folders were started for, or else that of the current folder. */
function inferExercise(paths: readonly string[], flags: Flags): Exercise | undefined {
  const [first] = paths;
  if (first !== undefined && !existsSync(first) && !isOurs(first) && needsExercise(flags))
    return findExercise(first, { kind: "no-such-path-either" });
  const theirs = paths.filter(existsSync).flatMap((path) => exerciseAround(path) ?? []);
  const [one = exerciseAround("."), other] = new Set(theirs);
  if (one && other)
    throw new Misuse({ kind: "two-exercises", one: exerciseWord(one), other: exerciseWord(other) });
  if (one || !needsExercise(flags)) return one;
  if (first === undefined) throw new Misuse({ kind: "command-needs-exercise" });
  return findExercise(first, { kind: "name-its-exercise", path: first });
}

function findSolutions(
  paths: readonly string[],
  command: readonly string[] | undefined,
  exercise: Exercise | undefined,
): Solution[] {
  const theirs = paths.map((path) =>
    exercise && isOurs(path) ? undefined : orMissing(() => findOneSolution(path, exercise), path),
  );
  const languages = theirs.flatMap((one) => (one?.language ? getLanguageId(one.language) : []));
  const solutions = paths.flatMap((word, at) => {
    const own = theirs[at];
    if (own || !exercise) return own ?? [];
    return word === "reference"
      ? findReference(exercise)
      : toSolution(chooseAnswer(exercise, languages));
  });
  if (command) solutions.push(orMissing(() => fromCommand(command), command.join(" ")));
  return solutions;
}

/** Refuses a class's download, which would otherwise get the verdict of just one student. */
function findOneSolution(path: string, exercise: Exercise | undefined): Solution {
  function refuse(...reasons: readonly Text[]): never {
    if (!exercise) throw new Refusal(...reasons, { kind: "name-each-solution" });
    const command = [...launcher(), "grade", exerciseWord(exercise), path, "--out", "grades"];
    throw new Refusal(...reasons, { kind: "offer-grade" }, showCommand(command));
  }
  const answer = exercise && findAnswerAt(exercise, path);
  if (answer) return { ...toSolution(answer), label: path, role: undefined };
  if (exercise && ZIP.test(path) && isFile(path)) refuse({ kind: "zip-is-no-solution", path });
  const names = isFolder(path) && severalSolutionsIn(path);
  if (names) refuse({ kind: "several-solutions", path, names });
  return findSolutionFor(exercise, path);
}

/** Reports know a solution by its label. So `.` gets its folder's name, and a second one a number. */
function giveDistinctLabels(solutions: readonly Solution[], paths: readonly string[]): Solution[] {
  const wanted = solutions.map(({ label }) => {
    const name = /^[./\\]+$/.test(label) && basename(resolve(label));
    return name && !paths.includes(name) ? name : label;
  });
  const labels = numberRepeats(wanted);
  return solutions.map((solution, at) => ({ ...solution, label: labels[at] ?? solution.label }));
}

/** A name that came before gets a number, as in `main.py (2)`, so that all are different. */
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
