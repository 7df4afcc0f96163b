// The report of `check` for GitHub Actions: annotations, and a summary of the step.

import { resolve, sep } from "node:path";
import { isInside, shortenPath } from "../base/paths.ts";
import { visible } from "../base/text.ts";
import { isFailure, type Result } from "../engine/job.ts";
import type { Text } from "../messages/message.ts";
import { findMainFile } from "../solution/solution.ts";
import { describeBriefly } from "./cells.ts";
import { MOST_ANNOTATIONS } from "./detail.ts";
import { formatDetails, showHeading } from "./failure/text.ts";
import { showOffers, showSentences, showUpdates } from "./pretty/parts.ts";
import { type Report, type Shown, showTotals } from "./report.ts";
import { createLogView, joinLines, sayOnOneLine, sayPhrases, type View } from "./view.ts";

/** GitHub cuts a longer message, and takes a summary of at most 1 MiB. */
const LONGEST_MESSAGE = 4000;
const MOST_SUMMARY_ROWS = 500;

/**
 * Makes an annotation for each of the first failures, and a line in the log for each other failure.
 */
export function github(report: Report, { words }: View): string {
  const log = createLogView(words);
  const annotated = chooseAnnotated(report);
  const lines = report.results.flatMap((result) => {
    if (!isFailure(result)) return [];
    const title = `${result.name} (${result.solution.label})`;
    const shown = annotated.includes(result) && report.shown.get(result);
    if (!shown) return showHeading(title, result.verdict, log);
    const file = chooseFile(result);
    const place = file ? `file=${escapeProperty(file)},` : "";
    const heading = escapeProperty(`${title}: ${result.verdict}`.slice(0, 250));
    return `::error ${place}title=${heading}::${escapeMessage(formatMessage(result, shown, log))}`;
  });
  const ending = [
    ...showUpdates(report, log),
    ...showSentences(report.notes, log),
    ...showOffers(report.offers, log),
    ...report.faults.map((fault) => `::error::${escapeMessage(sayOnOneLine(words, fault))}`),
  ];
  return joinLines([...lines, ...ending, showTotals(report)]);
}

/** Each solution's first failure comes before anyone's second. */
function chooseAnnotated(report: Report): Result[] {
  const firsts = report.standings.flatMap(({ firstFailure }) => firstFailure ?? []);
  const all = new Set([...firsts, ...report.shown.keys()]);
  return [...all].slice(0, MOST_ANNOTATIONS);
}

/**
 * Makes an annotation's message, cut to fit. It repeats the title, which GitHub's log leaves out.
 */
function formatMessage(result: Result, { failure, commands }: Shown, log: View): string {
  const { name, solution, verdict } = result;
  const message = [
    showHeading(`${name} (${solution.label})`, verdict, log),
    ...(failure.hint ? [`${log.words.hint} ${visible(failure.hint)}`] : []),
    formatDetails({ failure: { ...failure, hint: undefined }, commands }, log),
  ].join("\n");
  // The limit applies after escaping, so each character counts at its escaped length.
  // `joinLines` may later spell out a `[`, so that GitHub takes no `##[` for a command.
  let room = LONGEST_MESSAGE;
  const end = [...message].findIndex((character) => {
    room -= character === "[" ? "<U+005B>".length : escapeMessage(character).length;
    return room < 0;
  });
  return end < 0 ? message : `${[...message].slice(0, end).join("")}…`;
}

/** GitHub can attach an annotation only to a file of the repository, named from its root. */
function chooseFile({ solution, testCase }: Result): string | undefined {
  const root = process.env.GITHUB_WORKSPACE ?? process.cwd();
  return [findMainFile(solution), testCase?.inputFile]
    .flatMap((file) => (file && isInside(root, resolve(file)) ? resolve(file) : []))
    .map((file) => shortenPath(file, root).replaceAll(sep, "/"))
    .find((file) => !file.includes("node_modules/"));
}

function escapeMessage(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent);
}

function escapeProperty(text: string): string {
  return visible(text).replace(/[%:,]/g, encodeURIComponent);
}

/** Makes the Markdown summary for the page of a workflow's run. */
export function renderGithubSummary(report: Report, log: View): string {
  const toMarkdown = (said: Text): string =>
    sayOnOneLine(log.words, said)
      .slice(0, 200)
      .replace(/[^\p{L}\p{N} ,-]/gu, (sign) => `&#${sign.codePointAt(0)};`);
  const rows = report.standings.slice(0, MOST_SUMMARY_ROWS).map((standing) => {
    const { solution, passed, total, stage, firstFailure: failure } = standing;
    const reached = stage ? `${stage}/${standing.stages.length}` : "";
    const first = failure ? toMarkdown(describeBriefly(failure)) : "";
    return `| ${toMarkdown(solution.label)} | ${passed}/${total} | ${reached} | ${first} |`;
  });
  // Indenting turns a user's text into a code block, which that text cannot close.
  const failures = chooseAnnotated(report).flatMap((result) => {
    const shown = report.shown.get(result);
    return shown ? `\n${formatMessage(result, shown, log).replace(/^/gm, "    ")}` : [];
  });
  const first = report.hasSuites ? "column-suite" : "column-solution";
  return joinLines([
    `### kata check ${toMarkdown(report.exercise?.name ?? "")}: ${showTotals(report)}\n`,
    `| ${sayPhrases(log, first, "column-passed", "column-stage", "column-first-failure").join(" | ")} |`,
    "| --- | --- | --- | --- |",
    ...rows,
    ...failures,
    ...[...report.notes, ...report.faults].map((note) => `\n${toMarkdown(note)}`),
    "",
  ]);
}
