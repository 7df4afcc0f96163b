// Where two outputs first differ, and the lines around that place.

import { isDeepStrictEqual } from "node:util";
import { diffArrays } from "diff";
import { characterSize, formatCode, quote, visible } from "../base/text.ts";
import { findWordEnd, isBlank, type Mismatch, type Offsets } from "../match/match.ts";
import type { Text } from "../messages/message.ts";
import { WIDEST_ON_A_PAGE } from "./excerpt.ts";
import {
  findLineStart,
  head,
  LF,
  lineNumber,
  readLinesFrom,
  showTrailingSpaces,
  tail,
} from "./lines.ts";

/** A visible line in three parts. The middle part differs from the other output's line. */
interface Parts {
  readonly before: string;
  readonly differing: string;
  readonly after: string;
}

export interface DiffLine extends Parts {
  readonly number: number;
  /** The longer parts that a page shows. They are absent unless the line was cut for a terminal. */
  readonly whole?: Parts;
}

/** A line that both outputs have, or that they have differently, or that only one has. */
export type Row = Partial<Record<"same" | "expected" | "actual", DiffLine>>;

export interface Diff {
  /** An empty row stands for lines that are left out. */
  readonly rows: readonly Row[];
  /** Where in the actual output the two first differ. */
  readonly line: number;
  readonly column: number;
  /** What each output has at that place. Characters that look alike get different names. */
  readonly expected: Text;
  readonly actual: Text;
  /** Whether the program printed nothing. Then no one place is worth marking. */
  readonly isAllMissing: boolean;
}

/** A line as it is compared. */
interface Line {
  readonly number: number;
  readonly text: Buffer;
  readonly isEnded: boolean;
}

/** If either line of a pair has more than `line` bytes, each part is cut to `part` characters. */
type Widths = Readonly<Record<"line" | "part", number>>;
type Partners = [expected: Line | undefined, actual: Line | undefined];

/**
 * Only this many lines around the first difference are aligned, so a huge output takes no longer.
 */
const WINDOW = 100;
const CONTEXT = 2;
const MOST_CHANGES = 7;
const GAP: Row = {};
const IN_A_TERMINAL: Widths = { line: 120, part: 30 };
const ON_A_PAGE: Widths = { line: WIDEST_ON_A_PAGE, part: WIDEST_ON_A_PAGE };
/** A difference is shown as whole words, such as 15 against 14, and not 5 against 4. */
const WORD = /(?<!\w)-?\d+(?:\.\d+)?(?:e[+-]?\d+)?|\d+|[a-z]+/gi;
const LONGEST_WORD = 30;

/** Returns undefined if the outputs do not differ at any one place. */
export function diff(mismatch: Mismatch | undefined): Diff | undefined {
  if (!mismatch?.at) return undefined;
  const { expected, actual, unit, at } = mismatch;
  const start = findWordStart(mismatch, at);
  const isInWords = isPlain(expected[at.expected]) && isPlain(actual[at.actual]);

  function nameAt(bytes: Buffer, offset: number): Text {
    if (offset >= bytes.length) return { kind: "the-end" };
    if (unit === "words")
      return quote(head(bytes.subarray(offset, findWordEnd(bytes, offset)), 50));
    const word = isInWords && findWordAt(bytes, offset);
    return word ? `"${bytes.subarray(...word)}"` : nameFirstCharacter(bytes.subarray(offset));
  }

  return {
    // If line breaks do not count, lines cannot be aligned, so only the two words' lines are shown.
    rows:
      unit === "words"
        ? [{ expected: splitAtWord(expected, at.expected), actual: splitAtWord(actual, at.actual) }]
        : toLineRows(mismatch, at),
    line: lineNumber(actual, start.actual),
    column: findColumn(actual, start.actual),
    expected: nameAt(expected, start.expected),
    actual: nameAt(actual, start.actual),
    isAllMissing: actual.length === 0,
  };
}

/** Returns the column of the offset, counted in characters from 1. */
function findColumn(bytes: Buffer, offset: number): number {
  let column = 1;
  for (let at = findLineStart(bytes, offset); at < offset; at++) {
    if (!isContinuationByte(bytes[at])) column++;
  }
  return column;
}

