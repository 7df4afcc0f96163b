import { visible } from "../../base/text.ts";
import { plural } from "../../base/words.ts";
import type { Comparison } from "../../engine/compare.ts";
import { agreement, howManyAgree, notesOn, scale } from "../comparisons.ts";
import { rowsOf } from "../layout.ts";
import { type Comparing, count, hasSeveral, type Report } from "../report.ts";
import { showMs } from "../standings.ts";
import { isScreen, page, type View } from "../view.ts";
import { showFailure, showHeading } from "./failure.ts";
import { paragraphs, showOffers, showSentences } from "./notes.ts";
import { type Cell, shortNames, showTable } from "./table.ts";

const BAR_WIDTH = 6;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const LEGEND = [
  '"agrees" means that it printed the same as our reference solution every time.',
  "A shorter bar is faster. 2.0× means twice the time of the fastest.",
];

export function prettyComparison(report: Report, comparing: Comparing, view: View): string {
  const { results, seed } = comparing;
  const several = hasSeveral(report);
  const last = several ? howManyAgree(report, comparing) : lastLineFor(results[0], seed);
  const isGreen = count(results).failed === 0 && report.faults.length === 0;
  const offers = showOffers(report.offers, view);
  const lead =
    offers.length > 0
      ? [view.paint("green", "Your solution and ours agree on every input that was tried.")]
      : [];
  const ending = paragraphs(several ? showRace(results, view) : lead, offers, [
    ...showSentences(report.notes, view),
    view.paint(isGreen ? "green" : "red", last),
  ]);

  const failures = results.map((result) => {
    if (!result.failure) return [];
    const { name, solution, verdict } = result;
    const notes = showSentences(notesOn(result, comparing), view);
    const rows = view.rows - rowsOf([...notes, ...(several ? [] : ending)], view.columns) - 2;
    return [
      showHeading(several ? `${name} (${solution.label})` : name, verdict, view),
      ...showFailure(result.failure, { ...view, rows }, report.rerun(result)),
      ...(notes.length > 0 && !isScreen(view) ? [""] : []),
      ...notes,
    ];
  });
  return page(paragraphs(...failures, ending));
}

function lastLineFor(result: Comparison | undefined, seed: number): string {
  if (!result || (result.failure && !result.difference))
    return `Nothing was compared (seed ${seed}).`;
  const tried = `${plural(result.runs, "input")} (seed ${seed})`;
  return result.difference ? `A difference after ${tried}.` : `No difference in ${tried}.`;
}

function showRace(results: readonly Comparison[], view: View): string[] {
  const names = shortNames(results.map(({ solution }) => visible(solution.label)));
  const titles = { startMs: "start-up", largeMs: "large input" };
  const keys = (["startMs", "largeMs"] as const).filter((key) =>
    results.some((one) => one[key] !== undefined),
  );

  function showTime(result: Comparison, key: keyof typeof titles): string {
    const ms = result[key];
    if (ms === undefined) return "-";
    const { part, ratio } = scale(
      ms,
      results.map((one) => one[key]),
    );
    const eighths = Math.max(1, Math.round(part * BAR_WIDTH * 8));
    const bar = "█".repeat(eighths >> 3) + EIGHTHS[eighths % 8];
    return `${bar.padEnd(BAR_WIDTH)} ${showMs(ms).padStart(6)} ${ratio.padStart(4)}`;
  }

  const rows = results.map((result, at): Cell[] => [
    names[at] as string,
    [result.verdict === "pass" ? "green" : "red", agreement(result)],
    ...keys.map((key) => showTime(result, key)),
    String(result.lines ?? "-").padStart("lines".length),
  ]);
  const header = ["solution", "result", ...keys.map((key) => titles[key]), "lines"];
  return [...showTable(header, rows, view), ...showSentences(keys.length > 0 ? LEGEND : [], view)];
}
