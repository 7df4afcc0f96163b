// Compares solutions with the reference: on generated inputs, on the exercise's own cases, and on
// the two inputs for timing. Each input is run and judged as any other case is.

import type { Case } from "../exercise/cases.ts";
import type { Generator, Input } from "../exercise/exercise.ts";
import { dropGivenFiles } from "../exercise/starter.ts";
import type { Message } from "../messages/message.ts";
import type { Builds } from "../solution/build.ts";
import type { Built } from "../solution/built.ts";
import { countLinesOfCode, readCode } from "../solution/code.ts";
import { CompileError } from "../solution/language.ts";
import type { Solution } from "../solution/solution.ts";
import { buildCheckers } from "./checker.ts";
import { compareTimes, type Time } from "./compare-times.ts";
import { type CaseBase, generateInMemory, saveCase } from "./generated-case.ts";
import { isFailure, type Job, type Result } from "./job.ts";
import { areManyRuns, collectResults, countJobs, makeUnjudgedResult, runCase } from "./run.ts";
import { search } from "./search.ts";
import { countResults, type Score, type Standing, summarize } from "./standing.ts";

/** In this job, `cases` are the exercise's own cases. The generator makes the other inputs. */
export interface ComparisonJob extends Pick<Job, "solutions" | "cases" | "jobs"> {
  readonly generator: Generator;
  readonly base: CaseBase;
  readonly seed: number;
  readonly runs: number;
  /** The folder that gets each generated difference as a case. */
  readonly save?: string;
  /** Whether the times will be shown, and so are worth several runs. */
  readonly isTimed: boolean;
}

export const TIMED_INPUTS = ["small", "large"] as const;
export type TimedInput = (typeof TIMED_INPUTS)[number];

/**
 * One solution's result. The score counts generated inputs and cases together, with one failure at
 * most.
 */
export interface Comparison extends Standing {
  /** How many generated inputs were tried, up to the first difference. */
  readonly runs: number;
  /** The score on the exercise's own cases, which run up to the first failure. */
  readonly cases: Score;
  /** How to make the failing input again by hand. */
  readonly origin?: Message;
  /** Whether shrinking was cut short. */
  readonly outOfTime?: boolean;
  /** Whether the solution sometimes gets the failing input right. */
  readonly isFlaky?: boolean;
  /** The input file of the case that was saved. */
  readonly saved?: string;
  /** Only a solution that agrees has times. */
  readonly times: Readonly<Partial<Record<TimedInput, Time>>>;
  /** The most memory that the solution held while it was timed, in whole MiB. */
  readonly peakMib?: number;
  /** Whether a limit stopped the solution on the large input. */
  readonly isSlow?: boolean;
  readonly lines?: number;
}

/** What every step of a comparison works with. */
interface Context extends ComparisonJob {
  readonly builds: Builds;
  readonly cancel?: AbortSignal;
  onProgress?(doing: Message): void;
}

const TIMED_ROUNDS: Readonly<Record<TimedInput, number>> = { small: 7, large: 3 };
const RETRIES = 10;
/** Shrinking gets ample time, so that its result does not depend on the machine's speed. */
const SHRINK_SECONDS = { hanging: 20, answering: 180 };

/** Yields a comparison for each solution. If it is cut short, it still yields those that it has. */
export async function* compare(
  job: ComparisonJob,
  builds: Builds,
  cancel?: AbortSignal,
  onProgress?: Context["onProgress"],
): AsyncGenerator<Comparison> {
  const context = { ...job, builds, cancel, onProgress };
  const found = new Map<Solution, Comparison>();
  await buildCheckers([job.base], builds);
  const unbuilt = await collectResults({ ...job, cases: [] }, builds, cancel);
  try {
    for (const solution of job.solutions) {
      const buildFailure = unbuilt.find((result) => result.solution === solution);
      const comparison = buildFailure
        ? await addFailure(startComparison(solution, job), buildFailure, context)
        : await findDifference(solution, context);
      found.set(solution, comparison);
    }
    onProgress?.({ kind: "timing" });
    for (const size of TIMED_INPUTS) {
      const agreeing = [...found.values()].filter(({ firstFailure }) => !firstFailure);
      const input = agreeing.length > 0 && job.generator[size];
      if (!input) continue;
      for await (const timed of timeOnInput(agreeing, size, input, context))
        found.set(timed.solution, timed);
    }
  } finally {
    yield* found.values();
  }
}

/** Looks for an input on which the solution differs. The solution must have built already. */
async function findDifference(solution: Solution, context: Context): Promise<Comparison> {
  const built = await context.builds.build(solution);
  if (built instanceof CompileError) throw built;
  const untried = startComparison(solution, context, built);
  const comparison = await tryGeneratedInputs(untried, built, context);
  return comparison.firstFailure ? comparison : tryOwnCases(comparison, context);
}

function startComparison(
  solution: Solution,
  { runs, cases, base }: ComparisonJob,
  built?: Built,
): Comparison {
  const code = dropGivenFiles(readCode(solution, built?.imports), base.exercise?.starters);
  return {
    ...summarize(solution, [], []),
    total: runs + cases.length,
    runs: 0,
    cases: countResults([], cases.length),
    times: {},
    lines: countLinesOfCode(code),
  };
}

