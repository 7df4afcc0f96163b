// Finds our own npm packages that are used to run or check a learner's program.

import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { HOME } from "../../base/home.ts";
import { isFolder } from "../../base/paths.ts";

export function findPackage(name: string): string {
  return dirname(createRequire(join(HOME, "package.json")).resolve(`${name}/package.json`));
}

/**
 * Lists the folders that a sandbox must show for tsx and tsc to run. They are named one by one,
 * since the `node_modules` that holds them may hold our answers too.
 */
export function findOurPackages(): string[] {
  const folders = ["tsx", "esbuild", "typescript", "@types/node"].map(findPackage);
  const needed = ["@esbuild", "@typescript", "undici-types"];
  const { resolve } = createRequire(join(findPackage("tsx"), "package.json"));
  const places = resolve.paths("tsx") ?? [];
  const beside = places.flatMap((place) => needed.map((name) => join(place, name)));
  return [...folders, ...beside.filter(isFolder).map((folder) => realpathSync(folder))];
}
