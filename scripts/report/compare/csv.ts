import type { Comparison } from "../../engine/compare.ts";
import { ENGLISH } from "../../messages/en/index.ts";
import { inFewWords, inTenths, showName } from "../cells.ts";
import { csv, faultRows } from "../csv.ts";
import type { Report } from "../report.ts";
import { inOneLine, type View } from "../view.ts";
import { nameResult } from "./summary.ts";

export function comparisonCsv(report: Report<Comparison>, { words }: View): string {
  const rows = report.standings.map((comparison) => {
    const { solution, passed, total, times, lines, firstFailure } = comparison;
    return {
      solution: showName(solution.label),
      passed,
      total,
      result: ENGLISH[nameResult(comparison)],
      language: showName(solution.language?.name ?? ""),
      start_ms: inTenths(times.small?.ms),
      large_ms: inTenths(times.large?.ms),
      lines,
      start_ratio: inTenths(times.small?.ratio),
      large_ratio: inTenths(times.large?.ratio),
      first_failure: firstFailure && inOneLine(words, inFewWords(firstFailure)),
    };
  });
  return csv([...rows, ...faultRows(report, words, "result", "error")]);
}
