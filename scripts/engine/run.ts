// The one way from a job to its results. Each case runs once, and nothing here explains a failure.

import { availableParallelism } from "node:os";
import { readStamp } from "../base/paths.ts";
import { asRefusal, Refusal } from "../base/refusal.ts";
import type { Run } from "../base/run.ts";
import { type Case, findChangedFile, prepareInput } from "../exercise/cases.ts";
import { readGolden } from "../exercise/golden-file.ts";
import { findMismatch } from "../match/match.ts";
import { type Attempt, endedWell, judge } from "../match/verdict.ts";
import { canDiscountWaits } from "../process/clock.ts";
import { affordableJobs } from "../process/limits.ts";
import { startSpareServers } from "../process/spawn-server.ts";
import type { Builds } from "../solution/build.ts";
import type { Built } from "../solution/built.ts";
import { CompileError } from "../solution/language.ts";
import { type Call, runProgram } from "../solution/run.ts";
import { fromPath, type Solution } from "../solution/solution.ts";
import { askChecker, buildCheckers } from "./checker.ts";
import { mapInOrder } from "./in-order.ts";
import { isFailure, type Job, makeBuildFailure, type Result } from "./job.ts";
import { updateCase } from "./update.ts";

/** One run to make. */
interface Pair {
  readonly solution: Solution;
  readonly built: Built;
  readonly testCase: Case;
}

/**
 * Builds each solution once, and runs those that built, case by case. Results come in that order.
 * If a solution cannot be judged, the error is thrown when it is the only one, and else is its result.
 */
export async function* run(job: Job, builds: Builds, cancel?: AbortSignal): AsyncGenerator<Result> {
  const { solutions, cases, stopAt = [] } = job;
  // With one solution, throw the error. With several, record it and go on.
  function toErrorResult(error: unknown, solution: Solution, testCase?: Case): Result {
    if (solutions.length === 1) throw error;
    return makeUnjudgedResult(solution, testCase, error);
  }
  await buildCheckers(cases, builds);

  const isOneOfMany = areManyRuns(cases.length, job);
  if (isOneOfMany && solutions.some((one) => one.language?.needsStack && !one.containment))
    startSpareServers(countJobs(job, [], true));

  const ready = new Map<Solution, Built>();
  async function buildAfterSetup(solution: Solution): Promise<Built | CompileError> {
    if (!job.setup) return builds.build(solution);
    const setup = await builds.build(job.setup);
    if (setup instanceof CompileError) return setup;
    const made = solution.kind === "missing" && solution.path ? fromPath(solution.path) : solution;
    return builds.build(made);
  }
  async function build(solution: Solution): Promise<Result | undefined> {
    const built = await buildAfterSetup(solution);
    if (built instanceof CompileError) return makeBuildFailure(solution, built);
    return void ready.set(solution, built);
  }
  const building = (one: Solution): ReturnType<typeof build> =>
    build(one).catch((error) => toErrorResult(error, one));
  for await (const failed of mapInOrder(solutions, building, { jobs: countJobs(job), cancel }))
    if (failed) yield failed;
  if (ready.size < solutions.length && stopAt.includes("failure")) return;

  const programs = solutions.flatMap((solution) => {
    const built = ready.get(solution);
    return built ? { solution, built } : [];
  });
  const pairs = cases.flatMap((testCase) => programs.map((program) => ({ ...program, testCase })));
  const results = mapInOrder(
    pairs,
    (pair, cancel) =>
      runCase(pair, { ...job, isOneOfMany }, builds, cancel).catch((error) =>
        toErrorResult(error, pair.solution, pair.testCase),
      ),
    {
      jobs: countJobs(job, [...ready.values()], isOneOfMany),
      stopAt: stopAt.length > 0 ? makeStopTest(pairs, stopAt) : undefined,
      cancel,
    },
  );
  const judged = new Map<Case, Result["updated"]>();
  for await (const result of results) {
    if (result.testCase && result.verdict !== "error") judged.set(result.testCase, result.updated);
    yield result;
  }
  // A later case may have changed the files of an earlier one, and the next check would trust them.
  for (const [testCase, updated] of judged) {
    const change = findChange(testCase, updated);
    if (change) throw change;
  }
}

/** Runs one job after another. An error in one stops the rest only if a failure would. */
export async function* runAll(
  jobs: readonly Job[],
  builds: Builds,
  cancel: AbortSignal,
): AsyncGenerator<Result> {
  for (const job of jobs) {
    let hasFailed = false;
    try {
      for await (const result of run(job, builds, cancel)) {
        hasFailed ||= isFailure(result);
        yield result;
      }
    } catch (error) {
      if (jobs.length === 1 || cancel.aborted) throw error;
      hasFailed = true;
      yield* job.solutions.map((solution) => makeUnjudgedResult(solution, undefined, error));
    }
    if (hasFailed && job.stopAt?.includes("failure")) return;
  }
}

