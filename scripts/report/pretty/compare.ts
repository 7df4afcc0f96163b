// The report of `compare` for a person.

import { visible } from "../../base/text.ts";
import { type Comparison, TIMED_INPUTS, type TimedInput } from "../../engine/compare.ts";
import { ENGLISH } from "../../messages/en/index.ts";
import { type Message, type Phrase, say } from "../../messages/message.ts";
import {
  countAgreeing,
  isTie,
  listNotes,
  nameResult,
  showRatio,
  showTime,
} from "../compare/summary.ts";
import { showFailure, showHeading } from "../failure/text.ts";
import { countRows } from "../layout.ts";
import { hasSeveral, isGreen, type Report } from "../report.ts";
import { isScreen, joinLines, sayPhrases, type View } from "../view.ts";
import { type Cell, paragraphs, showOffers, showSentences, showTable } from "./parts.ts";

export function renderComparison(report: Report<Comparison>, view: View): string {
  const several = hasSeveral(report);
  const ending = showEnding(report, view);
  const findings = report.standings.map((comparison) => {
    const { solution, firstFailure: result } = comparison;
    const notes = showSentences(listNotes(comparison), view);
    const shown = result && report.shown.get(result);
    if (!shown) return several ? [] : notes;
    const { name, verdict } = result;
    const rows = view.rows - countRows([...notes, ...(several ? [] : ending)], view.columns) - 2;
    return [
      showHeading(several ? `${name} (${solution.label})` : name, verdict, view),
      ...showFailure(shown.failure, { ...view, rows }, shown.commands),
      ...(notes.length > 0 && !isScreen(view) ? [""] : []),
      ...notes,
    ];
  });
  return joinLines(paragraphs(...findings, ending));
}

function showEnding(report: Report<Comparison>, view: View): string[] {
  const verdict = summarize(report);
  // Scripts read a log's last line, so that is the same in every language.
  const inLog = isScreen(view) ? [] : [say(ENGLISH, verdict)];
  const lastLines = new Set([say(view.words, verdict), ...inLog]);
  return paragraphs(
    hasSeveral(report) ? showTableOfAll(report.standings, view) : showAgreement(report, view),
    showOffers(report.offers, view),
    [
      ...showSentences(report.notes, view),
      ...[...lastLines].map((line) => view.paint(isGreen(report) ? "green" : "red", line)),
    ],
  );
}

/** A learner, who is offered next steps, is first told what their solution has passed. */
function showAgreement({ offers, standings }: Report<Comparison>, view: View): string[] {
  if (offers.length === 0) return [];
  const kind = standings[0]?.cases.total ? "both-agree-with-cases" : "both-agree";
  return showSentences([{ kind }], view).map((line) => view.paint("green", line));
}

function summarize(report: Report<Comparison>): Message {
  if (hasSeveral(report)) return countAgreeing(report);
  const seed = report.inputs?.seed ?? 0;
  const [only] = report.standings;
  if (!only || only.runs === 0) return { kind: "nothing-compared", seed };
  return { kind: only.firstFailure ? "a-difference" : "no-difference", runs: only.runs, seed };
}

function showTableOfAll(comparisons: readonly Comparison[], view: View): string[] {
  const { words } = view;
  const sizes = TIMED_INPUTS.filter((size) =>
    comparisons.some(({ times, isSlow }) => times[size] || isSlow),
  );
  function showTimeCell({ times, isSlow }: Comparison, size: TimedInput): string {
    const time = times[size];
    if (!time) return isSlow ? words["result-slow"] : "-";
    return `${showTime(time, isTie(comparisons, size)).padStart(6)} ${showRatio(time)}`.trimEnd();
  }
  const rows = comparisons.map((comparison): Cell[] => [
    visible(comparison.solution.label),
    [comparison.firstFailure ? "red" : "green", words[nameResult(comparison)]],
    ...sizes.map((size) => showTimeCell(comparison, size)),
    String(comparison.peakMib ?? "-").padStart("MiB".length),
    String(comparison.lines ?? "-").padStart("lines".length),
  ]);
  const timeColumns = sizes.map((size) => `column-${size}-time` as const);
  const headings = sayPhrases(view, "column-solution", "column-result", ...timeColumns);
  const legend = sizes.length > 0 ? sayPhrases(view, ...chooseLegend(comparisons)) : [];
  return [
    ...showTable([...headings, "MiB", words["column-lines"]], rows, view),
    ...showSentences(legend, view),
  ];
}

function chooseLegend(comparisons: readonly Comparison[]): Phrase[] {
  const legend: Phrase[] = ["agrees-means"];
  const times = comparisons.flatMap((one) => Object.values(one.times));
  if (times.some(({ ratio }) => ratio > 1)) legend.push("ratio-means");
  for (const size of TIMED_INPUTS) if (isTie(comparisons, size)) legend.push(`${size}-time-tie`);
  return [...legend, "peak-means"];
}
