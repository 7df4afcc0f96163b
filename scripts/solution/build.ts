import { statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { shortPath } from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import { isRefusal, Refusal, reasonsOf } from "../base/refusal.ts";
import { MIB } from "../base/run.ts";
import type { Message } from "../messages/message.ts";
import { Copy } from "../process/copies.ts";
import { discard, scratchFolder } from "../process/scratch.ts";
import type { Built } from "./built.ts";
import { contentsOf, MOST_COPIED, surroundingsOf } from "./contents.ts";
import { SeveralPrograms, wasAChoice } from "./entry.ts";
import { type BuildContext, type BuildOptions, CompileError, type EntryPoint } from "./language.ts";
import {
  buildToReuse,
  folderOf,
  inOwnNames,
  movedInto,
  PrivateFolder,
  replaceTexts,
  withOwnNames,
} from "./private-folder.ts";
import {
  type CommandSolution,
  fromSource,
  requireProgram,
  type Solution,
  type SourceSolution,
} from "./solution.ts";
import { isOneOfSeveral, ownFiles, siblingsOf } from "./sources.ts";
import {
  manifestFor,
  missingDependency,
  requireTool,
  requireToolchain,
  runTool,
} from "./toolchain.ts";

/** Where the programs of one command are built and run. */
export interface Placement {
  readonly cancel?: AbortSignal;
  /** The cases' files and folders, which no private copy of a solution's folder holds. */
  readonly without?: readonly string[];
  /** The folders of cases. One that lies beside a solution's folder is not linked beside its copy. */
  readonly caseFolders?: readonly string[];
  /** Whether a program that would run where it is gets a private folder too. */
  readonly isolate?: boolean;
  /** Whether the program is to run in the user's own folder, so that a `kata.json` builds there. */
  readonly inPlace?: boolean;
}

/** Builds each program once, and keeps it until it is disposed of. */
export class Builds {
  /** Every file that a build was seen to depend on. */
  readonly imports = new Set<string>();
  readonly #builds = new Map<Solution, Promise<Built | CompileError>>();
  readonly #notes = new Map<Solution, readonly Message[]>();
  /** What frees the disk of each program. */
  readonly #chores = new Map<Solution, (() => void)[]>();
  readonly #placement: Placement;
  readonly #without: ReadonlySet<string>;

  constructor(placement: Placement = {}) {
    this.#placement = placement;
    this.#without = new Set(placement.without?.map((path) => resolve(path)));
  }

  /** The command that runs the program. The options of the first call hold for the later ones. */
  of(solution: Solution, options: BuildOptions = {}): Promise<Built | CompileError> {
    const build = this.#builds.get(solution) ?? this.#build(solution, options);
    this.#builds.set(solution, build);
    return build;
  }

  /** What was chosen in building those of the user's programs that have been built. */
  notesOn(solutions: readonly Solution[]): Message[] {
    const notes = solutions.flatMap((one) => (one.role ? [] : (this.#notes.get(one) ?? [])));
    return [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()];
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.#builds.keys()].map((solution) => this.forget(solution)));
  }

  /** Frees the disk of a program that will not run again. */
  async forget(solution: Solution): Promise<void> {
    await Promise.allSettled([this.#builds.get(solution)]);
    this.#builds.delete(solution);
    for (const chore of this.#chores.get(solution) ?? []) chore();
    this.#chores.delete(solution);
  }

  async #build(solution: Solution, options: BuildOptions): Promise<Built | CompileError> {
    if (solution.kind === "missing") throw solution.refusal;
    const built = await this.#buildPrivately(solution, options).catch((error) => {
      // A file that cannot be read is this program's problem, and no reason to stop the others.
      throw isRefusal(error) ? new Refusal(...withOwnNames(reasonsOf(error))) : error;
    });
    for (const file of built.imports ?? []) this.imports.add(file);
    this.#notes.set(solution, built.notes);
    return built;
  }

  async #buildPrivately(
    solution: SourceSolution | CommandSolution,
    options: BuildOptions,
  ): Promise<Built | CompileError> {
    const { cancel, inPlace } = this.#placement;
    const isolate = this.#placement.isolate || solution.isolate;
    const isCommand = solution.kind === "command";
    if (isCommand && (inPlace || (solution.isAsTyped && !isolate)))
      return Object.assign(await buildCommand(solution, cancel), { runsInPlace: true });

    const out = scratchFolder("build");
    const chores = [() => discard(out)];
    this.#chores.set(solution, chores);
    const original = folderOf(solution, this.#without);
    const { contents, isWhole } = contentsOf(original);
    const runsInPlace = !isWhole && !isolate;

    const replaced = isCommand ? [] : replaceTexts(solution, contents);
    const earlier = isCommand ? undefined : buildToReuse(solution);
    // Compilers write only in `out`. A copy is for other text, or for a build that is the user's own.
    const needsCopy = !earlier && (replaced.length > 0 || (original.isForBuild && !runsInPlace));
    const copy = needsCopy ? new Copy(contents, surroundingsOf(original)) : undefined;
    if (copy) chores.push(() => discard(copy.folder));
    const moved = copy ? movedInto(copy, solution, replaced) : solution;
    const made = await (moved.kind === "command"
      ? buildCommand(moved, cancel)
      : (earlier ?? buildSource(moved, options, { out, chores, cancel })));

    const own = (text: string): string => inOwnNames(text, replaced);
    const notes = withOwnNames(made.notes, replaced);
    const imports = made.imports?.map(own);
    if (made instanceof CompileError) {
      const error = new CompileError(...withOwnNames(made.texts, replaced));
      return Object.assign(error, { notes, imports: imports ?? [] });
    }
    const [main, warnings] = [made.main, made.warnings].map((text) => text && own(text));
    const built = { ...made, notes, imports, main, warnings, replaced };
    if (inPlace) return built;
    if (runsInPlace) {
      notes.push({ kind: "too-large-to-copy", path: shortPath(original.root), ...MOST_COPIED });
      return { ...built, cwd: original.root, runsInPlace };
    }
    const folder = copy ? { ...folderOf(moved, this.#without), isForBuild: false } : original;
    // The user's own build leaves the program in its copy, so each run starts from that.
    const privateFolder =
      isCommand && copy
        ? new PrivateFolder(folder, contentsOf(folder).contents, built, out)
        : new PrivateFolder(folder, contents, built, out, copy);
    chores.push(() => privateFolder.discard());
    return { ...built, privateFolder };
  }
}

async function buildCommand(
  { command, build }: CommandSolution,
  cancel?: AbortSignal,
): Promise<Built | CompileError> {
  if (!build) return { ...command, notes: [] };
  const { error, stderr } = await runTool(build, cancel);
  if (error) await requireTool(build, cancel);
  if (error) return error;
  requireProgram(command);
  return { ...command, notes: [], warnings: warningsIn([stderr]) };
}

interface Site {
  /** An empty folder for what is built. */
  readonly out: string;
  readonly chores: (() => void)[];
  readonly cancel?: AbortSignal;
  /** Whether this build is the trial of a toolchain. */
  readonly isTrial?: boolean;
}

async function buildSource(
  solution: SourceSolution,
  options: BuildOptions,
  { out, chores, cancel, isTrial }: Site,
): Promise<Built | CompileError> {
  const { language, source, tool, path } = solution;
  const { root, isFolder } = source;
  const entryAt = (main: string): EntryPoint => ({
    main,
    files: [main, ...(isFolder ? siblingsOf(main, language) : [])],
  });
  let entry = entryAt(source.main);
  const [notes, remarks]: [Message[], string[]] = [[], []];

  const context: BuildContext = {
    ...source,
    ...entry,
    ...options,
    out,
    tool,
    attempt(args, overrides = {}) {
      // A compiler that we stop cannot tidy up, so its temporary files go among ours.
      const env = { TMPDIR: out, ...language.offline, ...overrides.env };
      const command = { program: tool, args, cwd: dirname(entry.main), ...overrides, env };
      return runTool(command, cancel);
    },
    async run(args, overrides) {
      const { stdout, stderr, error } = await context.attempt(args, overrides);
      if (error) throw error;
      remarks.push(stderr);
      return stdout;
    },
    choose(programs) {
      if (programs.length > 1) throw new SeveralPrograms(path, programs);
      entry = entryAt(programs[0] ?? source.main);
      return entry;
    },
    allFiles: () => ownFiles(source, language),
    discardLater: (folder) => void chores.push(() => discard(folder)),
    note: (message) => void notes.push(message),
    leaveOut(files) {
      const names = files.map((file) => shortPath(file));
      if (names.length > 0) notes.push({ kind: "files-left-out", names });
    },
    declaredImports(pattern) {
      if (!manifestFor(solution)) return [];
      const matches = entry.files.flatMap((file) => [...readSource(file).matchAll(pattern)]);
      const names = new Set(matches.map((match) => match[1] as string));
      return [...names].filter((name) => manifestFor(solution, name));
    },
  };

  const program = await language.build(context).catch(async (error) => {
    if (!(error instanceof CompileError)) throw error;
    const refusal = fullDisk(error.message, out) ?? missingDependency(solution, error.message);
    if (refusal) throw refusal;
    const buildStarter = (folder: string): Promise<Built | CompileError> => {
      const site = { out: scratchFolder("build"), chores, cancel, isTrial: true };
      return buildSource(fromSource(folder), options, site);
    };
    // An edit is made only to a program that builds.
    if (!isTrial && !solution.edit)
      await requireToolchain(language, dirname(entry.main), error, buildStarter, cancel);
    if (isOneOfSeveral(source, language))
      notes.push({ kind: "name-the-folder", path: shortPath(root) });
    return error;
  });
  const { main } = entry;
  const imports = program instanceof CompileError ? undefined : program.imports;
  if (isFolder && wasAChoice(root, main, imports))
    notes.unshift({ kind: "entry-point", file: shortPath(main) });
  return program instanceof CompileError
    ? Object.assign(program, { notes })
    : { ...program, main, notes, warnings: warningsIn([...remarks, program.warnings ?? ""]) };
}

function warningsIn(outputs: readonly string[]): string | undefined {
  return outputs.filter((output) => /warning/i.test(output)).join("") || undefined;
}

/** A compiler removes what it could not finish, so the disk may have some room again by now. */
function fullDisk(message: string, out: string): Refusal | undefined {
  const { bavail, bsize, blocks } = statfsSync(out);
  const free = blocks > 0 ? bavail * bsize : Infinity;
  const saysSo = /no space left|not enough space|ENOSPC/i.test(message);
  const isFull = free < (saysSo ? 256 * MIB : MIB / 16) || /disk quota exceeded/i.test(message);
  if (!isFull) return undefined;
  return new Refusal({ kind: "build-disk-full", path: tmpdir() }, { kind: "make-room-to-build" });
}
