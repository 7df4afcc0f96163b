// What a submission must not read, and what must not change while a class is graded.

import { lstatSync } from "node:fs";
import { join } from "node:path";
import { HOME } from "../base/home.ts";
import { isFolder, isInside, readStamp, realPath } from "../base/paths.ts";
import { Refusal, tryOrUndefined } from "../base/refusal.ts";
import { type Case, changedFile } from "../exercise/cases.ts";
import { type Exercise, listParts } from "../exercise/exercise.ts";
import { listFolder } from "./entries.ts";

/** Our own exercises, their cases, and the bundles that hold their references. */
const OURS = ["exercises", "fixtures", join("scripts", "dist")].map((path) => join(HOME, path));

/** The real paths of all that a submission must not read. A part of an exercise may be a link. */
export function listHidden(
  exercise: Exercise,
  cases: readonly Case[],
  others: readonly string[],
): string[] {
  const caseFiles = cases.flatMap(({ inputFile, outputFile }) => [inputFile, outputFile]);
  const checkers = cases.flatMap(({ comparing }) => comparing.checker?.programs ?? []);
  const paths = new Set([
    ...[exercise.folder, exercise.cases, ...OURS, ...others],
    ...[...listParts(exercise), ...exercise.answers.values()],
    ...checkers.flatMap(({ path }) => path ?? []),
    ...caseFiles,
  ]);
  const hidden: string[] = [];
  for (const path of [...paths].map(realPath))
    if (!hidden.some((folder) => isInside(folder, path))) hidden.push(path);
  return hidden;
}

/** How some files and folders are now. Without a sandbox, a submission can change any of them. */
export class Snapshot {
  readonly #paths: readonly string[];
  readonly #stamps: ReadonlyMap<string, string>;

  constructor(paths: readonly string[]) {
    this.#paths = paths;
    this.#stamps = stampAll(paths);
  }

  /** Refuses if one of the files or of these cases' files was changed, added or removed. */
  requireUnchanged(cases: readonly Case[]): void {
    const now = stampAll(this.#paths);
    const files = [...this.#stamps.keys(), ...now.keys()];
    const path =
      cases.map((testCase) => changedFile(testCase)).find(Boolean) ??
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
