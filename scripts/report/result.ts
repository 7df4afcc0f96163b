import type { Explanation } from "../judge/explain.ts";
import type { Verdict } from "../judge/judge.ts";

/** What one solution did on one case. A solution that does not build has a single result. */
export interface Result {
  readonly name: string;
  readonly solution: string;
  readonly verdict: Verdict | "compile-error";
  readonly ms: number;
  /** The file for a CI system to annotate. */
  readonly file: string;
  readonly failure?: Failure;
  readonly updated?: readonly string[];
}

export interface Failure extends Partial<Explanation> {
  readonly summary: string;
  readonly compiler?: readonly string[];
  readonly hint?: string;
  readonly rerun?: string;
}

export interface Report {
  readonly results: readonly Result[];
  /** Every solution that was asked for, even one that `--bail` never reached. */
  readonly solutions: readonly string[];
  /** Sentences about cases that were not run. */
  readonly notes: readonly string[];
}

export function count(results: readonly Result[]): Record<"passed" | "failed", number> {
  const passed = results.filter(({ verdict }) => verdict === "pass").length;
  return { passed, failed: results.length - passed };
}

export function totals(results: readonly Result[]): string {
  const { passed, failed } = count(results);
  return `${passed} passed, ${failed} failed`;
}

export function seconds(results: readonly Result[]): number {
  return results.reduce((sum, { ms }) => sum + ms, 0) / 1000;
}
