// Where two outputs first differ, and the lines around that place.

import { isDeepStrictEqual } from "node:util";
import { diffArrays } from "diff";
import { characterSize, formatCode, quote, visible } from "../base/text.ts";
import { isBlank, type Mismatch, type Offsets, wordEnd } from "../match/match.ts";
import type { Text } from "../messages/message.ts";
import { WIDEST_ON_A_PAGE } from "./excerpt.ts";
import { head, LF, lineNumber, lineStart, linesFrom, showTrailingSpaces, tail } from "./lines.ts";

/** A visible line in three parts. The middle one is where it differs from its partner. */
interface Parts {
  readonly before: string;
  readonly differing: string;
  readonly after: string;
}

export interface DiffLine extends Parts {
  readonly number: number;
  /** What a page shows, where the parts were cut for a terminal. */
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
  /** What each has there, named so that look-alikes are told apart. */
  readonly expected: Text;
  readonly actual: Text;
  /** Whether there is no output at all, so that it differs nowhere in particular. */
  readonly isAllMissing: boolean;
}

/** A line as it is compared. */
interface Line {
  readonly number: number;
  readonly text: Buffer;
  readonly isEnded: boolean;
}

/** If a pair has a line of more bytes than `line`, each part is cut to `part` characters. */
type Widths = Readonly<Record<"line" | "part", number>>;
type Partners = [expected: Line | undefined, actual: Line | undefined];

/** Only this many lines around the first difference are aligned, so size costs nothing. */
const WINDOW = 100;
const CONTEXT = 2;
const MOST_CHANGES = 7;
const IN_A_TERMINAL: Widths = { line: 120, part: 30 };
const ON_A_PAGE: Widths = { line: WIDEST_ON_A_PAGE, part: WIDEST_ON_A_PAGE };
/** A difference is told by whole words: 15 against 14, and not 5 against 4. */
const WORD = /(?<!\w)-?\d+(?:\.\d+)?(?:e[+-]?\d+)?|\d+|[a-z]+/gi;
const LONGEST_WORD = 30;

export function diff(mismatch: Mismatch | undefined): Diff | undefined {
  if (!mismatch?.at) return undefined;
  const { expected, actual, unit, at } = mismatch;
  const start = findWordStart(mismatch, at);
  const isInWords = isPlain(expected[at.expected]) && isPlain(actual[at.actual]);
  function nameAt(bytes: Buffer, from: number): Text {
    if (from >= bytes.length) return { kind: "the-end" };
    if (unit === "words") return quote(head(bytes.subarray(from, wordEnd(bytes, from)), 50));
    const word = isInWords && wordAt(bytes, from);
    return word ? `"${bytes.subarray(...word)}"` : nameFirstCharacter(bytes.subarray(from));
  }
  let column = 1;
  for (let from = lineStart(actual, start.actual); from < start.actual; from++)
    if (!isContinuation(actual[from])) column++;
  return {
    // Where line breaks do not count, lines cannot be aligned, so only the two words are shown.
    rows:
      unit === "words"
        ? [{ expected: splitAtWord(expected, at.expected), actual: splitAtWord(actual, at.actual) }]
        : toLineRows(mismatch, at),
    line: lineNumber(actual, start.actual),
    column,
    expected: nameAt(expected, start.expected),
    actual: nameAt(actual, start.actual),
    isAllMissing: actual.length === 0,
  };
}

/** The start of the word, or of the character, that holds the first byte that differs. */
export function findWordStart(
  { expected, actual, unit }: Pick<Mismatch, "expected" | "actual" | "unit">,
  at: Offsets,
): Offsets {
  const isInWords = isPlain(expected[at.expected]) && isPlain(actual[at.actual]);
  function into(bytes: Buffer, at: number): number {
    if (isInWords) return at - (wordAt(bytes, at)?.[0] ?? at);
    return [1, 2, 3].find((back) => characterSize(bytes, at - back) > back) ?? 0;
  }
  const back =
    unit === "words" ? 0 : Math.max(into(expected, at.expected), into(actual, at.actual));
  return { expected: at.expected - back, actual: at.actual - back };
}

function toLineRows({ expected, actual, unit }: Mismatch, at: Offsets): Row[] {
  const wanted = windowAt(expected, at.expected, unit === "lines");
  const found = windowAt(actual, at.actual, unit === "lines");
  const isCut = wanted.length === WINDOW || found.length === WINDOW;
  // Near a cut, a line may seem to have no partner only because its partner lies beyond it.
  const pairs = align(wanted, found).slice(0, isCut ? WINDOW / 2 : undefined);

  const rows: (Row | undefined)[] = (wanted[0]?.number ?? 1) > 1 ? [undefined] : [];
  let changes = 0;
  for (const [index, [one, other]] of pairs.entries()) {
    const isNear = pairs.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some(isChange);
    if (changes >= MOST_CHANGES || !isNear) rows.push(undefined);
    else if (other && !isChange([one, other])) rows.push({ same: splitLine(other, other) });
    else
      rows.push({ expected: one && splitLine(one, other), actual: other && splitLine(other, one) });
    if (isChange([one, other])) changes++;
  }
  if (isCut) rows.push(undefined);
  return rows.filter((row, at) => row || at === 0 || rows[at - 1]).map((row) => row ?? {});
}

