// The types of a row in the table of languages, and the helpers that the rows' builds share.

import { findNearest } from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import type { Limits, Run } from "../base/run.ts";
import { ENGLISH } from "../messages/en/index.ts";
import { type Message, say, type Text } from "../messages/message.ts";
import type { Copy } from "../process/copies.ts";
import type { Containment } from "../process/sandbox.ts";
import type { Command } from "../process/start.ts";

export interface Source {
  /** The folder that was named, or the one that holds the file that was. */
  readonly root: string;
  readonly isFolder: boolean;
  /** The entry point, as far as is known before the build. `Built.main` is the final choice. */
  readonly main: string;
  /** Each file that could be the entry point. If there are several, the language's tool chooses. */
  readonly candidates: readonly string[];
}

/** A version of a language, with the flags that ask its tool for that version. */
export interface Dialect {
  readonly name: string;
  readonly flags: readonly string[];
}

export interface BuildOptions {
  /** Whether to turn `assert` on. A checker or a validator may use it to reject an output. */
  readonly asserts?: boolean;
  /**
   * Whether to prefer a quick build to a quick program. This suits a few runs that nobody times.
   */
  readonly quickStart?: boolean;
  /** This is set only for an interpreted program in a sandbox, which needs no files built. */
  readonly runInstead?: RunInstead;
}

/**
 * Starts the program with a script of ours in the place of its file `main`. The program's later runs
 * get the same worker, so a check of the source needs no sandbox of its own.
 */
export type RunInstead = (
  program: Program,
  swap: Readonly<Record<"main" | "script", string>>,
  args: readonly string[],
) => Promise<ToolRun>;

export interface EntryPoint {
  readonly main: string;
  /** The main file alone, or for a folder, the files beside it too. */
  readonly files: readonly string[];
}

/** A command, with what it needs inside a sandbox. */
export interface ToolCommand extends Command {
  /** Folders of the toolchain that the command reads, beyond those of its language's row. */
  readonly readable?: readonly string[];
}

export type MayRead = (path: string) => boolean;

/** The result of one run of a tool. */
export interface ToolRun {
  readonly stdout: string;
  readonly stderr: string;
  readonly error?: CompileError;
}

/** The facts and the helpers that a language's `build` is given. */
export interface BuildContext extends Source, EntryPoint, BuildOptions {
  /** An empty folder for what is built. */
  readonly out: string;
  /** The language's tool. */
  readonly tool: string;
  /** Runs the tool and returns what it prints. If the tool fails, the build fails. */
  run(args: readonly string[], overrides?: Partial<ToolCommand>): Promise<string>;
  /** Runs the tool, and leaves its failure and its warnings to the caller. */
  attempt(args: readonly string[], overrides?: Partial<ToolCommand>): Promise<ToolRun>;
  /** One of the language's `dialects`. An edit is built only in the dialect of its original. */
  readonly dialect?: Dialect;
  /** This is set only if the user did not write the program. */
  readonly containment?: Containment;
  /**
   * Runs the tool outside any sandbox, with the user's own home folder and variables, and returns
   * what it prints. This is only for work that reads none of the program's files.
   */
  runUncontained(args: readonly string[], overrides?: Partial<Command>): Promise<string>;
  /** Whether our own process may read this path for the build. No sandbox covers our process. */
  readonly mayRead: MayRead;
  /**
   * Returns the entry point, given the programs that the tool found. Refuses if there are several.
   */
  choose(programs: readonly string[]): EntryPoint;
  /** Lists the folder's files in this language at any depth, without tests. */
  allFiles(): string[];
  /**
   * Copies the manifest's folder, for a tool that writes there. The `needed` files are copied even
   * if the folder is too large. Links lead from the copy to what lies around the folder, but never
   * to another manifest of this name.
   */
  copyProject(manifest: string, needed: readonly string[]): Copy;
  /** Tells the user of a choice that was made. */
  note(message: Message): void;
  /** Tells the user that these files are not part of the program, if there are any. */
  leaveOut(files: readonly string[]): void;
  /**
   * Lists the packages that the files import and that a manifest declares. The pattern matches an
   * import, and its first group is the package's name.
   */
  declaredImports(pattern: RegExp): string[];
}

/** The result of a language's build: the command that runs the program. */
export interface Program extends ToolCommand {
  /** The source files of the program, which may lie outside the solution's folder. */
  readonly imports?: readonly string[];
  readonly warnings?: string;
  readonly dialect?: Dialect;
  /** Returns the arguments that tell the runtime of a run's limits. They go before `args`. */
  argsFor?(limits: Limits): readonly string[];
  /** How the runtime says on standard error that it has used all the memory that `argsFor` gave it. */
  readonly outOfMemory?: RegExp;
  /**
   * Builds one edited source again, without the rest. Returns the new text of each built file that
   * changes, by its path. Returns undefined if the edit needs a whole build. Throws a
   * `CompileError` if the edit does not compile.
   */
  rebuild?(file: string, text: string): Promise<ReadonlyMap<string, string> | undefined>;
  /** The standard modules to import before a fork. Only a Python program has them. */
  readonly preloads?: readonly string[];
  /** Whether the output of a Python program could depend on the hash seed, as the order of a set does. */
  readonly usesHashes?: boolean;
  /**
   * Returns warnings that are too slow to find unless a case fails. A string is a tool's output.
   */
  advise?(failed: FailedRun): Promise<Text[]>;
}

