// What the table of languages is written with.

import type { Command } from "../process/launch.ts";

export interface Source {
  /** The folder that was named, or the one that holds the file that was. */
  readonly root: string;
  readonly isFolder: boolean;
  readonly main: string;
}

/** What a language has to work with while it builds a solution. */
export interface BuildContext extends Source {
  /** The main file alone, or for a folder, the files beside it too. */
  readonly files: readonly string[];
  /** An empty folder for what is built. */
  readonly out: string;
  /** The language's tool. */
  readonly tool: string;
  /** Runs the tool and returns what it prints. If it fails, so does the build. */
  run(args: readonly string[], overrides?: Partial<Command>): Promise<string>;
  /** The packages that the files import, by the pattern's first group, and a manifest declares. */
  declaredImports(pattern: RegExp): string[];
}

export interface Built extends Command {
  /** Files that went into it, which may lie outside the solution's folder. */
  readonly imports?: readonly string[];
  readonly warnings?: string;
}

/** The solution does not build. The message is the compiler's own. */
export class CompileError extends Error {
  /** Files that could mend it, which may lie outside the solution's folder, or not exist yet. */
  imports: readonly string[] = [];
}

export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Any one of these programs will do. */
  readonly tools: readonly string[];
  /** Its file in `starters/`. */
  readonly starter?: string;
  /** How to print a line on standard error. */
  readonly printsNote?: string;
  /** Where its own tools put the main file, as a path in the project. */
  readonly entryPattern?: RegExp;
  /** Tells the source of a program from that of a library. */
  readonly mainPattern?: RegExp;
  /** Whether files that the main one does not import can still be part of the program. */
  readonly compilesSiblings?: boolean;
  /** Whether its main file is taken for a helper script when another language has one too. */
  readonly isOftenAHelper?: boolean;
  readonly dependencies?: Dependencies;
  build(context: BuildContext): Promise<Built>;
}

export interface Dependencies {
  /** How a failed build says that a package is missing. The first group is the package's name. */
  readonly missing: RegExp;
  /** For each file that can declare packages, the command that fetches them. */
  readonly fetch: Readonly<Record<string, string>>;
}
