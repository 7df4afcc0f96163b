// The build of one program, from its files to the workers that run it.

import { shortenPath } from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import { type Contents, Copy } from "../process/copies.ts";
import { userEnvironment } from "../process/environment.ts";
import type { Containment } from "../process/sandbox.ts";
import { scratchFolder } from "../process/scratch.ts";
import type { WorkerPlan } from "../process/worker.ts";
import { WorkerPool } from "../process/worker-pool.ts";
import type { Built, Compiled } from "./built.ts";
import { compileCommand, compileSource } from "./compile.ts";
import { type Folder, MOST_COPIED, planContents, planSurroundings } from "./contents.ts";
import { type BuildOptions, CompileError, type RunInstead } from "./language.ts";
import {
  describeFolder,
  inOwnNames,
  movedInto,
  nameToBuild,
  placeCommand,
  replaceTexts,
  withOwnNames,
} from "./private-folder.ts";
import { runProgram } from "./run.ts";
import type { CommandSolution, SourceSolution } from "./solution.ts";
import { TOOL_LIMITS, Tools, toToolRun } from "./tools.ts";
import { planWorld, type World } from "./world.ts";

type Found = SourceSolution | CommandSolution;

export interface BuildSetting extends Pick<Folder, "without" | "unlinked"> {
  readonly cancel?: AbortSignal;
  /** Whether a program that would run where it is gets a private folder too. */
  readonly isolate?: boolean;
  /** Whether the program is to run in the user's own folder, so that a `kata.json` builds there. */
  readonly inPlace?: boolean;
}

export class ProgramBuild {
  readonly #solution: Found;
  readonly #setting: BuildSetting;
  readonly #folder: Folder;
  readonly #tools: Tools;
  readonly #pools: WorkerPool[] = [];
  #ownWorkers: WorkerPool | undefined;
  #world: World | undefined;

  constructor(solution: Found, setting: BuildSetting) {
    this.#solution = solution;
    this.#setting = setting;
    this.#folder = { ...describeFolder(solution, setting.without), unlinked: setting.unlinked };
    const isSandboxed = solution.containment?.isSandboxed;
    this.#tools = new Tools(setting.cancel, isSandboxed ? () => this.#planWorld() : undefined);
  }

