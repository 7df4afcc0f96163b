// Sends a report to standard output and to its files, and says how the command ends.
// A report never replaces what the check reads, and CI never finds the report of an older check.

import { appendFileSync, realpathSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { isFile, isFolder, isInside } from "../base/paths.ts";
import { EXIT, listReasons, Misuse } from "../base/refusal.ts";
import { filesAt } from "../base/walk.ts";
import { isStream, replaceFile, requireWritable } from "../base/write.ts";
import { isFailure } from "../engine/job.ts";
import type { Standing } from "../engine/standing.ts";
import { makeFixtureTest } from "../exercise/layouts.ts";
import type { Text } from "../messages/message.ts";
import type { Formats, Render } from "../report/formats.ts";
import { type Report, unfinished } from "../report/report.ts";
import { logIn, page } from "../report/view.ts";
import { startedAbove } from "../solution/manifest.ts";
import { isMentioned } from "../solution/mentions.ts";
import { fromCommand, fromPath } from "../solution/solution.ts";
import { listFilesRead, listPrograms, type Reads } from "./jobs.ts";
import { spoken } from "./lang.ts";
import { orMissing } from "./names.ts";
import type { Flags } from "./options.ts";
import { complain, createView, formatComplaint, print } from "./terminal.ts";

/** The format of standard output. */
export function shownFormat({ reporter = [] }: Flags): string {
  const [format = "pretty", other] = new Set(
    reporter.flatMap(({ format, file }) => (file ? [] : format)),
  );
  if (other) throw new Misuse({ kind: "two-reports-shown" });
  return format;
}

export function reportFiles({ reporter = [] }: Flags): string[] {
  return reporter.flatMap(({ file }) => file ?? []);
}

/** Refuses a report's file before anything runs, while there is no result to lose. */
export function guardReports(reads: readonly Reads[], flags: Flags): void {
  shownFormat(flags);
  const paths = reportFiles(flags);
  if (paths.length === 0) return;
  const files = reads.flatMap((one) => listFilesRead(one));
  const programs = reads.flatMap(listPrograms);
  const taken = new Set(files.map(identify));
  for (const path of paths) {
    const isCase = reads.some((one) => isAmongCases(path, one));
    if (taken.has(identify(path)) || isCase) throw new Misuse({ kind: "report-replaces", path });
    if (isFile(path) && !isStream(path) && isMentioned(path, programs))
      throw new Misuse({ kind: "report-is-named", path });
    if (isFolder(path) || !isFolder(dirname(path)))
      throw new Misuse({ kind: "report-has-no-folder", path });
    try {
      requireWritable(path);
    } catch (error) {
      throw new Misuse(...listReasons(error));
    }
    taken.add(identify(path));
  }
}

/** Gives the same text for all the paths that lead to one file. */
function identify(path: string): string {
  return isFile(path) && !isStream(path) ? realpathSync.native(path) : resolve(path);
}

/** Whether the next check would read a file at this path as part of a case. */
function isAmongCases(path: string, { folders, isFixture = makeFixtureTest({}) }: Reads): boolean {
  return folders.some(
    (folder) => isInside(folder, path) && isFixture(relative(folder, path).replaceAll(sep, "/")),
  );
}

/** Reports a check that could not begin. Only the command line tells which files to protect. */
export async function refuseInReports<Each extends Standing>(
  error: unknown,
  names: readonly string[],
  flags: Flags,
  formats: Formats<Each>,
): Promise<number> {
  if (error instanceof Misuse) throw error;
  shownFormat(flags);
  const { command, fixtures = ["."], checker, validator, generator, reference } = flags;
  const here = names.length === 0 && !command ? startedAbove(".") : [];
  const paths = [...names, ...here, checker, validator, generator, reference];
  if (reportFiles(flags).length > 0) {
    const programs = paths.flatMap((path) => (path ? orMissing(() => fromPath(path), path) : []));
    if (command) programs.push(orMissing(() => fromCommand(command), ""));
    const solutions = new Map(programs.map((one) => [one, []]));
    const folders = [...fixtures, ...names];
    const caseFiles = folders
      .flatMap(filesAt)
      .filter((file) => /((exercise|kata)\.json|\.yaml|\.md)$/.test(file));
    const isFixture = makeFixtureTest(flags);
    guardReports([{ solutions, folders, caseFiles, isFixture, cases: [] }], flags);
  }
  return writeReports(unfinished(listReasons(error)), flags, formats);
}

/** Does the work, and gives the reasons if it was cut short. The caller still reports what it found. */
export async function collectFaults(
  work: () => Promise<void>,
  cancel: AbortSignal,
): Promise<readonly Text[]> {
  try {
    await work();
    return [];
  } catch (error) {
    if (error instanceof Misuse) throw error;
    return cancel.aborted ? [{ kind: "interrupted" }] : listReasons(error);
  }
}

/**
 * Writes each report, even if another fails, and gives the exit status. If the start of the report
 * on standard output has been printed already, `rest` renders the remainder.
 */
export async function writeReports<Each extends Standing>(
  report: Report<Each>,
  flags: Flags,
  formats: Formats<Each>,
  rest?: Render<Each>,
): Promise<number> {
  const { results, standings, faults } = report;
  const log = logIn(spoken());
  const notes = [...report.notes];
  function load(name: string): Promise<Render<Each>> {
    const format = formats[name];
    if (!format) throw new Misuse({ kind: "expected-choice", choices: Object.keys(formats) });
    return format.load();
  }
  let isWhole = faults.length === 0 && results.every(({ verdict }) => verdict !== "error");
  const attempt = (work: () => Promise<void>): Promise<void> =>
    work().catch((error) => {
      complain(listReasons(error));
      isWhole = false;
    });

  if (faults.length > 0) complain(faults);
  for (const { format, file } of flags.reporter ?? [])
    await attempt(async () => {
      // A person at a terminal has the faults on standard error, and a file must hold them itself.
      const lead = format === "pretty" ? page(formatComplaint(faults)) : "";
      if (file) replaceFile(file, lead + (await load(format))(report, log));
      if (file && format === "html" && shownFormat(flags) === "pretty")
        notes.push({ kind: "wrote-page", path: file });
    });
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary && flags.reporter?.some(({ format }) => format === "github")) {
    const { githubSummary } = await import("../report/github.ts");
    await attempt(async () => appendFileSync(summary, githubSummary(report, log)));
  }
  const isInterrupted = faults.some(
    (fault) => typeof fault !== "string" && fault.kind === "interrupted",
  );
  if (isInterrupted || standings.some(({ passed, failed }) => passed + failed > 0)) {
    const render = rest ?? (await load(shownFormat(flags)));
    await attempt(async () => print(render({ ...report, notes }, createView(process.stdout))));
  }
  if (isInterrupted) return EXIT.interrupted;
  if (!isWhole) return EXIT.refused;
  return results.some(isFailure) ? EXIT.failed : EXIT.passed;
}
