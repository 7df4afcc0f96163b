// The starter and the sample that a learner is given, and the ways to recognise a starter's code.

import { readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import {
  findNearest,
  isFile,
  isFolder,
  isInside,
  readStats,
  resolveRealPath,
  shortenPath,
} from "../base/paths.ts";
import { readJson, readSource, readText } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import { TOOL_FOLDERS, walk } from "../base/walk.ts";
import { listLinesOfCode, type SourceFile } from "../solution/code.ts";
import type { Language } from "../solution/language.ts";
import { findLanguage, getLanguageId, PLAIN_STARTERS } from "../solution/languages.ts";
import { MANIFEST, type Manifest, readManifest } from "../solution/manifest.ts";
import { loadCases, prepareInput } from "./cases.ts";
import { CODE_FOLDERS, EXERCISE_FILE, type Exercise } from "./exercise.ts";
import { listBuiltInExercises } from "./exercises.ts";
import { readGolden } from "./golden-file.ts";

/** Matches the text of a comment that has a line to itself. */
const COMMENT = /(?<=^[ \t]*(?:\/\/|#|--) ).*/gm;
const EXAMPLE = /^```text input\n(.*?)^```$.*?^```text output\n(.*?)^```$/ms;

export type Files = Map<string, string | Buffer>;

type Translate = (source: string) => string;

export interface Starter {
  readonly files: Files;
  /** The starter's `kata.json`, which may say how to build and run it. */
  readonly manifest: Manifest;
  /** The files that the learner writes in. */
  readonly toFill: readonly string[];
}

/** Loads the exercise's own starter in this language, or else the plain starter. */
export function loadStarter(
  exercise: Exercise | undefined,
  language: Language,
  lang: string,
): Starter {
  const folder = exercise?.starters.get(getLanguageId(language)) ?? findPlainStarter(language);
  const files = listFilesToHandOut(folder, lang);
  files.delete(MANIFEST);
  const sources = [...files.keys()].filter(
    (path) => findLanguage(path) === language && !language.editorFiles?.includes(path),
  );
  const withTodo = sources.filter((path) => files.get(path)?.includes("TODO"));
  const toFill = withTodo.length > 0 ? withTodo : sources;
  return { files, manifest: readManifest(folder), toFill };
}

/**
 * Returns the files of the program in the folder. It adds the files that an editor needs, unless
 * the folder has its own.
 */
export function listFilesToHandOut(
  folder: string,
  lang: string,
  translate: Translate | undefined = makeTranslator(folder, lang),
): Files {
  const paths = walk(folder, { skip: TOOL_FOLDERS }).sort();
  const own = readTranslated(folder, paths, translate);
  const language = paths.map(findLanguage).find((one) => one?.editorFiles);
  const forEditor = language?.editorFiles ?? [];
  if (!language || forEditor.some((path) => own.has(path))) return own;
  const plain = findPlainStarter(language);
  return new Map([...own, ...readTranslated(plain, forEditor, makeTranslator(plain, lang))]);
}

function readTranslated(folder: string, paths: readonly string[], translate?: Translate): Files {
  const read = (file: string): string | Buffer =>
    translate && findLanguage(file) ? translate(String(readText(file))) : readFileSync(file);
  return new Map(paths.map((path) => [path, read(join(folder, path))]));
}

/**
 * Returns a function that translates the comments of a starter, an answer or an approach. Returns
 * undefined if there is no table of translations. Answers also use the starters' table, and
 * approaches use all three tables.
 */
export function makeTranslator(folder: string, lang: string): Translate | undefined {
  const isApproach = basename(resolve(folder, "..", "..")) === "approaches";
  const kind = isApproach ? resolve(folder, "..", "..") : resolve(folder, "..");
  const tables = CODE_FOLDERS.slice(0, CODE_FOLDERS.indexOf(basename(kind)) + 1)
    .map((name) => join(kind, "..", name, `comments.${lang}.json`))
    .filter(isFile);
  if (tables.length === 0) return undefined;
  const table = new Map(tables.flatMap((file) => Object.entries(readJson(file) ?? {})));
  return (source) => source.replace(COMMENT, (text) => String(table.get(text) ?? text));
}

/**
 * Returns the folder of the plain starter, which only reads its input. For a language that is known
 * only from a `#!` line, the folder does not exist.
 */
export function findPlainStarter(language: Language): string {
  return join(PLAIN_STARTERS, getLanguageId(language));
}

/** Reads every file in the folder of a starter or an answer, in order of name. */
export function readFiles(folder: string): SourceFile[] {
  return walk(folder, { skip: TOOL_FOLDERS })
    .sort()
    .map((name) => ({ name, text: readSource(join(folder, name)) }));
}

/** Whether a starter leaves this file for the learner to fill in. */
export function hasTodo({ text }: SourceFile): boolean {
  return text.includes("TODO");
}

/** Lists a starter's given files, which are all that have no TODO, apart from its `kata.json`. */
export function listGivenFiles(starter: string): SourceFile[] {
  return readFiles(starter).filter((file) => file.name !== MANIFEST && !hasTodo(file));
}

/** Whether this is a given file of one of these starters, and its code is unchanged. */
export function isGivenFile(file: SourceFile, starters: Iterable<string>): boolean {
  return [...starters].some((starter) => {
    const given = { name: file.name, text: readSource(join(starter, file.name)) };
    return given.text !== "" && !hasTodo(given) && stripToCode(given) === stripToCode(file);
  });
}

/** Leaves out the starters' given files. If that would leave no file, it returns them all. */
export function dropGivenFiles(
  files: readonly SourceFile[],
  starters: ReadonlyMap<string, string> = new Map(),
): readonly SourceFile[] {
  const written = files.filter((file) => !isGivenFile(file, starters.values()));
  return written.length > 0 ? written : files;
}

/** Whether there are files, and each holds the code of a file of the starter, under any name. */
export function isUnchangedStarter(files: readonly SourceFile[], starter: string): boolean {
  // A language that is known only from a `#!` line has no plain starter.
  if (!isFolder(starter)) return false;
  const startersCode = new Set(readFiles(starter).map(stripToCode));
  return files.length > 0 && files.every((file) => startersCode.has(stripToCode(file)));
}

/**
 * Drops comments, which may be translated, and blank lines and line ends, which editors change.
 * Indentation stays, since it is part of the code in Python.
 */
function stripToCode(file: SourceFile): string {
  const code = new Set(listLinesOfCode(file));
  const lines = file.text.split("\n").map((line) => line.trimEnd());
  return lines.filter((line) => code.has(line.trim())).join("\n");
}

/**
 * Returns the task's first example. If the task has none, it returns the first ordinary case, and
 * prefers a case whose input is not empty.
 */
export function chooseSample(exercise: Exercise): Record<"input" | "output", string | Buffer> {
  const task = exercise.tasks.get("en");
  const text = task ? String(readText(task)).replaceAll("\r\n", "\n") : "";
  const [, input, output] = EXAMPLE.exec(text) ?? [];
  if (input !== undefined && output !== undefined) return { input, output };
  const { cases } = loadCases(exercise);
  const plain = cases.filter(({ isStrict, exitCode }) => !isStrict && exitCode === 0);
  const sample = plain.find(({ inputFile }) => readStats(inputFile)?.size) ?? plain[0] ?? cases[0];
  if (!sample) throw new Refusal({ kind: "no-sample", name: exercise.name });
  const { input: pathOrText } = prepareInput(sample);
  return {
    input: typeof pathOrText === "string" ? readFileSync(pathOrText) : pathOrText,
    output: readGolden(sample.outputFile),
  };
}

/** Refuses a folder among an exercise's cases, where a learner's files would be taken for cases. */
export function requireOutsideCases(folder: string, exercise: Exercise): void {
  const place = resolveRealPath(folder);
  const above = findNearest(EXERCISE_FILE, place);
  const known = [exercise, ...listBuiltInExercises()].map(({ cases }) => cases);
  const all = above ? [...known, join(dirname(above), "cases")] : known;
  const cases = all.find((path) => isInside(resolveRealPath(path), place));
  if (cases) throw new Refusal({ kind: "inside-cases", folder, path: shortenPath(cases) });
}
