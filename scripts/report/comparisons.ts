// What every format says of a comparison.

import { plural } from "../base/words.ts";
import type { Comparison } from "../engine/compare.ts";
import { type Comparing, count, type Report } from "./report.ts";

export function notesOn(
  { outOfTime, isFickle, solution }: Comparison,
  { saved }: Comparing,
): string[] {
  return [
    isFickle &&
      "The solution is not repeatable: on another try, it got this input right. Look for random numbers, " +
        "the time, a value that is never set, or a file that its runs share. No case is saved for it.",
    outOfTime && "Shrinking ran out of time, so a smaller input may exist.",
    saved.has(solution) && `Saved as ${saved.get(solution)}`,
  ].filter((note) => typeof note === "string");
}

export function agreement({ verdict, difference }: Comparison): string {
  if (verdict === "pass") return "agrees";
  if (difference) return "differs";
  return verdict === "compile-error" ? "no build" : "not run";
}

/** A time as a part of the slowest, for a bar, and as a multiple of the fastest. */
export function scale(
  ms: number,
  all: readonly (number | undefined)[],
): { part: number; ratio: string } {
  const times = all.filter((time) => time !== undefined);
  const ratio = ms / Math.min(...times);
  return { part: ms / Math.max(...times), ratio: `${ratio.toFixed(ratio < 9.95 ? 1 : 0)}×` };
}

export function howManyAgree({ solutions }: Report, { results, runs, seed }: Comparing): string {
  const { passed } = count(results);
  return `${passed} of ${plural(solutions.length, "solution")} gave the right output on ${plural(runs, "generated input")} (seed ${seed}).`;
}
