// What is known of the first line where an output differs.

import type { Mismatch } from "../match/match.ts";
import {
  countLines,
  findLineStart,
  firstLine,
  lineNumber,
  readLinesFrom,
  textAt,
} from "./lines.ts";

export interface WrongLine {
  /** The line's number in the expected output. */
  readonly line: number;
  /** The line in each output. The text is absent if that output ends before this line. */
  readonly expected?: string;
  readonly printed?: string;
  /** Whether the program printed this line as well as the expected one. */
  readonly isExtra: boolean;
  /** Whether the line replaces the expected line. That is so if both outputs have as many lines. */
  readonly isInPlace: boolean;
}

/** A line is called extra only if the expected line follows within this many lines. */
const NEXT_LINES = 10;
const NUMBER = /-?\d+(?:\.\d+)?/g;

export function findWrongLine(mismatch: Mismatch | undefined): WrongLine | undefined {
  if (!mismatch?.at) return undefined;
  const { at } = mismatch;
  const [expected] = readLines(mismatch.expected, at.expected);
  const [printed, ...following] = readLines(mismatch.actual, at.actual);
  const surplus = countLines(mismatch.actual) - countLines(mismatch.expected);
  const isExpectedLater = expected === undefined || following.includes(expected);
  return {
    line: lineNumber(mismatch.expected, at.expected),
    expected,
    printed,
    isExtra: surplus > 0 && isExpectedLater && mismatch.unit !== "words",
    isInPlace: surplus === 0,
  };
}

/** Reads the line that holds the offset, and the next few lines. */
function readLines(bytes: Buffer, offset: number): string[] {
  const lines = readLinesFrom(bytes, findLineStart(bytes, offset), NEXT_LINES);
  return lines.map((line) => firstLine(textAt(line, 0)));
}

/**
 * Whether the line has the right numbers and a wrong label, as in `Scor: 5` for `Score: 5`. A word
 * from the input is not a label. A line that is right elsewhere in the output is a wrong answer.
 */
export function hasOnlyWrongLabel(
  { expected = "", printed = "" }: WrongLine,
  texts: Readonly<{ input: string; expected: string }>,
): boolean {
  const numbers = expected.match(NUMBER);
  if (!numbers || expected === printed || numbers.join() !== printed.match(NUMBER)?.join())
    return false;
  const mask = (text: string): string => text.replace(NUMBER, "0");
  if (mask(texts.expected).split(/\r?\n/).includes(mask(printed))) return false;
  const findWords = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];
  const missing = findWords(expected).filter((word) => !findWords(printed).includes(word));
  return !findWords(texts.input).some((word) => missing.includes(word));
}
