import type { Diff, DiffLine, Row } from "../judge/diff.ts";
import { type Paint, width } from "./style.ts";

/** Labels and carets carry the difference, so it reads as well without colour. */
export function showDiff(title: string, diff: Diff | undefined, paint: Paint): string[] {
  if (!diff) return [];
  const numbers = diff.rows
    .flatMap((row) => (row === "gap" ? [] : Object.values(row)))
    .map((line) => line?.number ?? 0);
  const digits = String(Math.max(...numbers)).length;
  const gutter = (label: string, number: number | ""): string =>
    `  ${label.padEnd(8)} ${String(number).padStart(digits)}`;
  const bar = paint("dim", "│");

  function showChanged(label: string, style: "green" | "red", line?: DiffLine): string[] {
    if (!line) return [];
    const text = line.before + paint("inverse", line.marked) + line.after;
    return [`${paint(style, gutter(label, line.number))} ${bar} ${paint(style, text)}`];
  }

  function showRow(row: Row): string[] {
    if (row === "gap") return [`${gutter("", "")} ${paint("dim", "┊")}`];
    if ("same" in row)
      return [`${paint("dim", gutter("", row.same.number))} ${bar} ${row.same.before}`];
    const { expected, actual } = row;
    const lines = [
      ...showChanged("expected", "green", expected),
      ...showChanged("actual", "red", actual),
    ];
    if (!expected || !actual) return lines;
    const carets = "^".repeat(width(actual.marked) || 1);
    return [
      ...lines,
      `${gutter("", "")} ${bar} ${" ".repeat(width(actual.before))}${paint("red", carets)}`,
    ];
  }

  return [
    `${paint("bold", title)} first differs at ${diff.firstDifference}`,
    ...diff.rows.flatMap(showRow),
  ];
}
