// The three kinds of solution, and the ways to make a solution from a path or from a command.

import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, resolve } from "node:path";
import { isFile, isFolder, readStats, shortenPath } from "../base/paths.ts";
import { isCompiled, readSample } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import { quoteForShell } from "../base/shell.ts";
import type { Message } from "../messages/message.ts";
import { findProgram } from "../process/find-program.ts";
import type { Containment } from "../process/sandbox.ts";
import type { Command } from "../process/start.ts";
import type { Built } from "./built.ts";
import { findSource } from "./entry.ts";
import type { Language, Source } from "./language.ts";
import { findLanguage, findLanguageByShebang, LANGUAGES } from "./languages.ts";
import { readManifest } from "./manifest.ts";
import { findTool, refuseNotInstalled } from "./toolchain.ts";

interface SolutionBase {
  /** The solution's name in reports. */
  readonly label: string;
  /** The solution's file or folder. A command after `--` has none. */
  readonly path?: string;
  /** The solution's role in its exercise. The user's own solution has none. */
  readonly role?: "reference" | "answer";
  readonly language?: Language;
  /** This is set for code that the user did not write. It applies to the build too. */
  readonly containment?: Containment;
  /** Whether `assert` is on, as a checker needs, even in a language that would skip it. */
  readonly hasAsserts?: boolean;
  /** Whether the solution runs in private copies, even if it would otherwise run in place. */
  readonly isolate?: boolean;
}

export interface SourceSolution extends SolutionBase {
  readonly kind: "source";
  readonly path: string;
  readonly language: Language;
  readonly tool: string;
  readonly source: Source;
  /**
   * The solution is built and run as if this file held this text. The real file does not change.
   */
  readonly edit?: {
    readonly file: string;
    readonly text: string;
    /** The build without the edit, which an interpreted program can use again. */
    readonly unedited?: Built;
  };
}

export interface CommandSolution extends SolutionBase {
  readonly kind: "command";
  readonly command: Command;
  /** This command runs once, before the first run of `command`. */
  readonly build?: Command;
  /**
   * Whether the command is built and run in its own folder, with the user's variables, as after
   * `--`.
   */
  readonly isAsTyped?: boolean;
}

/**
 * A solution that could not be found. It is recorded, so that the other solutions can still run.
 */
interface MissingSolution extends SolutionBase {
  readonly kind: "missing";
  readonly refusal: Refusal;
}

export type Solution = SourceSolution | CommandSolution | MissingSolution;

const COMMAND_ADVICE: readonly Message[] = [
  { kind: "dashes-before-command" },
  ...(process.platform === "win32" ? [{ kind: "dashes-in-powershell" } as const] : []),
];

/**
 * Makes a solution from a command's words. If there is a `build`, the program need not exist yet.
 */
export function fromCommand(
  words: readonly string[],
  folder?: string,
  build?: readonly string[],
): CommandSolution {
  const solution = {
    kind: "command",
    label: folder ?? words.map(quoteForShell).join(" "),
    path: folder,
    command: toCommand(words, folder),
    build: build && toCommand(build, folder),
    isAsTyped: folder === undefined,
  } as const;
  requireProgram(solution.build ?? solution.command);
  return solution;
}

function toCommand([name, ...args]: readonly string[], folder?: string): Command {
  if (!name) throw new Refusal({ kind: "empty-command" });
  const program = folder === undefined || basename(name) === name ? name : resolve(folder, name);
  return { program, args, cwd: folder && resolve(folder) };
}

export function requireProgram({ program, cwd }: Command): void {
  if (findProgram(program)) return;
  const name = quoteForShell(cwd && isAbsolute(program) ? shortenPath(program) : program);
  const exists = existsSync(resolve(cwd ?? ".", program));
  throw new Refusal({ kind: exists ? "command-not-executable" : "command-not-found", name });
}

export function fromPath(path: string): SourceSolution | CommandSolution {
  if (!readStats(path)) {
    const isProgram = findProgram(path) !== undefined;
    throw new Refusal({ kind: "no-such-path", path }, ...(isProgram ? COMMAND_ADVICE : []));
  }
  if (isFile(path) && !findLanguage(path) && isCompiled(readSample(path, 4).head))
    return { ...fromCommand([resolve(path)]), label: path };
  const { command, build } = isFolder(path) ? readManifest(path) : {};
  return command ? fromCommand(command, path, build) : fromSource(path);
}

export function fromSource(path: string): SourceSolution {
  const file = resolve(path);
  const source = isFolder(path)
    ? findSource(path)
    : { root: dirname(file), isFolder: false, main: file, candidates: [file] };
  if (!isFile(source.main)) throw new Refusal({ kind: "not-a-source-file", path });
  const language = findLanguage(source.main) ?? findLanguageByShebang(source.main);
  if (!language) {
    const extensions = LANGUAGES.flatMap(({ extensions }) => extensions.slice(0, 1));
    throw new Refusal({ kind: "unknown-extension", path, extensions }, ...COMMAND_ADVICE);
  }
  const tool = findTool(language);
  if (!tool) throw refuseNotInstalled(language);
  return { kind: "source", label: path, path, language, tool, source };
}

/** Returns the main file, or the last file that the command names, or undefined. */
export function findMainFile(solution: Solution): string | undefined {
  if (solution.kind === "missing") return undefined;
  return solution.kind === "command"
    ? listNamedFiles(solution.command).at(-1)
    : solution.source.main;
}

/** Lists the user's files among a command's words. */
export function listNamedFiles({ program, args, cwd = "." }: Command): string[] {
  const words = basename(program) === program ? args : [program, ...args];
  return words.map((word) => resolve(cwd, word)).filter(isFile);
}
