import { stringify } from "csv-stringify/sync";
import type { Comparison } from "../engine/compare.ts";
import { ENGLISH } from "../messages/en/index.ts";
import { agreement } from "./comparisons.ts";
import { type Gradebook, partsOf, remarksOn } from "./gradebook.ts";
import type { Report } from "./report.ts";
import {
  inFewWords,
  inTenths,
  languageName,
  type Score,
  showName,
  standingsOf,
} from "./standings.ts";
import { inOneLine, type View } from "./view.ts";

type Row = Record<string, string | number | null | undefined>;

/** A gradebook. Excel takes a file for UTF-8 only if it starts with a byte order mark. */
function csv(rows: Row[]): string {
  return stringify(rows, {
    header: true,
    columns: Object.keys(rows[0] ?? { solution: 0, passed: 0, total: 0 }),
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    // Where a spreadsheet splits at semicolons, what follows one could be read as a formula.
    quoted_match: /[;\t]|^ /,
  });
}

export function checkCsv(report: Report, { words }: View): string {
  const rows = standingsOf(report).map((standing) => {
    const { solution, passed, total, stage, firstFailure: failure } = standing;
    return {
      solution: showName(solution.label),
      passed,
      total,
      percent: Math.floor((100 * passed) / total),
      stage,
      language: showName(languageName(solution) ?? ""),
      verdict: failure?.verdict ?? (passed === total ? "pass" : "not run"),
      first_failure: failure && inOneLine(words, inFewWords(failure)),
    };
  });
  return csv(rows);
}

export function comparisonCsv({ plan, results }: Report<Comparison>): string {
  const rows = results.map((result) => ({
    solution: showName(result.solution.label),
    passed: result.difference ? result.runs - 1 : result.runs,
    total: plan.runs,
    result: ENGLISH[agreement(result)],
    language: showName(languageName(result.solution) ?? ""),
    start_ms: inTenths(result.startMs),
    large_ms: inTenths(result.largeMs),
    lines: result.lines,
  }));
  return csv(rows);
}

/** A part's cell is a plain count, since a spreadsheet would take 3/6 for a date. */
export function gradesCsv(book: Gradebook, { words }: View): string {
  const keys = partsOf(book).map(({ key }) => key);
  const rows = book.students.map((marks) => {
    const { student, total, percent, parts } = marks;
    const passed = (score?: Score): number | undefined => (marks.fault ? undefined : score?.passed);
    return {
      student: showName(student.name),
      passed: passed(marks),
      total,
      percent,
      ...Object.fromEntries(keys.map((key, at) => [key, passed(parts[at])])),
      id: student.id && showName(student.id),
      note: inOneLine(words, ...remarksOn(marks, words)),
    };
  });
  return csv(rows);
}
