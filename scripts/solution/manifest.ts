// `kata.json`, which says what a folder solves, how to build and run it, or what suites it has.

import { dirname, resolve } from "node:path";
import * as v from "valibot";
import { findNearest, isFile, isFolder, shortenPath } from "../base/paths.ts";
import { readJson } from "../base/read.ts";
import { Refusal, tryOrUndefined } from "../base/refusal.ts";
import { requireShape } from "../base/shape.ts";
import { findFoldersNear } from "../base/walk.ts";

export const MANIFEST = "kata.json";

const WORD = v.pipe(v.string(), v.excludes("\0"));
const WORDS = v.pipe(
  v.array(WORD),
  v.check(([program]) => Boolean(program)),
);
/** A suite's other keys are flags of `check`. The table of command-line options checks them. */
const SUITE = v.looseObject({
  name: v.optional(v.pipe(v.string(), v.nonEmpty())),
  fixtures: v.union([WORD, v.pipe(v.array(WORD), v.nonEmpty())]),
  command: v.optional(WORDS),
  solution: v.optional(WORD),
  build: v.optional(WORDS),
});
// An unknown key is refused, or a misspelt "exercise" would keep a folder from being checked.
const SHAPE = v.partial(
  v.strictObject({
    /** The exercise's name, or its path from the manifest's folder. */
    exercise: v.string(),
    /** The human language of the task and the reports. */
    lang: v.string(),
    build: WORDS,
    command: WORDS,
    suites: v.pipe(v.array(SUITE), v.nonEmpty()),
  }),
);
export type Manifest = Readonly<v.InferOutput<typeof SHAPE>>;
export type SuiteEntry = Readonly<v.InferOutput<typeof SUITE>>;

/** A started folder is one whose `kata.json` names an exercise. */
interface Started {
  readonly folder: string;
  readonly exercise: string;
  readonly lang?: string;
}

const EXAMPLE = '{ "exercise": "rpg", "lang": "ar", "build": ["make"], "command": ["./main"] }';
const SUITES_EXAMPLE = '{ "suites": [{ "fixtures": "tests", "command": ["./main"] }] }';

export function formatManifest(manifest: Manifest): string {
  const pairs = Object.entries(manifest)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  return `{ ${pairs.join(", ")} }\n`;
}

export function readManifest(folder: string): Manifest {
  const file = shortenPath(resolve(folder, MANIFEST));
  if (!isFile(file)) return {};
  const value = readJson(file) ?? {};
  const example = Object.hasOwn(value, "suites") ? SUITES_EXAMPLE : EXAMPLE;
  const manifest = requireShape(SHAPE, value, file, example);
  if (manifest.build && !manifest.command)
    throw new Refusal({ kind: "missing-key", file, key: "command" }, EXAMPLE);
  return manifest;
}

/** Returns the nearest started folder at or above this path, or undefined. */
export function findStarted(path: string): Started | undefined {
  const [folder] = listStartedAbove(isFolder(path) ? path : dirname(path));
  const { exercise, lang } = folder ? readManifest(folder) : {};
  return folder && exercise !== undefined ? { folder, exercise, lang } : undefined;
}

/**
 * Lists the started folder that we are in, and the folders with a manifest up to two levels down.
 */
export function listStartedNearby(): string[] {
  return [
    ...listStartedAbove("."),
    ...findFoldersNear(MANIFEST).filter((folder) => folder !== "."),
  ];
}

/**
 * Returns the nearest started folder at or above this folder, as a list of one or none. A folder
 * with a broken manifest counts, so that the code that reads the manifest reports the fault.
 */
export function listStartedAbove(path: string): string[] {
  const file = findNearest(MANIFEST, path);
  if (!file) return [];
  const folder = dirname(file);
  const manifest = tryOrUndefined(() => readManifest(folder));
  if (!manifest || manifest.exercise !== undefined) return [folder];
  return dirname(folder) === folder ? [] : listStartedAbove(dirname(folder));
}
