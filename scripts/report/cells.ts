// The few words and figures that every format has for a result, a name or a time.

import { reasonsOf } from "../base/refusal.ts";
import { visible } from "../base/text.ts";
import type { Comparison } from "../engine/compare.ts";
import type { Result } from "../engine/job.ts";
import type { Message, Phrase, Text } from "../messages/message.ts";
import type { Report } from "./report.ts";

const IN_SHORT = {
  timeout: "in-short-timeout",
  "output-limit": "in-short-flood",
  "memory-limit": "in-short-memory",
  "wrong-exit": "in-short-exit",
} as const;

export function inFewWords({ name: path, verdict, error, testCase }: Result): Text {
  // A stage says where the case belongs, so its folder need not.
  const name = testCase?.stage ? path.slice(path.lastIndexOf("/") + 1) : path;
  if (verdict === "compile-error") return { kind: "in-short-no-build" };
  if (verdict === "error") return reasonsOf(error)[0] ?? verdict;
  return verdict === "pass" || verdict === "wrong-output"
    ? name
    : { kind: IN_SHORT[verdict], name };
}

/** Joiners and direction signs are part of how Arabic and Persian names are spelled. */
export function showName(text: string): string {
  return text.replace(/[^\u200c-\u200f]+/g, visible);
}

export function showMs(ms: number): string {
  return ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

export function inTenths(ms: number | undefined): number | null {
  return ms === undefined ? null : Math.round(ms * 10) / 10;
}

/** A time as a multiple of the fastest. */
export function ratioOf(ms: number, all: readonly number[]): string {
  const ratio = ms / Math.min(...all);
  return `${ratio.toFixed(ratio < 9.95 ? 1 : 0)}×`;
}

export function notesOn({ origin, isFlaky, outOfTime, isSlow, saved }: Comparison): Message[] {
  const notes: Message[] = origin ? [origin] : [];
  if (isFlaky) notes.push({ kind: "not-repeatable" });
  if (outOfTime) notes.push({ kind: "out-of-time" });
  if (isSlow) notes.push({ kind: "too-slow-to-time" });
  return saved ? [...notes, { kind: "saved-as", path: saved }] : notes;
}

export function agreement({ firstFailure }: Comparison): Phrase {
  if (!firstFailure) return "result-agrees";
  if (firstFailure.attempt) return "result-differs";
  return firstFailure.verdict === "compile-error" ? "result-no-build" : "result-not-run";
}

/** How many generated inputs were tried, up to the first difference. */
export function runsOf({ passed, firstFailure }: Comparison): number {
  return passed + (firstFailure?.attempt ? 1 : 0);
}

export function howManyAgree({ inputs, standings }: Report): Message {
  const { solutions: total = 0, runs = 0, seed = 0 } = inputs ?? {};
  const passed = standings.filter(({ firstFailure }) => !firstFailure).length;
  return { kind: "how-many-agree", passed, total, runs, seed };
}
