import { visible } from "../../exercises/shared/visible.ts";
import { showFailure, showHeading } from "./failure.ts";
import { count, type Report, type Result, totals } from "./result.ts";
import { type Paint, page } from "./style.ts";
import { showTable } from "./table.ts";

const MOST_DETAILED = 3;

export function pretty(report: Report, paint: Paint): string {
  const { results, solutions } = report;
  const several = solutions.length > 1;
  const heading = ({ name, solution, verdict }: Result): string =>
    showHeading(
      several || verdict === "compile-error" ? `${name} (${solution})` : name,
      verdict,
      paint,
    );

  const failures = results.filter(({ failure }) => failure);
  // However many solutions do not build, each one's reason is shown.
  const broken = failures.filter(({ verdict }) => verdict === "compile-error").length;
  const detailed = failures.slice(0, broken + MOST_DETAILED);
  const paragraphs = [
    ...detailed.map((result) => [
      heading(result),
      ...(result.failure ? showFailure(result.failure, paint) : []),
    ]),
    several ? showTable(report, paint) : failures.slice(detailed.length).map(heading),
    showNotes(report),
    [paint(count(results).failed > 0 ? "red" : "green", totals(results))],
  ];
  return page([
    paragraphs
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.join("\n"))
      .join("\n\n"),
  ]);
}

export function showNotes({ results, notes }: Report): string[] {
  return [
    ...results.flatMap(({ updated = [] }) => updated.map((file) => `Updated ${visible(file)}`)),
    ...notes,
  ];
}
