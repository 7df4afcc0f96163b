import { check as checkTasks, passesAlone } from "../engine/check.ts";
import type { Result } from "../engine/result.ts";
import { interruption } from "../process/exit.ts";
import { hasSeveral, notRun, type Report } from "../report/report.ts";
import { Builds } from "../solutions/build.ts";
import { Delivery } from "./deliver.ts";
import { fixtureWords, type Job, reportFor, resolveJob } from "./job.ts";
import { offer, whatNext } from "./offers.ts";
import { type CheckFlags, judgingWords } from "./settings.ts";
import { showProgress } from "./terminal.ts";

export async function check(words: readonly string[], flags: CheckFlags): Promise<number> {
  const job = resolveJob(words, flags);
  const cancel = interruption();
  const { delivery } = await runJob(job, new Builds(cancel), cancel);
  return delivery.finish();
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
