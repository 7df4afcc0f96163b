import { stampOf } from "../base/paths.ts";
import { isSystemError, Refusal, reasonsOf } from "../base/refusal.ts";
import type { Run } from "../base/run.ts";
import type { Case } from "../catalog/cases.ts";
import { writeGolden } from "../catalog/golden-file.ts";
import type { Mismatches } from "../judge/judge.ts";

export interface Update {
  readonly written: readonly string[];
  /** Why each other file was left alone. */
  readonly refusals: readonly string[];
}

/** Makes a sound run's output the expected one, where that is missing or does not match. */
export function updateCase(testCase: Case, run: Run, mismatches: Mismatches): Update {
  const { outputFile, errorFile, stamps } = testCase;
  const stale = new Map<string, Buffer>();
  if (mismatches.stdout || !stamps.get(outputFile)) stale.set(outputFile, run.stdout);
  if (mismatches.stderr && errorFile) stale.set(errorFile, run.stderr);

  const [written, refusals]: [string[], string[]] = [[], []];
  for (const [file, bytes] of stale) {
    try {
      writeGolden(file, bytes);
      stamps.set(file, stampOf(file));
      written.push(file);
    } catch (error) {
      if (!(error instanceof Refusal || isSystemError(error))) throw error;
      refusals.push(`Not updated: ${reasonsOf(error)[0]}.`);
    }
  }
  return { written, refusals };
}
