// This file reads the input, even if it is untidy. You do not need to change it.

import { readSync } from "node:fs";
import { TextDecoder } from "node:util";

const ACTION = /^(introduce|revive|cast(spell)? \d+)$/;

// Text that is copied from a right-to-left page can hold these invisible marks.
const MARKS = "\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff";
const ANY_MARK = new RegExp(`[${MARKS}]`, "g");
const TRIMMED = new RegExp(`[^\\s${MARKS}](.*[^\\s${MARKS}])?`, "s");
const NOT_TEXT = /(?!\t)[\p{Cc}\ufffd]/u;
const OTHER_DIGITS = /[\u0660-\u0669\u06f0-\u06f9\uff10-\uff19]/g;

const buffer = Buffer.alloc(4096);
let decoder: TextDecoder | undefined;
let waiting: string[] = [];
let unfinished = "";
let ended = false;

function badInput(text: string): never {
  console.error(`BadInput: ${JSON.stringify(text)}`);
  process.exit(2);
}

// Some Windows programs save text as UTF-16.
function encodingOf(bytes: Buffer): string {
  const start = bytes.toString("hex", 0, 2);
  if (start === "fffe") return "utf-16le";
  return start === "feff" ? "utf-16be" : "utf-8";
}

function readMore(): void {
  const bytes = buffer.subarray(0, readSync(0, buffer));
  ended = bytes.length === 0;
  decoder ??= new TextDecoder(encodingOf(bytes));
  waiting = (unfinished + decoder.decode(bytes, { stream: !ended })).split(/[\r\n]/);
  unfinished = ended ? "" : (waiting.pop() ?? "");
}

// This returns the next line that is not blank, or undefined at the end.
function nextLine(): string | undefined {
  while (waiting.length > 0 || !ended) {
    if (waiting.length === 0) readMore();
    const line = waiting.shift() ?? "";
    if (NOT_TEXT.test(line)) badInput(line);
    const trimmed = TRIMMED.exec(line);
    if (trimmed) return trimmed[0];
  }
  return undefined;
}

function needLine(): string {
  return nextLine() ?? badInput("EOF");
}

// This returns the words of a line, in lower case. They must fit the pattern.
function wordsOf(line: string, pattern: RegExp): string[] {
  const words = line
    .replace(ANY_MARK, "")
    .replace(OTHER_DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll("\u2212", "-")
    .toLowerCase()
    .trim()
    .split(/\s+/)
    .map((word) => word.replace(/^\+(?=\d)|^-(?=0+$)/, ""));
  const tooLarge = words.some((word) => Math.abs(Number(word)) > 1e12);
  if (tooLarge || !pattern.test(words.join(" "))) badInput(line);
  return words;
}

export function readNumber(): number {
  return Number(wordsOf(needLine(), /^\d+$/)[0]);
}

// A name may also be written as Just "Merlin".
export function readName(): string | undefined {
  const line = needLine();
  if (/^(nothing|-)$/i.test(line)) return undefined;
  const just = new RegExp(String.raw`^just[\s${MARKS}]+"((?:[^"\\]|\\["\\])*)"$`, "i");
  const quoted = just.exec(line)?.[1];
  if (quoted === undefined) return line;
  const name = quoted.replace(new RegExp(`^[${MARKS}]+|[${MARKS}]+$`, "g"), "");
  return name.replace(/\\(.)/g, "$1") || badInput(line);
}

export function readMana(): number | undefined {
  const word = wordsOf(needLine(), /^(nothing|-|(just )?\d+)$/).at(-1);
  return word === "nothing" || word === "-" ? undefined : Number(word);
}

// This gives the words of each action. There may be more actions than the count says.
export function* readActions(): Generator<string[]> {
  for (let left = readNumber(); left > 0; left--) yield wordsOf(needLine(), ACTION);
  for (let line = nextLine(); line; line = nextLine()) yield wordsOf(line, ACTION);
}
