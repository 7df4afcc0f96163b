// Code that the user did not write runs inside bubblewrap.

import { chmodSync, lstatSync, readdirSync } from "node:fs";
import { sep } from "node:path";
import { quoteLines, Refusal, tryOrUndefined } from "../base/refusal.ts";
import { removeAll } from "../base/write.ts";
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
  // The program has no network, and cannot see or signal any other process.
  "--unshare-all",
  // Root would otherwise keep the right to mount the disk again.
  ...["--cap-drop", "ALL"],
  // The program is process 1. When it ends, Linux ends all the others before we hear of it.
  "--as-pid-1",
  "--die-with-parent",
];

/**
 * Wraps the command, so that it runs in a new sandbox. `options` are more arguments for bubblewrap.
 */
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

/**
 * This script passes only if it is process 1, can write in /tmp alone, and cannot see the folder
 * `$1`.
 */
const PROBE = '[ $$ = 1 ] && : > /tmp/probe && ! [ -e "$1" ] && ! mkdir /probe 2> /dev/null';
const probes = new Map<string, Promise<readonly Text[] | undefined>>();

/** Returns the sentences that say why there is no sandbox here, or undefined if there is one. */
export async function findSandboxProblem(): Promise<readonly Text[] | undefined> {
  if (process.platform !== "linux") return [{ kind: "sandbox-needs-linux" }];
  const bwrap = findProgram("bwrap");
  if (!bwrap) return [{ kind: "no-bubblewrap" }, "  sudo apt install bubblewrap"];
  const probe = probes.get(bwrap) ?? runProbe();
  probes.set(bwrap, probe);
  return probe;
}

/** Tries the sandbox once. Many systems have bubblewrap, and still forbid what it does. */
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
  // A folder that cannot be listed could hide a link from us.
  tryOrUndefined(() => chmodSync(folder, 0o755));
  for (const name of tryOrUndefined(() => readdirSync(folder, "buffer")) ?? []) {
    const path = Buffer.concat([Buffer.from(folder), Buffer.from(sep), name]);
    // Another tool of the same build may still be running, and may just have removed the file.
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats || stats.isFile()) continue;
    if (stats.isDirectory()) removeTraps(path, mounts);
    else if (!stats.isSymbolicLink() || !mounts.mayRead(String(path))) removeAll(path);
  }
}
