// This file reads the input, even if it is untidy. You do not need to change it.

import { readSync } from "node:fs";
import { TextDecoder } from "node:util";

const SETUP = /^(start|(seed|arrows|wumpus|player) \d+|(pits|bats)( \d+){0,5})$/;
const COMMAND = /^((move|m) \d+|(shoot|s)( \d+){1,5}|look|l|quit|q|help|h|\?|map)$/;
const SHORT_FORMS: { [word: string]: string } = { m: "move", s: "shoot", l: "look", q: "quit" };
const LARGEST: { [word: string]: number } = { seed: 2147483646, arrows: 99 };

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

export interface Setup {
  [word: string]: number[];
}

interface Command {
  word: string;
  numbers: number[];
}

function parse(line: string, pattern: RegExp): Command {
  const [word = "", ...numbers] = wordsOf(line.replace(/[,\u060c\uff0c]/g, " "), pattern);
  return { word: SHORT_FORMS[word] ?? word, numbers: numbers.map(Number) };
}

// With no start line, the first command ends the set-up.
const earlyCommands: Command[] = [];

// This returns the numbers of each set-up line, under its first word.
export function readSetup(): Setup {
  const setup: Setup = {};
  const rooms: number[] = [];
  for (let line = nextLine(); line; line = nextLine()) {
    const { word, numbers } = parse(line, new RegExp(`${SETUP.source}|${COMMAND.source}`));
    if (word === "start") break;
    if (!["seed", "arrows", "wumpus", "pits", "bats", "player"].includes(word)) {
      earlyCommands.push({ word, numbers });
      break;
    }
    if (!LARGEST[word]) rooms.push(...numbers);
    const fits = numbers.every((number) => number >= 1 && number <= (LARGEST[word] ?? 20));
    if (!fits || setup[word] || new Set(rooms).size < rooms.length) badInput(line);
    setup[word] = numbers;
  }
  return setup;
}

export function readCommand(): Command | undefined {
  if (earlyCommands.length > 0) return earlyCommands.pop();
  const line = nextLine();
  return line ? parse(line, COMMAND) : undefined;
}
