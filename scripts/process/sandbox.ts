// Code that the user did not write runs inside bubblewrap.

import { lstatSync, readdirSync, unlinkSync } from "node:fs";
import { sep } from "node:path";
import { quoteLines, Refusal, tryOrUndefined } from "../base/refusal.ts";
import type { Text } from "../messages/message.ts";
import { findProgram } from "./find-program.ts";
import { launch } from "./launch.ts";
import { Mounts, SYSTEM_FOLDERS, type Writable } from "./mounts.ts";
import { scratchFolder, scratchRoot } from "./scratch.ts";
import type { Command } from "./start.ts";

/** How a program that the user did not write is kept from their files. */
export interface Containment {
  /** An edit may read what its original may. A submission sees only its own files and the tools. */
  readonly kind: "edit" | "submission";
  /** False if the user trusts the program, or if it can do no more than read and print. */
  readonly isSandboxed: boolean;
  /** Files and folders that a submission must not read, even if they lie among the tools. */
  readonly hidden?: readonly string[];
  /** Decides the order of Python's sets, so that a grade can be repeated. */
  readonly seed?: number;
}

const ISOLATION = [
  // No network, and no other process to see or to signal.
  "--unshare-all",
  // Root would otherwise keep the right to mount the disk again.
  ...["--cap-drop", "ALL"],
  // When process 1 ends, Linux ends all the others before it lets us know.
  "--as-pid-1",
  "--die-with-parent",
];

/** The command that runs this one in a new sandbox. `options` are more of bubblewrap's own. */
export function inSandbox(
  command: Command,
  mounts: Mounts,
  writable: readonly Writable[],
  options: readonly string[] = [],
): Command {
  const { program, args, cwd = "/", env, needsStack } = command;
  const setting = [...ISOLATION, ...options, ...mounts.toArguments(writable), "--chdir", cwd];
  return { program: "bwrap", args: [...setting, "--", program, ...args], env, needsStack };
}

/** Passes only as process 1, with a folder to write in, and with the folder in `$1` out of sight. */
const PROBE = '[ $$ = 1 ] && : > /tmp/probe && ! [ -e "$1" ] && ! mkdir /probe 2> /dev/null';
const probes = new Map<string, Promise<readonly Text[] | undefined>>();

/** Why there is no sandbox here and how to get one, or nothing if there is one. */
export async function findSandboxProblem(): Promise<readonly Text[] | undefined> {
  if (process.platform !== "linux") return [{ kind: "sandbox-needs-linux" }];
  const bwrap = findProgram("bwrap");
  if (!bwrap) return [{ kind: "no-bubblewrap" }, "  sudo apt install bubblewrap"];
  const probe = probes.get(bwrap) ?? runProbe();
  probes.set(bwrap, probe);
  return probe;
}

/** Many systems have bubblewrap and forbid what it does. Only running it can tell. */
async function runProbe(): Promise<readonly Text[] | undefined> {
  const folder = scratchFolder("probe");
  const mounts = new Mounts({ readable: SYSTEM_FOLDERS, hidden: [scratchRoot()] });
  const command = { program: "/bin/sh", args: ["-c", PROBE, "sh", folder] };
  const sandboxed = inSandbox(command, mounts, [{ folder, at: "/tmp" }]);
  const said = await launch(sandboxed, { timeout: 30, maxOutput: 1 }).then(
    ({ exit, stderr }) => (exit === 0 ? undefined : quoteLines(String(stderr) || `exit ${exit}`)),
    (error) => (error instanceof Refusal ? error.reasons : Promise.reject(error)),
  );
  return said && [{ kind: "sandbox-refused" }, ...said, { kind: "allow-sandbox" }];
}

/**
 * Our own process reads what a sandboxed build has left. So this removes each link to a file that
 * the build could not read itself, and each pipe, which would make us wait for ever.
 */
export function removeTraps(folder: string | Buffer, mounts: Mounts): void {
  for (const name of tryOrUndefined(() => readdirSync(folder, "buffer")) ?? []) {
    const path = Buffer.concat([Buffer.from(folder), Buffer.from(sep), name]);
    const stats = lstatSync(path);
    if (stats.isDirectory()) removeTraps(path, mounts);
    else if (!stats.isFile() && !(stats.isSymbolicLink() && mounts.mayRead(String(path))))
      unlinkSync(path);
  }
}
