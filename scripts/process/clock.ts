// A program's time is real time, less its waits for a free core. Linux tells of those in /proc.

import { availableParallelism } from "node:os";
import { listNames } from "../base/paths.ts";
import { readProc } from "../base/read.ts";

/** The milliseconds that a thread has had a core, and that it has waited for one. */
export interface ThreadTime {
  readonly ran: number;
  readonly waited: number;
}

/** A wait that Linux tells of late can take back this much of the time already counted. */
const MOST_REFUND_MS = 250;

/** Counts one interval at a time, so that waits at the start cannot pay for a sleep at the end. */
export class FairClock {
  ms = 0;
  /** The part of the recent count that no work explains. It was sleep, or a wait not yet told of. */
  #unexplained = 0;
  readonly #threads = new Map<string, ThreadTime>();

  /** Counts `realMs` more of these processes, each a folder below /proc. */
  advance(realMs: number, processes: readonly string[]): void {
    const threads = processes.flatMap((folder) =>
      listNames(`/proc/${folder}/task`).map((id) => `${folder}/task/${id}`),
    );
    this.count(
      realMs,
      threads.map((thread) => this.#readChange(thread, realMs)),
    );
  }

  /** `changes` says what each thread did in the interval. */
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
    // Linux tells of a wait only once it is over. A thread that is ready and has not run is in one.
    const isWaiting = ran === before.ran && readProc(`${thread}/stat`).includes(") R ");
    const waited = Math.max(told, before.waited + (isWaiting ? realMs : 0));
    this.#threads.set(thread, { ran, waited });
    return { ran: ran - before.ran, waited: waited - before.waited };
  }
}
