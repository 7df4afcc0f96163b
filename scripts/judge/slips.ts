import { isUtf8 } from "node:buffer";
import { isCompiled } from "../base/compiled.ts";
import type { Clue } from "./clues.ts";
import type { Marked } from "./mark.ts";

interface Texts {
  readonly expected: string;
  readonly actual: string;
  readonly stderr: string;
}

export interface Slip {
  readonly summary: string;
  /** Whether it has nothing to do with the case's rule, so that the hint would mislead. */
  readonly isOffTopic?: boolean;
  readonly clue?: Clue;
}

const PROMPT = /[:?>]\s*$|\b(enter|input|please)\b/i;
const NOTE = /debug|dbg|\btrace\b|\blog\b|^read: /i;
/** Longer outputs are not worth copying to look for a slip. */
const MOST_BYTES = 1 << 21;
const OTHER_LINES = "Every expected line is there, but so are other lines.";

const offTopic = (summary: string, clue?: Clue): Slip => ({ summary, isOffTopic: true, clue });

/** The first that fits is named, so the narrower ones come first. */
const SLIPS: [fits: (texts: Texts) => boolean, slip: Slip][] = [
  [
    ({ expected, actual, stderr }) => actual === "" && stderr.includes(expected),
    offTopic("Nothing was printed on standard output: the answer went to standard error."),
  ],
  [({ actual }) => actual === "", { summary: "Nothing was printed." }],
  [
    ({ expected, actual }) => expected === `${actual}\n`,
    offTopic("Only whitespace differs: the final line end is missing."),
  ],
  [
    ({ expected, actual }) => actual === `\ufeff${expected}`,
    offTopic("The output starts with a byte order mark."),
  ],
  [differsOnlyIn(/[ \t]/g), { summary: "Only whitespace differs." }],
  [differsOnlyIn(/\s/g), offTopic("Only whitespace differs.")],
  [differsOnlyIn(/\p{Cf}/gu), { summary: "Only invisible characters differ." }],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with ESC
  [differsOnlyIn(/\x1b\[[\d;]*m/g), offTopic("Only colour codes differ. Print plain text.")],
  [
    ({ expected, actual }) => expected.toLowerCase() === actual.toLowerCase(),
    offTopic("Only letter case differs."),
  ],
  [
    (texts) => extraLines(texts)?.every((line) => NOTE.test(line)) === true,
    offTopic("The answer is right, but there are debugging lines in it.", "notes"),
  ],
  [hasPrompt, offTopic("A prompt was printed before the answer. Leave it out.", "notes")],
  [
    (texts) => extraLines(texts)?.every((line) => startsLike(line, texts.expected)) === true,
    { summary: OTHER_LINES },
  ],
  [
    ({ expected, actual }) => expected !== "" && actual.startsWith(expected),
    { summary: "The answer is right, but more output follows it.", clue: "notes" },
  ],
  [(texts) => extraLines(texts) !== undefined, { summary: OTHER_LINES, clue: "notes" }],
];

/** Names a common slip that explains the whole difference, if one does. */
export function nameSlip(expected: Buffer, actual: Buffer, stderr: Buffer): Slip | undefined {
  if (isCompiled(expected)) return offTopic("The expected file is a compiled program, not text.");
  if (!isUtf8(expected)) return undefined;
  if (!isUtf8(actual)) return { summary: "The output is not valid UTF-8." };
  if (actual.length > 0 && Math.max(expected.length, actual.length) > MOST_BYTES) return undefined;
  const text = (bytes: Buffer): string =>
    bytes.toString("utf8", 0, MOST_BYTES).replaceAll("\r\n", "\n");
  const texts = { expected: text(expected), actual: text(actual), stderr: text(stderr) };
  return SLIPS.find(([fits]) => fits(texts))?.[1];
}

/** A letter or two that are wrong in a line of words, whatever the later lines hold. */
export function nameTypo({
  expected,
  actual,
}: {
  expected?: Marked;
  actual?: Marked;
}): Slip | undefined {
  if (!expected || !actual) return undefined;
  const [wanted, found] = [expected.marked, actual.marked];
  if (wanted !== found && wanted.toLowerCase() === found.toLowerCase())
    return offTopic("In the first wrong line, only letter case differs.");
  const isInWord =
    `${/[a-z]*$/i.exec(expected.before)}${/^[a-z]*/i.exec(expected.after)}`.length >= 3;
  const isTypo =
    isInWord && wanted !== found && [wanted, found].every((text) => /^[a-z]{0,2}$/i.test(text));
  return isTypo ? offTopic("In the first wrong line, a word is spelled differently.") : undefined;
}

function differsOnlyIn(noise: RegExp): (texts: Texts) => boolean {
  return ({ expected, actual }) => expected.replace(noise, "") === actual.replace(noise, "");
}

/** What else was printed, if every expected line is there and in order. */
function extraLines({ expected, actual }: Texts): string[] | undefined {
  const wanted = expected.split("\n");
  let found = 0;
  const extra = actual.split("\n").filter((line) => {
    if (line !== wanted[found]) return true;
    found++;
    return false;
  });
  return expected !== "" && found === wanted.length ? extra : undefined;
}

/** A line that starts with the same word as an expected one is meant as an answer, not as a note. */
function startsLike(line: string, expected: string): boolean {
  const word = /^\p{L}+ /u.exec(line)?.[0];
  return word !== undefined && `\n${expected}`.includes(`\n${word}`);
}

/** Every expected line is there, and all that stands before any of them reads like a prompt. */
function hasPrompt({ expected, actual }: Texts): boolean {
  let from = 0;
  let prompts = 0;
  for (const [line] of expected.matchAll(/[^\n]*\n|[^\n]+/g)) {
    const at = actual.indexOf(line, from);
    if (at < 0 || (at > from && !PROMPT.test(actual.slice(from, at)))) return false;
    if (at > from) prompts++;
    from = at + line.length;
  }
  return prompts > 0;
}
