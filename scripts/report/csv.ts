import { stringify } from "csv-stringify/sync";
import { visible } from "../base/text.ts";
import { agreement } from "./comparisons.ts";
import type { Comparing, Report } from "./report.ts";
import { firstFailure, inFewWords, inTenths, languageName, standingsOf } from "./standings.ts";

type Row = Record<string, string | number | null | undefined>;

/** A gradebook. Excel takes a file for UTF-8 only if it starts with a byte order mark. */
export function csv(report: Report): string {
  const rows = report.comparing ? comparisonRows(report.comparing) : checkRows(report);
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

/** Joiners and direction marks are part of how Arabic and Persian names are spelled. */
function asCell(text: string): string {
  return text.replace(/[^\u200c-\u200f]+/g, visible);
}

function checkRows(report: Report): Row[] {
  return standingsOf(report).map((standing) => {
    const { solution, passed, total, stage } = standing;
    const failure = firstFailure(standing);
    return {
      solution: asCell(solution.label),
      passed,
      total,
      percent: Math.floor((100 * passed) / total),
      stage,
      language: asCell(languageName(solution) ?? ""),
      verdict: failure?.verdict ?? (passed === total ? "pass" : "not run"),
      first_failure: failure && asCell(inFewWords(failure)),
    };
  });
}

function comparisonRows({ results, runs: total }: Comparing): Row[] {
  return results.map((result) => ({
    solution: asCell(result.solution.label),
    passed: result.difference ? result.runs - 1 : result.runs,
    total,
    result: agreement(result),
    language: asCell(languageName(result.solution) ?? ""),
    start_ms: inTenths(result.startMs),
    large_ms: inTenths(result.largeMs),
    lines: result.lines,
  }));
}
