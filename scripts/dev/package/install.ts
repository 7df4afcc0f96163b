import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { HOME } from "../../base/home.ts";
import { scratchFolder } from "../../process/scratch.ts";

/** Makes an empty folder, with a space in its path. */
export function emptyFolder(): string {
  return scratchFolder("a folder");
}

/** Packs this checkout, and returns the tarball. */
export async function pack(): Promise<string> {
  const folder = emptyFolder();
  await execa("npm", ["pack", "--pack-destination", folder], { cwd: HOME });
  return join(folder, String(readdirSync(folder)[0]));
}

/** Installs a tarball or a git URL into a new project, and returns the project's folder. */
export async function install(source: string): Promise<string> {
  const folder = emptyFolder();
  writeFileSync(join(folder, "package.json"), "{}");
  await execa("npm", ["install", "--prefer-offline", source], { cwd: folder });
  return folder;
}
