// A program's time is real time, less its waits for a free core. Linux reports those waits in
// /proc.

import { availableParallelism } from "node:os";
import { listNames } from "../base/paths.ts";
import { readProc } from "../base/read.ts";

/** The milliseconds that a thread has had a core, and that it has waited for one. */
export interface ThreadTime {
  readonly ran: number;
  readonly waited: number;
}

/**
 * Linux reports a wait only when it ends. Such a late report can take back this much counted time.
 */
const MOST_REFUND_MS = 250;

export function canDiscountWaits(): boolean {
  return process.platform === "linux" && readProc("self/schedstat") !== "";
}

/** Counts one interval at a time, so that waits at the start cannot pay for a sleep at the end. */
export class FairClock {
  ms = 0;
  /** The recently counted time in which the program did no work. It slept, or waited for a core. */
  #unexplained = 0;
  readonly #threads = new Map<string, ThreadTime>();

  /** Adds an interval of `realMs` to the clock. Each process is given as its folder below /proc. */
  advance(realMs: number, processes: readonly string[]): void {
    const threads = processes.flatMap((folder) =>
      listNames(`/proc/${folder}/task`).map((id) => `${folder}/task/${id}`),
    );
    this.count(
      realMs,
      threads.map((thread) => this.#readChange(thread, realMs)),
    );
  }

  /** Adds an interval to the clock. `changes` says how long each thread ran and waited in it. */
  count(realMs: number, changes: readonly ThreadTime[]): void {
    let work = 0;
    let longest = 0;
    let waits = 0;
    let toldLate = 0;
    for (const { ran, waited } of changes) {
      work += ran;
      waits += waited;
      longest = Math.max(longest, ran);
      toldLate = Math.max(toldLate, ran + waited - realMs);
    }
    // Threads also wait for each other, so an interval counts at least as long as its work needs.
    const needed = Math.max(longest, work && work / availableParallelism());
    const counted = Math.max(realMs - waits, needed);
    const refund = Math.min(toldLate, this.#unexplained);
    this.#unexplained = Math.min(this.#unexplained - refund + counted - needed, MOST_REFUND_MS);
    this.ms += counted - refund;
  }

  #readChange(thread: string, realMs: number): ThreadTime {
    const [ran = 0, told] = readProc(`${thread}/schedstat`)
      .split(" ")
      .map((nanoseconds) => Number(nanoseconds) / 1e6);
    if (told === undefined) return { ran: 0, waited: 0 };
    const before = this.#threads.get(thread) ?? { ran: 0, waited: 0 };
    // Linux reports a wait only when it ends. A thread that is ready, and has not run, is still
    // waiting.
    const isWaiting = ran === before.ran && readProc(`${thread}/stat`).includes(") R ");
    const waited = Math.max(told, before.waited + (isWaiting ? realMs : 0));
    this.#threads.set(thread, { ran, waited });
    return { ran: ran - before.ran, waited: waited - before.waited };
  }
}
