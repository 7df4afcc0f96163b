// The ways in which two outputs can be the same. Each comparison walks the bytes once.

import { isUtf8 } from "node:buffer";
import { isNear, isSameNonNumber, LONGEST_NUMBER, type Margins } from "./numbers.ts";

/** A way to compare that is looser than exact text. */
export interface MatchRule {
  /** Whether the rule's flag takes a number. `sameWord` receives that number as its `amount`. */
  readonly hasAmount?: true;
  /** Compare lines without their last spaces, or words without the whitespace between them. */
  readonly unit?: "lines" | "words";
  /** Rewrites both outputs before they are compared. */
  normalize?(bytes: Buffer): Buffer;
  /** Whether two words that are spelled differently still match. */
  sameWord?(expected: string, actual: string, amount: number): boolean;
}

/** Each rule is a flag of `check` and `compare`. The flag's help is in `help.ts` in `messages/`. */
export const MATCH_RULES = {
  ignoreWhitespace: { unit: "lines" },
  ignoreCase: { normalize: toLowerCase },
  tokens: { unit: "words" },
  tolerance: { unit: "words", hasAmount: true, sameWord: isWithin },
} as const satisfies Record<string, MatchRule>;

/** The rules that are in force. With no rule, the text must be exact, but CRLF matches LF. */
export type Matching = {
  readonly [Name in keyof typeof MATCH_RULES]?: (typeof MATCH_RULES)[Name] extends {
    hasAmount: true;
  }
    ? number
    : boolean;
} & { readonly kattis?: KattisRules };

/** Kattis's default validator compares words, and ignores the case of A to Z only. */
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
  /** The offsets are absent if a checker rejects an output that equals the expected output. */
  readonly at?: Offsets;
  /** What a checker said. */
  readonly remarks?: Buffer;
}

const TAB = 0x09;
const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;

/** Returns undefined if the two outputs match. */
export function findMismatch(
  wanted: Buffer,
  found: Buffer,
  matching: Matching,
): Mismatch | undefined {
  if (wanted.equals(found)) return undefined;
  const rules = listRules(matching);
  const applyRules = (bytes: Buffer): Buffer =>
    rules.reduce((text, { normalize }) => normalize?.(text) ?? text, bytes);
  const expected = applyRules(wanted);
  const actual = applyRules(found);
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

function listRules({ kattis, ...named }: Matching): (MatchRule & { amount?: number })[] {
  if (kattis) {
    const hasMargin = (kattis.absolute ?? kattis.relative) !== undefined;
    const sameWord = (one: string, other: string): boolean =>
      hasMargin && isNear(one, other, kattis);
    return [{ unit: "words", normalize: kattis.keepsCase ? undefined : toLowerAscii, sameWord }];
  }
  const flags: Partial<Record<string, number | boolean>> = named;
  return Object.entries<MatchRule>(MATCH_RULES).flatMap(([name, rule]) => {
    const value = flags[name] ?? false;
    return value === false ? [] : { ...rule, amount: Number(value) };
  });
}

/** CRLF matches LF. With `trim`, spaces at line ends and blank lines at the end are ignored. */
function compareBytes(expected: Buffer, actual: Buffer, trim: boolean): Offsets | undefined {
  let inExpected = 0;
  let inActual = 0;
  for (; inExpected < expected.length || inActual < actual.length; inExpected++, inActual++) {
    if (expected[inExpected] === CR && expected[inExpected + 1] === LF) inExpected++;
    if (actual[inActual] === CR && actual[inActual + 1] === LF) inActual++;
    if (expected[inExpected] === actual[inActual]) continue;
    const endOfExpected = trim ? findEndOfBlankRest(expected, inExpected) : undefined;
    const endOfActual = trim ? findEndOfBlankRest(actual, inActual) : undefined;
    if (endOfExpected === undefined || endOfActual === undefined) {
      return {
        expected: Math.min(inExpected, expected.length),
        actual: Math.min(inActual, actual.length),
      };
    }
    inExpected = endOfExpected;
    inActual = endOfActual;
  }
  return undefined;
}

/** Returns the end of the line, or undefined unless the rest of the line is spaces and tabs. */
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
  let inExpected = skipWhitespace(expected, 0);
  let inActual = skipWhitespace(actual, 0);
  while (inExpected < expected.length || inActual < actual.length) {
    const expectedEnd = findWordEnd(expected, inExpected);
    const actualEnd = findWordEnd(actual, inActual);
    const expectedLength = expectedEnd - inExpected;
    const actualLength = actualEnd - inActual;
    let same = expectedLength === actualLength;
    for (let at = 0; same && at < expectedLength; at++)
      same = expected[inExpected + at] === actual[inActual + at];
    if (!same && Math.max(expectedLength, actualLength) <= LONGEST_NUMBER)
      same = sameWord(
        expected.toString("utf8", inExpected, expectedEnd),
        actual.toString("utf8", inActual, actualEnd),
      );
    if (!same) return { expected: inExpected, actual: inActual };
    inExpected = skipWhitespace(expected, expectedEnd);
    inActual = skipWhitespace(actual, actualEnd);
  }
  return undefined;
}

/** Finds where the whitespace first differs, in outputs whose words match. */
function compareGaps(expected: Buffer, actual: Buffer): Offsets | undefined {
  let inExpected = 0;
  let inActual = 0;
  while (inExpected < expected.length || inActual < actual.length) {
    const expectedEnd = skipWhitespace(expected, inExpected);
    const actualEnd = skipWhitespace(actual, inActual);
    const at = compareBytes(
      expected.subarray(inExpected, expectedEnd),
      actual.subarray(inActual, actualEnd),
      false,
    );
    if (at) return { expected: inExpected + at.expected, actual: inActual + at.actual };
    inExpected = findWordEnd(expected, expectedEnd);
    inActual = findWordEnd(actual, actualEnd);
  }
  return undefined;
}

/** Greek has two small sigmas for one capital, so both small forms become the same letter. */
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

function skipWhitespace(bytes: Buffer, from: number): number {
  let at = from;
  while (at < bytes.length && isSpace(bytes[at])) at++;
  return at;
}

/** Returns the offset of the next whitespace, or of the end of the bytes. */
export function findWordEnd(bytes: Buffer, from: number): number {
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
