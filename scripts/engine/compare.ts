// Generated cases, with shrinking and timing. Each is run and judged as any other case is.

import { median } from "../base/lists.ts";
import type { Case } from "../exercise/cases.ts";
import type { Generator, Input } from "../exercise/exercise.ts";
import { withoutGiven } from "../exercise/starter.ts";
import type { Message } from "../messages/message.ts";
import type { Builds } from "../solution/build.ts";
import type { Built } from "../solution/built.ts";
import { countLinesOfCode, readCode } from "../solution/code.ts";
import type { Solution } from "../solution/solution.ts";
import { buildCheckers } from "./checker.ts";
import { type CaseBase, discardCase, generatedCase, saveCase } from "./generated-case.ts";
import { isFailure, type Job, type Result } from "./job.ts";
import { jobsFor, resultsOf, unjudged } from "./run.ts";
import { search } from "./search.ts";
import { type Standing, standingOf } from "./standing.ts";

/** A job whose cases are still to be generated. */
export interface Contest extends Pick<Job, "solutions" | "jobs"> {
  readonly generator: Generator;
  readonly base: CaseBase;
  readonly seed: number;
  readonly runs: number;
  /** The folder that gets each difference as a case. */
  readonly save?: string;
  /** Whether the times will be shown, and so are worth several runs. */
  readonly isTimed: boolean;
}

/** Its score counts generated inputs. Its one failure, if any, is on the smallest that was found. */
export interface Comparison extends Standing {
  /** How to make that input again by hand. */
  readonly origin?: Message;
  /** Whether shrinking was cut short. */
  readonly outOfTime?: boolean;
  /** Whether the solution sometimes gets the same input right. */
  readonly isFlaky?: boolean;
  /** The input file of the case that was saved. */
  readonly saved?: string;
  readonly startMs?: number;
  readonly largeMs?: number;
  /** The most memory that it held while it was timed, in whole MiB. */
  readonly peakMib?: number;
  /** Whether a limit stopped it on the large input. */
  readonly isSlow?: boolean;
  readonly lines?: number;
}

const ROUNDS = { startMs: 7, largeMs: 3, again: 10 };

/** Yields a comparison for each solution. If it is cut short, it still yields those that it has. */
export async function* compare(
  contest: Contest,
  builds: Builds,
  cancel?: AbortSignal,
  onProgress?: (doing: Message) => void,
): AsyncGenerator<Comparison> {
  const { solutions, generator, base, seed, runs, save } = contest;

  /** One case at a time, each as a job of its own. A fault is that solution's, unless it is alone. */
  async function resultOn(solution: Solution, testCase: Case, halt = cancel): Promise<Result> {
    try {
      const job = { solutions: [solution], cases: [testCase] };
      return (await resultsOf(job, builds, halt))[0] as Result;
    } catch (error) {
      if (solutions.length === 1 || halt?.aborted) throw error;
      return unjudged(solution, testCase, error);
    }
  }

  /** Tries a failure again, and saves it as a case if it holds. */
  async function confirmed(result: Result, passed: number): Promise<Comparison> {
    const { solution, testCase, verdict, attempt } = result;
    const comparison = { ...standingOf(solution, [], [result]), passed, total: runs };
    if (!testCase || !attempt) return { ...comparison, passed: 0 };
    for (let left = verdict === "timeout" ? 1 : ROUNDS.again; left > 0; left--)
      if (!isFailure(await resultOn(solution, testCase))) return { ...comparison, isFlaky: true };
    return { ...comparison, saved: save === undefined ? undefined : saveCase(save, testCase) };
  }

  async function findDifference(solution: Solution): Promise<Comparison> {
    const found = await search(generator.inputs(seed, runs), {
      async attempt(input, halt) {
        const testCase = await generatedCase("the smallest input found", input, base, halt);
        const result = await resultOn(solution, testCase, halt);
        return isFailure(result) ? { result, origin: input.origin } : void discardCase(testCase);
      },
      // Ample for a solution that answers, so that the result does not depend on the machine's speed.
      shrinkSeconds: ({ result }) => (result.verdict === "timeout" ? 20 : 180),
      jobs: jobsFor(contest, [(await builds.of(solution)) as Built]),
      cancel,
      onProgress: (kind, count) => onProgress?.({ kind, name: solution.label, count }),
    });
    const { smallest, outOfTime } = found;
    if (!smallest) return { ...standingOf(solution, [], []), passed: found.runs, total: runs };
    const { result, origin } = smallest;
    return { ...(await confirmed(result, found.runs - 1)), outOfTime, origin };
  }

  /** One program runs at a time, and they take turns, so that a busy spell slows them alike. */
  async function race(key: "startMs" | "largeMs", input: Input | undefined): Promise<void> {
    if (!input) return;
    const testCase = await generatedCase("the input for timing", input, base, cancel);
    const times = new Map(stillRight().map((comparison) => [comparison, [] as Result[]]));
    for (let round = 0; round < (contest.isTimed ? ROUNDS[key] : 1); round++) {
      for (const [comparison, own] of times) {
        const { solution, passed } = comparison;
        const result = await resultOn(solution, testCase);
        if (!isFailure(result)) own.push(result);
        // The first round decides the verdict, whatever the report. The rest only steady a time.
        if (!isFailure(result) || round > 0) continue;
        times.delete(comparison);
        const isSlow = key === "largeMs" && result.attempt?.run.stoppedFor !== undefined;
        const news = isSlow
          ? { isSlow }
          : { ...(await confirmed(result, passed - 1)), startMs: undefined, peakMib: undefined };
        found.set(solution, { ...comparison, ...news });
      }
    }
    for (const [comparison, own] of times) {
      const peaks = [comparison, ...own.map(({ attempt }) => attempt?.run)];
      const peakMib = Math.max(...peaks.map((one) => Math.ceil(one?.peakMib ?? 0))) || undefined;
      const ms = median(own.map(({ ms }) => ms));
      found.set(comparison.solution, { ...comparison, [key]: ms, peakMib });
    }
  }

  const found = new Map<Solution, Comparison>();
  const stillRight = (): Comparison[] => [...found.values()].filter((one) => !one.firstFailure);
  await buildCheckers([base], builds);
  const unbuilt = await resultsOf({ ...contest, cases: [] }, builds, cancel);
  try {
    for (const solution of solutions) {
      const failed = unbuilt.find((result) => result.solution === solution);
      const code = readCode(solution, failed ? [] : (await builds.of(solution)).imports);
      const lines = countLinesOfCode(withoutGiven(code, base.exercise?.starters));
      const comparison = await (failed ? confirmed(failed, 0) : findDifference(solution));
      found.set(solution, { ...comparison, lines });
    }
    onProgress?.({ kind: "timing" });
    if (stillRight().length > 0) await race("startMs", generator.small);
    if (stillRight().length > 0) await race("largeMs", generator.large);
  } finally {
    yield* found.values();
  }
}
