import { visible } from "../../exercises/shared/visible.ts";
import { count, type Report, seconds } from "./result.ts";
import { type Paint, width } from "./style.ts";

/** A column for each solution, and a row for each case that any of them failed. */
export function showTable({ results, solutions }: Report, paint: Paint): string[] {
  const columns = solutions.map((label) => results.filter(({ solution }) => solution === label));
  const verdicts = columns.map(
    (column) => new Map(column.map(({ name, verdict }) => [name, verdict])),
  );
  const failed = new Set(results.filter(({ failure }) => failure).map(({ name }) => name));

  const header = ["case", ...solutions.map(visible)];
  const body = [...failed].map((name) => [
    visible(name),
    ...verdicts.map((column) => column.get(name) ?? "-"),
  ]);
  const footer = [
    ["passed", ...columns.map((column) => String(count(column).passed))],
    ["failed", ...columns.map((column) => String(count(column).failed))],
    ["time", ...columns.map((column) => `${seconds(column).toFixed(2)} s`)],
  ];
  const widths = header.map((_, at) =>
    [header, ...body, ...footer].reduce((most, row) => Math.max(most, width(row[at] ?? "")), 0),
  );

  function showRow(row: string[], style: (cell: string, at: number) => string): string {
    const cells = row.map(
      (cell, at) => style(cell, at) + " ".repeat((widths[at] ?? 0) - width(cell)),
    );
    return `│ ${cells.join(" │ ")} │`;
  }
  const byVerdict = (cell: string, at: number): string =>
    at === 0 || cell === "-" ? cell : paint(cell === "pass" ? "green" : "red", cell);
  const rule = `├${widths.map((width) => "─".repeat(width + 2)).join("┼")}┤`;
  return [
    showRow(header, (cell) => paint("bold", cell)),
    ...(body.length > 0 ? [rule, ...body.map((row) => showRow(row, byVerdict))] : []),
    rule,
    ...footer.map((row) => showRow(row, (cell) => cell)),
  ];
}
