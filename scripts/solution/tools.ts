// Runs the compilers and other tools of one build, in a sandbox if the program is contained.

import type { Limits, Run } from "../base/run.ts";
import { describeExit } from "../match/verdict.ts";
import type { Text } from "../messages/message.ts";
import { temporaryVariables, withFixedWorld } from "../process/environment.ts";
import { launch } from "../process/launch.ts";
import { Mounts, type Visibility } from "../process/mounts.ts";
import { inSandbox, removeTraps } from "../process/sandbox.ts";
import { discardAll, scratchFolder } from "../process/scratch.ts";
import { CompileError, type ToolCommand, type ToolRun } from "./language.ts";
import type { World } from "./world.ts";

export const TOOL_LIMITS: Limits = { timeout: 300, maxOutput: 16 };

export class Tools {
  readonly #cancel: AbortSignal | undefined;
  readonly #planWorld: (() => World) | undefined;
  /** The folders that belong to the build. A sandbox lets the tools write only in these. */
  readonly #folders: string[] = [];
  #sandboxFolders: Record<"home" | "temporary", string> | undefined;
  #mounts: Mounts | undefined;

  /**
   * Pass `planWorld` to run the tools in a sandbox. Otherwise they use the user's caches and
   * settings.
   */
  constructor(cancel?: AbortSignal, planWorld?: () => World) {
    this.#cancel = cancel;
    this.#planWorld = planWorld;
  }

  get isSandboxed(): boolean {
    return this.#planWorld !== undefined;
  }

  /** Makes the folder part of the build: the tools may write in it, and `discard` removes it. */
  own(folder: string): string {
    this.#folders.push(folder);
    this.#mounts = undefined;
    return folder;
  }

  discard(): Promise<void> {
    return discardAll(this.#folders.splice(0));
  }

  /** Whether the tools could read this path. Our own process must not read more than they could. */
  mayRead(path: string): boolean {
    const visibility = this.#planWorld?.().visibility;
    if (!visibility) return true;
    this.#mounts ??= this.#mount(visibility);
    return this.#mounts.mayRead(path);
  }

  async run(command: ToolCommand): Promise<ToolRun> {
    const { environment, visibility } = this.#planWorld?.() ?? {};
    if (!environment || !visibility) return this.runUncontained(command);
    this.#sandboxFolders ??= {
      home: this.own(scratchFolder("home")),
      temporary: this.own(scratchFolder("tmp")),
    };
    const { home, temporary } = this.#sandboxFolders;
    const mounts = this.#mount(visibility, command.readable);
    const writable = this.#folders.map((folder) => ({ folder }));
    const system = ["/tmp", "/dev/shm"].map((at) => ({ folder: temporary, at }));
    const run = await launch(inSandbox(command, mounts, [...system, ...writable]), TOOL_LIMITS, {
      environment: { ...withFixedWorld(environment, home), ...temporaryVariables(temporary) },
      cancel: this.#cancel,
    });
    // We never read the home and temporary folders.
    for (const folder of this.#folders)
      if (folder !== home && folder !== temporary) removeTraps(folder, mounts);
    return toToolRun(run, command);
  }

  async runUncontained(command: ToolCommand): Promise<ToolRun> {
    return toToolRun(await launch(command, TOOL_LIMITS, { cancel: this.#cancel }), command);
  }

  #mount({ readable, hidden }: Visibility, more: readonly string[] = []): Mounts {
    return new Mounts({ readable: [...readable, ...this.#folders, ...more], hidden });
  }
}

export function toToolRun(run: Run, { program }: ToolCommand): ToolRun {
  const stdout = String(run.stdout);
  const stderr = String(run.stderr);
  if (run.exit === 0) return { stdout, stderr };
  const output = `${stderr}${stdout}`.trim();
  const ending: Text[] = [{ kind: "tool-failed", name: program }, describeExit(run, TOOL_LIMITS)];
  const texts = output && !run.stoppedFor ? [output] : [...ending, output].filter(Boolean);
  return { stdout, stderr, error: new CompileError(...texts) };
}
