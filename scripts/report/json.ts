import type { Comparison } from "../engine/compare.ts";
import { detailsOf } from "./pretty/failure.ts";
import { type Comparing, count, hasSeveral, type Report, skipped } from "./report.ts";
import { inTenths, standingsOf } from "./standings.ts";

export function json(report: Report): string {
  const { comparing, faults } = report;
  const fields = comparing ? comparisonFields(report, comparing) : checkFields(report);
  return toJson({ ...fields, error: faults.join("\n") || undefined });
}

function checkFields(report: Report): object {
  const cases = report.results.map((result) => {
    const { name, solution, testCase, verdict, ms, failure, updated } = result;
    return {
      name,
      solution: solution.label,
      stage: testCase?.stage ?? null,
      verdict,
      ms: inTenths(ms),
      summary: failure?.summary,
      hint: failure?.hint,
      details: failure && detailsOf(failure, report.rerun(result)),
      updated,
    };
  });
  const solutions = standingsOf(report).map(({ solution, passed, total, stage = null }) => ({
    solution: solution.label,
    passed,
    total,
    stage,
  }));
  const notes = report.notes.length > 0 ? report.notes : undefined;
  return { ...count(report.results), skipped: skipped(report).length, solutions, cases, notes };
}

function comparisonFields(report: Report, { seed, results, saved }: Comparing): object {
  const fieldsOf = (result: Comparison): object => {
    const { runs, difference, verdict, failure, outOfTime, isFickle } = result;
    return {
      runs,
      difference: difference
        ? {
            input: difference.input,
            expected: String(difference.expected.stdout),
            actual: String(difference.run.stdout),
            verdict,
            outOfTime,
            repeatable: isFickle ? false : undefined,
            saved: saved.get(result.solution),
          }
        : null,
      compileError: failure?.compiler?.lines.map(({ text }) => text).join("\n"),
      error: verdict === "error" ? failure?.summary : undefined,
    };
  };
  if (!hasSeveral(report)) return { seed, ...(results[0] && fieldsOf(results[0])) };
  const solutions = results.map((result) => ({
    solution: result.solution.label,
    ...fieldsOf(result),
    startMs: inTenths(result.startMs),
    largeMs: inTenths(result.largeMs),
    lines: result.lines ?? null,
  }));
  return { seed, solutions };
}

/** Also escapes what JSON allows but a terminal or a CI log would act on. It parses the same. */
function toJson(value: object): string {
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const active = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|(?<=##)\[/g;
  return `${JSON.stringify(value, undefined, 2).replace(active, escaped)}\n`;
}
