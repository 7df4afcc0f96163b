import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { atExit } from "./exit.ts";

let folder: string | undefined;
let pathsGiven = 0;

/** A new path in a temporary folder, which goes when this process does. */
export function scratchPath(name: string): string {
  if (!folder) {
    atExit(() => folder && discard(folder));
    folder = realpathSync(mkdtempSync(join(tmpdir(), "kata-")));
  }
  return join(folder, `${name}-${pathsGiven++}`);
}

export function scratchFolder(name: string): string {
  const path = scratchPath(name);
  mkdirSync(path);
  return path;
}

export function discard(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A solution may leave what cannot be removed, and that is no reason to lose its verdict.
  }
}
