import type { Comparison } from "../engine/compare.ts";
import { hasSeveral } from "../engine/plan.ts";
import { detailsOf } from "./failure/text.ts";
import { count, type Report, skipped } from "./report.ts";
import { inTenths, standingsOf } from "./standings.ts";
import { inOneLine, type View } from "./view.ts";

/** How much longer than the expected text an output may be, before it is cut. */
const MOST_SURPLUS = 10_000;

export function checkJson(report: Report, view: View): string {
  const cases = report.results.map((result) => {
    const { name, solution, testCase, verdict, ms, failure, updated } = result;
    return {
      name,
      solution: solution.label,
      stage: testCase?.stage ?? null,
      verdict,
      ms: inTenths(ms),
      summary: failure && inOneLine(view.words, ...failure.summary),
      hint: failure?.hint,
      details: detailsOf(result, report.plan, view),
      updated,
    };
  });
  const solutions = standingsOf(report).map(({ solution, passed, total, stage = null }) => ({
    solution: solution.label,
    passed,
    total,
    stage,
  }));
  const figures = { ...count(report.results), skipped: skipped(report).length };
  return toJson({ ...figures, solutions, cases }, report, view);
}

export function comparisonJson(report: Report<Comparison>, view: View): string {
  const { plan, results } = report;
  const fieldsOf = (result: Comparison): object => {
    const { runs, difference, verdict, failure, outOfTime = false, isFlaky, saved } = result;
    const repeatable = isFlaky ? false : undefined;
    return {
      runs,
      difference: difference
        ? { ...withoutFlood(difference), verdict, outOfTime, repeatable, saved }
        : null,
      compileError: failure?.compiler?.lines.map(({ text }) => text).join("\n"),
      error: verdict === "error" ? inOneLine(view.words, ...(failure?.summary ?? [])) : undefined,
    };
  };
  const solutions = results.map((result) => ({
    solution: result.solution.label,
    ...fieldsOf(result),
    startMs: inTenths(result.startMs),
    largeMs: inTenths(result.largeMs),
    peakMib: result.peakMib ?? null,
    lines: result.lines ?? null,
  }));
  const fields = hasSeveral(plan) ? { solutions } : results[0] && fieldsOf(results[0]);
  return toJson({ seed: plan.seed, ...fields }, report, view);
}

function withoutFlood(difference: Record<"input" | "expected" | "actual", string>): object {
  const { expected, actual } = difference;
  const most = expected.length + MOST_SURPLUS;
  if (actual.length <= most) return difference;
  return { ...difference, actual: actual.slice(0, most), actualLength: actual.length };
}

/** Also escapes what JSON allows but a terminal or a CI log would act on. It parses the same. */
function toJson(fields: object, { notes, faults }: Report, { words }: View): string {
  const value = {
    ...fields,
    ...(notes.length > 0 && { notes: notes.map((note) => inOneLine(words, note)) }),
    ...(faults.length > 0 && { error: faults.map((fault) => inOneLine(words, fault)).join("\n") }),
  };
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const active = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|(?<=##)\[/g;
  return `${JSON.stringify(value, undefined, 2).replace(active, escaped)}\n`;
}
