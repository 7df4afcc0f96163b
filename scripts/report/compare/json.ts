// The report of `compare` as JSON.

import { readFileSync } from "node:fs";
import type { Comparison } from "../../engine/compare.ts";
import { prepareInput } from "../../exercise/cases.ts";
import { roundToTenths } from "../cells.ts";
import { toJson } from "../json.ts";
import { hasSeveral, type Report } from "../report.ts";
import { sayOnOneLine, type View } from "../view.ts";
import { findFailedCase } from "./summary.ts";

/** How much longer than the expected text an output may be, before it is cut. */
const MOST_SURPLUS = 10_000;

export function renderComparisonJson(report: Report<Comparison>, view: View): string {
  const seed = report.inputs?.seed;
  if (!hasSeveral(report)) {
    const [only] = report.standings;
    return toJson({ seed, ...(only && describeVerdict(only, report, view)) }, report, view);
  }
  const solutions = report.standings.map((comparison) => ({
    solution: comparison.solution.label,
    ...describeVerdict(comparison, report, view),
    ...describeFigures(comparison),
  }));
  return toJson({ seed, solutions }, report, view);
}

function describeVerdict(comparison: Comparison, { shown }: Report, { words }: View): object {
  const { runs, cases, firstFailure } = comparison;
  const { compiler, summary = [] } = (firstFailure && shown.get(firstFailure)?.failure) ?? {};
  return {
    runs,
    cases: cases.passed + cases.failed,
    difference: describeDifference(comparison),
    compileError: compiler?.lines.map(({ text }) => text).join("\n"),
    error: firstFailure?.verdict === "error" ? sayOnOneLine(words, ...summary) : undefined,
  };
}

function describeDifference(comparison: Comparison): object | null {
  const { firstFailure, outOfTime = false, isFlaky, saved } = comparison;
  const { testCase, attempt, verdict } = firstFailure ?? {};
  if (!testCase || !attempt) return null;
  const { input } = prepareInput(testCase);
  const expected = String(attempt.expected);
  const actual = String(attempt.run.stdout);
  const most = expected.length + MOST_SURPLUS;
  return {
    case: findFailedCase(comparison),
    input: String(typeof input === "string" ? readFileSync(input) : input),
    expected,
    actual: actual.slice(0, most),
    actualLength: actual.length > most ? actual.length : undefined,
    verdict,
    outOfTime,
    repeatable: isFlaky ? false : undefined,
    saved,
  };
}

function describeFigures({ times, isSlow, peakMib, lines }: Comparison): object {
  return {
    startMs: roundToTenths(times.small?.ms),
    startRatio: roundToTenths(times.small?.ratio),
    largeMs: roundToTenths(times.large?.ms),
    largeRatio: roundToTenths(times.large?.ratio),
    slow: isSlow,
    peakMib: peakMib ?? null,
    lines: lines ?? null,
  };
}
