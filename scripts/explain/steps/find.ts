// Runs a failing case once more, under a tracer.

import type { Result } from "../../engine/job.ts";
import type { Solution } from "../../solution/solution.ts";
import type { Steps } from "./steps.ts";

export interface TraceOptions {
  /** The language of our solution's notes. */
  readonly lang: string;
  readonly cancel?: AbortSignal;
}

export function canTrace(solution: Solution): boolean {
  const name = solution.language?.name ?? "";
  return solution.kind === "source" && ["Python", "TypeScript", "JavaScript"].includes(name);
}

/** The result needs its attempt, and its build must not have been disposed of. */
export async function findSteps(
  _result: Result,
  _options: TraceOptions,
): Promise<Steps | undefined> {
  return undefined;
}

/** The numbers of the lines that the case ran, by each file's full path, if they can be known. */
export async function findLinesRun(
  _result: Result,
  _cancel?: AbortSignal,
): Promise<ReadonlyMap<string, ReadonlySet<number>> | undefined> {
  return undefined;
}
