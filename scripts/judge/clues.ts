// Likely causes and remedies. The report has a sentence for each.

import type { Sample } from "../base/read.ts";
import { detectEncoding } from "../base/text.ts";
import type { Mismatch } from "./judge.ts";
import { head, LF } from "./lines.ts";
import { findParting, wordEnd } from "./match.ts";

export type Clue =
  | "endless"
  | "buffered"
  | "no-input"
  | "early-exit"
  | "low-limit"
  | "notes"
  | "two-spaces"
  | "line-ends"
  | "spacing"
  | "decimals"
  | "utf-16"
  | "byte-order-mark"
  | "no-line-end"
  | "crlf";

/** As far off as a number that was printed with fewer decimals tends to be. */
export const SLIGHTLY = 1e-3;

/** What is unusual about an input, and trips many a reader. */
export function inputClue({ head, size, lastByte }: Sample): Clue | undefined {
  const [encoding, rest] = detectEncoding(head);
  if (
    encoding.bytesPerUnit > 1 ||
    /^([^\0]\0){2}|^(\0[^\0]){2}/.test(head.toString("latin1", 0, 4))
  )
    return "utf-16";
  if (rest.length < head.length) return "byte-order-mark";
  if (size > 0 && lastByte !== LF) return "no-line-end";
  return head.includes("\r\n") ? "crlf" : undefined;
}

/** Two spaces for one. If the input has spare spaces, it may be a rule about those that was broken. */
export function hasSecondSpace(
  expected: Buffer,
  actual: Buffer,
  { parting }: Mismatch,
  input: Sample,
): boolean {
  if (!parting) return false;
  const around = actual.toString("latin1", Math.max(0, parting.actual - 2), parting.actual + 1);
  const goesOnRightly = actual[parting.actual + 1] === expected[parting.expected];
  if (!/^\S {2}$/.test(around) || !goesOnRightly) return false;
  return !/^ | $| {2}/m.test(input.head.toString("latin1"));
}

/** The strictest looser way of comparing that would accept the output. */
export function leniencyClue(
  expected: Buffer,
  actual: Buffer,
  mismatch: Mismatch,
): Clue | undefined {
  const { way, remarks } = mismatch;
  if (remarks) return undefined;
  if (way.by === "bytes" && !findParting(expected, actual, { by: "lines" })) return "line-ends";
  const at = findParting(expected, actual, { by: "words" })?.expected;
  if (at === undefined) return "spacing";
  if (way.by === "words" && way.tolerance !== undefined) return undefined;
  const hasDecimals = head(expected.subarray(at, wordEnd(expected, at)), 50).includes(".");
  const isNear =
    hasDecimals && !findParting(expected, actual, { by: "words", tolerance: SLIGHTLY });
  return isNear ? "decimals" : undefined;
}
