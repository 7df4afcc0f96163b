// Finds which of a submission's files is the program. If names and imports cannot tell, a run
// decides.

import { basename, dirname, join, relative, sep } from "node:path";
import { isFolder, isInside } from "../base/paths.ts";
import { isRefusal, Refusal } from "../base/refusal.ts";
import type { Case } from "../exercise/cases.ts";
import { listLinesOfCode, type SourceFile } from "../solution/code.ts";
import { SeveralPrograms } from "../solution/entry.ts";
import { findLanguage } from "../solution/languages.ts";
import { fromPath, type Solution } from "../solution/solution.ts";
import { isTest } from "../solution/sources.ts";
import { findDoubt } from "./doubts.ts";
import {
  addUsed,
  findSeveralSolutions,
  isRunnable,
  isUnsupported,
  isVersion,
  mayHoldCode,
  readSources,
} from "./programs.ts";
import { hasVerdict, passesACase, type Runner, tryProgram } from "./trial.ts";

/** We run at most this many files to find the program. With more candidates, we cannot tell. */
const MOST_TRIED = 6;

/** A program passes a case, or fails them all by a fault of its own, or we cannot tell. */
type Finding = "passes" | "fails" | "unknown";

/** Finds the one program in the folder, or refuses. */
export async function chooseProgram(
  root: string,
  cases: readonly Case[],
  runner: Runner,
): Promise<Solution> {
  async function chooseAmong(names: readonly string[], refusal: Refusal): Promise<Solution> {
    const paths = names.map((name) => join(root, name));
    const findings = paths.length > 1 ? await tryEach(paths, cases, runner) : ["passes"];
    const [path, other] = paths.filter((_, at) => findings[at] === "passes");
    if (!path || other) throw refusal;
    return openInside(root, path);
  }

  const names = findSeveralSolutions(root);
  if (names) {
    const refusal = new Refusal({ kind: "several-solutions", path: root, names });
    if (!names.every((name) => isFolder(join(root, name)))) throw refusal;
    return chooseAmong(names, refusal);
  }
  try {
    return openInside(root, root);
  } catch (error) {
    if (!(error instanceof SeveralPrograms)) throw error;
    const candidates = error.files.map((file) => relative(root, file).replaceAll(sep, "/"));
    return chooseAmong(dropParts(candidates, readSources(root)), error);
  }
}

/** Opens a program, and refuses it if its settings name a main file outside the submission. */
function openInside(root: string, path: string): Solution {
  const solution = fromPath(path);
  if (solution.kind === "source" && !isInside(root, solution.source.main))
    throw new Refusal({ kind: "program-is-outside" });
  return solution;
}

/** Leaves out each candidate that another one imports, and each version of a file. */
function dropParts(candidates: readonly string[], files: readonly SourceFile[]): string[] {
  const imported = files
    .filter(({ name }) => candidates.includes(name))
    .flatMap((file) => addUsed([file], files).slice(1));
  const whole = candidates.filter((name) => !imported.some((file) => file.name === name));
  // Files that import each other all stay.
  const left = whole.length > 0 ? whole : candidates;
  const sources = files.filter(isRunnable);
  return left.filter((name) => !sources.some((file) => isVersion(name, file.name)));
}

/** Lists the files that may hold code and that `program` does not use. */
export function listUnused(
  program: readonly SourceFile[],
  files: readonly SourceFile[],
): SourceFile[] {
  const used = addUsed(program, files);
  const addsNothing = (file: SourceFile): boolean =>
    listLinesOfCode(file).length === 0 || used.some(({ text }) => text === file.text);
  // A script that starts the program is not another program.
  const isLauncher = (file: SourceFile): boolean =>
    !findLanguage(file.name) && addUsed([file], program).length > 1;
  return files
    .filter((file) => mayHoldCode(file) && !used.includes(file))
    .filter(
      (file) =>
        isUnsupported(file.name) ||
        !(isTest(file.name) || (isRunnable(file) && (addsNothing(file) || isLauncher(file)))),
    );
}

/**
 * Lists the unused files that may be the real work. `failed` are the cases that the program fails.
 */
export async function findOtherCandidates(
  folder: string,
  unused: readonly SourceFile[],
  files: readonly SourceFile[],
  failed: readonly Case[],
  runner: Runner,
): Promise<string[]> {
  const usedNames = files.flatMap((file) => (unused.includes(file) ? [] : file.name));
  // A run cannot tell which of two versions of a file the student meant.
  const isVersionOfUsed = (name: string): boolean =>
    usedNames.some((used) => {
      const one = basename(name);
      const other = basename(used);
      return (
        findLanguage(used) && (one === other || isVersion(one, other) || isVersion(other, one))
      );
    });
  const withoutTrial = unused.filter((file) => !isRunnable(file) || isVersionOfUsed(file.name));
  if (withoutTrial.length > 0) return withoutTrial.map(({ name }) => name);
  const paths = unused.map(({ name }) => join(folder, name));
  const findings = await tryEach(paths, failed, runner);
  return unused.filter((_, at) => findings[at] !== "fails").map(({ name }) => name);
}

async function tryEach(
  paths: readonly string[],
  cases: readonly Case[],
  runner: Runner,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const path of paths)
    findings.push(paths.length > MOST_TRIED ? "unknown" : await tryPath(path, cases, runner));
  return findings;
}

async function tryPath(path: string, cases: readonly Case[], runner: Runner): Promise<Finding> {
  try {
    const trial = await tryProgram(openInside(path, path), cases, runner, { stopAt: ["timeout"] });
    if (passesACase(trial)) return "passes";
    const isCutShort = hasVerdict(trial, "compile-error") || hasVerdict(trial, "timeout");
    const files = isFolder(path) ? [] : readSources(dirname(path), [basename(path)]);
    return isCutShort || findDoubt(trial, { files, added: [] }) ? "unknown" : "fails";
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return "unknown";
  }
}
