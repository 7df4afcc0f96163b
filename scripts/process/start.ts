// execa starts the tools and the servers. A worker starts its runs with Node's own `spawn`, which
// saves 1 ms on each.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Options } from "execa";
import { readProc } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import type { Run } from "../base/run.ts";

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: Record<string, string | undefined>;
  readonly cwd?: string;
  /** Whether the program needs a large stack. This takes effect only on Linux. */
  readonly needsStack?: boolean;
}

/** Contest judges allow a stack of this size, for deep recursion and large local arrays. */
export const STACK_KIB = 256 * 1024;
const RAISE_STACK = `ulimit -Ss ${STACK_KIB} 2>/dev/null || ulimit -Ss "$(ulimit -Hs)" 2>/dev/null; exec "$0" "$@"`;
let ownStack: string | undefined;

/** Returns the words to start. If our own stack limit is too low, a shell raises it first. */
function withStack({ program, args, needsStack }: Command): [string, readonly string[]] {
  if (!needsStack || process.platform !== "linux") return [program, args];
  ownStack ??= /^Max stack size +(\S+)/m.exec(readProc("self/limits"))?.[1];
  const isAmple = ownStack === "unlimited" || Number(ownStack) >= STACK_KIB * 1024;
  return isAmple ? [program, args] : ["/bin/sh", ["-c", RAISE_STACK, program, ...args]];
}

/** We read the streams and end the processes ourselves, so execa need not prepare for either. */
const BARE = { reject: false, buffer: false, cleanup: false, extendEnv: false } as const;

let library: typeof import("execa") | undefined;

/** Loads execa, which `runAtOnce` needs. A command that starts no program never loads it. */
export async function prepareToStart(): Promise<void> {
  library ??= await import("execa");
}

interface SpawnOptions {
  readonly stdio: "ignore" | readonly (number | "pipe" | "inherit")[];
  /** Whether the program leads a session of its own, so that one signal can end all of it. */
  readonly detached?: boolean;
}

/**
 * The child is a field of an object, because execa's child is a promise, and `await` would unwrap
 * it.
 */
export interface Started {
  readonly child: ChildProcess;
  readonly pid: number;
}

/** Starts a program with execa. `command.env` is the program's whole environment. */
export async function start(command: Command, options: SpawnOptions): Promise<Started> {
  const { program, env, cwd } = command;
  try {
    const { execa } = library ?? (await import("execa"));
    // execa takes any open file, though its types know only the first ten.
    const child = execa(...withStack(command), { env, cwd, ...BARE, ...options } as Options);
    if (child.pid === undefined) throw ((await child) as { cause?: unknown }).cause;
    return { child: child as ChildProcess, pid: child.pid };
  } catch (error) {
    throw cannotStart(program, (error as Error).message);
  }
}

/**
 * Starts a program with Node's `spawn`. On Windows it uses execa, which can also start a batch
 * file.
 */
export async function startQuickly(
  command: Command,
  stdio: readonly (number | "pipe")[],
): Promise<Started> {
  if (process.platform === "win32") return start(command, { stdio });
  const { program, env, cwd } = command;
  try {
    const child = spawn(...withStack(command), { env, cwd, stdio: [...stdio], detached: true });
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    return { child, pid: child.pid };
  } catch (error) {
    throw cannotStart(program, (error as Error).message);
  }
}

export function cannotStart(name: string, reason: string): Refusal {
  return new Refusal({ kind: "cannot-start", name, reason });
}

export function waitForExit(child: ChildProcess): Promise<Run["exit"]> {
  return new Promise((resolve) => {
    child.once("exit", (status, signal) => resolve(status ?? String(signal)));
  });
}

/** Runs a small tool of the system, even while we exit, and says whether it did its job. */
export function runAtOnce(program: string, args: readonly string[]): boolean {
  const options = { reject: false, stdio: "ignore", timeout: 5000 } as const;
  return library?.execaSync(program, args, options).failed === false;
}
