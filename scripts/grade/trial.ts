// Runs one program of a submission on some cases, inside its containment.

import { askChecker } from "../engine/checker.ts";
import { isFailure, type Job, type Result } from "../engine/job.ts";
import { run } from "../engine/run.ts";
import type { Case } from "../exercise/cases.ts";
import { hasOnlyWrongStatus } from "../match/verdict.ts";
import type { Text } from "../messages/message.ts";
import type { Containment } from "../process/sandbox.ts";
import type { Builds } from "../solution/build.ts";
import { findMainFile, type Solution } from "../solution/solution.ts";

/** The things that are needed to run a submission's program. */
export interface Runner {
  readonly builds: Builds;
  readonly containment: Containment;
  readonly cancel?: AbortSignal;
  onTimeout(): void;
}

/** A result without its output, which can be large, and what a grade needs to know of the output. */
export interface Outcome {
  readonly result: Result;
  /** Whether the case expects no output, so that a program that does nothing passes it. */
  readonly isSilentCase: boolean;
  readonly hasPrinted: boolean;
  /** Whether the output is right, and the exit status alone fails the case. */
  readonly hasOnlyWrongStatus: boolean;
  readonly exit?: number | string;
  /** The compiler's words, or the end of what a run with a wrong exit said on standard error. */
  readonly error: string;
}

export interface Trial {
  readonly solution: Solution;
  /** A program that does not build has one outcome, with no case. */
  readonly outcomes: readonly Outcome[];
  /** The full paths of the files that the build is known to have used. */
  readonly used: readonly string[];
  readonly warnings?: string;
  /** These notes say what the build chose. */
  readonly notes: readonly Text[];
}

interface TrialOptions extends Pick<Job, "stopAt"> {
  /**
   * Receives each failure twice: with its output, and as the smaller result that the trial keeps.
   */
  onFailure?(whole: Result, kept: Result): Promise<void>;
}

const MOST_ERROR_BYTES = 8192;

/** Every program of a submission runs through this function, so none runs outside its containment. */
export async function tryProgram(
  program: Solution,
  cases: readonly Case[],
  runner: Runner,
  { stopAt, onFailure }: TrialOptions = {},
): Promise<Trial> {
  const { builds, containment, cancel } = runner;
  const solution = { ...program, containment };
  const outcomes: Outcome[] = [];
  let build: Result["built"];
  try {
    const job = { solutions: [solution], cases, jobs: 1, stopAt };
    for await (const result of run(job, builds, cancel)) {
      if (result.verdict === "error") throw result.error;
      if (result.verdict === "timeout") runner.onTimeout();
      build = result.built;
      const outcome = await toOutcome(result, runner);
      outcomes.push(outcome);
      if (isFailure(result)) await onFailure?.(result, outcome.result);
    }
    const used = [build?.main ?? findMainFile(solution) ?? [], build?.imports ?? []].flat();
    const notes = builds.notesOn([solution]);
    return { solution, outcomes, used, warnings: build?.warnings, notes };
  } finally {
    await builds.forget(solution);
  }
}

async function toOutcome(whole: Result, runner: Runner): Promise<Outcome> {
  const { attempt, built, error, ...result } = whole;
  const stderr = result.verdict === "wrong-exit" && attempt?.run.stderr.subarray(-MOST_ERROR_BYTES);
  return {
    result,
    isSilentCase: attempt?.expected.length === 0,
    hasPrinted: Boolean(attempt?.run.stdout.length),
    hasOnlyWrongStatus: await failsOnlyByStatus(whole, runner),
    exit: attempt?.run.exit,
    error: error?.message ?? String(stderr || ""),
  };
}

async function failsOnlyByStatus({ attempt, testCase }: Result, runner: Runner): Promise<boolean> {
  // Where a case asks for a status of its own, that status is a part of the task.
  if (!attempt || testCase?.exitCode !== 0 || attempt.expected.length === 0) return false;
  const { checker } = testCase.comparing;
  if (!checker) return hasOnlyWrongStatus(attempt);
  // The engine does not ask a checker about a run with a wrong status.
  if (!hasOnlyWrongStatus({ ...attempt, stdout: undefined }) || attempt.run.stdout.length === 0)
    return false;
  const question = { testCase, expected: attempt.expected, actual: attempt.run.stdout };
  return !(await askChecker(checker, question, runner.builds, runner.cancel));
}

/** Whether the program passes a case. A case that expects no output does not count. */
export function passesACase({ outcomes }: Trial): boolean {
  return outcomes.some(({ result, isSilentCase }) => !isFailure(result) && !isSilentCase);
}

export function passesEveryCase({ outcomes }: Trial): boolean {
  return !outcomes.some(({ result }) => isFailure(result));
}

export function hasVerdict({ outcomes }: Trial, verdict: Result["verdict"]): boolean {
  return outcomes.some(({ result }) => result.verdict === verdict);
}

/** Whether every run ends well and prints nothing, as a file does that only defines functions. */
export function doesNothing({ outcomes }: Trial): boolean {
  return outcomes.every(({ exit, hasPrinted }) => exit === 0 && !hasPrinted);
}
