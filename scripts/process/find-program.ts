import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, resolve } from "node:path";

/** The file that a shell would run for this name or path. */
export function findProgram(name: string): string | undefined {
  const folders = basename(name) === name ? (process.env.PATH ?? "").split(delimiter) : ["."];
  const endings = process.platform === "win32" ? [".exe", ".cmd", ".bat", ""] : [""];
  return folders
    .flatMap((folder) => endings.map((ending) => resolve(folder, name + ending)))
    .find(isExecutable);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
