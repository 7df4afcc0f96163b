import { resolve, sep } from "node:path";
import { isInside, shortPath } from "../base/paths.ts";
import { visible } from "../base/text.ts";
import { isFailure, type Result } from "../engine/job.ts";
import type { Text } from "../messages/message.ts";
import { findMainFile } from "../solution/solution.ts";
import { inFewWords } from "./cells.ts";
import { MOST_ANNOTATIONS } from "./detail.ts";
import { formatDetails, showHeading } from "./failure/text.ts";
import { showOffers, showSentences, showUpdates } from "./pretty/parts.ts";
import { lastLine, type Report, type Shown } from "./report.ts";
import { inOneLine, logIn, page, phrases, type View } from "./view.ts";

/** GitHub cuts a longer message, and takes a summary of at most 1 MiB. */
const LONGEST_MESSAGE = 4000;
const MOST_SUMMARY_ROWS = 500;

/** An annotation for each of the first failures, and a line in the log for each of the rest. */
export function github(report: Report, { words }: View): string {
  const log = logIn(words);
  const annotated = chooseAnnotated(report);
  const lines = report.results.flatMap((result) => {
    if (!isFailure(result)) return [];
    const title = `${result.name} (${result.solution.label})`;
    const shown = annotated.includes(result) && report.shown.get(result);
    if (!shown) return showHeading(title, result.verdict, log);
    const file = chooseFile(result);
    const place = file ? `file=${property(file)},` : "";
    const heading = property(`${title}: ${result.verdict}`.slice(0, 250));
    return `::error ${place}title=${heading}::${escaped(formatMessage(result, shown, log))}`;
  });
  const ending = [
    ...showUpdates(report, log),
    ...showSentences(report.notes, log),
    ...showOffers(report.offers, log),
    ...report.faults.map((fault) => `::error::${escaped(inOneLine(words, fault))}`),
  ];
  return page([...lines, ...ending, lastLine(report)]);
}

/** Each solution's first failure comes before anyone's second. */
function chooseAnnotated(report: Report): Result[] {
  const firsts = report.standings.flatMap(({ firstFailure }) => firstFailure ?? []);
  const all = new Set([...firsts, ...report.shown.keys()]);
  return [...all].slice(0, MOST_ANNOTATIONS);
}

/** The message repeats the title, which GitHub's log leaves out. A long one is cut to fit. */
function formatMessage(result: Result, { failure, commands }: Shown, log: View): string {
  const { name, solution, verdict } = result;
  const message = [
    showHeading(`${name} (${solution.label})`, verdict, log),
    ...(failure.hint ? [`${log.words.hint} ${visible(failure.hint)}`] : []),
    formatDetails({ failure: { ...failure, hint: undefined }, commands }, log),
  ].join("\n");
  // What is sent must fit, with its escapes, and those are at most a few characters each.
  let room = LONGEST_MESSAGE;
  const end = [...message].findIndex((character) => {
    room -= character === "[" ? "<U+005B>".length : escaped(character).length;
    return room < 0;
  });
  return end < 0 ? message : `${[...message].slice(0, end).join("")}…`;
}

/** GitHub can attach an annotation only to a file of the repository, named from its root. */
function chooseFile({ solution, testCase }: Result): string | undefined {
  const root = process.env.GITHUB_WORKSPACE ?? process.cwd();
  return [findMainFile(solution), testCase?.inputFile]
    .flatMap((file) => (file && isInside(root, resolve(file)) ? resolve(file) : []))
    .map((file) => shortPath(file, root).replaceAll(sep, "/"))
    .find((file) => !file.includes("node_modules/"));
}

function escaped(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent);
}

function property(text: string): string {
  return visible(text).replace(/[%:,]/g, encodeURIComponent);
}

/** Markdown for the page of a workflow's run. */
export function githubSummary(report: Report, log: View): string {
  const text = (said: Text): string =>
    inOneLine(log.words, said)
      .slice(0, 200)
      .replace(/[^\p{L}\p{N} ,-]/gu, (sign) => `&#${sign.codePointAt(0)};`);
  const rows = report.standings.slice(0, MOST_SUMMARY_ROWS).map((standing) => {
    const { solution, passed, total, stage, firstFailure: failure } = standing;
    const reached = stage ? `${stage}/${standing.stages.length}` : "";
    const first = failure ? text(inFewWords(failure)) : "";
    return `| ${text(solution.label)} | ${passed}/${total} | ${reached} | ${first} |`;
  });
  // Indented, users' text is a code block that nothing in it can close.
  const failures = chooseAnnotated(report).flatMap((result) => {
    const shown = report.shown.get(result);
    return shown ? `\n${formatMessage(result, shown, log).replace(/^/gm, "    ")}` : [];
  });
  const first = report.hasSuites ? "column-suite" : "column-solution";
  return page([
    `### kata check ${text(report.exercise?.name ?? "")}: ${lastLine(report)}\n`,
    `| ${phrases(log, first, "column-passed", "column-stage", "column-first-failure").join(" | ")} |`,
    "| --- | --- | --- | --- |",
    ...rows,
    ...failures,
    ...[...report.notes, ...report.faults].map((note) => `\n${text(note)}`),
    "",
  ]);
}
