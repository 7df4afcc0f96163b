// Runs an edit on the cases, to decide whether the edit really mends the program.

import { isRefusal } from "../../base/refusal.ts";
import { discardCase, makeGeneratedCase } from "../../engine/generated-case.ts";
import type { Job } from "../../engine/job.ts";
import { makeUnjudgedResult, run } from "../../engine/run.ts";
import type { Case } from "../../exercise/cases.ts";
import type { Builds } from "../../solution/build.ts";
import type { Solution } from "../../solution/solution.ts";
import { firstLine } from "../lines.ts";
import { isSameFailure, type Outcome, toOutcome, wasStopped } from "./outcome.ts";

/** The effect of an edit that spoils no output that was right. */
export interface Proof {
  /** The failing cases that pass with the edit. */
  readonly mended: readonly Case[];
  /**
   * How many different answers the edit puts right. With only one, the edit may just print that
   * answer.
   */
  readonly answers: number;
  /** How many failing cases get another wrong answer, which is no nearer to the right one. */
  readonly wrongAnew: number;
  /** How many of the generated inputs, or of the cases of later stages, still fail. */
  readonly othersFailing: number;
}

export interface Trial {
  readonly job: Job;
  readonly builds: Builds;
  readonly cancel: AbortSignal;
  /** The user's program. */
  readonly unedited: Solution;
  /** The user's program, built and contained as an edit is. */
  readonly control: Solution;
  /** How the user's program did on each case that `check` would run. */
  readonly before: ReadonlyMap<Case, Outcome>;
}

/**
 * A program that is right by chance must fail this many runs in a row, and its edit must pass as
 * many. Whatever the chance is, that happens at most once in 4 to the power of this number.
 */
const REPEATS = 6;
/** The generator's shortest inputs are skipped. They show little, and each still costs a run. */
const GENERATED = { seed: 1, runs: 16, shortest: 8 };
/** Many edits loop for ever, so an edit's time limit is a few times what the program needed. */
const EDIT_TIME = { times: 4, secondsForTry: 0.1, secondsForProof: 1, msIfUnknown: 200 };

export class Judge {
  readonly #trial: Trial;
  readonly #slowestMs: number;
  /** The outcomes of the user's program on the inputs that it has been run on so far. */
  readonly #known: Map<Case, Outcome>;
  /** The cases that are known to fail inside the sandbox just as they do outside it. */
  readonly #controlled = new Set<Case>();
  readonly #generated: Case[] = [];

  constructor(trial: Trial) {
    this.#trial = trial;
    this.#known = new Map(trial.before);
    const ended = [...trial.before.values()].filter(({ verdict }) => /^(pass|wrong)/.test(verdict));
    this.#slowestMs =
      ended.reduce((most, { ms }) => Math.max(most, ms), 0) || EDIT_TIME.msIfUnknown;
  }

