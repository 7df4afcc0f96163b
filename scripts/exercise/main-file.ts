// Notices that a learner's folder has lost the main file of its starter.

import { join, relative, resolve } from "node:path";
import { isFile, isFolder } from "../base/paths.ts";
import { Refusal, tryOrUndefined } from "../base/refusal.ts";
import { findSource, SeveralPrograms } from "../solution/entry.ts";
import { findLanguage } from "../solution/languages.ts";
import { fromPath, type Solution } from "../solution/solution.ts";
import { hasMain, listProjectPaths } from "../solution/sources.ts";
import type { Exercise } from "./exercise.ts";

/** What is left of a starter in a folder that lacks its main file. */
interface Remains {
  /** The main file's path in the starter. */
  readonly main: string;
  /** The full paths of the starter's other sources that the folder still has. */
  readonly helpers: readonly string[];
}

/**
 * Returns the solution at this path. If the starter's main file is missing, it refuses, and does
 * not run one of the starter's helper files in its place.
 */
export function findSolutionFor(exercise: Exercise | undefined, path: string): Solution {
  const starters = isFolder(path) ? [...(exercise?.starters.values() ?? [])] : [];
  const [remains] = starters.flatMap((starter) => findRemains(starter, path) ?? []);
  if (!remains) return fromPath(path);

  const missing = { kind: "main-is-missing", file: join(path, remains.main) } as const;
  let solution: Solution;
  try {
    solution = fromPath(path);
  } catch (error) {
    throw error instanceof SeveralPrograms ? new Refusal(missing, ...error.reasons) : error;
  }
  const main = solution.kind === "source" && solution.source.main;
  if (main && remains.helpers.includes(main) && !hasMain(main))
    throw new Refusal(missing, { kind: "put-main-back" });
  return solution;
}

function findRemains(starter: string, folder: string): Remains | undefined {
  const source = tryOrUndefined(() => findSource(starter));
  if (!source) return undefined;
  const main = relative(source.root, source.main);
  const helpers = listProjectPaths(starter)
    .filter((name) => findLanguage(name) === findLanguage(main))
    .map((name) => resolve(folder, name))
    .filter(isFile);
  return helpers.length > 0 && !isFile(join(folder, main)) ? { main, helpers } : undefined;
}
