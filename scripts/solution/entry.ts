// Finds the file of a folder that is the program's entry point.

import { readdirSync } from "node:fs";
import { join, parse, relative, resolve } from "node:path";
import { isFile, isFolder, shortenPath } from "../base/paths.ts";
import { Refusal } from "../base/refusal.ts";
import { quoteForShell } from "../base/shell.ts";
import { walk } from "../base/walk.ts";
import type { Language, Source } from "./language.ts";
import { findPackageEntries } from "./languages/node.ts";
import { findLanguage, findLanguageByShebang } from "./languages.ts";
import { hasMain, isTest, listProjectPaths, TEST_FOLDER } from "./sources.ts";

const MOST_OFFERS = 6;

/** A folder holds several programs. `files` has the main file of each. */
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

/** Returns the command that was typed, with the file in place of its folder. */
function offerCommand(folder: string, file: string): string {
  const typed = process.argv.slice(2);
  const at = typed.findLastIndex(
    (word, at) => resolve(word) === resolve(folder) && typed[at - 1] !== "--fixtures",
  );
  const path = shortenPath(resolve(file));
  return ["kata", ...(at > 0 ? typed.with(at, path) : ["check", path])]
    .map(quoteForShell)
    .join(" ");
}

const isNamedMain = (path: string): boolean => /^main$/i.test(parse(path).name);
const isConventional = (path: string): boolean =>
  findLanguage(path)?.entryPattern?.test(path) === true;

/** In Java and Go, a test has no main function, and a package may be called `example`. */
const mayBeNamedLikeATest = (path: string): boolean =>
  /\.(java|go)$/.test(path) &&
  !TEST_FOLDER.test(path.split("/")[0] ?? "") &&
  !/^src\/test\//.test(path);

/**
 * Yields the possible main files by each rule in turn. The first rule that finds any file decides.
 */
function* listCandidatesByRule(root: string): Generator<string[]> {
  const { bin, main } = findPackageEntries(root, () => listProjectPaths(root));
  yield bin;
  yield readdirSync(root).filter(
    (name) => isNamedMain(name) && findLanguage(name) && isFile(join(root, name)),
  );

  const files = listProjectPaths(root);
  const sources = files.filter(findLanguage);
  const own = sources.filter((path) => !isTest(path));
  const keepThoseWithMain = (paths: string[]): string[] =>
    paths.filter((path) => hasMain(join(root, path)));
  yield own.filter((path) => /^src\/main\.\w+$/i.test(path));
  yield main;
  yield own.filter(isConventional);
  yield keepThoseWithMain(own);
  yield keepThoseWithMain(sources.filter(mayBeNamedLikeATest));
  yield own.filter(isNamedMain);
  yield own.filter((path) => !path.includes("/"));
  yield own;
  yield files.filter((path) => !isTest(path) && findLanguageByShebang(join(root, path)));
  // A program that tests for primes may well be named like a test.
  yield keepThoseWithMain(sources);
  yield sources.filter((path) => !path.includes("/"));
}

export function findSource(folder: string): Source {
  for (const paths of listCandidatesByRule(folder)) {
    const named = paths.filter(isNamedMain);
    const candidates = (named.length === 1 ? named : paths).map((path) => resolve(folder, path));
    const [main] = candidates;
    if (!main) continue;
    const language = findLanguage(main);
    const canToolChoose =
      language?.choosesMain && candidates.every((file) => findLanguage(file) === language);
    if (candidates.length > 1 && !canToolChoose) throw new SeveralPrograms(folder, candidates);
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

/**
 * Returns the main file of the folder's own program. Returns undefined if the folder has no program
 * in the language, or only a project further down.
 */
export function findOwnProgram(folder: string, language?: Language): string | undefined {
  const fits = (path: string): boolean => {
    const own = /^[^/]+$|^(src|bin|lib|cmd)\//.test(path) && findLanguage(path);
    return Boolean(own) && (!language || own === language);
  };
  if (!isFolder(folder)) return undefined;
  for (const paths of listCandidatesByRule(folder)) if (paths.length > 0) return paths.find(fits);
  return undefined;
}

/**
 * Whether another file of the folder could have been taken for the program. If only the chosen file
 * is called `main`, a rival must look like a program, or be left out of `imports`.
 */
export function hasRivalMain(root: string, main: string, imports?: readonly string[]): boolean {
  return listProjectPaths(root).some((path) => {
    const file = join(root, path);
    if (file === main || !findLanguage(path) || isTest(path)) return false;
    if (!isNamedMain(main) || isNamedMain(path)) return true;
    return imports ? !imports.includes(file) : isConventional(path) || hasMain(file);
  });
}