function windowAt(bytes: Buffer, at: number, trim: boolean): Line[] {
  const start = lineStart(bytes, at, CONTEXT);
  const first = lineNumber(bytes, start);
  const lines = linesFrom(bytes, start, WINDOW).map((line, index) => {
    const text = withoutLineEnd(line);
    const end = trim ? text.findLastIndex((byte) => !isBlank(byte)) + 1 : undefined;
    const isEnded = trim || line.at(-1) === LF;
    return { number: first + index, text: text.subarray(0, end), isEnded };
  });
  while (trim && lines.length < WINDOW && lines.at(-1)?.text.length === 0) lines.pop();
  return lines;
}

/** Pairs the lines in order, unless missing and extra lines explain the difference in fewer changes. */
function align(expected: Line[], actual: Line[]): Partners[] {
  const zip = (one: Line[], other: Line[]): Partners[] =>
    Array.from({ length: Math.max(one.length, other.length) }, (_, at) => [one[at], other[at]]);
  const lost = [...expected];
  const stray = [...actual];
  const shifted: Partners[] = [];
  let removed = 0;
  let added = 0;
  for (const part of diffArrays(expected, actual, { comparator: (a, b) => !isChange([a, b]) })) {
    if (part.removed) removed += part.count;
    else if (part.added) added += part.count;
    else {
      shifted.push(...zip(lost.splice(0, removed), stray.splice(0, added)));
      shifted.push(...zip(lost.splice(0, part.count), stray.splice(0, part.count)));
      removed = 0;
      added = 0;
    }
  }
  shifted.push(...zip(lost, stray));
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
    const before = shown + ending || (partner ? "" : "<blank line>");
    return { before, differing: "", after: "" };
  }
  const size = Math.max(text.length, partner.text.length);
  const most = size > widths.line ? widths.part : widths.line;
  const { before, differing, after } = inParts(
    text,
    ...findDifferingSpan(text, partner.text),
    most,
  );
  const shown = showTrailingSpaces(before + differing.replace(/^ +$/, showTrailingSpaces) + after);
  const end = before.length + differing.length;
  return {
    before: shown.slice(0, before.length),
    differing: shown.slice(before.length, end),
    after: shown.slice(end) + ending,
  };
}

/** The offsets of the text from the first word that differs to the last. */
function findDifferingSpan(text: Buffer, other: Buffer): [start: number, end: number] {
  let at = 0;
  while (at < text.length && text[at] === other[at]) at++;
  const both = { expected: other, actual: text, unit: "bytes" } as const;
  const start = findWordStart(both, { expected: at, actual: at }).actual;
  const most = Math.min(text.length, other.length) - at;
  let shared = 0;
  while (shared < most && text.at(-1 - shared) === other.at(-1 - shared)) shared++;
  while (shared > 0 && isContinuation(text.at(-shared))) shared--;
  function restOfWord(bytes: Buffer): number {
    const [from = Infinity, to = 0] = wordAt(bytes, bytes.length - shared) ?? [];
    return from < bytes.length - shared ? to - (bytes.length - shared) : 0;
  }
  const isInWords = isPlain(text[at]) && isPlain(other[at]);
  const rest = isInWords ? Math.max(restOfWord(text), restOfWord(other)) : 0;
  return [start, text.length - shared + rest];
}

function splitAtWord(bytes: Buffer, at: number): DiffLine | undefined {
  const start = lineStart(bytes, at);
  const [line] = at < bytes.length ? linesFrom(bytes, start, 1) : [];
  if (!line) return undefined;
  return toDiffLine(lineNumber(bytes, at), (widths) => {
    const most = line.length > widths.line ? widths.part : widths.line;
    return inParts(withoutLineEnd(line), at - start, wordEnd(bytes, at) - start, most);
  });
}

function inParts(text: Buffer, start: number, end: number, most: number): Parts {
  return {
    before: visible(tail(text.subarray(0, start), most)),
    differing: visible(head(text.subarray(start, end), most)),
    after: visible(head(text.subarray(end), most)),
  };
}

function wordAt(bytes: Buffer, at: number): [start: number, end: number] | undefined {
  const from = Math.max(0, at - LONGEST_WORD - 1);
  const near = bytes.toString("latin1", from, at + LONGEST_WORD + 1);
  for (const { 0: word, index } of near.matchAll(WORD)) {
    const start = from + index;
    const end = start + word.length;
    if (start <= at && at < end && word.length <= LONGEST_WORD) return [start, end];
  }
  return undefined;
}

/** Whether the byte is printable ASCII. Any other character is easy to mistake, so it is marked alone. */
function isPlain(byte = 0x20): boolean {
  return byte === LF || (byte >= 0x20 && byte < 0x7f);
}

function withoutLineEnd(line: Buffer): Buffer {
  return line.at(-1) === LF ? line.subarray(0, line.at(-2) === 0x0d ? -2 : -1) : line;
}

function isContinuation(byte = 0): boolean {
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
