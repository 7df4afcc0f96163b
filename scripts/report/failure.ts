import { visible } from "../../exercises/shared/visible.ts";
import type { Diff, DiffLine, Row } from "../judge/diff.ts";
import type { Failure } from "./result.ts";
import { type Paint, width } from "./style.ts";

export function showHeading(title: string, verdict: string, paint: Paint): string {
  return `${paint("bold", paint("red", "FAIL"))} ${paint("bold", visible(title))}: ${verdict}`;
}

/** Users' text never starts a line, where a CI system might take it for a command. */
export function showFailure(failure: Failure, paint: Paint): string[] {
  const quoted = (title: string, lines: readonly string[] = []): string[] =>
    lines.length > 0
      ? [paint("bold", title), ...lines.map((line) => `  ${paint("dim", "│")} ${line}`)]
      : [];
  const { input, hint, rerun } = failure;
  const sections = [
    [paint("yellow", failure.summary)],
    quoted("Compiler", failure.compiler),
    input?.length === 0 ? [`${paint("bold", "Input")} is empty.`] : quoted("Input", input),
    showDiff("Output", failure.stdoutDiff, paint),
    showDiff("Standard error", failure.stderrDiff, paint),
    quoted("Standard error", failure.stderr),
    [
      ...(hint ? [`${paint("bold", "Hint:")} ${visible(hint)}`] : []),
      ...(rerun ? [`${paint("bold", "Rerun:")} ${rerun}`] : []),
    ],
  ];
  return sections
    .filter((section) => section.length > 0)
    .flatMap((section, index) => [
      ...(index > 0 ? [""] : []),
      ...section.map((line) => `  ${line}`.trimEnd()),
    ]);
}

function showDiff(title: string, diff: Diff | undefined, paint: Paint): string[] {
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
