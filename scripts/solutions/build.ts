import { readFileSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { Refusal } from "../base/refusal.ts";
import { type Limits, MIB } from "../base/run.ts";
import { type Command, launch } from "../process/launch.ts";
import { discard, scratchFolder } from "../process/scratch.ts";
import { manifestFor, missingDependency } from "./dependencies.ts";
import { type Built, CompileError } from "./language.ts";
import type { Solution, SourceSolution } from "./solution.ts";
import { siblingsOf } from "./sources.ts";

const BUILD_LIMITS: Limits = { timeout: 300, maxOutput: 16 };
/** What Windows gives for a program that is only a link to the Store. */
const NOT_INSTALLED = 9009;

/** Builds each solution once, outside its own folder, and keeps it until it is disposed of. */
export class Builds {
  /** Every file that a build was seen to depend on. */
  readonly imports = new Set<string>();
  readonly #builds = new Map<Solution, Promise<Built | CompileError>>();
  readonly #folders: string[] = [];
  readonly #cancel: AbortSignal | undefined;

  constructor(cancel?: AbortSignal) {
    this.#cancel = cancel;
  }

  /** The command that runs one case. */
  of(solution: Solution): Promise<Built | CompileError> {
    const build = this.#builds.get(solution) ?? this.#build(solution);
    this.#builds.set(solution, build);
    return build;
  }

  async dispose(): Promise<void> {
    await Promise.allSettled(this.#builds.values());
    for (const folder of this.#folders) discard(folder);
  }

  async #build(solution: Solution): Promise<Built | CompileError> {
    if (solution.kind === "missing") throw solution.refusal;
    if (solution.kind === "command") return solution.command;
    const out = scratchFolder("build");
    this.#folders.push(out);
    const built = await build(solution, out, this.#cancel).catch((error) => {
      if (!(error instanceof CompileError)) throw error;
      const refusal = fullDisk(error.message, out) ?? missingDependency(solution, error.message);
      if (refusal) throw refusal;
      return error;
    });
    for (const file of built.imports ?? []) this.imports.add(file);
    return built;
  }
}

async function build(solution: SourceSolution, out: string, cancel?: AbortSignal): Promise<Built> {
  const { language, source, tool } = solution;
  const files = [source.main, ...(source.isFolder ? siblingsOf(source.main, language) : [])];
  let warnings = "";

  async function run(args: readonly string[], overrides: Partial<Command> = {}): Promise<string> {
    // A compiler that we stop cannot tidy up, so its temporary files go among ours.
    const env = { TMPDIR: out, ...overrides.env };
    const command = { program: tool, args, cwd: dirname(source.main), ...overrides, env };
    const { exit, stoppedFor, stdout, stderr } = await launch(
      command,
      BUILD_LIMITS,
      undefined,
      cancel,
    );
    if (exit === NOT_INSTALLED)
      throw new Refusal(`${language.name} is not installed: ${tool} only offers it`);
    if (exit !== 0) {
      const ending = stoppedFor ? `was stopped (${stoppedFor})` : `failed (${exit})`;
      throw new CompileError(`${stderr}${stdout}`.trim() || `${command.program} ${ending}`);
    }
    if (/warning/i.test(String(stderr))) warnings += stderr;
    return String(stdout);
  }

  function declaredImports(pattern: RegExp): string[] {
    if (!manifestFor(solution)) return [];
    const matches = files.flatMap((file) => [...readFileSync(file, "utf8").matchAll(pattern)]);
    const names = new Set(matches.map((match) => match[1] as string));
    return [...names].filter((name) => manifestFor(solution, name));
  }

  const built = await language.build({ ...source, files, out, tool, run, declaredImports });
  return { ...built, warnings: warnings || undefined };
}

/** A compiler removes what it could not finish, so the disk may have some room again by now. */
function fullDisk(message: string, out: string): Refusal | undefined {
  const { bavail, bsize, blocks } = statfsSync(out);
  const free = blocks > 0 ? bavail * bsize : Infinity;
  const saysSo = /no space left|not enough space|ENOSPC/i.test(message);
  const isFull = free < (saysSo ? 256 * MIB : MIB / 16) || /disk quota exceeded/i.test(message);
  if (!isFull) return undefined;
  return new Refusal(
    `the disk that holds the temporary folder ${tmpdir()} is full (no space left), so nothing can be built`,
    "make room on it, or set TMPDIR to another folder",
  );
}
