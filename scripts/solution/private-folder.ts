// Where a solution is built and run, so that the user's own files never change.

import { readFileSync, realpathSync } from "node:fs";
import { basename, delimiter, extname, isAbsolute, join, relative, resolve } from "node:path";
import { isInside, shortPath, statOf } from "../base/paths.ts";
import { readSample, readSource } from "../base/read.ts";
import { decode, mapStrings, markedEncoding } from "../base/text.ts";
import type { Text } from "../messages/message.ts";
import { asOriginal, type Contents, Copies, Copy } from "../process/copies.ts";
import type { Command } from "../process/start.ts";
import type { Built } from "./built.ts";
import { builtAt, type Folder, surroundingsOf } from "./contents.ts";
import { languageOf } from "./languages.ts";
import { type CommandSolution, namedFiles, type SourceSolution } from "./solution.ts";
import { HEADER } from "./sources.ts";

type Found = SourceSolution | CommandSolution;

export function folderOf(solution: Found, without: ReadonlySet<string>): Folder {
  if (solution.kind !== "command") {
    const { source, edit } = solution;
    return { root: source.root, needed: [source.main, edit?.file ?? source.main], without };
  }
  const { command, build } = solution;
  const needed = [command, build ?? command].flatMap(namedFiles);
  return { root: resolve(command.cwd ?? "."), needed, without, isForBuild: build !== undefined };
}

/** The copies of its folder that one program runs in. */
export class PrivateFolder {
  readonly #copies: Copies;
  readonly #commandIn: (copy: Copy) => Command;

  /**
   * `out` holds what was built. A program can write beside that too, so it is copied as well.
   * `made` is a copy of the contents that is no longer needed for anything else.
   */
  constructor(folder: Folder, contents: Contents, command: Command, out: string, made?: Copy) {
    const [{ root }, real] = [folder, realpathSync(folder.root)];
    const places = new Map<string, string>();
    const all = new Map(contents);
    mapPaths({ ...command, cwd: root }, (path) => {
      // What we build for Node takes its source for its place.
      const isBuilt = command.program !== process.execPath && isInside(out, path) && statOf(path);
      for (const entry of isBuilt ? builtAt(path) : []) all.set(...entry);
      if (isBuilt || isInside(root, path)) places.set(path, path);
      else if (isInside(real, path)) places.set(path, join(root, relative(real, path)));
      return path;
    });
    const ready = made?.isUnchanged() && all.size === contents.size ? [made] : [];
    const surroundings = surroundingsOf(folder);
    this.#copies = new Copies(() => ready.pop() ?? new Copy(all, surroundings));
    this.#commandIn = (copy) =>
      mapPaths({ ...command, cwd: root }, (path) =>
        places.has(path) ? copy.placeOf(places.get(path) as string) : path,
      );
  }

  /** Gives the command as it is in a copy, which is its own until `use` is done. */
  lend<T>(use: (moved: Command) => Promise<T>): Promise<T> {
    return this.#copies.lend((copy) => use(this.#commandIn(copy)));
  }

  discard(): void {
    this.#copies.discard();
  }
}

/** The command, with each full path in its words changed. A word may be a list of paths. */
function mapPaths(command: Command, change: (path: string) => string): Command {
  const one = (word: string): string => (isAbsolute(word) ? change(word) : word);
  const list = (word: string): string =>
    word.includes(delimiter) && !statOf(word)
      ? word.split(delimiter).map(one).join(delimiter)
      : one(word);
  const { program, args, cwd, env, needsStack } = command;
  return { program: one(program), args: args.map(list), cwd: cwd && one(cwd), env, needsStack };
}

/** Puts in the text of each file that must differ from the user's, and gives those files. */
export function replaceTexts(solution: SourceSolution, contents: Contents): string[] {
  const { language, source, edit } = solution;
  const isSource = (file: string): boolean =>
    file === source.main ||
    languageOf(file) === language ||
    HEADER.test(file) ||
    file.endsWith("go.mod");
  const texts = new Map<string, string>();
  for (const [file, { kind }] of contents) {
    if (kind !== "file" || !isSource(file) || !readSource(file)) continue;
    if (markedEncoding(readSample(file, 3).head) || nameToBuild(file) !== file)
      texts.set(file, decode(readFileSync(file)));
  }
  if (edit) texts.set(edit.file, edit.text);
  for (const [file, text] of texts) {
    contents.delete(file);
    contents.set(nameToBuild(file), { kind: "text", text });
  }
  return [...texts.keys()];
}

/** An edit of an interpreted program starts as the program does. Its run finds any syntax error. */
export function buildToReuse({ language, edit }: SourceSolution): Built | undefined {
  return language.isInterpreted && !edit?.unedited?.replaced?.length ? edit?.unedited : undefined;
}

/** Most compilers know a source only by an extension in lower case. */
function nameToBuild(file: string): string {
  const extension = extname(file);
  return languageOf(file) ? file.slice(0, -extension.length) + extension.toLowerCase() : file;
}

/** The solution as it is in the copy. */
export function movedInto(copy: Copy, solution: Found, replaced: readonly string[]): Found {
  const placeOf = (file: string): string =>
    copy.placeOf(replaced.includes(file) ? nameToBuild(file) : file);
  if (solution.kind === "command") {
    const { command, build } = solution;
    const move = (path: string): string =>
      isInside(command.cwd ?? ".", path) ? placeOf(path) : path;
    return { ...solution, command: mapPaths(command, move), build: build && mapPaths(build, move) };
  }
  const { source } = solution;
  const [root, main] = [placeOf(source.root), placeOf(source.main)];
  const candidates = source.candidates.map(placeOf);
  return { ...solution, source: { ...source, root, main, candidates } };
}

/** The text, naming the user's files where it named their copies. */
export function inOwnNames(text: string, replaced: readonly string[] = []): string {
  const rename = (said: string, file: string): string =>
    said.replaceAll(basename(nameToBuild(file)), () => basename(file));
  return replaced.reduce(rename, asOriginal(text));
}

export function withOwnNames<T extends Text>(texts: readonly T[], replaced?: string[]): T[] {
  return mapStrings([...texts], (text) => {
    const own = inOwnNames(text, replaced);
    return own !== text && statOf(own) ? shortPath(own) : own;
  });
}
