// Which file of a folder is the entry point.

import { readdirSync } from "node:fs";
import { join, parse, relative, resolve } from "node:path";
import { isFile, isFolder, shortPath } from "../base/paths.ts";
import { Refusal } from "../base/refusal.ts";
import { shellWord } from "../base/shell.ts";
import { walk } from "../base/walk.ts";
import type { Language, Source } from "./language.ts";
import { findPackageEntries } from "./languages/node.ts";
import { findLanguage, languageByFirstLine } from "./languages.ts";
import { filesIn, hasMain, isTest, TEST_FOLDER } from "./sources.ts";

const MOST_OFFERS = 6;

/** A folder that can be read in several ways. `files` are the paths that name each reading. */
export class SeveralPrograms extends Refusal {
  readonly folder: string;
  readonly files: readonly string[];

  constructor(folder: string, programs: readonly string[]) {
    const names = programs.map((file) => relative(folder, file));
    const files = names.map((name) => join(folder, name));
    super(
      { kind: "several-programs", path: folder, names },
      { kind: "choose-a-program" },
      ...files.slice(0, MOST_OFFERS).map((file) => offerCommand(folder, file)),
    );
    this.folder = folder;
    this.files = files;
  }
}

/** The command that was typed, with the file in place of its folder. */
function offerCommand(folder: string, file: string): string {
  const typed = process.argv.slice(2);
  const at = typed.findLastIndex(
    (word, at) => resolve(word) === resolve(folder) && typed[at - 1] !== "--fixtures",
  );
  const path = shortPath(resolve(file));
  return ["kata", ...(at > 0 ? typed.with(at, path) : ["check", path])].map(shellWord).join(" ");
}

const isNamedMain = (path: string): boolean => /^main$/i.test(parse(path).name);
const isConventional = (path: string): boolean =>
  findLanguage(path)?.entryPattern?.test(path) === true;

/** In Java and Go, a test has no main function, and a package may be called `example`. */
const mayBeNamedLikeATest = (path: string): boolean =>
  /\.(java|go)$/.test(path) &&
  !TEST_FOLDER.test(path.split("/")[0] ?? "") &&
  !/^src\/test\//.test(path);

/** The paths that fit each rule, in the order in which the rules are tried. */
function* listReadings(root: string): Generator<string[]> {
  const { bin, main } = findPackageEntries(root, () => filesIn(root));
  yield bin;
  yield readdirSync(root).filter(
    (name) => isNamedMain(name) && findLanguage(name) && isFile(join(root, name)),
  );

  const files = filesIn(root);
  const sources = files.filter(findLanguage);
  const own = sources.filter((path) => !isTest(path));
  const withMain = (paths: string[]): string[] => paths.filter((path) => hasMain(join(root, path)));
  yield own.filter((path) => /^src\/main\.\w+$/i.test(path));
  yield main;
  yield own.filter(isConventional);
  yield withMain(own);
  yield withMain(sources.filter(mayBeNamedLikeATest));
  yield own.filter(isNamedMain);
  yield own.filter((path) => !path.includes("/"));
  yield own;
  yield files.filter((path) => !isTest(path) && languageByFirstLine(join(root, path)));
  // A program that tests for primes may well be named like a test.
  yield withMain(sources);
  yield sources.filter((path) => !path.includes("/"));
}

export function findSource(folder: string): Source {
  for (const paths of listReadings(folder)) {
    const named = paths.filter(isNamedMain);
    const candidates = (named.length === 1 ? named : paths).map((path) => resolve(folder, path));
    const [main] = candidates;
    if (!main) continue;
    const language = findLanguage(main);
    const toolCanTell =
      language?.choosesMain && candidates.every((file) => findLanguage(file) === language);
    if (candidates.length > 1 && !toolCanTell) throw new SeveralPrograms(folder, candidates);
    return { root: resolve(folder), isFolder: true, main, candidates };
  }

  const names = walk(folder, { depth: 2, lenient: true });
  throw new Refusal(
    names.length > 0
      ? { kind: "folder-has-no-program", path: folder, names }
      : { kind: "folder-is-empty", path: folder },
    { kind: "expected-one-main-file" },
    { kind: "other-language" },
  );
}

/** The main file of a program that lies in the folder itself, and is no project further down. */
export function programIn(folder: string, language?: Language): string | undefined {
  const fits = (path: string): boolean => {
    const own = /^[^/]+$|^(src|bin|lib|cmd)\//.test(path) && findLanguage(path);
    return Boolean(own) && (!language || own === language);
  };
  if (!isFolder(folder)) return undefined;
  for (const paths of listReadings(folder)) if (paths.length > 0) return paths.find(fits);
  return undefined;
}

/** Whether another file of the folder could be taken for the program. A lone `main` is no choice. */
export function wasAChoice(root: string, main: string, imports?: readonly string[]): boolean {
  return filesIn(root).some((path) => {
    const file = join(root, path);
    if (file === main || !findLanguage(path) || isTest(path)) return false;
    if (!isNamedMain(main) || isNamedMain(path)) return true;
    return imports ? !imports.includes(file) : isConventional(path) || hasMain(file);
  });
}
