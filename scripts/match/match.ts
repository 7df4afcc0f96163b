// The ways in which two outputs can be the same. Each walks the bytes once.

import { isUtf8 } from "node:buffer";
import { isNear, isSameNonNumber, LONGEST_NUMBER, type Margins } from "./numbers.ts";

/** A way to compare that is looser than exact text. */
export interface MatchRule {
  /** Whether its flag takes a number, which `sameWord` is then given. */
  readonly hasAmount?: true;
  /** Compare lines without their last spaces, or words without the whitespace between them. */
  readonly unit?: "lines" | "words";
  /** Rewrites both outputs before they are compared. */
  normalize?(bytes: Buffer): Buffer;
  /** Whether two words that are spelled differently still match. */
  sameWord?(expected: string, actual: string, amount: number): boolean;
}

/** Each is a flag of `check` and `compare`. Its help is in each `help.ts` of `messages/`. */
export const MATCH_RULES = {
  ignoreWhitespace: { unit: "lines" },
  ignoreCase: { normalize: toLowerCase },
  tokens: { unit: "words" },
  tolerance: { unit: "words", hasAmount: true, sameWord: isWithin },
} as const satisfies Record<string, MatchRule>;

/** The rules that are in force. With none, only CRLF and LF are the same. */
export type Matching = {
  readonly [Name in keyof typeof MATCH_RULES]?: (typeof MATCH_RULES)[Name] extends {
    hasAmount: true;
  }
    ? number
    : boolean;
} & { readonly kattis?: KattisRules };

/** Kattis's default validator compares words, and takes only A to Z for a to z. */
export interface KattisRules extends Margins {
  readonly keepsCase?: boolean;
  readonly keepsSpace?: boolean;
}

/** Where two outputs first differ, as an offset into each. */
export interface Offsets {
  readonly expected: number;
  readonly actual: number;
}

/** Two outputs that do not match, as they were compared. */
export interface Mismatch {
  readonly expected: Buffer;
  readonly actual: Buffer;
  readonly unit: "bytes" | "lines" | "words";
  /** A checker may reject an output that does not differ from the expected one. */
  readonly at?: Offsets;
  /** What a checker said. */
  readonly remarks?: Buffer;
}

const TAB = 0x09;
const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;

/** Gives nothing if the two outputs match. */
export function findMismatch(
  wanted: Buffer,
  found: Buffer,
  matching: Matching,
): Mismatch | undefined {
  if (wanted.equals(found)) return undefined;
  const rules = listRules(matching);
  const normalized = (bytes: Buffer): Buffer =>
    rules.reduce((text, { normalize }) => normalize?.(text) ?? text, bytes);
  const expected = normalized(wanted);
  const actual = normalized(found);
  const units = rules.map(({ unit }) => unit);
  if (!units.includes("words")) {
    const unit = units.includes("lines") ? "lines" : "bytes";
    const at = compareBytes(expected, actual, unit === "lines");
    return at && { expected, actual, unit, at };
  }

  const at = compareWords(expected, actual, (one, other) =>
    rules.some(({ sameWord, amount = 0 }) => sameWord?.(one, other, amount)),
  );
  // Only one word is marked, so the outputs can be shown as they were, if the offsets still fit.
  const fits = expected.length === wanted.length && actual.length === found.length;
  const shown = fits ? { expected: wanted, actual: found } : { expected, actual };
  if (at) return { ...shown, unit: "words", at };
  const gap = matching.kattis?.keepsSpace ? compareGaps(expected, actual) : undefined;
  return gap && { ...shown, unit: "bytes", at: gap };
}

function listRules({ kattis, ...flags }: Matching): (MatchRule & { amount?: number })[] {
  if (kattis) {
    const hasMargin = (kattis.absolute ?? kattis.relative) !== undefined;
    const sameWord = (one: string, other: string): boolean =>
      hasMargin && isNear(one, other, kattis);
    return [{ unit: "words", normalize: kattis.keepsCase ? undefined : toLowerAscii, sameWord }];
  }
  return Object.entries<MatchRule>(MATCH_RULES).flatMap(([name, rule]) => {
    const value = flags[name as keyof typeof flags] ?? false;
    return value === false ? [] : { ...rule, amount: Number(value) };
  });
}

