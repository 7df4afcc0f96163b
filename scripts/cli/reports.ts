// This file sends a report to standard output and to files, and chooses the exit status. A report
// never replaces a file that the check reads. A check that is refused still writes its reports, so
// that CI does not take an old report for a new one.

import { appendFileSync, realpathSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { isFile, isFolder, isInside } from "../base/paths.ts";
import { EXIT, listReasons, Misuse } from "../base/refusal.ts";
import { listFilesAt } from "../base/walk.ts";
import { isStream, replaceFile, requireWritable } from "../base/write.ts";
import { isFailure } from "../engine/job.ts";
import type { Standing } from "../engine/standing.ts";
import { makeFixtureTest } from "../exercise/layouts.ts";
import type { Text } from "../messages/message.ts";
import type { Formats, Render } from "../report/formats.ts";
import { makeUnfinishedReport, type Report } from "../report/report.ts";
import { createLogView, joinLines } from "../report/view.ts";
import { listStartedAbove } from "../solution/manifest.ts";
import { isMentioned } from "../solution/mentions.ts";
import { fromCommand, fromPath } from "../solution/solution.ts";
import { type CheckInputs, listFilesRead, listPrograms } from "./jobs.ts";
import { getWords } from "./lang.ts";
import { orMissing } from "./names.ts";
import type { Flags } from "./options.ts";
import { complain, createView, formatComplaint, print } from "./terminal.ts";

/** Returns the format of the report on standard output. */
export function getStdoutFormat({ reporter = [] }: Flags): string {
  const [format = "pretty", other] = new Set(
    reporter.flatMap(({ format, file }) => (file ? [] : format)),
  );
  if (other) throw new Misuse({ kind: "two-reports-shown" });
  return format;
}

export function listReportFiles({ reporter = [] }: Flags): string[] {
  return reporter.flatMap(({ file }) => file ?? []);
}

/**
 * Throws if a report's file is unsafe or impossible to write. It is called before anything runs, so
 * that no result is lost.
 */
export function guardReports(inputs: readonly CheckInputs[], flags: Flags): void {
  getStdoutFormat(flags);
  const paths = listReportFiles(flags);
  if (paths.length === 0) return;
  const files = inputs.flatMap((one) => listFilesRead(one));
  const programs = inputs.flatMap(listPrograms);
  const taken = new Set(files.map(identifyFile));
  for (const path of paths) {
    const isCase = inputs.some((one) => isAmongCases(path, one));
    if (taken.has(identifyFile(path)) || isCase)
      throw new Misuse({ kind: "report-replaces", path });
    // A file whose name is in a program's source may be that program's data.
    if (isFile(path) && !isStream(path) && isMentioned(path, programs))
      throw new Misuse({ kind: "report-is-named", path });
    if (isFolder(path) || !isFolder(dirname(path)))
      throw new Misuse({ kind: "report-has-no-folder", path });
    try {
      requireWritable(path);
    } catch (error) {
      throw new Misuse(...listReasons(error));
    }
    taken.add(identifyFile(path));
  }
}

/** Returns the same text for all the paths that lead to one file. */
function identifyFile(path: string): string {
  return isFile(path) && !isStream(path) ? realpathSync.native(path) : resolve(path);
}

/** Whether the next check would read a file at this path as part of a case. */
function isAmongCases(
  path: string,
  { folders, isFixture = makeFixtureTest({}) }: CheckInputs,
): boolean {
  return folders.some(
    (folder) => isInside(folder, path) && isFixture(relative(folder, path).replaceAll(sep, "/")),
  );
}

/**
 * Writes the reports of a check that could not begin. No check was planned, so the files to protect
 * are found from the command line alone.
 */
export async function reportRefusal<Each extends Standing>(
  error: unknown,
  names: readonly string[],
  flags: Flags,
  formats: Formats<Each>,
): Promise<number> {
  if (error instanceof Misuse) throw error;
  getStdoutFormat(flags);
  if (listReportFiles(flags).length > 0) guardReports([guessInputs(names, flags)], flags);
  return writeReports(makeUnfinishedReport(listReasons(error)), flags, formats);
}

/** Returns all that a check with this command line might have read. */
function guessInputs(names: readonly string[], flags: Flags): CheckInputs {
  const { command, fixtures = ["."], checker, validator, generator, reference } = flags;
  const here = names.length === 0 && !command ? listStartedAbove(".") : [];
  const paths = [...names, ...here, checker, validator, generator, reference];
  const programs = paths.flatMap((path) => (path ? orMissing(() => fromPath(path), path) : []));
  if (command) programs.push(orMissing(() => fromCommand(command), ""));
  const solutions = new Map(programs.map((program) => [program, []]));
  const folders = [...fixtures, ...names];
  // We protect settings and an exercise's Markdown pages as we do the files of a case.
  const caseFiles = folders
    .flatMap(listFilesAt)
    .filter((file) => /((exercise|kata)\.json|\.yaml|\.md)$/.test(file));
  return { solutions, folders, caseFiles, isFixture: makeFixtureTest(flags), cases: [] };
}

/**
 * Does the work, and returns the reasons if it stopped early. The caller can then still report the
 * results so far.
 */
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
 * Writes each report, even if another fails, and returns the exit status. If the start of the
 * report on standard output has been printed already, `rest` renders the remainder.
 */
export async function writeReports<Each extends Standing>(
  report: Report<Each>,
  flags: Flags,
  formats: Formats<Each>,
  rest?: Render<Each>,
): Promise<number> {
  const { results, standings, faults } = report;
  const fileView = createLogView(getWords());
  const notes = [...report.notes];
  function loadRenderer(name: string): Promise<Render<Each>> {
    const format = formats[name];
    if (!format) throw new Misuse({ kind: "expected-choice", choices: Object.keys(formats) });
    return format.load();
  }
  // The check is complete if every case was judged and every report was written.
  let isComplete = faults.length === 0 && results.every(({ verdict }) => verdict !== "error");
  const tryWrite = (work: () => Promise<void>): Promise<void> =>
    work().catch((error) => {
      complain(listReasons(error));
      isComplete = false;
    });

  if (faults.length > 0) complain(faults);
  for (const { format, file } of flags.reporter ?? [])
    await tryWrite(async () => {
      // A person at a terminal has the faults on standard error, and a file must hold them itself.
      const faultText = format === "pretty" ? joinLines(formatComplaint(faults)) : "";
      if (file) replaceFile(file, faultText + (await loadRenderer(format))(report, fileView));
      if (file && format === "html" && getStdoutFormat(flags) === "pretty")
        notes.push({ kind: "wrote-page", path: file });
    });
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary && flags.reporter?.some(({ format }) => format === "github")) {
    const { renderGithubSummary } = await import("../report/github.ts");
    await tryWrite(async () => appendFileSync(summary, renderGithubSummary(report, fileView)));
  }
  const isInterrupted = faults.some(
    (fault) => typeof fault !== "string" && fault.kind === "interrupted",
  );
  if (isInterrupted || standings.some(({ passed, failed }) => passed + failed > 0)) {
    const render = rest ?? (await loadRenderer(getStdoutFormat(flags)));
    await tryWrite(async () => print(render({ ...report, notes }, createView(process.stdout))));
  }
  if (isInterrupted) return EXIT.interrupted;
  if (!isComplete) return EXIT.refused;
  return results.some(isFailure) ? EXIT.failed : EXIT.passed;
}
