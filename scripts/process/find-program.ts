import { accessSync, constants, lstatSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join, resolve } from "node:path";
import { isFile } from "../base/paths.ts";

/** The file that a shell would run for this name or path. */
export function findProgram(name: string): string | undefined {
  const path = process.env.PATH ?? "";
  if (process.platform !== "win32") {
    const folders = name.includes("/") ? ["."] : path.split(delimiter);
    return folders.map((folder) => resolve(folder, name)).find(isExecutable);
  }
  // `which` knows the rules of Windows. Elsewhere, loading it would only slow every check.
  const which: typeof import("which") = createRequire(import.meta.url)("which");
  const found = which.sync(name, { nothrow: true });
  return found ? resolve(found) : findStoreApp(name, path);
}

function isExecutable(file: string): boolean {
  if (!isFile(file)) return false;
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The Microsoft Store's programs are links that run, though `stat` cannot follow them. */
export function findStoreApp(name: string, path: string): string | undefined {
  return path
    .split(delimiter)
    .filter((folder) => /WindowsApps[\\/]?$/i.test(folder))
    .map((folder) => join(folder, `${name.replace(/\.exe$/i, "")}.exe`))
    .find((file) => lstatSync(file, { throwIfNoEntry: false }));
}