  async build(options: BuildOptions): Promise<Built | CompileError> {
    const solution = this.#solution;
    const { inPlace, isolate = solution.isolate } = this.#setting;
    if (solution.kind === "source") {
      return (await buildQuickEdit(solution)) ?? this.#buildWithCopy(options);
    }
    if (!inPlace && (!solution.isAsTyped || isolate)) return this.#buildWithCopy(options);
    const compiled = await compileCommand(solution, this.#tools);
    return compiled instanceof CompileError ? compiled : this.#placeInPlace(compiled);
  }

  isTooLargeToCopy(isWhole: boolean = planContents(this.#folder).isWhole): boolean {
    const { isolate = this.#solution.isolate } = this.#setting;
    return !isWhole && !isolate && !this.#solution.containment;
  }

  /** Ends the program's workers, and frees its disk. */
  async dispose(): Promise<void> {
    await Promise.all([
      ...this.#pools.splice(0).map((pool) => pool.close()),
      this.#tools.discard(),
    ]);
  }

  async #buildWithCopy(options: BuildOptions): Promise<Built | CompileError> {
    const solution = this.#solution;
    const { inPlace } = this.#setting;
    const tools = this.#tools;
    const out = tools.own(scratchFolder("build"));
    const { contents, isWhole } = planContents(this.#folder);
    const isTooLarge = this.isTooLargeToCopy(isWhole);
    const replaced = solution.kind === "source" ? replaceTexts(solution, contents) : [];

    // Compilers write only in `out`. The build needs a copy only for replaced text, or for a
    // kata.json.
    const needsCopy = replaced.length > 0 || (this.#folder.isForBuild && !isTooLarge);
    const copy = needsCopy ? new Copy(contents, planSurroundings(this.#folder)) : undefined;
    if (copy) tools.own(copy.folder);
    const moved = copy ? movedInto(copy, solution, replaced) : solution;
    const canShareWorker = tools.isSandboxed && solution.language?.isInterpreted && !copy;
    const runInstead = canShareWorker ? this.#makeRunInstead(contents, out) : undefined;
    const compiled = withOwnPaths(
      moved.kind === "command"
        ? await compileCommand(moved, tools)
        : await compileSource(moved, { ...options, runInstead }, out, tools),
      replaced,
    );
    if (compiled instanceof CompileError) return compiled;
    if (inPlace) return { ...this.#placeInPlace(compiled), replaced };
    if (isTooLarge) {
      const { root } = this.#folder;
      const note = { kind: "too-large-to-copy", path: shortenPath(root), ...MOST_COPIED } as const;
      const notes = [...compiled.notes, note];
      return { ...this.#placeInPlace({ ...compiled, notes, cwd: root }), replaced };
    }

    const folder = {
      ...this.#folder,
      ...describeFolder(moved, this.#folder.without),
      isForBuild: false,
    };
    // The user's own build leaves the program in its copy, so each run starts from that.
    const files = moved.kind === "command" && copy ? planContents(folder).contents : contents;
    const ownFolders = copy ? [out, copy.folder] : [out];
    return { ...this.#placeInCopies(compiled, folder, files, out, ownFolders), replaced };
  }

  #makeRunInstead(files: Contents, out: string): RunInstead {
    return async (program, { main, script }, args) => {
      const built = this.#placeInCopies({ ...program, notes: [] }, this.#folder, files, out, [out]);
      const changes: Contents = new Map([[main, { kind: "text", text: readSource(script) }]]);
      const call = { args, limits: TOOL_LIMITS, cancel: this.#setting.cancel };
      return toToolRun(await runProgram({ ...built, changes }, call), program);
    };
  }

  #placeInPlace(compiled: Compiled): Built {
    const workers = this.#openPool(this.#planWorkers(this.#solution.containment));
    return { ...compiled, workers, commandIn: () => compiled, runsInPlace: true };
  }

  #placeInCopies(
    compiled: Compiled,
    folder: Folder,
    files: Contents,
    out: string,
    ownFolders: readonly string[],
  ): Built {
    const solution = this.#solution;
    const { builtFiles, commandIn } = placeCommand(compiled, folder.root, out);
    const editWorkers = findEditWorkers(solution);
    if (editWorkers) {
      const changes = new Map([...listEditedFile(solution), ...builtFiles]);
      return { ...compiled, workers: editWorkers, commandIn, changes };
    }

    const contents = new Map([...files, ...builtFiles]);
    const copy = { contents, surroundings: planSurroundings(folder) };
    const readable = [...ownFolders, ...(compiled.readable ?? [])];
    const openPool = (containment?: Containment): WorkerPool =>
      this.#openPool({ ...this.#planWorkers(containment, readable), copy });
    const poolsForEdits = new Map<boolean | undefined, WorkerPool>();
    function workersForEdits(file: string, containment?: Containment): WorkerPool | undefined {
      const kind = contents.get(nameToBuild(file))?.kind;
      if (kind !== "file" && kind !== "text") return undefined;
      const pool = poolsForEdits.get(containment?.isSandboxed) ?? openPool(containment);
      poolsForEdits.set(containment?.isSandboxed, pool);
      return pool;
    }
    this.#ownWorkers ??= openPool(solution.containment);
    return { ...compiled, workers: this.#ownWorkers, commandIn, workersForEdits };
  }

  #planWorkers(containment?: Containment, moreReadable: readonly string[] = []): WorkerPlan {
    const solution = this.#solution;
    if (solution.kind === "command" && solution.isAsTyped)
      return { environment: userEnvironment(), keepsUsersWorld: true };
    const isOwn = containment === solution.containment;
    const { environment, visibility } = isOwn ? this.#planWorld() : this.#planWorldFor(containment);
    if (!visibility) return { environment };
    const readable = [...visibility.readable, ...moreReadable];
    return { environment, visibility: { ...visibility, readable } };
  }

  #planWorld(): World {
    this.#world ??= this.#planWorldFor(this.#solution.containment);
    return this.#world;
  }

  #planWorldFor(containment: Containment | undefined): World {
    const solution = this.#solution;
    const tools =
      solution.kind === "source"
        ? [solution.tool]
        : [solution.command, solution.build ?? solution.command].map(({ program }) => program);
    const language = solution.kind === "source" ? solution.language : undefined;
    return planWorld({ root: this.#folder.root, language, tools, containment });
  }

  #openPool(plan: WorkerPlan): WorkerPool {
    const pool = new WorkerPool(plan);
    this.#pools.push(pool);
    return pool;
  }
}

/**
 * Returns the workers that the edits of one program share, or undefined if this is not such an
 * edit.
 */
function findEditWorkers(solution: Found): WorkerPool | undefined {
  if (solution.kind !== "source" || !solution.edit) return undefined;
  const { unedited, file } = solution.edit;
  return unedited?.workersForEdits?.(file, solution.containment);
}

function listEditedFile(solution: Found): Contents {
  const edit = solution.kind === "source" ? solution.edit : undefined;
  return new Map(edit && [[nameToBuild(edit.file), { kind: "text", text: edit.text }]]);
}

/** Builds an edit by replacing a few files. Returns undefined if the edit needs a whole build. */
async function buildQuickEdit(solution: SourceSolution): Promise<Built | CompileError | undefined> {
  const workers = findEditWorkers(solution);
  const { unedited, file = "", text = "" } = solution.edit ?? {};
  if (!workers || !unedited) return undefined;
  try {
    const rebuilt = solution.language.isInterpreted ? [] : await unedited.rebuild?.(file, text);
    if (!rebuilt) return undefined;
    const changes = listEditedFile(solution);
    for (const [path, code] of rebuilt) changes.set(path, { kind: "text", text: code });
    return { ...unedited, workers, changes };
  } catch (error) {
    if (error instanceof CompileError) return error;
    throw error;
  }
}

/** Returns the build's result, with the user's own paths in place of those of the copy. */
function withOwnPaths(
  made: Compiled | CompileError,
  replaced: readonly string[],
): Compiled | CompileError {
  const own = (text: string): string => inOwnNames(text, replaced);
  const notes = withOwnNames(made.notes, replaced);
  const imports = made.imports?.map(own);
  if (made instanceof CompileError) {
    const error = new CompileError(...withOwnNames(made.texts, replaced));
    return Object.assign(error, { notes, imports: imports ?? [] });
  }
  const main = made.main && own(made.main);
  const warnings = made.warnings && own(made.warnings);
  return { ...made, notes, imports, main, warnings };
}
