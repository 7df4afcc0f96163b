import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { Refusal } from "../base/refusal.ts";

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: Record<string, string | undefined>;
  readonly cwd?: string;
}

interface Call {
  readonly command: string;
  readonly args: readonly string[];
  readonly options: SpawnOptions;
}

export class CannotStart extends Refusal {}

/** Gives the running program. execa would do this too, but it is slower to load than a case is to check. */
export async function start(
  { program, args, env, cwd }: Command,
  how: Pick<SpawnOptions, "stdio" | "detached">,
): Promise<ChildProcess & { readonly pid: number }> {
  const asked = { command: program, args, options: { ...how, env, cwd, windowsHide: true } };
  const call = process.platform === "win32" ? forWindows(asked) : asked;
  try {
    const child = spawn(call.command, call.args, call.options);
    // Node throws some failures, and sends the others as an event.
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    return child as ChildProcess & { readonly pid: number };
  } catch (error) {
    throw new CannotStart(`cannot start ${program}: ${(error as Error).message}`);
  }
}

/** Windows reads no `#!` line, and starts a batch file only through `cmd`, with its own quoting. */
function forWindows({ command, args, options }: Call): Call {
  const call: Call = createRequire(import.meta.url)("cross-spawn")._parse(command, args, options);
  // Without `/q`, a batch file's commands would be echoed into its output.
  return basename(call.command, ".exe") === "cmd" ? { ...call, args: ["/q", ...call.args] } : call;
}
