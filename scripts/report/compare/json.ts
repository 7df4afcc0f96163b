import { readFileSync } from "node:fs";
import type { Comparison } from "../../engine/compare.ts";
import type { Result } from "../../engine/job.ts";
import { inTenths, runsOf } from "../cells.ts";
import { toJson } from "../json.ts";
import { hasSeveral, type Report } from "../report.ts";
import { inOneLine, type View } from "../view.ts";

/** How much longer than the expected text an output may be, before it is cut. */
const MOST_SURPLUS = 10_000;

export function comparisonJson(report: Report<Comparison>, view: View): string {
  function fieldsOf(comparison: Comparison): object {
    const { firstFailure: result, outOfTime = false, isFlaky, saved } = comparison;
    const { compiler, summary = [] } = (result && report.shown.get(result)?.failure) ?? {};
    const repeatable = isFlaky ? false : undefined;
    return {
      runs: runsOf(comparison),
      difference: result?.attempt
        ? { ...differenceOf(result), outOfTime, repeatable, saved }
        : null,
      compileError: compiler?.lines.map(({ text }) => text).join("\n"),
      error: result?.verdict === "error" ? inOneLine(view.words, ...summary) : undefined,
    };
  }
  const solutions = report.standings.map((one) => ({
    solution: one.solution.label,
    ...fieldsOf(one),
    startMs: inTenths(one.startMs),
    largeMs: inTenths(one.largeMs),
    slow: one.isSlow,
    peakMib: one.peakMib ?? null,
    lines: one.lines ?? null,
  }));
  const [only] = report.standings;
  const fields = hasSeveral(report) ? { solutions } : only && fieldsOf(only);
  return toJson({ seed: report.inputs?.seed, ...fields }, report, view);
}

function differenceOf({ testCase, attempt, verdict }: Result): object {
  const input = readFileSync(testCase?.inputFile ?? "", "utf8");
  const [expected, actual] = [String(attempt?.expected), String(attempt?.run.stdout)];
  const most = expected.length + MOST_SURPLUS;
  const actualLength = actual.length > most ? actual.length : undefined;
  return { input, expected, actual: actual.slice(0, most), actualLength, verdict };
}