/** Finds the start of the word, or of the character, that holds the first byte that differs. */
export function findWordStart(
  { expected, actual, unit }: Pick<Mismatch, "expected" | "actual" | "unit">,
  at: Offsets,
): Offsets {
  if (unit === "words") return at;
  const isInWords = isPlain(expected[at.expected]) && isPlain(actual[at.actual]);
  function countBytesBefore(bytes: Buffer, offset: number): number {
    if (isInWords) return offset - (findWordAt(bytes, offset)?.[0] ?? offset);
    return [1, 2, 3].find((back) => characterSize(bytes, offset - back) > back) ?? 0;
  }
  const back = Math.max(
    countBytesBefore(expected, at.expected),
    countBytesBefore(actual, at.actual),
  );
  return { expected: at.expected - back, actual: at.actual - back };
}

function toLineRows({ expected, actual, unit }: Mismatch, at: Offsets): Row[] {
  const wanted = readWindow(expected, at.expected, unit === "lines");
  const found = readWindow(actual, at.actual, unit === "lines");
  const isCut = wanted.length === WINDOW || found.length === WINDOW;
  // Near a cut, a line may seem to have no partner only because its partner lies beyond it.
  const pairs = align(wanted, found).slice(0, isCut ? WINDOW / 2 : undefined);

  const rows: Row[] = [];
  function addGap(): void {
    if (rows.at(-1) !== GAP) rows.push(GAP);
  }

  if ((wanted[0]?.number ?? 1) > 1) addGap();
  let changes = 0;
  for (const [index, pair] of pairs.entries()) {
    const neighbours = pairs.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1);
    if (changes < MOST_CHANGES && neighbours.some(isChange)) rows.push(toRow(pair));
    else addGap();
    if (isChange(pair)) changes++;
  }
  if (isCut) addGap();
  return rows;
}

function toRow([expected, actual]: Partners): Row {
  if (actual && !isChange([expected, actual])) return { same: splitLine(actual, actual) };
  return {
    expected: expected && splitLine(expected, actual),
    actual: actual && splitLine(actual, expected),
  };
}

/**
 * Reads the lines around an offset.
 * `trim` drops spaces at line ends, and blank lines at the end.
 */
function readWindow(bytes: Buffer, at: number, trim: boolean): Line[] {
  const start = findLineStart(bytes, at, CONTEXT);
  const first = lineNumber(bytes, start);
  const lines = readLinesFrom(bytes, start, WINDOW).map((line, index) => {
    const text = withoutLineEnd(line);
    const end = trim ? text.findLastIndex((byte) => !isBlank(byte)) + 1 : undefined;
    const isEnded = trim || line.at(-1) === LF;
    return { number: first + index, text: text.subarray(0, end), isEnded };
  });
  while (trim && lines.length < WINDOW && lines.at(-1)?.text.length === 0) lines.pop();
  return lines;
}

/**
 * Pairs the lines in order, unless missing and extra lines explain the difference in fewer changes.
 */
function align(expected: Line[], actual: Line[]): Partners[] {
  const zip = (one: Line[], other: Line[]): Partners[] =>
    Array.from({ length: Math.max(one.length, other.length) }, (_, at) => [one[at], other[at]]);
  const expectedLeft = [...expected];
  const actualLeft = [...actual];
  const shifted: Partners[] = [];
  let removed = 0;
  let added = 0;
  for (const part of diffArrays(expected, actual, { comparator: (a, b) => !isChange([a, b]) })) {
    if (part.removed) removed += part.count;
    else if (part.added) added += part.count;
    else {
      shifted.push(...zip(expectedLeft.splice(0, removed), actualLeft.splice(0, added)));
      shifted.push(...zip(expectedLeft.splice(0, part.count), actualLeft.splice(0, part.count)));
      removed = 0;
      added = 0;
    }
  }
  shifted.push(...zip(expectedLeft, actualLeft));
  const straight = zip(expected, actual);
  return shifted.filter(isChange).length < straight.filter(isChange).length ? shifted : straight;
}

function isChange([one, other]: Partners): boolean {
  return !one || !other || one.isEnded !== other.isEnded || !one.text.equals(other.text);
}

function splitLine(line: Line, partner: Line | undefined): DiffLine {
  return toDiffLine(line.number, (widths) => splitWithin(line, partner, widths));
}

function toDiffLine(number: number, cutTo: (widths: Widths) => Parts): DiffLine {
  const parts = cutTo(IN_A_TERMINAL);
  const whole = cutTo(ON_A_PAGE);
  return isDeepStrictEqual(parts, whole) ? { number, ...parts } : { number, ...parts, whole };
}

