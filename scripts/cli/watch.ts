import { once } from "node:events";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watch as watchFolders } from "chokidar";
import { stampOf, statOf } from "../base/paths.ts";
import { reasonsOf } from "../base/refusal.ts";
import { walk } from "../base/walk.ts";
import { isFailure } from "../engine/job.ts";
import type { Case } from "../exercise/cases.ts";
import { atExit } from "../process/exit.ts";
import { CHECK_FORMATS } from "../report/formats.ts";
import { type Report, unfinished } from "../report/report.ts";
import type { Builds } from "../solution/build.ts";
import { finish, runChecks } from "./check.ts";
import { refuseInReports, reportFiles, shownFormat } from "./deliver.ts";
import { buildsFor, type Check, checksOf, filesOf } from "./jobs.ts";
import { spoken } from "./lang.ts";
import type { Flags } from "./options.ts";
import { clearScreen, complain } from "./terminal.ts";

/** One more reader of each round. */
export interface Follower {
  onStart?(): void;
  /** The signal is aborted by the next change. */
  onEnd?(report: Report, checks: readonly Check[], changed: AbortSignal): void;
  /** What to do in each round, in place of a check and its report. */
  instead?(checks: readonly Check[], builds: Builds, changed: AbortSignal): Promise<unknown>;
}

/** An editor may empty a file a moment before it fills it. */
const SETTLE_MS = 10;
/** Some disks send no events, such as those of a network or a virtual machine. */
const POLL_MS = 400;

/** Checks again after each change, until interrupted. A change cuts short the check under way. */
export async function watch(
  names: readonly string[],
  flags: Flags,
  follower: Follower = {},
): Promise<never> {
  // A mistake in the command line ends it now. Later ones are a matter of files, and can be mended.
  let checks = checksOf(names, flags);
  const [solution, other] = checks.flatMap(({ solutions }) => [...solutions.keys()]);
  if (solution?.kind === "missing" && !other) throw solution.refusal;
  atExit();
  const imports = new Set<string>();
  const failing = new Set<string>();
  let writtenLastRound = new Set<string>();
  for (;;) {
    const changed = new AbortController();
    const { signal } = changed;
    const started = Date.now();
    const known = checks;
    const imported = [...imports];
    const listKnown = (): string[] => [...filesToWatch(known, flags), ...imported];
    // A suite's build writes among the sources, so those are watched only once the round is over.
    const buildsInPlace = known.some(({ suite }) => suite?.hasBuild);
    const watched = buildsInPlace ? new Set<string>() : onChange(listKnown, changed);
    if (shownFormat(flags) === "pretty") clearScreen();
    follower.onStart?.();
    try {
      checks = checksOf(names, flags);
      const builds = buildsFor(checks, flags, signal);
      const inTurn = checks.map((one) => failuresFirst(one, failing));
      await follower.instead?.(checks, builds, signal);
      const report = follower.instead ? undefined : await runChecks(inTurn, flags, builds, signal);
      // Only now is it known what the builds read, or that the solution is another kind of program.
      for (const file of builds.imports) if (!file.includes("node_modules")) imports.add(file);
      const learnt = [...imports, ...filesToWatch(checks, flags)].filter(
        (file) => !watched.has(file),
      );
      const written = learnt.filter((file) => (statOf(file)?.ctimeMs ?? 0) >= started);
      // A file that is written in every round is the build's, and no edit.
      if (written.some((file) => !buildsInPlace || !writtenLastRound.has(file))) changed.abort();
      writtenLastRound = new Set(written);
      onChange(
        buildsInPlace ? () => [...filesToWatch(checks, flags), ...imports] : () => learnt,
        changed,
      );
      for (const { name } of report?.results ?? []) failing.delete(name);
      for (const { name } of report?.results.filter(isFailure) ?? []) failing.add(name);
      if (report && !signal.aborted) follower.onEnd?.(report, checks, signal);
      if (report && !signal.aborted) await finish(report, flags);
    } catch (error) {
      if (buildsInPlace) onChange(listKnown, changed);
      follower.onEnd?.(unfinished(reasonsOf(error)), checks, signal);
      await refuseInReports(error, names, flags, CHECK_FORMATS).catch((error) =>
        complain(reasonsOf(error)),
      );
    }
    if (!signal.aborted) {
      process.stderr.write(`${spoken().watching}\n`);
      await once(signal, "abort");
    }
    await sleep(SETTLE_MS);
  }
}

/** All that a check reads, as it is now, with any new case. */
function filesToWatch(checks: readonly Check[], flags: Flags): string[] {
  const reports = reportFiles(flags).map((file) => resolve(file));
  const files = checks.flatMap((check) => [
    ...check.folders.flatMap((folder) =>
      walk(folder, { lenient: true })
        .filter(check.isFixture)
        .map((path) => join(folder, path)),
    ),
    ...filesOf(check, false),
  ]);
  return files.filter((file) => !reports.includes(resolve(file)));
}

/** Gives the listed files, and aborts when they differ from now. An event only says when to look. */
function onChange(list: () => readonly string[], changed: AbortController): Set<string> {
  const stamps = (files: readonly string[]): string =>
    files.map((file) => file + stampOf(file)).join();
  const files = list();
  if (changed.signal.aborted || files.length === 0) return new Set(files);
  const before = stamps(files);
  const look = (): void => void (stamps(list()) !== before && changed.abort());
  const timer = setInterval(look, POLL_MS + files.length / 10);
  // A folder's own events tell of its files, so those need no watchers of their own.
  const ignored = (_: string, stats?: { isFile(): boolean }): boolean => stats?.isFile() === true;
  const watcher = watchFolders([...new Set(files.map(dirname))], { depth: 0, ignored })
    .on("raw", look)
    .on("ready", look)
    .on("error", look);
  changed.signal.addEventListener("abort", () => {
    clearInterval(timer);
    void watcher.close();
  });
  return new Set(files);
}

/** Stages keep their order, since an earlier rule that has just broken is the one to show. */
function failuresFirst(check: Check, failing: ReadonlySet<string>): Check {
  if (check.stages.length > 0) return check;
  const rank = ({ name }: Case): number => (failing.has(name) ? 0 : 1);
  const jobs = check.jobs.map((job) => ({
    ...job,
    cases: job.cases.toSorted((one, other) => rank(one) - rank(other)),
  }));
  return { ...check, jobs };
}
