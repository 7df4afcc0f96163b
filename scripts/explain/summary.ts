// The sentences that say how a run went wrong.
// They name no cause, so the case's hint still follows.

import { isUtf8 } from "node:buffer";
import { MIB, type Run } from "../base/run.ts";
import type { Result } from "../engine/job.ts";
import { findMismatch, type Matching, type Mismatch } from "../match/match.ts";
import { type Attempt, describeExit, hasOnlyWrongStatus } from "../match/verdict.ts";
import type { Message, Phrase, Text } from "../messages/message.ts";
import type { Facts } from "./causes.ts";
import type { RuntimeError } from "./errors.ts";

/** The result of a program that was built, run and judged. */
export type JudgedResult = Result & Required<Pick<Result, "testCase" | "attempt">>;

export interface Description {
  /** What went wrong. */
  readonly summary: readonly Text[];
  /** What the summary means, and what the learner can do. */
  readonly advice: readonly Text[];
}

/** A longer output is not worth copying only to describe its difference. */
const MOST_BYTES = 2 * MIB;
/** A number that was printed with too few decimals is usually within this tolerance. */
const SMALL_TOLERANCE = 1e-3;
const INVISIBLE_CHARACTER = /\p{Cf}/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with ESC
const COLOUR_CODE = /\x1b\[[\d;]*m/g;

/** Describes the failure of a program that did not crash. */
export function describeOutput({ testCase, attempt }: JudgedResult, facts: Facts): Description {
  const { run, stdout } = attempt;
  const { exitCode, comparing, exercise, limits } = testCase;
  if (run.exit !== exitCode) return describeStatus(attempt, describeExit(run, limits, exitCode));
  const flag = stdout && findLooserFlag(stdout, comparing, exercise !== undefined);
  const kind = stdout ? describeDifference(stdout, run.stderr) : "stderr-differs";
  return {
    summary: [{ kind: kind === "differs" ? describeWrongLine(facts) : kind }],
    advice: flag ? [{ kind: "try-flag", flag }] : [],
  };
}

/** Describes a crash. `isCutShort` means that all the output before the crash was right. */
export function describeCrash(
  { testCase, attempt }: JudgedResult,
  { words, meaning, place }: RuntimeError,
  isCutShort: boolean,
): Description {
  const { exit, stoppedFor } = attempt.run;
  const { limits, exitCode } = testCase;
  const advice: Message[] = meaning ? [{ kind: meaning }] : [];
  if (words && (meaning || place) && typeof exit === "number")
    return { summary: [{ kind: "crashed", status: exit, error: words }], advice };
  const ending = describeExit(attempt.run, limits, exitCode);
  if (!words && !meaning && hasOnlyWrongStatus(attempt)) return describeStatus(attempt, ending);

  if (stoppedFor === "output-limit") {
    if (attempt.expected.length >= limits.maxOutput * MIB) advice.push({ kind: "low-limit" });
  } else if (wasKilled(attempt.run) && isCutShort && attempt.stdout) {
    advice.push({ kind: "buffered" });
  }
  const lastError: Message[] = words ? [{ kind: "said-before", error: words }] : [];
  return { summary: [ending, ...lastError], advice };
}

/** Whether a limit or a signal ended the program. */
export function wasKilled({ stoppedFor, exit }: Run): boolean {
  return stoppedFor !== undefined || typeof exit === "string";
}

function describeStatus(attempt: Attempt, ending: Message): Description {
  // If no output is expected, it is no news that all the output is right.
  if (!hasOnlyWrongStatus(attempt) || attempt.expected.length === 0)
    return { summary: [ending], advice: [] };
  return {
    summary: [{ kind: "only-status-differs" }, ending],
    advice: attempt.exitCode === 0 ? [{ kind: "how-status-is-set" }] : [],
  };
}

function describeWrongLine({ isExtraLine, hasOnlyWrongLabel }: Facts): Phrase {
  if (isExtraLine) return "extra-line";
  return hasOnlyWrongLabel ? "wrong-label" : "differs";
}

/** Describes how the two outputs differ as a whole. Returns "differs" if there is no pattern. */
function describeDifference(mismatch: Mismatch, stderr: Buffer): Phrase {
  if (mismatch.remarks) return "checker-rejects";
  if (mismatch.actual.length === 0)
    return findMismatch(mismatch.expected, stderr, {}) ? "nothing-printed" : "answer-on-stderr";
  if (!isUtf8(mismatch.expected)) return "differs";
  if (!isUtf8(mismatch.actual)) return "not-utf-8";
  if (Math.max(mismatch.expected.length, mismatch.actual.length) > MOST_BYTES) return "differs";

  const expected = String(mismatch.expected).replaceAll("\r\n", "\n");
  const actual = String(mismatch.actual).replaceAll("\r\n", "\n");
  const differsOnlyIn = (noise: RegExp): boolean =>
    expected.replace(noise, "") === actual.replace(noise, "");
  if (expected === `${actual}\n` && !actual.endsWith("\n")) return "no-final-line-end";
  if (differsOnlyIn(INVISIBLE_CHARACTER)) return "only-invisible";
  if (removeWhitespace(expected) === removeWhitespace(actual)) return "only-whitespace";
  if (differsOnlyIn(COLOUR_CODE)) return "only-colour";
  if (expected.toLowerCase() === actual.toLowerCase()) return "only-case";
  if (actual.endsWith("\n") && expected.startsWith(actual)) return "stops-early";
  return expected.endsWith("\n") && actual.startsWith(expected) ? "more-follows" : "differs";
}

/** One space stays between two digits, because `1 2` is not the number `12`. */
function removeWhitespace(text: string): string {
  return text.replace(/\s+/g, " ").replace(/(?<!\d) | (?!\d)/g, "");
}

/** Returns the strictest flag with which the output would match, if there is such a flag. */
function findLooserFlag(
  { expected, actual, remarks }: Mismatch,
  comparing: Matching,
  isExercise: boolean,
): string | undefined {
  if (remarks || comparing.kattis) return undefined;
  const matchesWith = (rule: Matching): boolean =>
    !findMismatch(expected, actual, { ...comparing, ...rule });
  if (matchesWith({ ignoreWhitespace: true })) return "--ignore-whitespace";
  // In an exercise, the exact words and digits are a part of the task.
  if (isExercise) return undefined;
  if (matchesWith({ tokens: true })) return "--tokens";

  // A tolerance is offered only for a fraction. A whole number that is merely close is wrong.
  const offset = findMismatch(expected, actual, { tokens: true })?.at?.expected ?? 0;
  const isFraction = /^[-+]?\d*\.\d/.test(expected.toString("latin1", offset, offset + 50));
  if (!isFraction || comparing.tolerance) return undefined;
  return matchesWith({ tolerance: SMALL_TOLERANCE }) ? `--tolerance ${SMALL_TOLERANCE}` : undefined;
}