/** CRLF is LF. With `trim`, spaces at line ends and blank lines at the end do not count either. */
function compareBytes(expected: Buffer, actual: Buffer, trim: boolean): Offsets | undefined {
  let e = 0;
  let a = 0;
  for (; e < expected.length || a < actual.length; e++, a++) {
    if (expected[e] === CR && expected[e + 1] === LF) e++;
    if (actual[a] === CR && actual[a + 1] === LF) a++;
    if (expected[e] === actual[a]) continue;
    const endOfExpected = trim ? findEndOfBlankRest(expected, e) : undefined;
    const endOfActual = trim ? findEndOfBlankRest(actual, a) : undefined;
    if (endOfExpected === undefined || endOfActual === undefined) {
      return { expected: Math.min(e, expected.length), actual: Math.min(a, actual.length) };
    }
    e = endOfExpected;
    a = endOfActual;
  }
  return undefined;
}

/** Where the line ends, if it has only spaces and tabs from here on. */
function findEndOfBlankRest(bytes: Buffer, from: number): number | undefined {
  let at = from;
  while (isBlank(bytes[at])) at++;
  if (bytes[at] === CR && bytes[at + 1] === LF) at++;
  return at >= bytes.length || bytes[at] === LF ? at : undefined;
}

function compareWords(
  expected: Buffer,
  actual: Buffer,
  sameWord: (expected: string, actual: string) => boolean,
): Offsets | undefined {
  let e = nextWord(expected, 0);
  let a = nextWord(actual, 0);
  while (e < expected.length || a < actual.length) {
    const eEnd = wordEnd(expected, e);
    const aEnd = wordEnd(actual, a);
    let same = eEnd - e === aEnd - a;
    for (let at = 0; same && e + at < eEnd; at++) same = expected[e + at] === actual[a + at];
    if (!same && Math.max(eEnd - e, aEnd - a) <= LONGEST_NUMBER)
      same = sameWord(expected.toString("utf8", e, eEnd), actual.toString("utf8", a, aEnd));
    if (!same) return { expected: e, actual: a };
    e = nextWord(expected, eEnd);
    a = nextWord(actual, aEnd);
  }
  return undefined;
}

/** Where the whitespace first differs, in outputs whose words match. */
function compareGaps(expected: Buffer, actual: Buffer): Offsets | undefined {
  let e = 0;
  let a = 0;
  while (e < expected.length || a < actual.length) {
    const eEnd = nextWord(expected, e);
    const aEnd = nextWord(actual, a);
    const at = compareBytes(expected.subarray(e, eEnd), actual.subarray(a, aEnd), false);
    if (at) return { expected: e + at.expected, actual: a + at.actual };
    e = wordEnd(expected, eEnd);
    a = wordEnd(actual, aEnd);
  }
  return undefined;
}

/** Greek has two small sigmas for one capital. */
function toLowerCase(bytes: Buffer): Buffer {
  if (!isUtf8(bytes)) return toLowerAscii(bytes);
  return Buffer.from(String(bytes).toLowerCase().replaceAll("ς", "σ"));
}

function toLowerAscii(bytes: Buffer): Buffer {
  return Buffer.from(bytes.map((byte) => (byte >= 0x41 && byte <= 0x5a ? byte + 0x20 : byte)));
}

function isWithin(wanted: string, found: string, amount: number): boolean {
  const margins = { absolute: amount, relative: amount };
  return isNear(wanted, found, margins) || isSameNonNumber(wanted, found);
}

function nextWord(bytes: Buffer, from: number): number {
  let at = from;
  while (at < bytes.length && isSpace(bytes[at])) at++;
  return at;
}

export function wordEnd(bytes: Buffer, from: number): number {
  let at = from;
  while (at < bytes.length && !isSpace(bytes[at])) at++;
  return at;
}

export function isBlank(byte: number | undefined): boolean {
  return byte === SPACE || byte === TAB;
}

function isSpace(byte = 0): boolean {
  return byte === SPACE || (byte >= TAB && byte <= CR);
}
