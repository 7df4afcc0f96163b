import type { Stage } from "../catalog/stages.ts";
import type { Comparison } from "../engine/compare.ts";
import type { Task } from "../engine/plan.ts";
import type { Result } from "../engine/result.ts";
import type { Solution } from "../solutions/solution.ts";

/** A command to paste, as words that are already quoted. */
export type Paste = readonly string[];

export interface Offer {
  readonly what: string;
  readonly command: Paste;
}

/** All that a command has found so far. Each format shows it in its own way. */
export interface Report {
  readonly exercise?: string;
  readonly stages: readonly Stage[];
  /** Every solution that was asked for, even one that was never reached. */
  readonly solutions: readonly Solution[];
  readonly tasks: readonly Task[];
  readonly results: Result[];
  readonly comparing?: Comparing;
  /** Whether the check goes stage by stage, so that cases not run are counted as skipped. */
  readonly isGuided: boolean;
  readonly notes: string[];
  /** What the user could do next. */
  readonly offers: Offer[];
  /** Why it ended before it was done. */
  readonly faults: string[];
  rerun(result: Result): Paste | undefined;
}

export interface Comparing {
  readonly seed: number;
  readonly runs: number;
  readonly results: Comparison[];
  /** The input file of each case that was saved. */
  readonly saved: Map<Solution, string>;
}

export function count(results: readonly Result[]): Record<"passed" | "failed", number> {
  const passed = results.filter(({ verdict }) => verdict === "pass").length;
  return { passed, failed: results.length - passed };
}

export function notRun({ tasks, results }: Report): Task[] {
  const done = new Map<Solution, Set<Result["testCase"]>>();
  for (const { solution, testCase } of results)
    done.set(solution, (done.get(solution) ?? new Set()).add(testCase));
  return tasks.filter(({ solution, testCase }) => !done.get(solution)?.has(testCase));
}

export function skipped(report: Report): Task[] {
  return report.isGuided || report.faults.length > 0 ? notRun(report) : [];
}

export function lastLine(report: Report): string {
  const { passed, failed } = count(report.results);
  const { length } = skipped(report);
  return `${passed} passed, ${failed} failed${length > 0 ? `, ${length} skipped` : ""}`;
}

/** Each exercise has a reference of its own, but a report has one row for them all. */
export function hasSeveral({ solutions }: Report): boolean {
  return solutions.some(({ label }) => label !== solutions[0]?.label);
}

export function isOurReference({ solutions }: Pick<Report, "solutions">): boolean {
  return solutions.every(({ kind }) => kind === "reference");
}

export function seconds(results: readonly Result[]): number {
  return results.reduce((sum, { ms }) => sum + ms, 0) / 1000;
}
