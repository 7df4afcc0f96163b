// Collects the results of a check as they come, and makes the report. It explains each failure that
// some format will show, and prints failures at once for a person who is waiting.

import { groupBy } from "../base/lists.ts";
import { isFailure, type Job, type Result } from "../engine/job.ts";
import { type Standing, summarize } from "../engine/standing.ts";
import type { Stage } from "../exercise/stages.ts";
import type { Message, Text } from "../messages/message.ts";
import { isDetailed } from "./detail.ts";
import { CHECK_FORMATS } from "./formats.ts";
import { renderFailure } from "./pretty/check.ts";
import {
  makeFailureCounter,
  type NumberedFailure,
  type Offer,
  type Report,
  type Shown,
} from "./report.ts";
import { createLogView, type View } from "./view.ts";

/** The check that is running, and the facts about it that only the command knows. */
export interface Subject extends Pick<Report, "exercise" | "isStaged" | "hasSuites"> {
  readonly checks: readonly { readonly jobs: readonly Job[]; readonly stages: readonly Stage[] }[];
  /** Whether the user asked to stop at the first failure. */
  readonly bails?: boolean;
  listNotes(): Text[];
  /** Lists the commands that help to look into a failure. */
  listCommands(failure: Result): Shown["commands"];
  listOffers(found: Pick<Report, "results" | "shown">): Offer[];
}

/** Where the report goes. */
export interface Audience {
  /** The format of standard output. `view` says how much room there is. */
  readonly format: string;
  readonly view: View;
  readonly fileFormats: readonly string[];
  print(text: string): void;
  showProgress(progress: Message): void;
}

export interface Collector {
  readonly results: readonly Result[];
  add(result: Result): Promise<void>;
  /** Makes a report on the results so far. */
  makeReport(notes?: readonly Text[], faults?: readonly Text[]): Report;
}

export function createCollector(subject: Subject, audience: Audience): Collector {
  const { exercise, isStaged, hasSuites } = subject;
  const { format, view } = audience;
  const results: Result[] = [];
  const shown = new Map<Result, Shown>();
  const emptyReport = makeReport();
  const total = emptyReport.standings.reduce((sum, { total }) => sum + total, 0);
  const numberFailure = makeFailureCounter();
  let failed = 0;

  function makeReport(moreNotes: readonly Text[] = [], faults: readonly Text[] = []): Report {
    const standings = summarizeByLabel(subject.checks, results);
    const notes = subject.listNotes();
    const count = standings.flatMap(({ notRun }) => notRun).length;
    const hasBailed = subject.bails && results.some((one) => isFailure(one) && one.testCase);
    if (hasBailed && !isStaged && count > 0) notes.push({ kind: "stopped-at-first", count });
    notes.push(...moreNotes);
    const isComplete = results.length > 0 && faults.length === 0;
    const offers = isComplete ? subject.listOffers({ results, shown }) : [];
    return { exercise, isStaged, hasSuites, standings, results, shown, notes, offers, faults };
  }

  function isShownAnywhere(numbered: NumberedFailure): boolean {
    const shows = (name: string, room: View): boolean | undefined =>
      CHECK_FORMATS[name]?.shows?.(numbered, emptyReport, room);
    return (
      shows(format, view) ||
      audience.fileFormats.some((name) => shows(name, createLogView(view.words)))
    );
  }

  async function add(whole: Result): Promise<void> {
    // The attempt holds all of the output, which is too much to keep for every case.
    const result = { ...whole, attempt: undefined };
    results.push(result);
    if (isFailure(result)) {
      failed++;
      const numbered = numberFailure(result);
      if (isShownAnywhere(numbered)) {
        const { explain } = await import("../explain/explain.ts");
        const failure = await explain(whole, view.words.lang);
        shown.set(result, { failure, commands: subject.listCommands(result) });
      }
      if (format === "pretty") {
        // Summing up takes time, and only a failure that is shown in detail needs it.
        const report = isDetailed(numbered, emptyReport, view) ? makeReport() : emptyReport;
        audience.print(renderFailure(numbered, report, view));
      }
    }
    audience.showProgress({ kind: "cases-done", done: results.length, total, failed });
  }

  return { results, add, makeReport };
}

/**
 * Makes one standing for each label. Our four references share a label, and so count as one
 * solution.
 */
function summarizeByLabel(checks: Subject["checks"], results: readonly Result[]): Standing[] {
  const getLabel = ({ solution }: Pick<Result, "solution">): string => solution.label;
  const parts = checks.flatMap(({ jobs, stages }) =>
    jobs.flatMap(({ solutions, cases }) =>
      solutions.map((solution) => ({ solution, cases, stages })),
    ),
  );
  const resultsByLabel = groupBy(results, getLabel);
  return [...groupBy(parts, getLabel)].map(([label, own]) => {
    const [{ solution, stages }] = own;
    const cases = own.flatMap(({ cases }) => cases);
    return summarize(
      solution,
      cases,
      resultsByLabel.get(label) ?? [],
      own.length > 1 ? [] : stages,
    );
  });
}