async function tryGeneratedInputs(
  comparison: Comparison,
  built: Built,
  context: Context,
): Promise<Comparison> {
  const { solution } = comparison;
  const { generator, base, builds, onProgress } = context;
  const isOneOfMany = areManyRuns(context.runs, context);
  const { runs, smallest, outOfTime } = await search(generator.inputs(context.seed, context.runs), {
    async attempt(input, cancel) {
      const testCase = await generateInMemory("the smallest input found", input, base, cancel);
      // A whole job for each input would take a good part of the time of a quick run.
      const result = await runCase(
        { solution, built, testCase },
        { isOneOfMany },
        builds,
        cancel,
      ).catch((error) => toErrorResult(error, solution, testCase, { ...context, cancel }));
      return isFailure(result) ? { result, origin: input.origin } : undefined;
    },
    shrinkSeconds: ({ result }) =>
      SHRINK_SECONDS[result.verdict === "timeout" ? "hanging" : "answering"],
    jobs: countJobs(context, [built], isOneOfMany),
    cancel: context.cancel,
    onProgress: (kind, count) => onProgress?.({ kind, name: solution.label, count }),
  });
  if (!smallest) return { ...comparison, runs, passed: runs };
  const { result, origin } = smallest;
  // An input that could not be judged was not tried.
  const tried = { runs: result.attempt ? runs : runs - 1, passed: runs - 1, outOfTime, origin };
  return addFailure({ ...comparison, ...tried }, result, context);
}

/** Runs the exercise's own cases. A generator may never make some inputs, such as an empty one. */
async function tryOwnCases(comparison: Comparison, context: Context): Promise<Comparison> {
  const job = { cases: context.cases, jobs: context.jobs, stopAt: ["failure"] } as const;
  const results = await runCases(comparison.solution, job, context);
  const cases = countResults(results, context.cases.length);
  const tried = { ...comparison, cases, passed: comparison.passed + cases.passed };
  const failure = results.find(isFailure);
  return failure ? addFailure(tried, failure, { ...context, save: undefined }) : tried;
}

/** Runs the failing input again from a cold start, and saves it as a case if it always fails. */
async function addFailure(
  comparison: Comparison,
  failure: Result,
  context: Context,
): Promise<Comparison> {
  const { solution, testCase, verdict, attempt } = failure;
  const failed = { ...comparison, failed: 1, results: [failure], firstFailure: failure };
  if (!testCase || !attempt) return failed;
  const cases = Array.from({ length: verdict === "timeout" ? 1 : RETRIES }, () => testCase);
  const retries = await runCases(solution, { cases, jobs: context.jobs, isCold: true }, context);
  if (!retries.every(isFailure)) return { ...failed, isFlaky: true };
  return context.save === undefined
    ? failed
    : { ...failed, saved: saveCase(context.save, testCase) };
}

/**
 * One program runs at a time, and the programs take turns, so that a busy spell slows them alike.
 * The first round decides the verdict, whatever the report. Later rounds only steady the times.
 */
async function* timeOnInput(
  agreeing: readonly Comparison[],
  size: TimedInput,
  input: Input,
  context: Context,
): AsyncGenerator<Comparison> {
  const { base, isTimed, cancel } = context;
  const testCase = await generateInMemory("the input for timing", input, base, cancel);
  const job = { cases: [testCase], isCold: isTimed };
  const passes = new Map<Comparison, Result[]>();
  for (const comparison of agreeing) {
    const results = await runCases(comparison.solution, job, context);
    const failure = results.find(isFailure);
    if (!failure) passes.set(comparison, results);
    else if (size === "large" && failure.attempt?.run.stoppedFor)
      yield { ...comparison, isSlow: true };
    else {
      const untimed = { ...comparison, total: comparison.total + 1, times: {}, peakMib: undefined };
      yield await addFailure(untimed, failure, context);
    }
  }
  if (!isTimed) return;

  for (let round = 1; round < TIMED_ROUNDS[size]; round++)
    for (const [{ solution }, own] of passes)
      own.push(...(await runCases(solution, job, context)).filter((one) => !isFailure(one)));
  const times = compareTimes(
    new Map([...passes].map(([one, own]) => [one, own.map(({ ms }) => ms)])),
  );
  for (const [comparison, own] of passes) {
    const peaks = own.map(({ attempt }) => attempt?.run.peakMib ?? 0);
    yield {
      ...comparison,
      times: { ...comparison.times, [size]: times.get(comparison) },
      peakMib: Math.ceil(Math.max(comparison.peakMib ?? 0, ...peaks)) || undefined,
    };
  }
}

function runCases(
  solution: Solution,
  job: Omit<Job, "solutions">,
  context: Context,
): Promise<Result[]> {
  return collectResults({ ...job, solutions: [solution] }, context.builds, context.cancel).catch(
    (error) => [toErrorResult(error, solution, job.cases[0], context)],
  );
}

/** With one solution, an error is thrown. With several, it becomes that solution's result. */
function toErrorResult(
  error: unknown,
  solution: Solution,
  testCase: Case | undefined,
  { solutions, cancel }: Context,
): Result {
  if (solutions.length === 1 || cancel?.aborted) throw error;
  return makeUnjudgedResult(solution, testCase, error);
}
