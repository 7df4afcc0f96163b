// `kata.json`, which says what a folder solves, or how to run it.

import { dirname, join, resolve } from "node:path";
import { isFile, isFolder, nearest, shortPath } from "../base/paths.ts";
import { readJson } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import { walk } from "../base/walk.ts";
import { NOT_OWN } from "./sources.ts";

export const MANIFEST = "kata.json";

interface Manifest {
  readonly exercise?: string;
  readonly command?: readonly string[];
}

/** A folder that knows its exercise. */
interface Started {
  readonly folder: string;
  readonly exercise: string;
}

export function readManifest(folder: string): Manifest {
  const file = shortPath(resolve(folder, MANIFEST));
  if (!isFile(file)) return {};
  const { exercise, command } = (readJson(file) ?? {}) as Record<string, unknown>;
  if (exercise !== undefined && typeof exercise !== "string")
    throw new Refusal(`${file}: expected a name as the "exercise", such as "rpg"`);
  const isWords = Array.isArray(command) && command.every((word) => typeof word === "string");
  if (command !== undefined && !(isWords && command[0]))
    throw new Refusal(
      `${file}: expected a list of words as the "command", such as ["lua", "main.lua"]`,
    );
  return { exercise, command };
}

/** The started folder that this file or folder is, or is in. */
export function findStarted(path: string): Started | undefined {
  const file = nearest(MANIFEST, isFolder(path) ? path : dirname(path));
  if (!file) return undefined;
  const folder = dirname(file);
  const { exercise } = readManifest(folder);
  if (exercise !== undefined) return { folder, exercise };
  return dirname(folder) === folder ? undefined : findStarted(join(folder, ".."));
}

/** The started folder that we are in, and the folders with a manifest up to two folders down. */
export function startedHere(): string[] {
  const files = walk(".", { depth: 2, skip: NOT_OWN, lenient: true });
  const below = files.filter((path) => path.endsWith(`/${MANIFEST}`)).map(dirname);
  return [findStarted(".")?.folder ?? [], below.sort()].flat();
}
