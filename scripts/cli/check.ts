import { check as checkTasks, passesAlone } from "../engine/check.ts";
import type { Result } from "../engine/result.ts";
import type { CheckSettings } from "../engine/settings.ts";
import { interruption } from "../process/exit.ts";
import { hasSeveral, isOurReference, notRun, type Paste, type Report } from "../report/report.ts";
import { Builds } from "../solutions/build.ts";
import { Delivery } from "./deliver.ts";
import { checkYourOwn, offer, whatNext } from "./offers.ts";
import { kataCommand } from "./paste.ts";
import { type Selection, select } from "./select.ts";
import { type CheckFlags, judgingWords, settingsOf } from "./settings.ts";
import { findTarget, type Target } from "./target.ts";
import { showProgress } from "./terminal.ts";

/** A command line, resolved. */
export interface Job {
  readonly flags: CheckFlags;
  readonly target: Target;
  readonly selection: Selection;
  readonly settings: CheckSettings;
}

export async function check(words: readonly string[], flags: CheckFlags): Promise<number> {
  const job = resolveJob(words, flags);
  const cancel = interruption();
  const { delivery } = await runJob(job, new Builds(cancel), cancel);
  return delivery.finish();
}

export function resolveJob(words: readonly string[], flags: CheckFlags): Job {
  const target = findTarget({ words, command: flags.command, hasFixtures: !!flags.fixtures });
  const stopAt = [
    ...(flags.bail ? (["failure"] as const) : []),
    ...(target.isStarted && !flags.all ? (["timeout"] as const) : []),
    ...(target.isStarted && !flags.all && !flags.case && !flags.stage ? (["stage"] as const) : []),
  ];
  const settings = { ...settingsOf(flags), update: flags.update === true, stopAt };
  return { flags, target, selection: select(target, flags), settings };
}

/** The report, before there is any result. */
export function reportFor(job: Job): Report {
  const { flags, target } = job;
  const { tasks, solutions, stages, notes } = job.selection;
  return {
    exercise: target.exercise?.name,
    stages,
    solutions,
    tasks,
    results: [],
    isGuided: target.isStarted,
    notes: [...notes],
    offers: isOurReference({ solutions }) && !flags.update ? [checkYourOwn(target.exercise)] : [],
    faults: [],
    rerun: (result) => rerunCommand(job, result),
  };
}

/** Prints each failure as it is known, and leaves the end of the report to the caller. */
export async function runJob(
  job: Job,
  builds: Builds,
  cancel: AbortSignal,
): Promise<{ report: Report; delivery: Delivery }> {
  const { flags, settings } = job;
  const report = reportFor(job);
  const { tasks, solutions } = report;
  const delivery = new Delivery(report, flags.reporter);

  await delivery.collect(async () => {
    showProgress(`Building ${hasSeveral(report) ? "the solutions" : solutions[0]?.label}`);
    let [done, failed] = [0, 0];
    for await (const result of checkTasks(tasks, settings, builds, cancel)) {
      delivery.add(result);
      if (result.failure) failed++;
      showProgress(`${++done} of ${tasks.length} cases, ${failed} failed`);
    }
    await conclude(job, report, builds, cancel);
  }, cancel);
  await builds.dispose();
  return { report, delivery };
}

/** Adds what only the whole of the results can show. */
async function conclude(
  job: Job,
  report: Report,
  builds: Builds,
  cancel: AbortSignal,
): Promise<void> {
  const { flags, target, settings } = job;
  const { results, solutions, notes, offers } = report;
  const first = results.find(({ failure, testCase }) => failure && testCase);
  const [solution] = solutions;

  if (first && (await interferes(job, first, builds, cancel))) {
    const remedy = settings.isolate ? "--jobs 1" : "--isolate or --jobs 1";
    notes.push(`The first failure passes on its own: cases interfere. Try ${remedy}.`);
  }

  const left = flags.bail && first && !report.isGuided ? notRun(report).length : 0;
  if (left > 0) notes.push(`Stopped at the first failure, with ${left} not run.`);
  if (hasSeveral(report) && first) {
    const words = [
      ...target.exerciseWords,
      ...fixtureWords(flags),
      ...judgingWords(flags),
      ...target.wordsFor(first.solution),
    ];
    offers.push(offer("To see all of one solution's failures, check it alone", "check", ...words));
  }
  const isWhole = !flags.case && !flags.stage && !flags.fixtures;
  if (solution && isWhole && !hasSeveral(report) && results.every(({ failure }) => !failure))
    offers.push(...whatNext(target, solution, false));
}

async function interferes(
  { settings, selection: { tasks } }: Job,
  { verdict, testCase, solution }: Result,
  builds: Builds,
  cancel: AbortSignal,
): Promise<boolean> {
  if (settings.jobs === 1 || tasks.length === 1 || verdict === "error") return false;
  // A learner should not have to wait for a hang twice.
  if (verdict === "timeout" && settings.stopAt.length > 0) return false;
  const task = tasks.find((task) => task.testCase === testCase && task.solution === solution);
  return task !== undefined && passesAlone(task, settings, builds, cancel);
}

function fixtureWords({ fixtures = [] }: CheckFlags): string[] {
  return fixtures.flatMap((folder) => ["--fixtures", folder]);
}

function rerunCommand(
  { flags, target, selection }: Job,
  { testCase, solution }: Result,
): Paste | undefined {
  if (!testCase) return undefined;
  return kataCommand(
    "check",
    ...target.exerciseWords,
    ...fixtureWords(flags),
    ...(testCase.isStrict && solution.kind !== "reference" ? ["--strict"] : []),
    ...(flags.update ? ["--update"] : []),
    ...judgingWords(flags),
    "--case",
    selection.wordFor(testCase),
    ...target.wordsFor(solution),
  );
}
