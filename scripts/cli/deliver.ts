// Sends a report to standard output and to its files, and says how the command ends.

import { accessSync, appendFileSync, constants } from "node:fs";
import { dirname, resolve } from "node:path";
import { isFolder } from "../base/paths.ts";
import { EXIT, Refusal, reasonsOf } from "../base/refusal.ts";
import { isStream, replaceFile } from "../base/write.ts";
import type { Plan } from "../engine/plan.ts";
import type { Result } from "../engine/result.ts";
import type { Text } from "../messages/message.ts";
import type { Formats, Render } from "../report/formats.ts";
import type { Report } from "../report/report.ts";
import { logIn } from "../report/view.ts";
import { mainFileOf } from "../solutions/solution.ts";
import { complain, print, spoken, viewOf } from "./terminal.ts";

/** The format of standard output. */
export function shownFormat({ reports }: Plan): string {
  return reports.findLast(({ file }) => file === undefined)?.format ?? "pretty";
}

/** Refuses a file that could not be written now, while there is no result to lose. */
export function checkReportFiles({ reports, solutions, tasks }: Plan): void {
  const paths = reports.flatMap(({ file }) => file ?? []);
  if (paths.length === 0) return;
  const read = [
    solutions.map(mainFileOf),
    tasks.map(({ testCase }) => [...testCase.stamps.keys()]),
  ];
  const taken = new Set(read.flat(2).map((file) => file && resolve(file)));
  for (const path of paths) {
    if (taken.has(resolve(path))) throw new Refusal({ kind: "report-replaces", path });
    if (isFolder(path) || !isFolder(dirname(path)))
      throw new Refusal({ kind: "report-has-no-folder", path });
    if (!isStream(path)) accessSync(dirname(path), constants.W_OK);
    taken.add(resolve(path));
  }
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
  const isInterrupted = faults.some(
    (fault) => typeof fault !== "string" && fault.kind === "interrupted",
  );
  if (faults.length > 0) complain(faults);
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
