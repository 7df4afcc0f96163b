import { existsSync, mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { rmdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tryOrUndefined } from "../base/refusal.ts";
import { removeAll, removeFiles } from "../base/write.ts";
import { atExit } from "./exit.ts";

let folder: string | undefined;
let pathsGiven = 0;

/** Returns kata's temporary folder, which is removed when this process ends. */
export function scratchRoot(): string {
  if (!folder) atExit(removeRoot);
  folder ??= realpathSync(mkdtempSync(join(tmpdir(), "kata-")));
  return folder;
}

/** A `discardAll` that is under way can remove a file first, and so make one try fail. */
function removeRoot(): void {
  for (let tries = 0; folder && tries < 3 && existsSync(folder); tries++) discard(folder);
}

export function scratchPath(name: string): string {
  return join(scratchRoot(), `${name}-${pathsGiven++}`);
}

export function scratchFolder(name: string): string {
  const path = scratchPath(name);
  mkdirSync(path);
  return path;
}

/** Removes the path, and ignores a failure. A program may leave files that cannot be removed. */
export function discard(path: string): void {
  tryOrUndefined(() => removeAll(path));
}

/**
 * Works as `discard` does, but lets other work go on. On some disks, each folder takes a
 * millisecond.
 */
export async function discardAll(paths: readonly string[]): Promise<void> {
  await Promise.allSettled(
    paths.map(async (path) => {
      for (const folder of removeFiles(path)) await rmdir(folder);
    }),
  );
}
