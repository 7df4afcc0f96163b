import { lstatSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import which from "which";

/** The file that a shell would run for this name or path. */
export function findProgram(name: string): string | undefined {
  const found = which.sync(name, { nothrow: true });
  return found ? resolve(found) : findStoreApp(name, process.env.PATH ?? "");
}

/** The Microsoft Store's programs are links that run, though `stat` cannot follow them. */
export function findStoreApp(name: string, path: string): string | undefined {
  return path
    .split(delimiter)
    .filter((folder) => /WindowsApps[\\/]?$/i.test(folder))
    .map((folder) => join(folder, `${name.replace(/\.exe$/i, "")}.exe`))
    .find((file) => lstatSync(file, { throwIfNoEntry: false }));
}
