// Tries edits, the likeliest first, until one mends the failing cases or the time is up.

import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { readSource } from "../../base/read.ts";
import { mapInOrder } from "../../engine/in-order.ts";
import type { Job } from "../../engine/job.ts";
import { countJobs } from "../../engine/run.ts";
import type { Case } from "../../exercise/cases.ts";
import type { Message } from "../../messages/message.ts";
import type { Builds } from "../../solution/build.ts";
import type { Built } from "../../solution/built.ts";
import type { SourceSolution } from "../../solution/solution.ts";
import { createQueue, type FailedResult, traceTarget } from "./clues.ts";
import { applyEdit } from "./edits/edit.ts";
import {
  compareProofs,
  isConvincing,
  isFitted,
  type Line,
  listLines,
  type Mend,
} from "./evidence.ts";
import { Judge } from "./judge.ts";
import { type Outcome, toOutcome } from "./outcome.ts";
import type { Permission } from "./permission.ts";
import type { Candidate, EditQueue } from "./queue.ts";

/** A program that builds, and fails some of its cases. */
export interface Subject {
  readonly job: Job;
  readonly builds: Builds;
  readonly solution: SourceSolution;
  readonly built: Built;
  readonly permission: Permission;
  /** How the program did on each case that `check` would run. */
  readonly before: ReadonlyMap<Case, Outcome>;
  /** The first few cases that fail. Edits are made for one after another. */
  readonly failures: readonly FailedResult[];
}

export interface TryOptions {
  /** How long to try edits for. */
  readonly seconds: number;
  /** Ends the search, which then gives what it has. */
  readonly cancel?: AbortSignal;
  onProgress?(doing: Message): void;
}

export interface Found {
  /** Up to three lines, whose edits mend the program equally well. */
  readonly lines: readonly Line[];
  /** How many failing cases pass after the edit to any one of the lines. */
  readonly mended: number;
  /** What ended the search while there were still edits to try. */
  readonly cutBy?: "time" | "cancel";
  /** Whether the program gave different results for one input, so that no run proves anything. */
  readonly isUnrepeatable?: boolean;
}

/**
 * How many more edits we try after a mend that leaves some input failing, to find a better mend.
 */
const LAST_TRIES = { ifAllCasesPass: 60, ifSomeFail: 300 };
const WAIT_FOR_WORKERS_MS = 10;

export function tryEdits(subject: Subject, options: TryOptions): Promise<Found> {
  return new Search(subject, options).run();
}

class Search {
  readonly #subject: Subject;
  readonly #options: TryOptions;
  readonly #failing: number;
  readonly #deadline: number;
  readonly #halt = new AbortController();
  readonly #stop: AbortSignal;
  readonly #judge: Judge;
  /** The best mends so far, which all do equally well. */
  #mends: Mend[] = [];
  /** The tries whose runs have not ended. */
  readonly #underWay = new Set<Promise<Outcome>>();
  #tries = 0;
  #lastTry = Infinity;
  /**
   * A proof uses every core, so proofs take turns and the other tries wait for them. The first
   * proof waits for the test of repeatability.
   */
  #proving = Promise.resolve();

  constructor(subject: Subject, options: TryOptions) {
    const { solution, before } = subject;
    const { main } = solution.source;
    this.#subject = subject;
    this.#options = options;
    this.#failing = [...before.values()].filter(({ verdict }) => verdict !== "pass").length;
    this.#deadline = Date.now() + options.seconds * 1000;
    this.#stop = AbortSignal.any([this.#halt.signal, ...(options.cancel ? [options.cancel] : [])]);
    const control = this.#withText(main, readSource(main));
    this.#judge = new Judge({ ...subject, unedited: solution, control, cancel: this.#stop });
  }

