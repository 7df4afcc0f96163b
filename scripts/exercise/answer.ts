// An exercise's model answers and its other approaches. The folder of each holds the files that a
// learner writes, and the starter in the same language gives the rest.

import { basename, join, resolve } from "node:path";
import { resolveRealPath } from "../base/paths.ts";
import { Refusal } from "../base/refusal.ts";
import { copyAll } from "../base/write.ts";
import { scratchFolder } from "../process/scratch.ts";
import type { SourceFile } from "../solution/code.ts";
import { findLanguage } from "../solution/languages.ts";
import { fromPath, type Solution } from "../solution/solution.ts";
import type { Exercise } from "./exercise.ts";
import {
  type Files,
  hasTodo,
  isGivenFile,
  listFilesToHandOut,
  makeTranslator,
  readFiles,
} from "./starter.ts";

/** Matches the first line of a top-level function or type, unless it is private to its file. */
const DEFINITION =
  /^(?!static )(?:\w+[ *]+)+(\w+)\([^;\n]*$|^(?:\w+ )*(?:class|interface|type) (\w+)/gm;

export interface Answer {
  /** The name of the approach. It is undefined for the model answer. */
  readonly approach?: string;
  /** The name of the programming language, such as `python`. */
  readonly language: string;
  readonly folder: string;
  /** The folder of the exercise's starter in that language, if there is one. */
  readonly starter?: string;
}

export interface AnswerCode {
  /** The sources that a learner writes. */
  readonly written: readonly SourceFile[];
  /** The sources that are the same as in the starter. */
  readonly given: readonly SourceFile[];
}

/** Lists the model answers and then the approaches, each in all of its languages. */
export function listAnswers({ answers, approaches, starters }: Exercise): Answer[] {
  const list = (folders: ReadonlyMap<string, string>, approach?: string): Answer[] =>
    [...folders].map(([language, folder]) => {
      return { approach, language, folder, starter: starters.get(language) };
    });
  return [...list(answers), ...[...approaches].flatMap(([name, folders]) => list(folders, name))];
}

/**
 * Returns one version of the model answer and one of each approach. Each version is in the first of
 * `languages` that is available, or else in any language.
 */
export function chooseAnswers(exercise: Exercise, languages: readonly string[]): Answer[] {
  const all = listAnswers(exercise);
  return [undefined, ...exercise.approaches.keys()].flatMap((approach) => {
    const versions = all.filter((answer) => answer.approach === approach);
    const wanted = languages.flatMap((id) => versions.filter(({ language }) => language === id));
    return [...wanted, ...versions].slice(0, 1);
  });
}

/** Returns the model answer, or the named approach. Refuses if the exercise does not have it. */
export function chooseAnswer(
  exercise: Exercise,
  languages: readonly string[],
  approach?: string,
): Answer {
  const answers = chooseAnswers(exercise, languages);
  const chosen = answers.find((answer) => answer.approach === approach);
  if (chosen) return chosen;
  const { name } = exercise;
  if (approach === undefined) throw new Refusal({ kind: "no-answer", name });
  const choices = answers.flatMap((answer) => answer.approach ?? []);
  if (choices.length === 0) throw new Refusal({ kind: "no-approaches", name });
  throw new Refusal({ kind: "no-such-approach", name, choices, word: approach });
}

/** Returns the answer or the approach whose folder is at this path, or undefined. */
export function findAnswerAt(exercise: Exercise, path: string): Answer | undefined {
  return listAnswers(exercise).find(
    ({ folder }) => resolveRealPath(folder) === resolveRealPath(path),
  );
}

/** Reads the answer's source, with its comments in the human language `lang`. */
export function readAnswer(answer: Answer, lang: string): AnswerCode {
  const files = [...readFiles(answer.folder), ...listMissingFiles(answer)];
  const translate = makeTranslator(answer.folder, lang) ?? String;
  // An answer that brings its own command may be in a language that we do not know.
  const known = files.filter(({ name }) => findLanguage(name));
  const sources = (known.length > 0 ? known : files)
    .map(({ name, text }) => ({ name, text: translate(text) }))
    .sort((one, other) => (one.name < other.name ? -1 : 1));
  const isGiven = (file: SourceFile): boolean =>
    answer.starter !== undefined && isGivenFile(file, [answer.starter]);
  if (sources.every(isGiven)) return { written: sources, given: [] };
  return { written: sources.filter((file) => !isGiven(file)), given: sources.filter(isGiven) };
}

/** Returns the whole program and an editor's files, with comments in the human language `lang`. */
export function listFilesToSave(answer: Answer, lang: string): Files {
  return listFilesToHandOut(assembleAnswer(answer), lang, makeTranslator(answer.folder, lang));
}

/** Turns the answer into a program that can run. Its `path` is still the answer's own folder. */
export function toSolution(answer: Answer): Solution {
  const label = answer.approach ?? "answer";
  return { ...fromPath(assembleAnswer(answer)), path: answer.folder, label, role: "answer" };
}

/**
 * Returns a folder that holds the whole program. This is the answer's own folder, or a temporary
 * copy if the starter has to add files.
 */
export function assembleAnswer(answer: Answer): string {
  const { folder, starter } = answer;
  const missing = listMissingFiles(answer);
  if (starter === undefined || missing.length === 0) return folder;
  const whole = join(scratchFolder("answer"), basename(resolve(folder)));
  copyAll(folder, whole);
  for (const { name } of missing) copyAll(join(starter, name), join(whole, name));
  return whole;
}

/**
 * Lists the starter's files that the answer needs. An answer that is a whole program needs none.
 */
function listMissingFiles({ folder, starter }: Answer): SourceFile[] {
  if (starter === undefined) return [];
  const own = readFiles(folder);
  const ownNames = new Set(own.map(({ name }) => name));
  const starterFiles = readFiles(starter);
  const missing = starterFiles.filter(({ name }) => !ownNames.has(name));
  const fillsInStarter = missing.length < starterFiles.length && !missing.some(hasTodo);
  const defined = new Set(own.flatMap(listSharedDefinitions));
  const wouldClash = missing.flatMap(listSharedDefinitions).some((name) => defined.has(name));
  return fillsInStarter && !wouldClash ? missing : [];
}

/**
 * Lists the names that the file defines for the rest of its folder. In a language such as Go, all
 * of a folder's files are compiled together, so two files may not define the same name.
 */
function listSharedDefinitions({ name, text }: SourceFile): string[] {
  if (!findLanguage(name)?.compilesSiblings) return [];
  return [...text.matchAll(DEFINITION)].flatMap(([, func, type]) => func ?? type ?? []);
}
