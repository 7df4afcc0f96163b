import { isFailure, type Result } from "../engine/job.ts";
import { countResults, type Standing } from "../engine/standing.ts";
import type { Exercise } from "../exercise/exercise.ts";
import type { Failure } from "../explain/explain.ts";
import type { Message, Phrase, Text } from "../messages/message.ts";

/** All that a command has found. Each format is a pure function of it. */
export interface Report<Each extends Standing = Standing> {
  /** Absent if there are several, or only a folder of cases. */
  readonly exercise?: Exercise;
  /** Whether it goes stage by stage, for a learner who fixes one thing at a time. */
  readonly isStaged?: boolean;
  /** Whether some standings are suites, each with cases of its own. */
  readonly hasSuites?: boolean;
  /** What `compare` was asked for. */
  readonly inputs?: Readonly<Record<"seed" | "runs" | "solutions", number>>;
  readonly standings: readonly Each[];
  /** Those of all the standings, in the order in which they came. */
  readonly results: readonly Result[];
  /** The failures that some format shows in detail. */
  readonly shown: ReadonlyMap<Result, Shown>;
  readonly notes: readonly Text[];
  readonly offers: readonly Offer[];
  /** Why it ended before it was done. */
  readonly faults: readonly Text[];
}

export interface Shown {
  readonly failure: Failure;
  /** What to type to look into it. */
  readonly commands: readonly { readonly title: Phrase; readonly command: readonly string[] }[];
}

/** Something that the user could do next. */
export interface Offer {
  readonly what: Message;
  readonly command: readonly string[];
  /** Whether the command shares the sentence's line, where there is room and it would read well. */
  readonly isBrief?: boolean;
}

/** A failure, and how many came before it: in all, among cases, and for its own solution. */
export interface Turn extends Readonly<Record<"all" | "cases" | "own", number>> {
  readonly result: Result;
}

/** Gives a function that takes each failure in order, and counts those that came before it. */
export function countTurns(): (result: Result) => Turn {
  const earlier = new Map<string, number>();
  let all = 0;
  let cases = 0;
  return (result) => {
    const own = earlier.get(result.solution.label) ?? 0;
    earlier.set(result.solution.label, own + 1);
    return { result, own, all: all++, cases: result.testCase ? cases++ : cases };
  };
}

/** The report of a check that could not begin. */
export function unfinished(faults: readonly Text[]): Report<never> {
  return { standings: [], results: [], shown: new Map(), notes: [], offers: [], faults };
}

export function isGreen({ results, faults }: Report): boolean {
  return !results.some(isFailure) && faults.length === 0;
}

export function hasSeveral({ standings, inputs }: Report): boolean {
  return (inputs?.solutions ?? standings.length) > 1;
}

/** Cases not run count as skipped where a check goes stage by stage, or was cut short. */
export function skipped({ isStaged, faults }: Report, standing: Standing): Standing["notRun"] {
  return isStaged || faults.length > 0 ? standing.notRun : [];
}

export function totals(report: Report): Record<"passed" | "failed" | "skipped", number> {
  const { passed, failed } = countResults(report.results);
  return {
    passed,
    failed,
    skipped: report.standings.flatMap((one) => skipped(report, one)).length,
  };
}

/** Scripts read this line, so it is the same in every language. */
export function lastLine(report: Report): string {
  const { passed, failed, skipped } = totals(report);
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}
