import { mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { orNothing } from "../base/refusal.ts";
import { removeAll } from "../base/write.ts";
import { atExit } from "./exit.ts";

let folder: string | undefined;
let pathsGiven = 0;

/** Our temporary folder, which goes when this process does. */
export function scratchRoot(): string {
  if (!folder) atExit(() => folder && discard(folder));
  folder ??= realpathSync(mkdtempSync(join(tmpdir(), "kata-")));
  return folder;
}

export function scratchPath(name: string): string {
  return join(scratchRoot(), `${name}-${pathsGiven++}`);
}

export function scratchFolder(name: string): string {
  const path = scratchPath(name);
  mkdirSync(path);
  return path;
}

/** A solution may leave what cannot be removed, and that is no reason to lose its verdict. */
export function discard(path: string): void {
  orNothing(() => removeAll(path));
}
