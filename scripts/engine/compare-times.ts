// This file decides whether a program is really slower than another, since times always vary.

import { median } from "../base/lists.ts";

export interface Time {
  /** The median time of the program's runs. */
  readonly ms: number;
  readonly quickestMs: number;
  readonly slowestMs: number;
  /** The time as a multiple of the fastest program's. It is 1 if the difference is within the noise. */
  readonly ratio: number;
}

/** Two copies of one program can stay apart by nearly this factor through all their runs. */
const NOISE_FACTOR = 1.1;

/**
 * Compares the times of each program's runs. A program counts as slower only if its quick runs are
 * clearly slower than the slow runs of the fastest program.
 */
export function compareTimes<Program>(
  runs: ReadonlyMap<Program, readonly number[]>,
): Map<Program, Time> {
  const [fastest = []] = [...runs.values()].sort((one, other) => median(one) - median(other));
  const times = new Map<Program, Time>();
  for (const [program, runTimes] of runs) {
    const isSlower = findUsualRange(runTimes).low > NOISE_FACTOR * findUsualRange(fastest).high;
    times.set(program, {
      ms: median(runTimes),
      quickestMs: Math.min(...runTimes),
      slowestMs: Math.max(...runTimes),
      ratio: isSlower ? median(runTimes) / median(fastest) : 1,
    });
  }
  return times;
}

/** Leaves out up to a quarter of the runs at each end, since one run can be disturbed. */
function findUsualRange(times: readonly number[]): { low: number; high: number } {
  const sorted = times.toSorted((one, other) => one - other);
  const trimmed = Math.floor(sorted.length / 4);
  return { low: sorted.at(trimmed) ?? 0, high: sorted.at(-1 - trimmed) ?? 0 };
}
