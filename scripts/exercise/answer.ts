// An exercise's model answers and its other approaches. The folder of each holds the files that a
// learner writes, and the starter in the same language gives the rest.

import { basename, join, resolve } from "node:path";
import { realPath } from "../base/paths.ts";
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

/** The first line of a function or a type that is not inside another, nor private to its file. */
const DEFINITION =
  /^(?!static )(?:\w+[ *]+)+(\w+)\([^;\n]*$|^(?:\w+ )*(?:class|interface|type) (\w+)/gm;

export interface Answer {
  /** The name of its approach. The model answer has none. */
  readonly approach?: string;
  /** The name of its programming language, such as `python`. */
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

/** The model answers, and then the approaches, each in all of its languages. */
export function listAnswers({ answers, approaches, starters }: Exercise): Answer[] {
  const list = (folders: ReadonlyMap<string, string>, approach?: string): Answer[] =>
    [...folders].map(([language, folder]) => {
      return { approach, language, folder, starter: starters.get(language) };
    });
  return [...list(answers), ...[...approaches].flatMap(([name, folders]) => list(folders, name))];
}

/** The model answer and each approach, once each, in the first of these languages that it has. */
export function chooseAnswers(exercise: Exercise, languages: readonly string[]): Answer[] {
  const all = listAnswers(exercise);
  return [undefined, ...exercise.approaches.keys()].flatMap((approach) => {
    const versions = all.filter((answer) => answer.approach === approach);
    const wanted = languages.flatMap((id) => versions.filter(({ language }) => language === id));
    return [...wanted, ...versions].slice(0, 1);
  });
}

/** The model answer, or the approach of this name. Refuses if the exercise has no such thing. */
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

/** The answer or approach whose folder this is, if any. */
export function findAnswerAt(exercise: Exercise, path: string): Answer | undefined {
  return listAnswers(exercise).find(({ folder }) => realPath(folder) === realPath(path));
}

/** The answer's source, with its comments in the human language `lang`. */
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

/** The whole program and an editor's files, with the comments in the human language `lang`. */
export function listFilesToSave(answer: Answer, lang: string): Files {
  return listFilesToHandOut(assembleAnswer(answer), lang, makeTranslator(answer.folder, lang));
}

/** The answer as a whole program. Its `path` is still the answer's own folder. */
export function toSolution(answer: Answer): Solution {
  const label = answer.approach ?? "answer";
  return { ...fromPath(assembleAnswer(answer)), path: answer.folder, label, role: "answer" };
}

/** A folder with the whole program: the answer's own, or a temporary one if the starter adds files. */
export function assembleAnswer(answer: Answer): string {
  const { folder, starter } = answer;
  const missing = listMissingFiles(answer);
  if (starter === undefined || missing.length === 0) return folder;
  const whole = join(scratchFolder("answer"), basename(resolve(folder)));
  copyAll(folder, whole);
  for (const { name } of missing) copyAll(join(starter, name), join(whole, name));
  return whole;
}

/** The starter's files that the answer lacks. An answer that is a program of its own lacks none. */
function listMissingFiles({ folder, starter }: Answer): SourceFile[] {
  if (starter === undefined) return [];
  const own = readFiles(folder);
  const ownNames = new Set(own.map(({ name }) => name));
  const starters = readFiles(starter);
  const missing = starters.filter(({ name }) => !ownNames.has(name));
  const fillsInStarter = missing.length < starters.length && !missing.some(hasTodo);
  const defined = new Set(own.flatMap(listSharedDefinitions));
  const wouldClash = missing.flatMap(listSharedDefinitions).some((name) => defined.has(name));
  return fillsInStarter && !wouldClash ? missing : [];
}

/** Where a folder's files are all compiled together, as in Go, no two may define the same name. */
function listSharedDefinitions({ name, text }: SourceFile): string[] {
  if (!findLanguage(name)?.compilesSiblings) return [];
  return [...text.matchAll(DEFINITION)].flatMap(([, func, type]) => func ?? type ?? []);
}
