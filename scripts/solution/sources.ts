// Which files of a folder are a program's source.

import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isFile } from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import { TOOL_FOLDERS, walk } from "../base/walk.ts";
import { definesMain, type Language, type Source } from "./language.ts";
import { findLanguage } from "./languages.ts";

export const HEADER = /\.(h|hh|hpp|hxx|inc|ipp|tpp)$/;
export const TEST_FOLDER = /^(tests?|__tests__|spec|t|testdata|examples?|benches)$/;
const TEST_FILE = /^test_|[._](test|spec)\.\w+$|.Tests?\.java$/;
const TOOL_FILE =
  /\.(config|d)\.\w+$|^(setup|conftest)\.py$|^build\.rs$|^(gradlew|mvnw|configure)$/;
/** Maven and Gradle keep the program here, in folders that may have any name. */
const MAIN_FOLDER = "src/main/";
const MOST_DEPTH = 12;

/**
 * Lists the paths in the folder, without build output, fetched packages and the settings of tools.
 */
export function listProjectPaths(root: string): string[] {
  const route = { depth: MOST_DEPTH, lenient: true };
  const program = walk(join(root, MAIN_FOLDER), route).map((path) => MAIN_FOLDER + path);
  return [...new Set([...walk(root, { ...route, skip: TOOL_FOLDERS }), ...program])]
    .filter((path) => !TOOL_FILE.test(basename(path)) && isFile(join(root, path)))
    .sort();
}

/** Whether a path from `listProjectPaths` is named like a test or an example. */
export function isTest(path: string): boolean {
  if (path.startsWith(MAIN_FOLDER)) return false;
  const folders = path.split("/").slice(0, -1);
  return TEST_FILE.test(basename(path)) || folders.some((name) => TEST_FOLDER.test(name));
}

/** Whether the file has a main function. If `text` is passed, it is used in place of the file. */
export function hasMain(file: string, text?: string): boolean {
  const language = findLanguage(file);
  return language !== undefined && definesMain(language, text ?? readSource(file));
}

/** Lists the files in the same language beside the main file, without tests. */
export function listSiblings(main: string, language: Language): string[] {
  // In a language that compiles every file, a helper may be named like a test. There, only a file
  // with its own main function counts as a test.
  const isTestProgram = (file: string): boolean =>
    TEST_FILE.test(basename(file)) && (!language.compilesSiblings || hasMain(file));
  return readdirSync(dirname(main))
    .filter((name) => !name.startsWith(".") && findLanguage(name) === language)
    .map((name) => join(dirname(main), name))
    .filter((file) => file !== main && isFile(file) && !isTestProgram(file));
}

/** Whether the user named a single file, and the rest of its program seems to lie beside it. */
export function isOneOfSeveral({ main, isFolder }: Source, language: Language): boolean {
  const others = isFolder || !language.compilesSiblings ? [] : listSiblings(main, language);
  return others.length > 0 && [main, ...others].filter((file) => hasMain(file)).length === 1;
}

/** Lists all the source files that the author wrote, with the main file first. */
export function ownFiles({ root, isFolder, main }: Source, language: Language): string[] {
  const isOwn = (path: string): boolean =>
    (findLanguage(path) === language || HEADER.test(path)) && !isTest(path);
  const files = isFolder ? listProjectPaths(root).filter(isOwn) : [];
  const siblings = isFolder ? listSiblings(main, language) : [];
  const beside = siblings.filter(
    (file) => isOwn(basename(file)) && !TOOL_FILE.test(basename(file)),
  );
  return [...new Set([main, ...files.map((path) => join(root, path)), ...beside])].filter(isFile);
}
