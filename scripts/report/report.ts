// The report that every format renders, and the questions that formats ask about it.

import { isFailure, type Result } from "../engine/job.ts";
import { countResults, type Standing } from "../engine/standing.ts";
import type { Exercise } from "../exercise/exercise.ts";
import type { Failure } from "../explain/explain.ts";
import type { Message, Phrase, Text } from "../messages/message.ts";

/** All that a command has found. Each format is a pure function of it. */
export interface Report<Each extends Standing = Standing> {
  /** The exercise is absent if there are several, or if there is only a folder of cases. */
  readonly exercise?: Exercise;
  /** Whether the check goes stage by stage, for a learner who fixes one thing at a time. */
  readonly isStaged?: boolean;
  /** Whether some standings are suites, each with cases of its own. */
  readonly hasSuites?: boolean;
  /** The settings that `compare` ran with. */
  readonly inputs?: Readonly<Record<"seed" | "runs" | "solutions", number>>;
  readonly standings: readonly Each[];
  /** The results of all the standings, in the order in which they came. */
  readonly results: readonly Result[];
  /** The failures that some format shows in detail. */
  readonly shown: ReadonlyMap<Result, Shown>;
  readonly notes: readonly Text[];
  readonly offers: readonly Offer[];
  /** The reasons why the command ended before its work was done. */
  readonly faults: readonly Text[];
}

export interface Shown {
  readonly failure: Failure;
  /** The commands that help to look into the failure. */
  readonly commands: readonly { readonly title: Phrase; readonly command: readonly string[] }[];
}

/** Something that the user could do next. */
export interface Offer {
  readonly what: Message;
  readonly command: readonly string[];
  /** Whether the command shares the sentence's line, where there is room and it would read well. */
  readonly isBrief?: boolean;
}

/** A failure, with the number of failures that came before it. */
export interface NumberedFailure {
  readonly result: Result;
  /** The number of all earlier failures. */
  readonly all: number;
  /** The number of earlier failures of a case. A failed build is not one of these. */
  readonly cases: number;
  /** The number of earlier failures of the same solution. */
  readonly own: number;
}

/** Returns a function that takes each failure in order, and counts the failures before it. */
export function makeFailureCounter(): (result: Result) => NumberedFailure {
  const earlier = new Map<string, number>();
  let all = 0;
  let cases = 0;
  return (result) => {
    const own = earlier.get(result.solution.label) ?? 0;
    earlier.set(result.solution.label, own + 1);
    const numbered = { result, own, all, cases };
    all++;
    if (result.testCase) cases++;
    return numbered;
  };
}

/** Makes the report of a check that could not begin. */
export function makeUnfinishedReport(faults: readonly Text[]): Report<never> {
  return { standings: [], results: [], shown: new Map(), notes: [], offers: [], faults };
}

export function isGreen({ results, faults }: Report): boolean {
  return !results.some(isFailure) && faults.length === 0;
}

export function hasSeveral({ standings, inputs }: Report): boolean {
  return (inputs?.solutions ?? standings.length) > 1;
}

/** Lists the cases that were not run, if the check goes stage by stage or was cut short. */
export function listSkipped({ isStaged, faults }: Report, standing: Standing): Standing["notRun"] {
  return isStaged || faults.length > 0 ? standing.notRun : [];
}

export function countTotals(report: Report): Record<"passed" | "failed" | "skipped", number> {
  const { passed, failed } = countResults(report.results);
  return {
    passed,
    failed,
    skipped: report.standings.flatMap((one) => listSkipped(report, one)).length,
  };
}

/** Scripts read this line, so it is the same in every language. */
export function showTotals(report: Report): string {
  const { passed, failed, skipped } = countTotals(report);
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}
