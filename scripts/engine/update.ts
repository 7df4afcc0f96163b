import { lstatSync } from "node:fs";
import { asRefusal, Refusal } from "../base/refusal.ts";
import type { Case } from "../exercise/cases.ts";
import { holdsProgram, readGolden, writeGolden } from "../exercise/golden-file.ts";
import { findMismatch, type Mismatch } from "../match/match.ts";
import type { Attempt } from "../match/verdict.ts";
import type { Text } from "../messages/message.ts";
import type { Builds } from "../solution/build.ts";
import { askChecker } from "./checker.ts";
import type { CaseResult, Job } from "./job.ts";

/**
 * Saves a run's output as the expected output, if that is missing or does not match. Returns the
 * fields of the result that change. If the case's checker rejects the output even as its own
 * answer, nothing is saved and no field changes.
 */
export async function updateCase(
  { testCase, attempt }: { testCase: Case; attempt: Attempt },
  update: Job["update"],
  builds: Builds,
  cancel: AbortSignal,
): Promise<Partial<CaseResult>> {
  const { outputFile, errorFile = "", stamps, comparing } = testCase;
  const { run, expected, stdout, stderr } = attempt;
  const { checker } = comparing;
  const isNew = !stamps.get(outputFile) && !testCase.isStatusOnly;
  if (checker && stdout) {
    const rejects = (text: Buffer): Promise<unknown> =>
      askChecker(checker, { testCase, expected: text, actual: text }, builds, cancel);
    if (isNew || (await rejects(run.stdout))) return {};
    // An answer file may hold something other than an output, such as the best score. An update
    // would destroy that.
    const error = new Refusal({ kind: "answer-is-no-output", path: outputFile });
    if (expected.length > 0 && (await rejects(expected))) return { verdict: "error", error };
  }
  const stale = new Map<string, Buffer>();
  if (stdout || isNew) stale.set(outputFile, run.stdout);
  if (stderr) stale.set(errorFile, run.stderr);
  const updated: string[] = [];
  const reasons: Text[] = [];
  for (const [file, bytes] of stale) {
    try {
      requireReplaceable(file, testCase);
      if (update === "dry-run") continue;
      writeGolden(file, bytes);
      updated.push(file);
    } catch (error) {
      reasons.push(...asRefusal(error).reasons, { kind: "not-updated", path: file });
    }
  }
  if (reasons.length > 0) return { verdict: "error", error: new Refusal(...reasons), updated };
  if (updated.length === stale.size) return { verdict: "pass", updated };

  // A dry run shows each byte that would change, however loosely the case is compared.
  function compareExactly(file: string): Mismatch | undefined {
    const bytes = stale.get(file);
    return bytes && findMismatch(stamps.get(file) ? readGolden(file) : Buffer.of(), bytes, {});
  }
  const exactAttempt = {
    ...attempt,
    stdout: compareExactly(outputFile),
    stderr: compareExactly(errorFile),
  };
  return { verdict: "wrong-output", attempt: exactAttempt, outdated: [...stale.keys()] };
}

/** Throws if `--update` must not replace this file. */
function requireReplaceable(file: string, { sharedFiles }: Case): void {
  const old = lstatSync(file, { throwIfNoEntry: false });
  if (old?.isSymbolicLink()) throw new Refusal({ kind: "is-link", file });
  if (sharedFiles?.includes(file)) throw new Refusal({ kind: "is-shared", file });
  if (old && (old.mode & 0o200) === 0) throw new Refusal({ kind: "is-read-only", file });
  if (holdsProgram(file)) throw new Refusal({ kind: "is-compiled-program", file });
}
