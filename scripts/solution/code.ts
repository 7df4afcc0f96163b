// The files that a solution is made from: to watch, to count and to show.

import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import { findNearest, isFile, isFolder } from "../base/paths.ts";
import { isCompiled, readSource, readSourceBytes } from "../base/read.ts";
import { MIB } from "../base/run.ts";
import { decodeKeepingBytes } from "../base/text.ts";
import { TOOL_FOLDERS, walk } from "../base/walk.ts";
import { findLanguage, findLanguageByShebang } from "./languages.ts";
import { MANIFEST } from "./manifest.ts";
import { listNamedFiles, type Solution, type SourceSolution } from "./solution.ts";
import { HEADER, isTest, listProjectPaths, ownFiles } from "./sources.ts";

const PROJECT_FILE =
  /\.(mod|toml)$|^(kata|package|tsconfig|elm)\.json$|^(pubspec\.yaml|pom\.xml|(GNUm|M|m)akefile)$/;
/** The extensions of files that commands and reports often write. Any other file may be source. */
const OUTPUT = /^(|\.(txt|log|out|tmp|[oad]|so|hi|class|jar|exe|pyc|json|csv|html|xml))$/;
/** Matches a shell's `. lib.sh` or `source "$(dirname "$0")/lib.sh"`. The group is the argument. */
const SOURCED = /(?:^|[;&|{(]|\bthen|\bdo|\belse)[ \t]*(?:\.|source)[ \t]+([^;&|\n]+)/gm;

export interface SourceFile {
  /** The file's path from the solution's folder. */
  readonly name: string;
  readonly text: string;
}

/** Reads a solution's source, the main file first. `imports` are the files that its build used. */
export function readCode(solution: Solution, imports: readonly string[] = []): SourceFile[] {
  if (solution.kind === "missing") return [];
  const isCommand = solution.kind === "command";
  const found = isCommand
    ? listNamedFiles(solution.command)
    : ownFiles(solution.source, solution.language);
  const root = isCommand ? dirname(found[0] ?? ".") : solution.source.root;
  const toName = (file: string): string => relative(root, file).replaceAll(sep, "/");
  const used = imports.filter((file) => !toName(file).includes("node_modules/"));
  const files = used.length > 0 ? [...found.slice(0, 1), ...used] : found;
  return [...new Set(files)].flatMap((file) => {
    const bytes = readSourceBytes(file);
    return isCompiled(bytes) ? [] : { name: toName(file), text: decodeKeepingBytes(bytes) };
  });
}

/**
 * Reads about 1 MiB of a folder's source at most, even if no program can be found in the folder.
 */
export function readFolder(root: string): SourceFile[] {
  const isSource = (name: string): boolean =>
    Boolean(findLanguage(name) ?? findLanguageByShebang(join(root, name))) ||
    HEADER.test(name) ||
    name === MANIFEST;
  const names = listProjectPaths(root).filter(isSource);
  let bytesLeft = MIB;
  return [...names.filter((name) => !isTest(name)), ...names.filter(isTest)].flatMap((name) => {
    if (bytesLeft <= 0) return [];
    const bytes = readSourceBytes(join(root, name));
    bytesLeft -= bytes.length;
    return isCompiled(bytes) ? [] : { name, text: decodeKeepingBytes(bytes) };
  });
}

export function countLinesOfCode(files: readonly SourceFile[]): number | undefined {
  return files.length > 0 ? files.flatMap(listLinesOfCode).length : undefined;
}

/** Lists the lines that are neither blank nor only a comment. */
export function listLinesOfCode(file: SourceFile): string[] {
  const lines = file.text.split("\n").map((line) => line.trim());
  return lines.filter(makeCodeTest(file));
}

/** Returns a function that says whether a line of this file is code, and not blank or a comment. */
export function makeCodeTest({ name, text }: SourceFile): (line: string) => boolean {
  const hasHashComments = text.startsWith("#!") || /^\.(py|pl|pm|rb|sh)$/.test(extname(name));
  let comment = name.endsWith(".elm") ? /^--/ : /^(\/\/|\/\*|\*( |\/|$))/;
  if (hasHashComments && !/\.[cm]?[jt]s$/.test(name)) comment = /^#/;
  return (line) => line.trim() !== "" && !comment.test(line.trim());
}

/**
 * Lists the full paths of a solution's source, without building it. Only a build knows of imports
 * from other folders. If `isSure` is false, the list also has each file in a command's folder that
 * could be source in a language that we do not know.
 */
export function listSourceFiles(solution: Solution, isSure = true): string[] {
  if (solution.kind === "source")
    return addSourcedScripts([solution.source.main], listProjectFiles(solution), ".");
  const { path } = solution;
  const commands =
    solution.kind === "command" ? [solution.command, solution.build ?? []].flat() : [];
  const mayBeSource = (file: string): boolean =>
    PROJECT_FILE.test(basename(file)) || !OUTPUT.test(extname(file));
  // With a build, the command may name a file that the build makes, which is not source.
  const named = commands
    .flatMap(listNamedFiles)
    .filter(
      (file) => commands.length === 1 || mayBeSource(file) || readSource(file).startsWith("#!"),
    );
  const isSource = (file: string): boolean =>
    mayBeSource(file) &&
    (!isSure ||
      PROJECT_FILE.test(basename(file)) ||
      findLanguage(file) !== undefined ||
      HEADER.test(file) ||
      named.some((one) => extname(one) === extname(file)));
  if (path === undefined) return addSourcedScripts(named, [], ".");
  return addSourcedScripts(
    named,
    isFolder(path) ? listFilesUnder(path).filter(isSource) : [resolve(path)],
    path,
  );
}

function listProjectFiles({ source, language }: SourceSolution): string[] {
  const { root, isFolder, main } = source;
  const isSource = (file: string): boolean =>
    (isFolder ? findLanguage(file) !== undefined : findLanguage(file) === language) ||
    (extname(main) !== "" && extname(file) === extname(main)) ||
    HEADER.test(file) ||
    PROJECT_FILE.test(basename(file));
  const manifests = Object.keys(language.dependencies?.fetch ?? {});
  return [
    ...listFilesUnder(root, isFolder ? undefined : 0).filter(isSource),
    ...(isFolder ? listFilesUnder(join(root, "src", "main")) : []),
    ...manifests.flatMap((name) => findNearest(name, dirname(main)) ?? []),
  ];
}

function listFilesUnder(folder: string, depth?: number): string[] {
  return walk(folder, { depth, skip: TOOL_FOLDERS, lenient: true }).map((path) =>
    resolve(folder, path),
  );
}

/**
 * Returns the scripts, the files that they source, and the `others`. No shell can say what a script
 * sources without running it, so this function reads the script's text.
 */
function addSourcedScripts(
  scripts: readonly string[],
  others: readonly string[],
  cwd: string,
): string[] {
  const found = new Set(scripts);
  for (const script of found) {
    if (findLanguage(script)) continue;
    for (const [, argument = ""] of readSource(script).matchAll(SOURCED)) {
      const path = argument.replace(/^.*(?:[)}`]|\$\w+)["']?\/|\s+#.*/g, "").replace(/["']/g, "");
      const places = [dirname(script), cwd].map((folder) => resolve(folder, path.trim()));
      for (const file of places.filter(isFile)) found.add(file);
    }
  }
  return [...new Set([...found, ...others])];
}
