import { isRefusal, listReasons, Refusal } from "../base/refusal.ts";
import { DEFAULT_LIMITS } from "../base/run.ts";
import type { Message } from "../messages/message.ts";
import type { Containment } from "../process/sandbox.ts";
import type { Built } from "./built.ts";
import { spellPaths } from "./contents.ts";
import { type BuildOptions, CompileError, type Language } from "./language.ts";
import { withOwnNames } from "./private-folder.ts";
import { type BuildSetting, ProgramBuild } from "./program-build.ts";
import { runProgram } from "./run.ts";
import {
  type CommandSolution,
  fromSource,
  type Solution,
  type SourceSolution,
} from "./solution.ts";
import { findLanguageOfTool, requireStarter } from "./toolchain.ts";

/** Where the programs of one command are built and run. */
export interface Placement extends Pick<BuildSetting, "cancel" | "isolate" | "inPlace"> {
  /** The cases' files and folders, which no private copy of a solution's folder holds. */
  readonly without?: readonly string[];
  /**
   * The folders of cases. If such a folder lies beside a solution's, the copy gets no link to it.
   */
  readonly caseFolders?: readonly string[];
  /** Whether there are only a few runs, so that a quick build matters more than a quick program. */
  readonly quickStart?: boolean;
}

/** Builds each program once, and keeps it until it is disposed of. */
export class Builds {
  /** Every file that a build was seen to depend on. */
  readonly imports = new Set<string>();
  readonly #results = new Map<Solution, Promise<Built | CompileError>>();
  readonly #builds = new Map<Solution, ProgramBuild>();
  readonly #notes = new WeakMap<Solution, readonly Message[]>();
  /** The languages in which a program has been seen to work in the sandbox. */
  readonly #working = new Set<string>();
  readonly #placement: Placement;
  #setting: BuildSetting | undefined;

  constructor(placement: Placement = {}) {
    this.#placement = placement;
  }

  /** Builds the program, or returns the result of its earlier build. */
  build(solution: Solution): Promise<Built | CompileError> {
    const result = this.#results.get(solution) ?? this.#buildAnew(solution);
    this.#results.set(solution, result);
    return result;
  }

  /** Whether the program's folder is too large to copy. This builds nothing. */
  runsInPlace(solution: SourceSolution): boolean {
    return this.#prepare(solution).isTooLargeToCopy();
  }

  /**
   * Returns the notes from the builds of the user's solutions, such as which file was chosen as the
   * main one.
   */
  notesOn(solutions: readonly Solution[]): Message[] {
    const notes = solutions.flatMap((one) => (one.role ? [] : (this.#notes.get(one) ?? [])));
    return [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()];
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.#results.keys()].map((solution) => this.forget(solution)));
  }

  /** Ends the workers of a program that will not run again, and frees its disk. */
  async forget(solution: Solution): Promise<void> {
    await Promise.allSettled([this.#results.get(solution)]);
    const build = this.#builds.get(solution);
    this.#results.delete(solution);
    this.#builds.delete(solution);
    await build?.dispose();
  }

  async #buildAnew(solution: Solution): Promise<Built | CompileError> {
    if (solution.kind === "missing") throw solution.refusal;
    // An edit is run only a few times, and nobody times it.
    const isEdit = solution.kind === "source" && solution.edit !== undefined;
    const options = {
      asserts: solution.hasAsserts,
      quickStart: this.#placement.quickStart || isEdit,
    };
    const build = this.#prepare(solution);
    this.#builds.set(solution, build);
    const built = await build.build(options).catch((error) => {
      // A file that cannot be read is this program's problem, and no reason to stop the others.
      throw isRefusal(error) ? new Refusal(...withOwnNames(listReasons(error))) : error;
    });
    for (const file of built.imports ?? []) this.imports.add(file);
    this.#notes.set(solution, built.notes);
    return this.#withToolchainCheck(solution, built, options);
  }

  #prepare(solution: SourceSolution | CommandSolution): ProgramBuild {
    const { without, caseFolders, cancel, isolate, inPlace } = this.#placement;
    // A command that runs in place needs no list of the cases' files, which may be very long.
    const needsNoCopy =
      solution.kind === "command" && solution.isAsTyped && !solution.isolate && !isolate;
    if (needsNoCopy) return new ProgramBuild(solution, { cancel, without: new Set() });
    this.#setting ??= {
      cancel,
      isolate: isolate || undefined,
      inPlace,
      without: spellPaths(without),
      unlinked: spellPaths(caseFolders),
    };
    return new ProgramBuild(solution, this.#setting);
  }

  /**
   * Makes sure that a failure is the program's fault. If our starter fails too, the toolchain is to
   * blame.
   */
  async #withToolchainCheck(
    solution: SourceSolution | CommandSolution,
    built: Built | CompileError,
    options: BuildOptions,
  ): Promise<Built | CompileError> {
    const { containment } = solution;
    const isSource = solution.kind === "source";
    const language = isSource ? solution.language : findLanguageOfTool(solution.command);
    if (!language) return built;
    const requireIt = (): Promise<void> => this.#requireStarter(language, containment, options);
    if (!containment?.isSandboxed) {
      // The toolchain has already built the original of an edit, so it is known to work.
      if (built instanceof CompileError && isSource && !solution.edit) await requireIt();
      return built;
    }
    const checkToolchain = async (hasSucceeded: boolean): Promise<void> => {
      if (hasSucceeded) this.#working.add(language.name);
      if (!this.#working.has(language.name)) await requireIt();
    };
    if (!(built instanceof CompileError)) return { ...built, checkToolchain };
    await checkToolchain(false);
    return built;
  }

  #requireStarter(
    language: Language,
    containment: Containment | undefined,
    options: BuildOptions,
  ): Promise<void> {
    const isSandboxed = containment?.isSandboxed === true;
    const name = isSandboxed ? containment.kind : "";
    return requireStarter(language, { name, isSandboxed }, async (folder) => {
      const build = this.#prepare({ ...fromSource(folder), containment });
      try {
        const built = await build.build(options);
        if (built instanceof CompileError) return built.message;
        if (!isSandboxed) return undefined;
        const { exit, stderr } = await runProgram(built, { limits: DEFAULT_LIMITS });
        return exit === 0 ? undefined : String(stderr);
      } finally {
        await build.dispose();
      }
    });
  }
}
