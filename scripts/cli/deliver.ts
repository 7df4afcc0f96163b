// Sends a report to standard output and to its files, and says how the command ends.

import { appendFileSync } from "node:fs";
import { EXIT, reasonsOf } from "../base/refusal.ts";
import { replaceFile } from "../base/write.ts";
import type { Plan } from "../engine/plan.ts";
import type { Result } from "../engine/result.ts";
import type { Text } from "../messages/message.ts";
import type { Formats, Render } from "../report/formats.ts";
import type { Report } from "../report/report.ts";
import { logIn } from "../report/view.ts";
import { spoken } from "./lang.ts";
import { complain, print, viewOf } from "./terminal.ts";

/** The format of standard output. */
export function shownFormat({ reports }: Plan): string {
  return reports.findLast(({ file }) => file === undefined)?.format ?? "pretty";
}

/** Why the work was cut short, if it was. What it has found so far is still to be reported. */
export async function faultsOf(
  work: () => Promise<void>,
  cancel: AbortSignal,
): Promise<readonly Text[]> {
  try {
    await work();
    return [];
  } catch (error) {
    return cancel.aborted ? [{ kind: "interrupted" }] : reasonsOf(error);
  }
}

/**
 * Gives the exit status, which no format has a say in. `rest` takes the place of the report on
 * standard output, where its start has been printed already.
 */
export async function deliver<Found extends Result>(
  report: Report<Found>,
  formats: Formats<Found>,
  rest?: Render<Found>,
): Promise<number> {
  const { results, faults } = report;
  const kinds = faults.map((fault) => typeof fault !== "string" && fault.kind);
  const isInterrupted = kinds.includes("interrupted");
  if (faults.length > 0) complain(faults);
  if (kinds.includes("report-replaces")) return EXIT.refused;
  const isSent = (results.length === 0 && !isInterrupted) || (await send(report, formats, rest));
  if (isInterrupted) return EXIT.interrupted;
  if (!isSent || faults.length > 0 || results.some(({ verdict }) => verdict === "error"))
    return EXIT.refused;
  return results.some(({ failure }) => failure) ? EXIT.failed : EXIT.passed;
}

/** Each report is tried, whatever becomes of the others. Says whether all arrived. */
async function send<Found extends Result>(
  report: Report<Found>,
  formats: Formats<Found>,
  rest?: Render<Found>,
): Promise<boolean> {
  const { plan } = report;
  const log = logIn(spoken());
  const load = async (format: string): Promise<Render<Found>> =>
    (await formats[format]?.()) as Render<Found>;
  const notes = [...report.notes];
  let isSent = true;
  const attempt = (work: () => Promise<void>): Promise<void> =>
    work().catch((error) => {
      complain(reasonsOf(error));
      isSent = false;
    });

  for (const { format, file } of plan.reports) {
    if (file === undefined) continue;
    await attempt(async () => {
      replaceFile(file, (await load(format))(report, log));
      if (format === "html" && shownFormat(plan) === "pretty")
        notes.push({ kind: "wrote-page", path: file });
    });
  }
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary && plan.reports.some(({ format }) => format === "github")) {
    const { githubSummary } = await import("../report/github.ts");
    await attempt(async () => appendFileSync(summary, githubSummary(report, log)));
  }
  const render = rest ?? (await load(shownFormat(plan)));
  await attempt(async () => print(render({ ...report, notes }, viewOf(process.stdout))));
  return isSent;
}