/** Runs a job, and returns all its results at once. The job should be small, or stop soon. */
export async function collectResults(
  job: Job,
  builds: Builds,
  cancel?: AbortSignal,
): Promise<Result[]> {
  const results: Result[] = [];
  for await (const result of run(job, builds, cancel)) results.push(result);
  return results;
}

/** Whether the job is a learner's check of a few cases, for which a quick build matters most. */
export function isShort({ solutions, cases, stopAt = [] }: Job): boolean {
  const FEW_CASES = 50;
  return solutions.length === 1 && stopAt.length > 0 && cases.length <= FEW_CASES;
}

/** Whether a program has so many runs that another worker, or a server, repays its start. */
export function areManyRuns(runs: number, { jobs }: Pick<Job, "jobs">): boolean {
  const RUNS_FOR_A_WORKER = 50;
  return runs >= RUNS_FOR_A_WORKER * (jobs ?? availableParallelism());
}

/**
 * Returns how many programs run at once. Long work gets two more than there are cores, or a core
 * would rest whenever we judge a run. That is fair only where a wait for a core counts as no time.
 */
export function countJobs(
  { jobs }: Pick<Job, "jobs">,
  programs: readonly Built[] = [],
  isLong = false,
): number {
  const sharesFolder = programs.some(({ runsInPlace }) => runsInPlace);
  const spare = isLong && canDiscountWaits() ? 2 : 0;
  return affordableJobs(jobs ?? (sharesFolder ? 1 : availableParallelism() + spare));
}

export function makeUnjudgedResult(
  solution: Solution,
  testCase: Case | undefined,
  why: unknown,
): Result {
  const name = testCase?.name ?? "build";
  return { name, solution, testCase, verdict: "error", ms: 0, error: asRefusal(why) };
}

/**
 * Returns a function that takes each result in turn, and says whether the job should stop after it.
 */
function makeStopTest(
  pairs: readonly Pair[],
  stopAt: NonNullable<Job["stopAt"]>,
): (result: Result) => boolean {
  let done = 0;
  let hasFailed = false;
  return (result) => {
    hasFailed ||= isFailure(result);
    const endsStage = pairs[++done]?.testCase.stage !== result.testCase?.stage;
    if (result.verdict === "timeout" && stopAt.includes("timeout")) return true;
    return hasFailed && (stopAt.includes("failure") || (endsStage && stopAt.includes("stage")));
  };
}

/** Runs one case of a solution that has been built. Its checker must have been built too. */
export async function runCase(
  { solution, built, testCase }: Pair,
  { update, isCold, isOneOfMany }: Pick<Job, "update"> & Pick<Call, "isCold" | "isOneOfMany">,
  builds: Builds,
  cancel: AbortSignal,
): Promise<Result> {
  const { name, limits, exitCode } = testCase;
  const start = async (): Promise<Run> =>
    runProgram(built, { ...prepareInput(testCase), limits, isCold, isOneOfMany, cancel });
  const run = await start().catch((error: Error) => error);
  // A case whose files have changed cannot pass, because the solution may have changed them.
  const change = cancel.aborted ? undefined : findChange(testCase);
  if (change) return makeUnjudgedResult(solution, testCase, change);
  if (run instanceof Error) throw run;

  const attempt = await compareRun(solution, testCase, run, builds, cancel);
  const result = { name, solution, testCase, built, attempt, verdict: judge(attempt), ms: run.ms };
  if (!update || !endedWell(run, exitCode)) return { updated: update && [], ...result };
  return { ...result, updated: [], ...(await updateCase(result, update, builds, cancel)) };
}

/** Returns undefined if the case has no expected file: it checks only the status, or it is new. */
function readExpected({ outputFile, stamps }: Case): Buffer | undefined {
  return stamps.get(outputFile) === "" ? undefined : readGolden(outputFile);
}

async function compareRun(
  solution: Solution,
  testCase: Case,
  run: Run,
  builds: Builds,
  cancel: AbortSignal,
): Promise<Attempt> {
  const { errorFile, exitCode, isStrict, comparing } = testCase;
  const expected = testCase.inMemory?.expected ?? readExpected(testCase) ?? run.stdout;
  const question = { testCase, expected, actual: run.stdout };
  // A checker is asked only about a run that ended well.
  const stdout =
    comparing.checker && endedWell(run, exitCode) && !testCase.isStatusOnly
      ? await askChecker(comparing.checker, question, builds, cancel)
      : findMismatch(expected, run.stdout, comparing);
  // In `strict/`, only the reference must match our wording of an error.
  const checksStderr = errorFile && (!isStrict || solution.role === "reference");
  const stderr = checksStderr && findMismatch(readGolden(errorFile), run.stderr, comparing);
  return { run, expected, exitCode, stdout, stderr: stderr || undefined };
}

/** Returns a refusal if a file of the case has changed, and `--update` did not write it. */
function findChange(testCase: Case, updated?: readonly string[]): Refusal | undefined {
  const path = findChangedFile(testCase, updated);
  if (path === undefined) return undefined;
  const kind = readStamp(path) ? "case-changed" : "case-removed";
  return new Refusal({ kind, path }, { kind: "restore-case" });
}
