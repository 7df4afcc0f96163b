// Where a solution is built and run, so that the user's own files never change.

import { readFileSync, realpathSync } from "node:fs";
import { basename, delimiter, extname, isAbsolute, join, relative, resolve } from "node:path";
import { isFile, isInside, listNames, readStats, shortenPath } from "../base/paths.ts";
import { readSample, readSource } from "../base/read.ts";
import { decode, findMarkedEncoding, mapStrings } from "../base/text.ts";
import type { Text } from "../messages/message.ts";
import { asOriginal, type Contents, type Copy } from "../process/copies.ts";
import type { Command } from "../process/start.ts";
import { type Folder, listBuilt } from "./contents.ts";
import { findLanguage } from "./languages.ts";
import { type CommandSolution, listNamedFiles, type SourceSolution } from "./solution.ts";
import { HEADER } from "./sources.ts";

type Found = SourceSolution | CommandSolution;

/** Describes the solution's folder, and the files that its copy must hold. */
export function describeFolder(solution: Found, without: ReadonlySet<string>): Folder {
  const isUnlimited = solution.containment?.kind === "submission";
  if (solution.kind !== "command") {
    const { source, edit } = solution;
    const needed = [source.main, edit?.file ?? source.main];
    return { root: source.root, needed, without, isUnlimited };
  }
  const { command, build } = solution;
  const needed = [command, build ?? command].flatMap(listNamedFiles);
  const root = resolve(command.cwd ?? ".");
  return { root, needed, without, isUnlimited, isForBuild: build !== undefined };
}

/** A command, as it runs in any copy of its folder. */
export interface PlacedCommand {
  /**
   * The built files that the command needs. They are copied too, as a program can write beside
   * itself.
   */
  readonly builtFiles: Contents;
  commandIn(copy: Copy | undefined): Command;
}

/** Works out how the command runs in a copy of `root`. `out` is the folder of the built files. */
export function placeCommand(command: Command, root: string, out: string): PlacedCommand {
  const realRoot = realpathSync(root);
  const originals = new Map<string, string>();
  const built = new Set<string>();
  const inRoot = { ...command, cwd: root };
  mapPaths(inRoot, (path) => {
    if (isInside(out, path) && readStats(path)) built.add(path);
    if (built.has(path) || isInside(root, path)) originals.set(path, path);
    else if (isInside(realRoot, path)) originals.set(path, join(root, relative(realRoot, path)));
    return path;
  });
  // What we build for Node is several modules, and the command names only the first.
  if (built.size > 0 && command.program === process.execPath)
    for (const path of listNames(out).map((name) => join(out, name)))
      if (isFile(path)) built.add(path);

  const commands = new WeakMap<Copy, Command>();
  function commandIn(copy: Copy | undefined): Command {
    if (!copy) return inRoot;
    const placed =
      commands.get(copy) ??
      mapPaths(inRoot, (path) => {
        const original = originals.get(path);
        return original ? copy.locate(original) : path;
      });
    commands.set(copy, placed);
    return placed;
  }
  return { builtFiles: new Map([...built].flatMap((path) => [...listBuilt(path)])), commandIn };
}

/**
 * Returns the command with `change` applied to each full path. One argument may be a list of paths.
 */
function mapPaths(command: Command, change: (path: string) => string): Command {
  const one = (word: string): string => (isAbsolute(word) ? change(word) : word);
  const list = (word: string): string =>
    word.includes(delimiter) && !readStats(word)
      ? word.split(delimiter).map(one).join(delimiter)
      : one(word);
  const { program, args, cwd, env, needsStack } = command;
  return { program: one(program), args: args.map(list), cwd: cwd && one(cwd), env, needsStack };
}

/**
 * Gives a new text in `contents` to each file that is edited or needs converting, and returns those
 * files.
 */
export function replaceTexts(solution: SourceSolution, contents: Contents): string[] {
  const { language, source, edit } = solution;
  const isSource = (file: string): boolean =>
    file === source.main ||
    findLanguage(file) === language ||
    HEADER.test(file) ||
    file.endsWith("go.mod");
  const texts = new Map<string, string>();
  for (const [file, { kind }] of contents) {
    if (kind !== "file" || !isSource(file) || !readSource(file)) continue;
    if (findMarkedEncoding(readSample(file, 3).head) || nameToBuild(file) !== file)
      texts.set(file, decode(readFileSync(file)));
  }
  if (edit) texts.set(edit.file, edit.text);
  for (const [file, text] of texts) {
    contents.delete(file);
    contents.set(nameToBuild(file), { kind: "text", text });
  }
  return [...texts.keys()];
}

/** Returns the file's name with its extension in lower case, which most compilers need. */
export function nameToBuild(file: string): string {
  const extension = extname(file);
  return findLanguage(file) ? file.slice(0, -extension.length) + extension.toLowerCase() : file;
}

/** Returns the solution with its paths moved into the copy. */
export function movedInto(copy: Copy, solution: Found, replaced: readonly string[]): Found {
  const locate = (file: string): string =>
    copy.locate(replaced.includes(file) ? nameToBuild(file) : file);
  if (solution.kind === "command") {
    const { command, build } = solution;
    const move = (path: string): string =>
      isInside(command.cwd ?? ".", path) ? locate(path) : path;
    return { ...solution, command: mapPaths(command, move), build: build && mapPaths(build, move) };
  }
  const { source } = solution;
  const root = locate(source.root);
  const main = locate(source.main);
  const candidates = source.candidates.map(locate);
  return { ...solution, source: { ...source, root, main, candidates } };
}

/** Returns the text with the names of the copies replaced by those of the user's files. */
export function inOwnNames(text: string, replaced: readonly string[] = []): string {
  const rename = (said: string, file: string): string =>
    said.replaceAll(basename(nameToBuild(file)), () => basename(file));
  return replaced.reduce(rename, asOriginal(text));
}

export function withOwnNames<T extends Text>(
  texts: readonly T[],
  replaced?: readonly string[],
): T[] {
  return mapStrings([...texts], (text) => {
    const own = inOwnNames(text, replaced);
    return own !== text && readStats(own) ? shortenPath(own) : own;
  });
}
