// The report of `compare` as a spreadsheet, with a row for each solution.

import type { Comparison } from "../../engine/compare.ts";
import { ENGLISH } from "../../messages/en/index.ts";
import { describeBriefly, roundToTenths, showName } from "../cells.ts";
import { listFaultRows, toCsv } from "../csv.ts";
import type { Report } from "../report.ts";
import { sayOnOneLine, type View } from "../view.ts";
import { nameResult } from "./summary.ts";

export function renderComparisonCsv(report: Report<Comparison>, { words }: View): string {
  const rows = report.standings.map((comparison) => {
    const { solution, passed, total, times, lines, firstFailure } = comparison;
    return {
      solution: showName(solution.label),
      passed,
      total,
      result: ENGLISH[nameResult(comparison)],
      language: showName(solution.language?.name ?? ""),
      start_ms: roundToTenths(times.small?.ms),
      large_ms: roundToTenths(times.large?.ms),
      lines,
      start_ratio: roundToTenths(times.small?.ratio),
      large_ratio: roundToTenths(times.large?.ratio),
      first_failure: firstFailure && sayOnOneLine(words, describeBriefly(firstFailure)),
    };
  });
  return toCsv([...rows, ...listFaultRows(report, words, "result", "error")]);
}
