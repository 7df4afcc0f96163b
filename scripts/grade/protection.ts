// Lists what a submission must not read, and notices what changes while a class is graded.

import { lstatSync } from "node:fs";
import { join } from "node:path";
import { HOME } from "../base/home.ts";
import { isFolder, isInside, readStamp, resolveRealPath } from "../base/paths.ts";
import { Refusal, tryOrUndefined } from "../base/refusal.ts";
import { type Case, findChangedFile } from "../exercise/cases.ts";
import { type Exercise, listParts } from "../exercise/exercise.ts";
import { listFolder } from "./entries.ts";

/** Our own exercises, their cases, and the bundles that hold their references. */
const OUR_FOLDERS = ["exercises", "fixtures", join("scripts", "dist")].map((path) =>
  join(HOME, path),
);

/**
 * Lists the paths that a submission must not read. Links are resolved, since an exercise may hold
 * some.
 */
export function listHidden(
  exercise: Exercise,
  cases: readonly Case[],
  others: readonly string[],
): string[] {
  const caseFiles = cases.flatMap(({ inputFile, outputFile }) => [inputFile, outputFile]);
  const checkers = cases.flatMap(({ comparing }) => comparing.checker?.programs ?? []);
  const paths = new Set([
    ...[exercise.folder, exercise.cases, ...OUR_FOLDERS, ...others],
    ...[...listParts(exercise), ...exercise.answers.values()],
    ...checkers.flatMap(({ path }) => path ?? []),
    ...caseFiles,
  ]);
  const hidden: string[] = [];
  for (const path of [...paths].map(resolveRealPath))
    if (!hidden.some((folder) => isInside(folder, path))) hidden.push(path);
  return hidden;
}

/** Records the state of some files and folders. Without a sandbox, a submission can change them. */
export class Snapshot {
  readonly #paths: readonly string[];
  readonly #stamps: ReadonlyMap<string, string>;

  constructor(paths: readonly string[]) {
    this.#paths = paths;
    this.#stamps = stampAll(paths);
  }

  /** Refuses if a recorded file, or a file of these cases, was changed, added or removed. */
  requireUnchanged(cases: readonly Case[]): void {
    const now = stampAll(this.#paths);
    const files = [...this.#stamps.keys(), ...now.keys()];
    const path =
      cases.map((testCase) => findChangedFile(testCase)).find(Boolean) ??
      files.find((file) => this.#stamps.get(file) !== now.get(file));
    if (path) throw new Refusal({ kind: "changed-while-grading", path });
  }
}

function stampAll(paths: readonly string[]): Map<string, string> {
  const listFiles = (path: string): string[] =>
    isFolder(path) ? listFolder(path).map((entry) => join(path, entry.path)) : [path];
  // We never read through a link in a download, so only the link itself counts.
  const stamp = (file: string): string =>
    !paths.includes(file) && tryOrUndefined(() => lstatSync(file))?.isSymbolicLink()
      ? "link"
      : readStamp(file);
  return new Map(paths.flatMap(listFiles).map((file) => [file, stamp(file)]));
}