  async run(): Promise<Found> {
    const timer = setTimeout(() => this.#halt.abort("time"), this.#deadline - Date.now());
    try {
      await this.#searchTargets();
    } catch (error) {
      if (!this.#stop.aborted) throw error;
    } finally {
      clearTimeout(timer);
      this.#halt.abort("done");
      await this.#judge.dispose();
    }
    if (this.#halt.signal.reason === "unrepeatable")
      return { lines: [], mended: 0, isUnrepeatable: true };
    const byTime = this.#halt.signal.reason === "time" ? "time" : undefined;
    return {
      lines: listLines(this.#mends),
      mended: this.#mends[0]?.proof.mended.length ?? 0,
      cutBy: this.#options.cancel?.aborted ? "cancel" : byTime,
    };
  }

  /**
   * Searches case by case. A case may need two fixes, so the next case joins after half of the time
   * left.
   */
  async #searchTargets(): Promise<void> {
    const { solution, built, before, failures } = this.#subject;
    let made: EditQueue | undefined;
    for (const failure of failures) {
      const { testCase } = failure;
      const [target, queue] = await whileRunning(traceTarget(failure, this.#stop), () => {
        this.#judge.prepareInputs(testCase);
        made ??= createQueue(solution, built, before, testCase.exercise);
        return made;
      });
      await whileRunning(this.#judge.openWorkers(testCase), () => queue.addTarget(target));

      const turnEnds = failure === failures.at(-1) ? Infinity : (Date.now() + this.#deadline) / 2;
      const mayGoOn = (): boolean => this.#mends.length > 0 || Date.now() < turnEnds;
      this.#proving = this.#haltIfUnrepeatable(failure);
      await Promise.all([this.#proving, this.#tryWhile(queue, mayGoOn)]);
      if (this.#mends.length > 0 || this.#stop.aborted) break;
    }
  }

  async #haltIfUnrepeatable(failure: FailedResult): Promise<void> {
    if (!(await this.#judge.isRepeatable(failure.testCase, toOutcome(failure))))
      this.#halt.abort("unrepeatable");
  }

  async #tryWhile(queue: EditQueue, mayGoOn: () => boolean): Promise<void> {
    function* takeCandidates(): Generator<Candidate> {
      while (mayGoOn()) {
        const candidate = queue.take();
        if (!candidate) return;
        yield candidate;
      }
    }
    const schedule = { jobs: countJobs(this.#subject.job), cancel: this.#stop };
    // The last tries can put more edits into a queue that was empty when they started.
    while (!queue.isEmpty && mayGoOn()) {
      for await (const _ of mapInOrder(
        takeCandidates(),
        (one) => this.#try(one, queue),
        schedule,
      )) {
        if (++this.#tries >= this.#lastTry) this.#halt.abort("done");
        const seconds = Math.ceil((this.#deadline - Date.now()) / 1000);
        this.#options.onProgress?.({ kind: "why-trying", count: this.#tries, seconds });
      }
    }
  }

  async #try(candidate: Candidate, queue: EditQueue): Promise<void> {
    const { builds, built, permission } = this.#subject;
    const edited = this.#withText(candidate.edit.code.file, applyEdit(candidate.edit));
    // An edit can make a safe program unsafe, as when it changes `open(0)` to `open(3)`.
    if (permission.findRefusal(built.imports, edited.edit)) return;
    try {
      const trying = this.#judge.tryEdit(edited, candidate.target.testCase);
      this.#underWay.add(trying);
      const outcome = await trying.finally(() => this.#underWay.delete(trying));
      queue.learn(candidate, outcome);
      if (outcome.verdict === "pass")
        this.#proving = this.#proving.then(() => this.#prove(candidate, edited));
      await this.#proving;
    } finally {
      await builds.forget(edited);
    }
  }

  async #prove(candidate: Candidate, edited: SourceSolution): Promise<void> {
    const { testCase } = candidate.target;
    // The other tries are about to free their workers, which is sooner than new ones would open.
    await Promise.race([Promise.allSettled(this.#underWay), sleep(WAIT_FOR_WORKERS_MS)]);
    const proof = await this.#judge.prove(edited, testCase);
    if (!proof || !isConvincing({ candidate, proof }, this.#failing)) return;
    const best = this.#mends[0]?.proof;
    const rank = best ? compareProofs(proof, best) : -1;
    if (rank > 0) return;
    if (isFitted(candidate) && !(await this.#judge.mendsTwoAnswers(proof))) return;
    if (!(await this.#judge.confirm(edited, testCase, proof))) return;
    this.#mends = [...(rank === 0 ? this.#mends : []), { candidate, proof }];

    const mendsAll = proof.mended.length === this.#failing;
    const more = mendsAll ? LAST_TRIES.ifAllCasesPass : LAST_TRIES.ifSomeFail;
    this.#lastTry = Math.min(this.#lastTry, this.#tries + more);
    if (mendsAll && proof.othersFailing === 0) this.#halt.abort("done");
  }

  #withText(file: string, text: string): SourceSolution {
    const { solution, built, permission } = this.#subject;
    const { containment } = permission;
    return { ...solution, containment, edit: { file, text, unedited: built } };
  }
}

/** Lets the programs start, and then does our own work, so that two cores are busy. */
function whileRunning<Ran, Made>(running: Promise<Ran>, work: () => Made): Promise<[Ran, Made]> {
  return Promise.all([running, nextTurn().then(work)]);
}
