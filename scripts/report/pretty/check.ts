// The report of `check` for a person. Failures can be printed one by one, as the results come.

import { visible } from "../../base/text.ts";
import { isFailure } from "../../engine/job.ts";
import { isDone, passesStages, type Standing } from "../../engine/standing.ts";
import type { Message } from "../../messages/message.ts";
import { describeBriefly } from "../cells.ts";
import { isDetailed } from "../detail.ts";
import { showFailure, showHeading } from "../failure/text.ts";
import { countRows, cutEnd, wrap } from "../layout.ts";
import {
  hasSeveral,
  isGreen,
  makeFailureCounter,
  type NumberedFailure,
  type Report,
  showTotals,
} from "../report.ts";
import { isScreen, joinLines, sayOnOneLine, sayPhrases, type View } from "../view.ts";
import {
  type Cell,
  paragraphs,
  showOffers,
  showSentences,
  showStages,
  showTable,
  showUpdates,
} from "./parts.ts";

export function renderCheck(report: Report, view: View): string {
  const told = numberFailures(report).map((numbered) => renderFailure(numbered, report, view));
  return told.join("") + renderEnding(report, view);
}

function numberFailures({ results }: Report): NumberedFailure[] {
  return results.filter(isFailure).map(makeFailureCounter());
}

/**
 * Whether a failure that is not shown in detail still gets a line in a log. If several solutions
 * share the cases, only the first failure of each solution does.
 */
function isListed(numbered: NumberedFailure, report: Report, view: View): boolean {
  if (isScreen(view) || isDetailed(numbered, report, view)) return false;
  return numbered.own === 0 || !hasSeveral(report) || report.hasSuites === true;
}

export function renderFailure(numbered: NumberedFailure, report: Report, view: View): string {
  const { name, solution, verdict, testCase } = numbered.result;
  const several = hasSeveral(report);
  const title = several || !testCase ? `${name} (${solution.label})` : name;
  const heading = showHeading(title, verdict, view);
  const shown = isDetailed(numbered, report, view) && report.shown.get(numbered.result);
  if (!shown) return isListed(numbered, report, view) ? joinLines([heading]) : "";

  // Praise comes first, because below the failure nobody would read it.
  const praise = numbered.all === 0 && testCase ? showPraise(report, view) : [];
  const below = several || !isScreen(view) ? [] : showEnding(report, view);
  const taken = countRows([...praise, heading, "", ...below], view.columns);
  // The end may still bring a note, and without stages, a list of the other failures.
  const rows = view.rows - taken - (report.isStaged ? 1 : 2);
  const details = showFailure(shown.failure, { ...view, rows }, shown.commands);
  return joinLines([...praise, heading, ...details, ""]);
}

export function renderEnding(report: Report, view: View): string {
  const failures = numberFailures(report);
  const names = failures.slice(1).map(({ result }) => result.name);
  const hasOthers = isScreen(view) && names.length > 0 && !report.isStaged && !hasSeveral(report);
  const others = cutEnd(
    sayOnOneLine(view.words, { kind: "more-failed", names, count: names.length }),
    view.columns,
  );
  return joinLines([
    ...(hasOthers ? [others] : []),
    ...(failures.some((numbered) => isListed(numbered, report, view)) ? [""] : []),
    ...showEnding(report, view),
  ]);
}

function showEnding(report: Report, view: View): string[] {
  const progress = showStageReached(report, view);
  const updates = showUpdates(report, view);
  const notes = showSentences(report.notes, view);
  const offers = showOffers(report.offers, view);
  const last = view.paint(isGreen(report) ? "green" : "red", showTotals(report));
  if (hasSeveral(report))
    return paragraphs(showSolutions(report, view), [...updates, ...notes, ...offers], [last]);
  if (!isGreen(report)) return paragraphs(updates, [...notes, ...progress, ...offers, last]);
  if (report.standings[0]?.solution.role === "reference" && offers.length > 0)
    return [...notes, ...offers.map((line) => view.paint("yellow", line)), last];
  const praise = showPraise(report, view);
  return paragraphs([...progress, ...praise], offers, [...updates, ...notes], [last]);
}

/**
 * Returns the only standing, or undefined if there are several or the solution is our reference.
 */
function findLearner({ standings: [standing, other] }: Report): Standing | undefined {
  return other || standing?.solution.role === "reference" ? undefined : standing;
}

/** Shows the praise for the stage that was passed last, if the learner has come no further. */
function showPraise(report: Report, view: View): string[] {
  const standing = findLearner(report);
  if (!standing || (passesStages(standing) && standing.firstFailure)) return [];
  const { stage = 0, stages } = standing;
  const praise = stages.slice(Math.max(0, stage - 2), stage).findLast(isDone)?.praise;
  const lines = praise?.split("\n").flatMap((line) => wrap(visible(line), view.columns)) ?? [];
  return lines.map((line) => view.paint("green", line));
}

function showStageReached(report: Report, view: View): string[] {
  const standing = findLearner(report);
  const current = standing?.stages[(standing.stage ?? 0) - 1];
  // A typo says nothing of how far the learner had come.
  if (!standing || !current || current.passed + current.failed === 0) return [];
  const { stage = 0, firstFailure: first, failed: count } = standing;
  const bar = showStages(standing.stages, view.paint);
  const stages = standing.stages.length;
  const fitBesideBar = (message: Message): string =>
    cutEnd(sayOnOneLine(view.words, message), view.columns - stages - "[] ".length);

  if (!passesStages(standing)) {
    const { name, needs, passed, total } = current;
    // A crash is often the first sign that a stage asks for something new.
    const isNews = needs && first?.verdict === "wrong-exit";
    return [
      `${bar} ${fitBesideBar({ kind: "at-stage", stage, stages, name, passed, total })}`,
      ...showSentences(isNews ? [{ kind: "stage-needs", needs }] : [], view),
    ];
  }
  if (!first)
    return [`${bar} ${view.paint("green", fitBesideBar({ kind: "all-stages-pass", stages }))}`];
  const kind = first.testCase?.isStrict ? "strict-cases-fail" : "other-cases-fail";
  return [`${bar} ${fitBesideBar({ kind, count })}`];
}

function showSolutions({ standings, hasSuites }: Report, view: View): string[] {
  const hasStages = standings.some(({ stages }) => stages.length > 0);
  const rows = standings.map((standing): Cell[] => {
    const { solution, passed, total, stage, stages, firstFailure } = standing;
    const score = `${String(passed).padStart(String(total).length)}/${total}`;
    const reached = stage ? `${stage}/${stages.length}` : "-";
    return [
      visible(solution.label),
      [isDone(standing) ? "green" : "red", score],
      ...(hasStages ? [passesStages(standing) ? view.words.done : reached] : []),
      firstFailure ? sayOnOneLine(view.words, describeBriefly(firstFailure)) : "",
    ];
  });
  const stage = hasStages ? (["column-stage"] as const) : [];
  const first = hasSuites ? "column-suite" : "column-solution";
  const kinds = [first, "column-passed", ...stage, "column-first-failure"] as const;
  return showTable(sayPhrases(view, ...kinds), rows, view);
}
