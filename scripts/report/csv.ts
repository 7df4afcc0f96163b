// The reports of `check` and `grade` as spreadsheets.

import { stringify } from "csv-stringify/sync";
import { isDone } from "../engine/standing.ts";
import type { Words } from "../messages/message.ts";
import { describeBriefly, showName } from "./cells.ts";
import { countPart, type Gradebook, listRemarks, toPercent } from "./gradebook.ts";
import type { Report } from "./report.ts";
import { sayOnOneLine, type View } from "./view.ts";

type Row = Record<string, string | number | null | undefined>;

/** Formats rows as CSV. Excel takes a file for UTF-8 only if it starts with a byte order mark. */
export function toCsv(rows: Row[]): string {
  return stringify(rows, {
    header: true,
    columns: [...new Set(rows.flatMap(Object.keys))],
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    // Some spreadsheets split at semicolons, and could read the text after a semicolon as a
    // formula.
    quoted_match: /[;\t]|^ /,
  });
}

export function renderCheckCsv(report: Report, { words }: View): string {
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
      first_failure: failure && sayOnOneLine(words, describeBriefly(failure)),
    };
  });
  return toCsv([...rows, ...listFaultRows(report, words, "verdict", "first_failure")]);
}

/**
 * Adds a row for an unfinished run. CI may judge by this file alone, so the file must not look
 * green.
 */
export function listFaultRows(
  { faults }: Report,
  words: Words,
  verdict: string,
  reason: string,
): Row[] {
  const row = { solution: "kata", passed: 0, total: 0, [verdict]: "error" };
  return faults.length > 0 ? [{ ...row, [reason]: sayOnOneLine(words, ...faults) }] : [];
}

/** A part's cell is a plain count, since a spreadsheet would take 3/6 for a date. */
export function renderGradesCsv({ parts, cases, grades }: Gradebook, { words }: View): string {
  const rows = grades.map((grade) => {
    const { student, standing } = grade;
    const passes = parts.map((part) => [part.key, standing && countPart(part, grade).passed]);
    return {
      student: showName(student.name),
      passed: standing?.passed,
      total: cases.length,
      percent: toPercent(grade),
      ...Object.fromEntries(passes),
      id: student.id && showName(student.id),
      note: listRemarks(grade, words).join(" "),
    };
  });
  return toCsv(rows);
}
