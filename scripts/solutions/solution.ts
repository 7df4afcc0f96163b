import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { isFile, isFolder, statOf } from "../base/paths.ts";
import { Refusal } from "../base/refusal.ts";
import { shellWord } from "../base/shell.ts";
import { orList } from "../base/text.ts";
import { findProgram } from "../process/find-program.ts";
import type { Command } from "../process/launch.ts";
import type { Language, Source } from "./language.ts";
import { languageByFirstLine } from "./languages/shebang.ts";
import { LANGUAGES, languageOf } from "./languages.ts";
import { readManifest } from "./manifest.ts";
import { findMain } from "./sources.ts";

export interface SourceSolution {
  /** Ours are the exercise's reference and its model answer. */
  readonly kind: "source" | "reference" | "answer";
  readonly label: string;
  readonly path: string;
  readonly language: Language;
  readonly tool: string;
  readonly source: Source;
}

export interface CommandSolution {
  readonly kind: "command";
  readonly label: string;
  /** The folder whose `kata.json` holds the command, if one does. */
  readonly path?: string;
  readonly command: Command;
}

/** One of several that could not be found, which should not stop the others. */
export interface MissingSolution {
  readonly kind: "missing";
  readonly label: string;
  readonly path?: string;
  readonly refusal: Refusal;
}

export type Solution = SourceSolution | CommandSolution | MissingSolution;

export function fromCommand(words: readonly string[], folder?: string): CommandSolution {
  const [name, ...args] = words;
  if (!name) throw new Refusal("expected a command after --, got nothing");
  const inFolder = resolve(folder ?? ".", name);
  const program = folder === undefined || basename(name) === name ? name : inFolder;
  if (!findProgram(program)) {
    const why = existsSync(inFolder)
      ? "it is not executable, or needs ./ before its name"
      : "not found";
    throw new Refusal(`cannot run the command ${shellWord(name)}: ${why}`);
  }
  return {
    kind: "command",
    label: folder ?? words.map(shellWord).join(" "),
    path: folder,
    command: { program, args, cwd: folder && resolve(folder) },
  };
}

export function fromPath(path: string): SourceSolution | CommandSolution {
  if (!statOf(path)) {
    const isProgram = findProgram(path) !== undefined;
    throw new Refusal({ kind: "no-such-path", path }, ...(isProgram ? COMMAND_ADVICE : []));
  }
  const { command } = isFolder(path) ? readManifest(path) : {};
  return command ? fromCommand(command, path) : fromSource(path, "source");
}

const COMMAND_ADVICE = [
  "to run a command, put -- before it",
  ...(process.platform === "win32"
    ? ['PowerShell drops a bare --, so there type it in quotes: "--"']
    : []),
];

export function fromSource(path: string, kind: SourceSolution["kind"]): SourceSolution {
  const source = isFolder(path)
    ? { root: resolve(path), isFolder: true, main: findMain(path) }
    : { root: dirname(resolve(path)), isFolder: false, main: resolve(path) };
  if (!isFile(source.main)) throw new Refusal(`${source.main} is not a regular file`);
  const language = languageOf(source.main) ?? languageByFirstLine(source.main);
  if (!language) {
    const known = orList(LANGUAGES.map(({ extensions }) => extensions[0] as string));
    throw new Refusal(
      `expected a file ending in ${known}, or one that starts with #!, got ${path}`,
      ...COMMAND_ADVICE,
    );
  }
  const tool = language.tools.map(findProgram).find(Boolean);
  if (!tool) {
    const tools = orList(language.tools);
    throw new Refusal(
      `${path} needs the ${language.name} toolchain, but ${tools} is not on the PATH`,
    );
  }
  return { kind, label: kind === "source" ? path : kind, path, language, tool, source };
}

/** The same command, to be run in another folder: the paths in it are spelled out in full. */
export function movedTo(cwd: string, command: Command): Command {
  const inFull = (word: string): string => resolve(command.cwd ?? ".", word);
  const isPath = (word: string): boolean =>
    isFile(inFull(word)) || (/^\.$|[\\/]/.test(word) && isFolder(inFull(word)));
  const { program, args } = command;
  return {
    ...command,
    program: basename(program) === program ? program : inFull(program),
    args: args.map((word) => (isPath(word) ? inFull(word) : word)),
    cwd,
  };
}

/** The file that stands for the solution, if one does. */
export function mainFileOf(solution: Solution): string | undefined {
  if (solution.kind === "missing") return undefined;
  return solution.kind === "command" ? namedFiles(solution.command).at(-1) : solution.source.main;
}

/** The user's files among a command's words. */
export function namedFiles({ program, args, cwd = "." }: Command): string[] {
  const words = basename(program) === program ? args : [program, ...args];
  return words.map((word) => resolve(cwd, word)).filter(isFile);
}
