// Runs an edit on the cases, to decide whether the edit really mends the program.

import { isRefusal } from "../../base/refusal.ts";
import { discardCase, makeGeneratedCase } from "../../engine/generated-case.ts";
import { mapInOrder } from "../../engine/in-order.ts";
import type { Job } from "../../engine/job.ts";
import { countJobs, makeUnjudgedResult, run } from "../../engine/run.ts";
import type { Case } from "../../exercise/cases.ts";
import type { Builds } from "../../solution/build.ts";
import type { Built } from "../../solution/built.ts";
import type { Solution } from "../../solution/solution.ts";
import { firstLine } from "../lines.ts";
import { isSameFailure, type Outcome, toOutcome, wasStopped } from "./outcome.ts";

/** The effect of an edit that spoils no output that was right. */
export interface Proof {
  /** The failing cases that pass with the edit. */
  readonly mended: readonly Case[];
  /** The other inputs that pass with the edit, whether or not they passed before. */
  readonly othersPassing: readonly Case[];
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
  /** The user's program, as it was built. */
  readonly built: Built;
  /** How the user's program did on each case that `check` would run. */
  readonly before: ReadonlyMap<Case, Outcome>;
}

/**
 * A program that is right by chance must fail this many runs in a row, and its edit must pass as
 * many. Whatever the chance is, that happens at most once in 4 to the power of this number.
 */
const REPEATS = 6;
/**
 * Forks of one Python differ in their random numbers, but share a hash seed. If a program has no
 * use for that seed, only this many of its repeats start anew.
 */
const FEWEST_COLD = 2;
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
  #generating: Promise<Case[]> | undefined;

  constructor(trial: Trial) {
    this.#trial = trial;
    this.#known = new Map(trial.before);
    const ended = [...trial.before.values()].filter(({ verdict }) => /^(pass|wrong)/.test(verdict));
    this.#slowestMs =
      ended.reduce((most, { ms }) => Math.max(most, ms), 0) || EDIT_TIME.msIfUnknown;
  }

  /** A worker that forks is slow to open and quick to run, so a run of the control opens each. */
  async openWorkers(target: Case): Promise<void> {
    const { job, built, control } = this.#trial;
    const length = built.preloads ? countJobs(job) : 0;
    await Promise.all(Array.from({ length }, () => this.tryEdit(control, target)));
  }

  /** Starts to make the inputs that a proof needs. If that fails, the first proof says so. */
  prepareInputs(target: Case): void {
    this.#generate(target).catch(() => {});
  }

  /** Whether the user's program fails this case in the same way each time. */
  async isRepeatable(testCase: Case, first: Outcome): Promise<boolean> {
    const limited = first.verdict === "timeout" ? this.#limit(testCase) : testCase;
    const repeats = new Array<Case>(wasStopped(first) ? REPEATS / 2 : REPEATS).fill(limited);
    for await (const outcome of this.#repeat(this.#trial.unedited, repeats))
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
    let wrongAnew = 0;
    for (const [testCase, was] of before) {
      const now = own.get(testCase);
      if (was.verdict === "pass" || !now) continue;
      if (now.verdict === "pass") mended.push(testCase);
      else if (isWrongAnew(was, now)) wrongAnew++;
    }
    if (wrongAnew > mended.length) return undefined;

    const others = await this.#listOtherInputs(target);
    const outcomes = await this.#runUnlessSpoiled(edited, others);
    if (!outcomes) return undefined;
    const othersPassing = others.filter((testCase) => outcomes.get(testCase)?.verdict === "pass");
    const othersFailing = others.length - othersPassing.length;
    return { mended, wrongAnew, othersPassing, othersFailing };
  }

  /** Whether the edit puts two different answers right. With one, it may just print that answer. */
  async mendsTwoAnswers({ mended, othersPassing }: Proof): Promise<boolean> {
    const answers = new Set<string>();
    const { job, cancel } = this.#trial;
    const cases = [...mended, ...othersPassing];
    const schedule = { jobs: countJobs(job), cancel, stopAt: () => answers.size >= 2 };
    for await (const was of mapInOrder(cases, (one) => this.#runUnedited(one), schedule))
      if (was.verdict !== "pass") answers.add(firstLine(was.expected));
    return answers.size >= 2;
  }

  /** The last proof: whether the edit mends its target each time. */
  async confirm(edited: Solution, target: Case, { mended }: Proof): Promise<boolean> {
    // The repeats of the target rule out luck, so a few other cases are enough.
    const others = mended.filter((testCase) => testCase !== target).slice(0, REPEATS / 2);
    const cases = [...new Array<Case>(REPEATS).fill(target), ...others];
    const limited = cases.map((testCase) => this.#limit(testCase, EDIT_TIME.secondsForProof));
    for await (const { verdict } of this.#repeat(edited, limited))
      if (verdict !== "pass") return false;
    // If the sandbox alone makes the case pass, then every edit seems to mend it.
    if (this.#controlled.has(target)) return true;
    return (await this.tryEdit(this.#trial.control, target)).verdict !== "pass";
  }

  async dispose(): Promise<void> {
    const generated = await this.#generating?.catch(() => []);
    for (const testCase of generated ?? []) discardCase(testCase);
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
  async #listOtherInputs(target: Case): Promise<readonly Case[]> {
    const { job, before } = this.#trial;
    const generated = await this.#generate(target);
    return generated.length > 0 ? generated : job.cases.filter((one) => !before.has(one));
  }

  #generate(target: Case): Promise<Case[]> {
    this.#generating ??= generateCases(target, this.#trial);
    return this.#generating;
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

  async *#repeat(solution: Solution, cases: readonly Case[]): AsyncGenerator<Outcome> {
    const cold = this.#trial.built.usesHashes ? cases.length : FEWEST_COLD;
    yield* this.#runAll(solution, cases.slice(0, cold), true);
    yield* this.#runAll(solution, cases.slice(cold));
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

async function generateCases(
  { exercise, limits, comparing }: Case,
  { builds, cancel }: Trial,
): Promise<Case[]> {
  const generator = await exercise?.generator?.(limits, builds, cancel);
  const inputs = [...(generator?.inputs(GENERATED.seed, GENERATED.runs) ?? [])];
  const cases: Case[] = [];
  for (const input of inputs.slice(GENERATED.shortest))
    cases.push(await makeGeneratedCase("", input, { exercise, limits, comparing }, cancel));
  return cases;
}

function isWrongAnew(was: Outcome, now: Outcome): boolean {
  return now.rightLength <= was.rightLength && firstLine(now.actual) !== firstLine(was.actual);
}
