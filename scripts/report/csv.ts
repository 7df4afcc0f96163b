import { stringify } from "csv-stringify/sync";
import type { Comparison } from "../engine/compare.ts";
import { isDone } from "../engine/standing.ts";
import { ENGLISH } from "../messages/en/index.ts";
import type { Words } from "../messages/message.ts";
import { agreement, inFewWords, inTenths, showName } from "./cells.ts";
import { type Gradebook, percentOf, remarksOn, scoreIn } from "./gradebook.ts";
import type { Report } from "./report.ts";
import { inOneLine, type View } from "./view.ts";

type Row = Record<string, string | number | null | undefined>;

/** A gradebook. Excel takes a file for UTF-8 only if it starts with a byte order mark. */
export function csv(rows: Row[]): string {
  return stringify(rows, {
    header: true,
    columns: [...new Set(rows.flatMap(Object.keys))],
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    // Where a spreadsheet splits at semicolons, what follows one could be read as a formula.
    quoted_match: /[;\t]|^ /,
  });
}

export function checkCsv(report: Report, { words }: View): string {
  const rows = report.standings.map((standing) => {
    const { solution, passed, total, stage, firstFailure: failure } = standing;
    return {
      solution: showName(solution.label),
      passed,
      total,
      percent: Math.floor((100 * passed) / (total || 1)),
      stage,
      language: showName(solution.language?.name ?? ""),
      verdict: failure?.verdict ?? (isDone(standing) ? "pass" : "not run"),
      first_failure: failure && inOneLine(words, inFewWords(failure)),
    };
  });
  return csv([...rows, ...faultRows(report, words, "verdict", "first_failure")]);
}

/** CI may judge by this file alone, so a check that was cut short must not look green. */
export function faultRows(
  { faults }: Report,
  words: Words,
  verdict: string,
  reason: string,
): Row[] {
  const row = { solution: "kata", passed: 0, total: 0, [verdict]: "error" };
  return faults.length > 0 ? [{ ...row, [reason]: inOneLine(words, ...faults) }] : [];
}

export function comparisonCsv(report: Report<Comparison>, { words }: View): string {
  const rows = report.standings.map((result) => ({
    solution: showName(result.solution.label),
    passed: result.passed,
    total: result.total,
    result: ENGLISH[agreement(result)],
    language: showName(result.solution.language?.name ?? ""),
    start_ms: inTenths(result.startMs),
    large_ms: inTenths(result.largeMs),
    lines: result.lines,
  }));
  return csv([...rows, ...faultRows(report, words, "result", "error")]);
}

/** A part's cell is a plain count, since a spreadsheet would take 3/6 for a date. */
export function gradesCsv({ parts, cases, grades }: Gradebook, { words }: View): string {
  const rows = grades.map((grade) => {
    const { student, standing } = grade;
    const passes = parts.map((part) => [part.key, standing && scoreIn(part, grade).passed]);
    return {
      student: showName(student.name),
      passed: standing?.passed,
      total: cases.length,
      percent: percentOf(grade),
      ...Object.fromEntries(passes),
      id: student.id && showName(student.id),
      note: remarksOn(grade, words).join(" "),
    };
  });
  return csv(rows);
}
