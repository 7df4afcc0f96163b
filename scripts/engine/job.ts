// What the engine is given, and what it gives back.

import type { Refusal } from "../base/refusal.ts";
import type { Case } from "../exercise/cases.ts";
import type { Attempt, Verdict } from "../match/verdict.ts";
import type { Built } from "../solution/built.ts";
import type { CompileError } from "../solution/language.ts";
import type { Solution } from "../solution/solution.ts";

/** Each solution on each case. */
export interface Job {
  readonly solutions: readonly Solution[];
  readonly cases: readonly Case[];
  /** Its build runs first, and may make the solutions' files. If it fails, so do their builds. */
  readonly setup?: Solution;
  /** How many run at once. The default is one for each core, or one if a solution runs in place. */
  readonly jobs?: number;
  /** At the first failure, at the end of the first stage that has one, or at the first timeout. */
  readonly stopAt?: readonly ("failure" | "stage" | "timeout")[];
  /** Whether a sound run's output becomes the expected one, or would in a dry run. */
  readonly update?: "write" | "dry-run";
  /** Whether each run starts anew, as it must for a timing or a test of repeatability. */
  readonly isCold?: boolean;
}

/** One solution on one case. A solution that does not build has a single result, with no case. */
export interface Result {
  readonly name: string;
  readonly solution: Solution;
  readonly testCase?: Case;
  /** `error` means that it could not be judged. */
  readonly verdict: Verdict | "compile-error" | "error";
  readonly ms: number;
  readonly built?: Built;
  /** The run beside what was expected. It can be large, so whoever keeps many results drops it. */
  readonly attempt?: Attempt;
  /** Why it did not build, or could not be judged. */
  readonly error?: CompileError | Refusal;
  /** The expected files that were written, and those that a dry run would write. */
  readonly updated?: readonly string[];
  readonly outdated?: readonly string[];
}

export function makeBuildFailure(solution: Solution, error: CompileError): Result {
  return { name: "build", solution, verdict: "compile-error", ms: 0, error };
}

export function isFailure({ verdict }: Result): boolean {
  return verdict !== "pass";
}
