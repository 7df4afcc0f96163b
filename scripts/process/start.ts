// execa starts every program.

import type { ChildProcess } from "node:child_process";
import type { Options } from "execa";
import { readProc } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: Record<string, string | undefined>;
  readonly cwd?: string;
  /** Whether it gets a large stack. Only Linux sets that as a program starts. */
  readonly needsStack?: boolean;
}

/** As on contest judges, where deep recursion and large local arrays are usual. */
export const STACK_KIB = 256 * 1024;
const RAISE_STACK = `ulimit -Ss ${STACK_KIB} 2>/dev/null || ulimit -Ss "$(ulimit -Hs)" 2>/dev/null; exec "$0" "$@"`;
let ownStack: string | undefined;

/** A program inherits our limit, so a shell comes first only if that is too low. */
function withStack({ program, args, needsStack }: Command): [string, readonly string[]] {
  if (!needsStack || process.platform !== "linux") return [program, args];
  ownStack ??= /^Max stack size +(\S+)/m.exec(readProc("self/limits"))?.[1];
  const isAmple = ownStack === "unlimited" || Number(ownStack) >= STACK_KIB * 1024;
  return isAmple ? [program, args] : ["/bin/sh", ["-c", RAISE_STACK, program, ...args]];
}

/** We read the streams and end the processes ourselves, so execa need not prepare for either. */
const BARE = { reject: false, buffer: false, cleanup: false, extendEnv: false } as const;

let library: typeof import("execa") | undefined;

/** Call before the other two. A command that starts no program never waits for execa to load. */
export async function prepareToStart(): Promise<void> {
  library ??= await import("execa");
}

/** `env` is the program's whole environment. The child is wrapped, since execa's is a promise too. */
export async function start(
  command: Command,
  how: Pick<Options, "detached" | "ipc"> & { stdio: "ignore" | (number | "pipe" | "inherit")[] },
): Promise<{ child: ChildProcess; pid: number }> {
  const { program, env, cwd } = command;
  try {
    const { execa } = library ?? (await import("execa"));
    // execa takes any open file, though its types know only the first ten.
    const child = execa(...withStack(command), { env, cwd, ...BARE, ...how } as Options);
    if (child.pid === undefined) throw ((await child) as { cause?: unknown }).cause;
    return { child: child as ChildProcess, pid: child.pid };
  } catch (error) {
    throw new Refusal({
      kind: "cannot-start",
      name: program,
      reason: (error as Error).message,
    });
  }
}

/** Runs a small tool of the system, even while we exit, and says whether it did its job. */
export function runAtOnce(program: string, args: readonly string[]): boolean {
  const options = { reject: false, stdio: "ignore", timeout: 5000 } as const;
  return library?.execaSync(program, args, options).failed === false;
}
