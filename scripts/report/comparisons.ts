// What every format says of a comparison.

import type { Comparison } from "../engine/compare.ts";
import type { Message, Phrase } from "../messages/message.ts";
import { count, type Report } from "./report.ts";

export function notesOn(comparison: Comparison): Message[] {
  const { origin, isFlaky, outOfTime, isTooSlowToTime, saved } = comparison;
  const notes: Message[] = origin ? [origin] : [];
  if (isFlaky) notes.push({ kind: "not-repeatable" });
  if (outOfTime) notes.push({ kind: "out-of-time" });
  if (isTooSlowToTime) notes.push({ kind: "too-slow-to-time" });
  return saved ? [...notes, { kind: "saved-as", path: saved }] : notes;
}

export function agreement({ verdict, difference }: Comparison): Phrase {
  if (verdict === "pass") return "result-agrees";
  if (difference) return "result-differs";
  return verdict === "compile-error" ? "result-no-build" : "result-not-run";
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

export function howManyAgree({ plan: { solutions, runs, seed }, results }: Report): Message {
  const { passed } = count(results);
  return { kind: "how-many-agree", passed, total: solutions.length, runs, seed };
}
