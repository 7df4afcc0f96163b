import { setTimeout as sleep } from "node:timers/promises";
import { listReasons, Refusal, tryOrUndefined } from "../base/refusal.ts";
import { isFailure } from "../engine/job.ts";
import type { Case } from "../exercise/cases.ts";
import { atExit } from "../process/exit.ts";
import { CHECK_FORMATS } from "../report/formats.ts";
import { makeUnfinishedReport, type Report } from "../report/report.ts";
import type { Builds } from "../solution/build.ts";
import { finish, runChecks } from "./check.ts";
import { type Check, createBuilds, planChecks } from "./jobs.ts";
import { getWords } from "./lang.ts";
import type { Flags } from "./options.ts";
import { getStdoutFormat, reportRefusal } from "./reports.ts";
import { clearScreen, complain } from "./terminal.ts";
import { WatchedFiles } from "./watched-files.ts";

/** Hooks that let another command follow the rounds. A round is one check, after one change. */
export interface Follower {
  onStart?(): void;
  /** This is called with each round's report. The next change aborts the signal. */
  onEnd?(report: Report, checks: readonly Check[], changed: AbortSignal): void;
  /** What to do in each round, in place of a check and its report. */
  instead?(checks: readonly Check[], builds: Builds, changed: AbortSignal): Promise<unknown>;
}

/** The wait after a change. An editor may empty a file a moment before it writes the new text. */
const SETTLE_MS = 10;

/** Checks again after each change, until interrupted. A change cuts short the check under way. */
export async function watch(
  names: readonly string[],
  flags: Flags,
  follower: Follower = {},
): Promise<never> {
  // An error here is in the command line, and ends the command. A later error is in a file, which
  // the user can fix while we watch.
  const files = new WatchedFiles(planChecks(names, flags), flags);
  const [solution, other] = files.checks.flatMap(({ solutions }) => [...solutions.keys()]);
  if (solution?.kind === "missing" && !other) throw solution.refusal;
  atExit();
  const failing = new Set<string>();

  async function runRound(signal: AbortSignal): Promise<void> {
    const checks = planChecks(names, flags);
    files.checks = checks;
    const builds = createBuilds(checks, flags, signal);
    const reordered = checks.map((check) => putFailuresFirst(check, failing));
    await follower.instead?.(checks, builds, signal);
    const report = follower.instead ? undefined : await runChecks(reordered, flags, builds, signal);
    files.addImports(builds.imports);
    if (!report) return;
    for (const { name } of report.results) failing.delete(name);
    for (const { name } of report.results.filter(isFailure)) failing.add(name);
    if (signal.aborted) return;
    follower.onEnd?.(report, checks, signal);
    await finish(report, flags);
  }

  for (;;) {
    const hasFolder = enterAgain(files.folder);
    const { signal, isOutdated, waitForChange } = files.startRound();
    if (getStdoutFormat(flags) === "pretty") clearScreen();
    follower.onStart?.();
    try {
      if (!hasFolder) throw new Refusal({ kind: "folder-has-gone", folder: files.folder });
      await runRound(signal);
    } catch (error) {
      follower.onEnd?.(makeUnfinishedReport(listReasons(error)), files.checks, signal);
      await reportRefusal(error, names, flags, CHECK_FORMATS).catch((unwritten) =>
        complain(listReasons(unwritten)),
      );
    }
    if (!isOutdated()) process.stderr.write(`${getWords().watching}\n`);
    await waitForChange();
    await sleep(SETTLE_MS);
  }
}

/**
 * Enters the folder again, and returns whether it exists. If the folder was deleted and put back,
 * this process would otherwise stay in the deleted one.
 */
function enterAgain(folder: string): boolean {
  const entered = tryOrUndefined(() => {
    process.chdir(folder);
    // Node caches this path. Asking for it later would throw if the folder had gone.
    return process.cwd();
  });
  return entered !== undefined;
}

/**
 * Moves the cases that failed last time to the front. A check with stages keeps its order, because
 * a failure in an earlier stage is the one to show.
 */
function putFailuresFirst(check: Check, failing: ReadonlySet<string>): Check {
  if (check.stages.length > 0) return check;
  const rank = ({ name }: Case): number => (failing.has(name) ? 0 : 1);
  const jobs = check.jobs.map((job) => ({
    ...job,
    cases: job.cases.toSorted((one, other) => rank(one) - rank(other)),
  }));
  return { ...check, jobs };
}