/** A line with no partner, or with an equal one, is all in `before`. */
function splitWithin(line: Line, partner: Line | undefined, widths: Widths): Parts {
  const { text } = line;
  const ending = line.isEnded ? "" : "<no line end>";
  if (!partner || text.equals(partner.text)) {
    const shown = showTrailingSpaces(visible(head(text, widths.line)));
    if (partner && partner !== line) return { before: shown, differing: ending, after: "" };
    const isBlankAndAlone = shown + ending === "" && !partner;
    const before = isBlankAndAlone ? "<blank line>" : shown + ending;
    return { before, differing: "", after: "" };
  }
  const size = Math.max(text.length, partner.text.length);
  const most = size > widths.line ? widths.part : widths.line;
  const [from, to] = findDifferingSpan(text, partner.text);
  const { before, differing, after } = cutIntoParts(text, from, to, most);
  // Spaces become dots at the end of the line, and where they are the whole difference.
  const shown = showTrailingSpaces(before + differing.replace(/^ +$/, showTrailingSpaces) + after);
  const end = before.length + differing.length;
  return {
    before: shown.slice(0, before.length),
    differing: shown.slice(before.length, end),
    after: shown.slice(end) + ending,
  };
}

/** Returns the offsets in `text` from the first word that differs from `other` to the last. */
function findDifferingSpan(text: Buffer, other: Buffer): [start: number, end: number] {
  let at = 0;
  while (at < text.length && text[at] === other[at]) at++;
  const both = { expected: other, actual: text, unit: "bytes" } as const;
  const start = findWordStart(both, { expected: at, actual: at }).actual;
  const most = Math.min(text.length, other.length) - at;
  let shared = 0;
  while (shared < most && text.at(-1 - shared) === other.at(-1 - shared)) shared++;
  while (shared > 0 && isContinuationByte(text.at(-shared))) shared--;

  /**
   * Counts the bytes of the shared ending that belong to a word which starts before that ending.
   */
  function countRestOfWord(bytes: Buffer): number {
    const endingStart = bytes.length - shared;
    const word = findWordAt(bytes, endingStart);
    return word && word[0] < endingStart ? word[1] - endingStart : 0;
  }
  const isInWords = isPlain(text[at]) && isPlain(other[at]);
  const rest = isInWords ? Math.max(countRestOfWord(text), countRestOfWord(other)) : 0;
  return [start, text.length - shared + rest];
}

function splitAtWord(bytes: Buffer, at: number): DiffLine | undefined {
  const start = findLineStart(bytes, at);
  const [line] = at < bytes.length ? readLinesFrom(bytes, start, 1) : [];
  if (!line) return undefined;
  return toDiffLine(lineNumber(bytes, at), (widths) => {
    const most = line.length > widths.line ? widths.part : widths.line;
    return cutIntoParts(withoutLineEnd(line), at - start, findWordEnd(bytes, at) - start, most);
  });
}

function cutIntoParts(text: Buffer, start: number, end: number, most: number): Parts {
  return {
    before: visible(tail(text.subarray(0, start), most)),
    differing: visible(head(text.subarray(start, end), most)),
    after: visible(head(text.subarray(end), most)),
  };
}

function findWordAt(bytes: Buffer, at: number): [start: number, end: number] | undefined {
  const from = Math.max(0, at - LONGEST_WORD - 1);
  const near = bytes.toString("latin1", from, at + LONGEST_WORD + 1);
  for (const { 0: word, index } of near.matchAll(WORD)) {
    const start = from + index;
    const end = start + word.length;
    if (start <= at && at < end && word.length <= LONGEST_WORD) return [start, end];
  }
  return undefined;
}

/**
 * Whether the byte is printable ASCII. Other characters are easy to confuse, so each is marked
 * alone.
 */
function isPlain(byte = 0x20): boolean {
  return byte === LF || (byte >= 0x20 && byte < 0x7f);
}

function withoutLineEnd(line: Buffer): Buffer {
  return line.at(-1) === LF ? line.subarray(0, line.at(-2) === 0x0d ? -2 : -1) : line;
}

/** Whether the byte is the second, third or fourth byte of a UTF-8 character. */
function isContinuationByte(byte = 0): boolean {
  return byte >> 6 === 0b10;
}

function nameFirstCharacter(bytes: Buffer): Text {
  const [character = ""] = head(bytes, 1);
  if (character === "\n") return { kind: "a-line-end" };
  if (character === '"') return { kind: "a-double-quote" };
  if (character === " ") return { kind: "a-space" };
  if (visible(character) !== character) return visible(character);
  return /[!-~]/.test(character) ? `"${character}"` : `"${character}" (${formatCode(character)})`;
}
