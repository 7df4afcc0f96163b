// The engine takes a Job, and returns Results.

import type { Refusal } from "../base/refusal.ts";
import type { Case } from "../exercise/cases.ts";
import type { Attempt, Verdict } from "../match/verdict.ts";
import type { Built } from "../solution/built.ts";
import type { CompileError } from "../solution/language.ts";
import type { Solution } from "../solution/solution.ts";

/** A request to run each solution on each case. */
export interface Job {
  readonly solutions: readonly Solution[];
  readonly cases: readonly Case[];
  /**
   * A build step that runs first, and may make the solutions' files. If it fails, they all fail.
   */
  readonly setup?: Solution;
  /**
   * How many cases run at once. The default is one for each core, or just one if a solution runs in
   * its own folder.
   */
  readonly jobs?: number;
  /**
   * When to stop early: at the first failure, after the first stage that fails, or at a timeout.
   */
  readonly stopAt?: readonly ("failure" | "stage" | "timeout")[];
  /**
   * Whether to save the output as the expected output, if the program ended normally. A dry run
   * only shows what would change.
   */
  readonly update?: "write" | "dry-run";
  /** Whether each run starts a new process, as timing and tests of repeatability need. */
  readonly isCold?: boolean;
}

/** The result of one solution on one case, or of a solution that never reached a case. */
export type Result = CaseResult | BuildResult;

interface BaseResult {
  readonly name: string;
  readonly solution: Solution;
  readonly ms: number;
  /** Why the solution did not build, or could not be judged. */
  readonly error?: CompileError | Refusal;
}

export interface CaseResult extends BaseResult {
  readonly testCase: Case;
  /** The verdict `error` means that `kata` could not judge the solution. */
  readonly verdict: Verdict | "error";
  readonly built?: Built;
  /** The run and the expected output. They can be large, so code that keeps results drops them. */
  readonly attempt?: Attempt;
  /** The expected files that `--update` wrote. */
  readonly updated?: readonly string[];
  /** The expected files that a dry run would have written. */
  readonly outdated?: readonly string[];
}

/**
 * The only result of a solution that did not build, or could not be run. It has none of a case's
 * fields, so a test of any one of them tells TypeScript which kind of result it has.
 */
interface BuildResult extends BaseResult {
  readonly verdict: "compile-error" | "error";
  readonly testCase?: undefined;
  readonly built?: undefined;
  readonly attempt?: undefined;
  readonly updated?: undefined;
  readonly outdated?: undefined;
}

export function makeBuildFailure(solution: Solution, error: CompileError): Result {
  return { name: "build", solution, verdict: "compile-error", ms: 0, error };
}

export function isFailure({ verdict }: Result): boolean {
  return verdict !== "pass";
}
