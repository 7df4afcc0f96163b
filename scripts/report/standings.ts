import type { Comparison } from "../engine/compare.ts";
import type { Result } from "../engine/result.ts";
import type { Solution } from "../solutions/solution.ts";
import { count, type Report } from "./report.ts";

export interface Score {
  readonly passed: number;
  readonly failed: number;
  readonly total: number;
}

/** How one solution did. */
export interface Standing extends Score {
  readonly solution: Solution;
  readonly results: readonly Result[];
  /** A score for each stage. One with no case selected has a total of 0. */
  readonly stages: readonly Score[];
  /** The first stage that it has not passed, from 1, or the last if it has passed them all. */
  readonly stage?: number;
  readonly comparison?: Comparison;
}

export function standingsOf(report: Report): Standing[] {
  const byLabel = new Map(report.solutions.map((solution) => [solution.label, solution]));
  return [...byLabel].map(([label, solution]) => {
    const isOwn = (one: { solution: Solution }): boolean => one.solution.label === label;
    const [tasks, results] = [report.tasks.filter(isOwn), report.results.filter(isOwn)];
    const stages = report.stages.map((_, at) => {
      const isInStage = ({ testCase }: Pick<Result, "testCase">): boolean =>
        testCase?.stage === at + 1;
      return { ...count(results.filter(isInStage)), total: tasks.filter(isInStage).length };
    });
    const unfinished = stages.findIndex(({ passed, total }) => passed < total);
    const reached = unfinished < 0 ? stages.findLastIndex(({ total }) => total > 0) : unfinished;
    const comparison = report.comparing?.results.find(isOwn);
    const stage = reached < 0 ? undefined : reached + 1;
    return { solution, results, ...count(results), total: tasks.length, stages, stage, comparison };
  });
}

export function isDone({ passed, total }: Score): boolean {
  return total > 0 && passed === total;
}

export function firstFailure({ results, comparison }: Standing): Result | undefined {
  return [comparison ?? [], results].flat().find(({ failure }) => failure);
}

const IN_A_WORD: Partial<Record<Result["verdict"], string>> = {
  timeout: "timeout",
  "output-limit": "too much output",
  "wrong-exit": "bad exit",
};

export function inFewWords({ name, verdict, failure }: Result): string {
  if (verdict === "compile-error") return "does not compile";
  if (verdict === "error") return failure?.summary ?? verdict;
  const what = IN_A_WORD[verdict] ?? (failure?.stdoutDiff?.isAllMissing && "no output");
  return `${what ? `${what}: ` : ""}${name.replace(/^(lesson|rules)\//, "")}`;
}

export function languageName(solution: Solution): string | undefined {
  return "language" in solution ? solution.language.name : undefined;
}

export function showMs(ms: number): string {
  return ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

export function inTenths(ms: number | undefined): number | null {
  return ms === undefined ? null : Math.round(ms * 10) / 10;
}