export interface FailedRun {
  readonly input: Buffer;
  readonly expected: Buffer;
  readonly run: Run;
}

/** The program does not build. A string among its texts is the tool's own output. */
export class CompileError extends Error {
  readonly texts: readonly Text[];
  notes: readonly Message[] = [];
  /** Files that could mend the program, which may lie outside the solution's folder, or not exist yet. */
  imports: readonly string[] = [];

  constructor(...texts: Text[]) {
    super(texts.map((text) => (typeof text === "string" ? text : say(ENGLISH, text))).join("\n"));
    this.texts = texts;
  }
}

/** Whether this source text has a main function. */
export function definesMain({ mainPattern, notCode }: Language, text: string): boolean {
  return mainPattern?.test(notCode ? text.replace(notCode, "") : text) === true;
}

/**
 * Runs the tool as the user has set it up, outside any sandbox, and returns the lines that it
 * prints. The command must read none of the program's files.
 */
export async function askToolchain(
  { containment, run, runUncontained }: BuildContext,
  args: readonly string[],
  overrides?: Partial<Command>,
): Promise<string[]> {
  const answer = await (containment ? runUncontained : run)(args, overrides);
  return answer.split(/\r?\n/).filter(Boolean);
}

/**
 * Finds the nearest file of this name, in the folder or above. Returns undefined if there is none,
 * or if the build may not read it.
 */
export function findAbove(
  name: string,
  folder: string,
  { mayRead }: Pick<BuildContext, "mayRead">,
): string | undefined {
  const file = findNearest(name, folder);
  return file && mayRead(file) ? file : undefined;
}

/** Reads a project's settings. If the file is not JSON, the project does not build. */
export function readProjectFile<T>(file: string): Partial<T> {
  try {
    return JSON.parse(readSource(file)) ?? {};
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new CompileError(`${file}: ${error.message}`);
  }
}

export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  /** The names of the language's tool. The first one that is installed is used. */
  readonly tools: readonly string[];
  /** The official page that says how to install the language. */
  readonly download?: string;
  /** The arguments that make the tool print its version, if `--version` does not. */
  readonly askVersion?: readonly string[];
  /** The variables that keep the tools from downloading anything. */
  readonly offline?: Readonly<Record<string, string>>;
  /** The names of the user's variables that the toolchain needs. A submission gets only these. */
  readonly variables?: RegExp;
  /**
   * The toolchain's folders in the user's home folder, each under the variable that names it. A
   * program has an empty home folder, so the variable is set, unless the user has set it already.
   */
  readonly inHome?: Readonly<Record<string, string>>;
  /** Like `inHome`, for the folders that the tools write in. A sandbox does not show these. */
  readonly caches?: Readonly<Record<string, string>>;
  /** The files in the folders of `inHome` that hold the user's login. No submission may read them. */
  readonly secrets?: readonly string[];
  /** How a failed build says that the project needs another version of the toolchain. */
  readonly wrongVersion?: RegExp;
  /** The main file of the language's folder in `starters/`. */
  readonly starter?: string;
  /** The starter's files that only an editor needs. Every starter in the language gets them. */
  readonly editorFiles?: readonly string[];
  /** Where the language's own tools put the main file, as a path in the project. */
  readonly entryPattern?: RegExp;
  /** Finds the files that may be programs, among those of libraries. */
  readonly mainPattern?: RegExp;
  /** Finds the comments and strings in which `mainPattern` does not count. */
  readonly notCode?: RegExp;
  /** Whether `build` asks the tool which of several candidates is a program. */
  readonly choosesMain?: boolean;
  /** Whether files that the main one does not import can still be part of the program. */
  readonly compilesSiblings?: boolean;
  /** Whether its programs get a large stack, as they do at a contest. */
  readonly needsStack?: boolean;
  /** Whether `build` only checks the source, which is then run as it is. */
  readonly isInterpreted?: boolean;
  readonly dependencies?: {
    /** How a failed build says that a package is missing. The first group is the package's name. */
    readonly missing?: RegExp;
    /** For each file that can declare packages, the command that fetches them. */
    readonly fetch: Readonly<Record<string, string>>;
  };
  /**
   * Returns the dialects to try, in order. `build` is called with each, until one of them builds.
   */
  dialects?(context: BuildContext): readonly Dialect[] | Promise<readonly Dialect[]>;
  build(context: BuildContext): Promise<Program>;
}
