import { runAll } from "../engine/run.ts";
import type { Text } from "../messages/message.ts";
import { interruption } from "../process/exit.ts";
import { type Audience, createCollector, type Subject } from "../report/collect.ts";
import { CHECK_FORMATS } from "../report/formats.ts";
import { renderEnding } from "../report/pretty/check.ts";
import type { Report } from "../report/report.ts";
import type { Builds } from "../solution/build.ts";
import { type Check, createBuilds, planChecks, selectsAllCases } from "./jobs.ts";
import { listCommands, listOffers } from "./next-steps.ts";
import type { Flags } from "./options.ts";
import {
  collectFaults,
  getStdoutFormat,
  guardReports,
  reportRefusal,
  writeReports,
} from "./reports.ts";
import { createView, print, showProgress } from "./terminal.ts";

/** Runs `kata check`, and returns the exit status. */
export async function check(names: readonly string[], flags: Flags): Promise<number> {
  const cancel = interruption();
  try {
    const checks = planChecks(names, flags);
    const builds = createBuilds(checks, flags, cancel);
    const report = await runChecks(checks, flags, builds, cancel);
    return finish(report, flags);
  } catch (error) {
    return reportRefusal(error, names, flags, CHECK_FORMATS);
  }
}

/** Writes the reports of a finished check, and returns the exit status. */
export function finish(report: Report, flags: Flags): Promise<number> {
  const rest = getStdoutFormat(flags) === "pretty" ? renderEnding : undefined;
  return writeReports(report, flags, CHECK_FORMATS, rest);
}

/** Runs the checks, and prints each result as it comes. It disposes of the builds at the end. */
export async function runChecks(
  checks: readonly Check[],
  flags: Flags,
  builds: Builds,
  cancel: AbortSignal,
): Promise<Report> {
  const jobs = checks.flatMap(({ jobs }) => jobs);
  const { results, add, makeReport } = createCollector(
    toSubject(checks, flags, builds),
    toAudience(flags),
  );
  const notes: Text[] = [];
  const faults: Text[] = [];

  async function runAndCollect(): Promise<void> {
    const labels = jobs.flatMap(({ solutions }) => solutions.map(({ label }) => label));
    const [name = "", other] = labels;
    showProgress(other ? { kind: "building-all" } : { kind: "building", name });
    guardReports(checks, flags);
    for await (const result of runAll(jobs, builds, cancel)) await add(result);
    for (const { exercise, by, jobs: checkJobs } of checks) {
      const [job] = checkJobs;
      if (by !== "author" || !exercise || !job || !selectsAllCases(flags)) continue;
      const { checkOtherParts } = await import("../engine/author.ts");
      const parts = await checkOtherParts(exercise, job, results, builds, cancel);
      notes.push(...parts.notes);
      faults.push(...parts.faults);
    }
  }

  try {
    faults.push(...(await collectFaults(runAndCollect, cancel)));
    return makeReport(notes, faults);
  } finally {
    await builds.dispose();
  }
}

function toSubject(checks: readonly Check[], flags: Flags, builds: Builds): Subject {
  return {
    checks,
    exercise: checks.length === 1 ? checks[0]?.exercise : undefined,
    isStaged: checks.some(({ by }) => by === "learner"),
    hasSuites: checks.some(({ suite }) => suite),
    bails: flags.bail || checks.some(({ suite }) => suite?.flags.bail),
    listNotes: () =>
      checks.flatMap(({ notes, solutions }) => [
        ...notes,
        ...builds.notesOn([...solutions.keys()]),
      ]),
    listCommands: (failure) => listCommands(failure, checks, flags),
    listOffers: (found) => listOffers(checks, found, flags),
  };
}

function toAudience(flags: Flags): Audience {
  const fileFormats = (flags.reporter ?? []).flatMap(({ format, file }) => (file ? format : []));
  const view = createView(process.stdout);
  return { format: getStdoutFormat(flags), view, fileFormats, print, showProgress };
}
