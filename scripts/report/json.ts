// The report of `check` as JSON.

import { roundToTenths } from "./cells.ts";
import { formatDetails } from "./failure/text.ts";
import { countTotals, type Report } from "./report.ts";
import { sayOnOneLine, type View } from "./view.ts";

export function renderCheckJson(report: Report, view: View): string {
  const cases = report.results.map((result) => {
    const { name, solution, testCase, verdict, ms, updated } = result;
    const shown = report.shown.get(result);
    return {
      name,
      solution: solution.label,
      stage: testCase?.stage ?? null,
      verdict,
      ms: roundToTenths(ms),
      summary: shown && sayOnOneLine(view.words, ...shown.failure.summary),
      hint: shown?.failure.hint,
      details: shown && formatDetails(shown, view),
      updated,
    };
  });
  const solutions = report.standings.map(({ solution, passed, total, stage = null }) => ({
    solution: solution.label,
    passed,
    total,
    stage,
  }));
  return toJson({ ...countTotals(report), solutions, cases }, report, view);
}

/**
 * Formats the fields as JSON, with the report's notes and faults. It also escapes the characters
 * that a terminal or a CI log would act on. A parser still reads the same values.
 */
export function toJson(fields: object, { notes, faults }: Report, { words }: View): string {
  const value = {
    ...fields,
    ...(notes.length > 0 && { notes: notes.map((note) => sayOnOneLine(words, note)) }),
    ...(faults.length > 0 && {
      error: faults.map((fault) => sayOnOneLine(words, fault)).join("\n"),
    }),
  };
  const escapeUnit = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const dangerous = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|(?<=##)\[/g;
  return `${JSON.stringify(value, undefined, 2).replace(dangerous, escapeUnit)}\n`;
}
