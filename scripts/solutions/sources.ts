// Which files of a folder are a solution's, and which of them is the main one.

import { readdirSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { isFile } from "../base/paths.ts";
import { readText } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import { walk } from "../base/walk.ts";
import { someOf } from "../messages/en/grammar.ts";
import type { Language, Source } from "./language.ts";
import { languageByFirstLine } from "./languages/shebang.ts";
import { languageOf } from "./languages.ts";

/** What tools make and fetch. */
export const NOT_OWN = /^(target|build|dist|out|obj|vendor|venv|__pycache__|cmake-build-.*)$/;
const TEST_FOLDERS = /^(tests?|__tests__|spec|t|testdata|examples?|benches)$/;
const NOT_SOURCES = new RegExp(`${NOT_OWN.source}|${TEST_FOLDERS.source}`);
const TEST_FILE = /^test_|[._](test|spec)\.\w+$|.Tests?\.java$/;
const TOOL_FILE =
  /\.(config|d)\.\w+$|^(setup|conftest)\.py$|^build\.rs$|^(gradlew|mvnw|configure)$/;
const DEEPEST = 12;
const MOST_BYTES = 1 << 20;

const isNamedMain = (path: string): boolean => /^main$/i.test(parse(path).name);

/** In the order in which they are tried. The first that fits any file must fit just one. */
const RULES: readonly ((path: string, root: string) => boolean)[] = [
  (path) => /^src\/main\.\w+$/i.test(path),
  (path) => languageOf(path)?.entryPattern?.test(path) === true,
  (path, root) => hasMain(join(root, path)),
  (path) => isNamedMain(path),
  (path) => !path.includes("/"),
  () => true,
];

export function findMain(folder: string): string {
  const mains = readdirSync(folder).filter((name) => isNamedMain(name) && languageOf(name));
  const preferred = mains.filter((name) => !languageOf(name)?.isOftenAHelper);
  const found =
    mains.length > 0 ? (preferred.length > 0 ? preferred : mains) : searchForMain(folder);
  if (found.length === 1) return resolve(folder, found[0] as string);

  const seen = walk(folder, { depth: 2, lenient: true });
  throw new Refusal(
    found.length > 1
      ? `several programs found: in ${folder}, got ${someOf(found).replace(/, ([^,]*)$/, " and $1")}`
      : `no program found: ${folder} ${seen.length > 0 ? `holds ${someOf(seen)}` : "is empty"}`,
    "expected one main file, such as main.py; you can also name the source file itself",
    'for any other language, give a command after --, or a "command" in kata.json',
  );
}

function searchForMain(root: string): string[] {
  const files = filesIn(root).filter((path) => !TOOL_FILE.test(basename(path)));
  const sources = files.filter(languageOf);
  const rule = RULES.find((rule) => sources.some((path) => rule(path, root)));
  if (!rule) return files.filter((path) => languageByFirstLine(join(root, path)));
  const found = sources.filter((path) => rule(path, root));
  const named = found.filter(isNamedMain);
  return named.length === 1 ? named : found;
}

function filesIn(root: string): string[] {
  return walk(root, { skip: NOT_SOURCES, depth: DEEPEST, lenient: true })
    .filter((path) => !TEST_FILE.test(basename(path)))
    .sort();
}

function hasMain(file: string): boolean {
  const pattern = languageOf(file)?.mainPattern;
  return !!pattern && isFile(file) && pattern.test(String(readText(file, MOST_BYTES)));
}

/** The files in the same language beside the main one, without tests. */
export function siblingsOf(main: string, language: Language): string[] {
  // Where every file is compiled, a helper may be named like a test. A test is a program of its own.
  const isTest = (file: string): boolean =>
    TEST_FILE.test(basename(file)) && (!language.compilesSiblings || hasMain(file));
  return readdirSync(dirname(main))
    .filter((name) => !name.startsWith(".") && languageOf(name) === language)
    .map((name) => join(dirname(main), name))
    .filter((file) => file !== main && isFile(file) && !isTest(file));
}

/** Whether this one file seems to be part of a program that its folder holds the rest of. */
export function isOneOfSeveral({ main, isFolder }: Source, language: Language): boolean {
  const others = isFolder || !language.compilesSiblings ? [] : siblingsOf(main, language);
  return others.length > 0 && [main, ...others].filter(hasMain).length === 1;
}

/** All the code that the learner wrote, the main file first. */
export function ownFiles({ root, isFolder, main }: Source, language: Language): string[] {
  const isOwn = (path: string): boolean =>
    (languageOf(path) === language || /\.h(pp)?$/.test(path)) && !TOOL_FILE.test(basename(path));
  const files = isFolder ? filesIn(root).filter(isOwn) : [];
  return [...new Set([main, ...files.map((path) => join(root, path))])].filter(isFile);
}
