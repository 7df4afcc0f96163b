import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { killEverythingStarted } from "./tree.ts";

let folder: string | undefined;
let pathsGiven = 0;

/** A new path in a temporary folder, which goes when this process does. */
export function scratchPath(name: string): string {
  if (!folder) {
    cleanUpAtExit();
    folder = realpathSync(mkdtempSync(join(tmpdir(), "kata-")));
  }
  return join(folder, `${name}-${pathsGiven++}`);
}

export function scratchFolder(name: string): string {
  const path = scratchPath(name);
  mkdirSync(path);
  return path;
}

/** However this process ends, its children end first, and then its temporary files go. */
export function cleanUpAtExit(): void {
  if (process.listeners("exit").includes(cleanUp)) return;
  process.on("exit", cleanUp);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

function cleanUp(): void {
  killEverythingStarted();
  if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
