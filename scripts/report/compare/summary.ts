// The words and figures of a comparison that all formats share.

import type { Comparison, TimedInput } from "../../engine/compare.ts";
import type { Time } from "../../engine/compare-times.ts";
import type { Message, Phrase } from "../../messages/message.ts";
import type { Report } from "../report.ts";

export function nameResult({ firstFailure }: Comparison): Phrase {
  if (!firstFailure) return "result-agrees";
  if (firstFailure.attempt) return "result-differs";
  return firstFailure.verdict === "compile-error" ? "result-no-build" : "result-not-run";
}

/**
 * Returns the name of the exercise's case that the solution fails, or undefined if it fails none.
 */
export function findFailedCase({ cases, firstFailure }: Comparison): string | undefined {
  return cases.failed > 0 && firstFailure?.attempt ? firstFailure.name : undefined;
}

export function listNotes(comparison: Comparison): Message[] {
  const { origin, isFlaky, outOfTime, isSlow, saved } = comparison;
  const notes: Message[] = origin ? [origin] : [];
  const name = findFailedCase(comparison);
  if (name) notes.push({ kind: "fails-own-case", name });
  if (isFlaky) notes.push({ kind: "not-repeatable" });
  if (outOfTime) notes.push({ kind: "out-of-time" });
  if (isSlow) notes.push({ kind: "too-slow-to-time" });
  if (saved) notes.push({ kind: "saved-as", path: saved });
  return notes;
}

export function countAgreeing({ inputs, standings }: Report<Comparison>): Message {
  const { solutions: total = 0, runs = 0, seed = 0 } = inputs ?? {};
  const passed = standings.filter(({ firstFailure }) => !firstFailure).length;
  const cases = standings[0]?.cases.total;
  return cases
    ? { kind: "how-many-agree-with-cases", passed, total, runs, cases, seed }
    : { kind: "how-many-agree", passed, total, runs, seed };
}

/** Whether several solutions were timed on this input, and none was found to be slower. */
export function isTie(comparisons: readonly Comparison[], size: TimedInput): boolean {
  const timed = comparisons.flatMap(({ times }) => times[size] ?? []);
  const isAnyStopped = size === "large" && comparisons.some(({ isSlow }) => isSlow);
  return timed.length > 1 && !isAnyStopped && timed.every(({ ratio }) => ratio === 1);
}

/** In a tie, two medians could look like a difference. So a tie shows how far the runs varied. */
export function showTime({ ms, quickestMs, slowestMs }: Time, isTied: boolean): string {
  const quickest = showMs(quickestMs);
  const slowest = showMs(slowestMs);
  if (!isTied || quickest === slowest) return showMs(ms);
  return `${slowestMs < 1000 ? quickest.replace(" ms", "") : quickest}–${slowest}`;
}

function showMs(ms: number): string {
  return ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

/** Returns a multiple such as "2.0×", or "" unless the time is really slower than the fastest. */
export function showRatio({ ratio }: Time): string {
  return ratio === 1 ? "" : `${ratio.toFixed(ratio < 9.95 ? 1 : 0)}×`;
}