  /** Whether the user's program fails this case in the same way each time that it starts anew. */
  async isRepeatable(testCase: Case, first: Outcome): Promise<boolean> {
    const limited = first.verdict === "timeout" ? this.#limit(testCase) : testCase;
    const repeats = new Array<Case>(wasStopped(first) ? REPEATS / 2 : REPEATS).fill(limited);
    for await (const outcome of this.#runAll(this.#trial.unedited, repeats, true))
      if (!isSameFailure(first, outcome)) return false;
    return true;
  }

  /** Runs an edit once, on the case that it was made for. */
  async tryEdit(edited: Solution, testCase: Case): Promise<Outcome> {
    const limited = this.#limit(testCase);
    try {
      const outcome = await this.#runOne(edited, limited);
      const before = this.#known.get(testCase);
      if (before && isSameFailure(before, outcome)) this.#controlled.add(testCase);
      return outcome;
    } catch (error) {
      // A checker may crash on an edit's output. If it crashes for the unedited program too, we
      // stop.
      if (!isRefusal(error)) throw error;
      await this.#runOne(this.#trial.control, limited);
      return toOutcome(makeUnjudgedResult(edited, undefined, error));
    }
  }

  /**
   * Runs an edit on every case, and then on other inputs. Returns undefined if it spoils an output.
   */
  async prove(edited: Solution, target: Case): Promise<Proof | undefined> {
    const { before } = this.#trial;
    const own = await this.#runUnlessSpoiled(edited, [...before.keys()]);
    if (own?.get(target)?.verdict !== "pass") return undefined;

    const mended: Case[] = [];
    const answers = new Set<string>();
    let wrongAnew = 0;
    for (const [testCase, was] of before) {
      const now = own.get(testCase);
      if (was.verdict === "pass" || !now) continue;
      if (now.verdict === "pass") {
        mended.push(testCase);
        answers.add(firstLine(was.expected));
      } else if (isWrongAnew(was, now)) wrongAnew++;
    }
    if (wrongAnew > mended.length) return undefined;

    const others = await this.#listOtherInputs(target);
    const outcomes = await this.#runUnlessSpoiled(edited, others);
    if (!outcomes) return undefined;
    const passed = others.filter((testCase) => outcomes.get(testCase)?.verdict === "pass");
    // Two different answers are enough evidence, and each further answer costs a run.
    for (const testCase of passed) {
      const was = answers.size < 2 ? await this.#runUnedited(testCase) : undefined;
      if (was && was.verdict !== "pass") answers.add(firstLine(was.expected));
    }
    return {
      mended,
      answers: answers.size,
      wrongAnew,
      othersFailing: others.length - passed.length,
    };
  }

  /** The last proof: whether the edit mends its target each time that the program starts anew. */
  async confirm(edited: Solution, target: Case, { mended }: Proof): Promise<boolean> {
    // Cold runs are slow, and the repeats of the target rule out luck. So a few other cases are
    // enough.
    const others = mended.filter((testCase) => testCase !== target).slice(0, REPEATS / 2);
    const cases = [...new Array<Case>(REPEATS).fill(target), ...others];
    const limited = cases.map((testCase) => this.#limit(testCase, EDIT_TIME.secondsForProof));
    for await (const { verdict } of this.#runAll(edited, limited, true))
      if (verdict !== "pass") return false;
    // If the sandbox alone makes the case pass, then every edit seems to mend it.
    if (this.#controlled.has(target)) return true;
    return (await this.tryEdit(this.#trial.control, target)).verdict !== "pass";
  }

  dispose(): void {
    for (const testCase of this.#generated) discardCase(testCase);
  }

  /**
   * Returns each case's outcome, or undefined as soon as the edit makes an output go wrong earlier.
   */
  async #runUnlessSpoiled(
    edited: Solution,
    cases: readonly Case[],
  ): Promise<Map<Case, Outcome> | undefined> {
    const limited = cases.map((testCase) => this.#limit(testCase, EDIT_TIME.secondsForProof));
    const outcomes = new Map<Case, Outcome>();
    for await (const now of this.#runAll(edited, limited)) {
      const testCase = cases[outcomes.size];
      if (!testCase) break;
      outcomes.set(testCase, now);
      if (now.verdict === "pass") continue;
      if (now.wrongLine < (await this.#runUnedited(testCase)).wrongLine) return undefined;
      // After a timeout on an extra input we stop, because more timeouts would use up the search's
      // time.
      if (now.verdict === "timeout" && !this.#trial.before.has(testCase)) break;
    }
    return outcomes;
  }

  async #runUnedited(testCase: Case): Promise<Outcome> {
    const limited = this.#limit(testCase, EDIT_TIME.secondsForProof);
    const outcome =
      this.#known.get(testCase) ?? (await this.#runOne(this.#trial.unedited, limited));
    this.#known.set(testCase, outcome);
    return outcome;
  }

  /**
   * Returns inputs from the exercise's generator, or else the cases of the stages not yet reached.
   */
  async #listOtherInputs({ exercise, limits, comparing }: Case): Promise<readonly Case[]> {
    const { job, builds, before, cancel } = this.#trial;
    if (this.#generated.length === 0) {
      const generator = await exercise?.generator?.(limits, builds, cancel);
      const inputs = [...(generator?.inputs(GENERATED.seed, GENERATED.runs) ?? [])];
      for (const input of inputs.slice(GENERATED.shortest))
        this.#generated.push(
          await makeGeneratedCase("", input, { exercise, limits, comparing }, cancel),
        );
    }
    if (this.#generated.length > 0) return this.#generated;
    return job.cases.filter((testCase) => !before.has(testCase));
  }

  #limit(testCase: Case, spareSeconds = EDIT_TIME.secondsForTry): Case {
    const before = this.#trial.before.get(testCase);
    const ranToEnd = before?.verdict === "pass" || before?.verdict === "wrong-output";
    const usualMs = ranToEnd ? before.ms : this.#slowestMs;
    const timeout = spareSeconds + (EDIT_TIME.times * usualMs) / 1000;
    const { limits } = testCase;
    return { ...testCase, limits: { ...limits, timeout: Math.min(limits.timeout, timeout) } };
  }

  async #runOne(solution: Solution, testCase: Case): Promise<Outcome> {
    const { builds, cancel } = this.#trial;
    const job: Job = { solutions: [solution], cases: [testCase] };
    for await (const result of run(job, builds, cancel)) return toOutcome(result);
    throw new Error("a job of one case gave no result");
  }

  async *#runAll(
    solution: Solution,
    cases: readonly Case[],
    isCold = false,
  ): AsyncGenerator<Outcome> {
    const { job, builds, cancel } = this.#trial;
    const all: Job = { solutions: [solution], cases, jobs: job.jobs, isCold };
    for await (const result of run(all, builds, cancel)) yield toOutcome(result);
  }
}

function isWrongAnew(was: Outcome, now: Outcome): boolean {
  return now.rightLength <= was.rightLength && firstLine(now.actual) !== firstLine(was.actual);
}
