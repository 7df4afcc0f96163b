// execa starts every program.

import type { ChildProcess } from "node:child_process";
import type { Options } from "execa";
import { Refusal } from "../base/refusal.ts";

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: Record<string, string | undefined>;
  readonly cwd?: string;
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
  { program, args, env, cwd }: Command,
  how: Pick<Options, "detached" | "ipc"> & { stdio: "ignore" | (number | "pipe" | "inherit")[] },
): Promise<{ child: ChildProcess; pid: number }> {
  try {
    const { execa } = library ?? (await import("execa"));
    // execa takes any open file, though its types know only the first ten.
    const child = execa(program, args, { env, cwd, ...BARE, ...how } as Options);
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
