import { stampOf } from "../base/paths.ts";
import { type Case, changedFile, readHint } from "../catalog/cases.ts";
import { readGolden } from "../catalog/golden-file.ts";
import { type Expected, endedWell, judge } from "../judge/judge.ts";
import { explainTrial } from "./explain-trial.ts";
import type { Matcher } from "./matcher.ts";
import type { Task } from "./plan.ts";
import { type Result, unjudged } from "./result.ts";
import type { CheckSettings } from "./settings.ts";
import { type Runner, runOnce } from "./trial.ts";
import { updateCase } from "./update.ts";

/** Never a pass if a file of the case has changed, since the solution may have changed it. */
export async function runTask(
  task: Task,
  runner: Runner,
  matcher: Matcher,
  settings: CheckSettings,
  cancel?: AbortSignal,
): Promise<Result> {
  const { testCase, solution, exercise } = task;
  const { name, inputFile, outputFile, exitCode } = testCase;
  const subject = { name, solution, testCase };

  const run = await runOnce(runner, inputFile, settings, cancel).catch((error) => {
    if (cancel?.aborted || !changedFile(testCase)) throw error;
  });
  const changes = describeChange(testCase);
  if (changes || !run) return { ...unjudged(subject, changes ?? []), ms: run?.ms ?? 0 };

  // The wording of an error is the reference's own.
  const errorFile =
    testCase.isStrict && solution.kind !== "reference" ? undefined : testCase.errorFile;
  const expected: Expected = {
    stdout: testCase.stamps.get(outputFile) ? readGolden(outputFile) : run.stdout,
    stderr: errorFile ? readGolden(errorFile) : undefined,
    exitCode,
  };
  const mismatches = await matcher(inputFile, expected, run, cancel);
  const result = { ...subject, ms: run.ms, updated: settings.update ? [] : undefined };

  if (settings.update && endedWell(run, exitCode)) {
    const { written: updated, refusals } = updateCase(testCase, run, mismatches);
    if (refusals.length > 0) return { ...unjudged(subject, refusals), ms: run.ms, updated };
    return { ...result, verdict: "pass", updated };
  }
  const verdict = judge(expected, run, mismatches);
  if (verdict === "pass") return { ...result, verdict };
  const trial = { inputFile, expected, run, mismatches };
  const failure = await explainTrial(runner, trial, settings, exercise, readHint(testCase));
  return { ...result, verdict, failure };
}

export function describeChange(testCase: Case): string[] | undefined {
  const file = changedFile(testCase);
  if (!file) return undefined;
  return [
    `${file} was ${stampOf(file) ? "changed" : "removed"} during the check, so its case cannot be judged.`,
    "If the solution wrote to it, restore the file, and make the solution print its answer only.",
  ];
}
