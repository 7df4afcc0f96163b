import type { Case } from "../catalog/cases.ts";
import type { Excerpt } from "../judge/excerpt.ts";
import type { Explanation } from "../judge/explain.ts";
import type { Verdict } from "../judge/judge.ts";
import type { Solution } from "../solutions/solution.ts";

/** What one solution did on one case. A solution that does not build has a single result. */
export interface Result {
  readonly name: string;
  readonly solution: Solution;
  readonly testCase?: Case;
  /** `error` means that it could not be judged. */
  readonly verdict: Verdict | "compile-error" | "error";
  readonly ms: number;
  readonly failure?: Failure;
  /** The expected files that were written. */
  readonly updated?: readonly string[];
}

export interface Failure extends Partial<Explanation> {
  readonly summary: string;
  /** Sentences to follow the summary. */
  readonly advice?: readonly string[];
  /** Its focus is the line that the first wrong output line answers. */
  readonly input?: Excerpt;
  /** What the reference knew and did at that line. */
  readonly notes?: readonly string[];
  readonly compiler?: Excerpt;
  readonly warnings?: Excerpt;
  readonly hint?: string;
}

/** The result for what could not be judged. The first reason is its summary. */
export function unjudged(
  subject: Pick<Result, "name" | "solution" | "testCase">,
  [summary = "", ...advice]: readonly string[],
): Result {
  return { ...subject, verdict: "error", ms: 0, failure: { summary, advice } };
}
