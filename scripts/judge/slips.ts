import { isUtf8 } from "node:buffer";

interface Texts {
  readonly expected: string;
  readonly actual: string;
  readonly stderr: string;
}

const PROMPT = /[:?>]\s*$|\b(enter|input|please)\b/i;

/** The first that fits is named, so the narrower ones come first. */
const SLIPS: [fits: (texts: Texts) => boolean, advice: string][] = [
  [
    ({ expected, actual, stderr }) => actual === "" && stderr.includes(expected),
    "Nothing was printed on standard output: the answer went to standard error.",
  ],
  [({ actual }) => actual === "", "Nothing was printed."],
  [
    ({ expected, actual }) => expected === `${actual}\n`,
    "Only whitespace differs: the final line end is missing.",
  ],
  [
    ({ expected, actual }) => actual === `\ufeff${expected}`,
    "The output starts with a byte order mark.",
  ],
  [differsOnlyIn(/\s+/g), "Only whitespace differs."],
  [differsOnlyIn(/\p{Cf}/gu), "Only invisible characters differ."],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with ESC
  [differsOnlyIn(/\x1b\[[\d;]*m/g), "Only colour codes differ. Print plain text."],
  [
    ({ expected, actual }) => expected.toLowerCase() === actual.toLowerCase(),
    "Only letter case differs.",
  ],
  [
    hasPrompt,
    "A prompt was printed before the answer. Leave it out, or print it on standard error.",
  ],
  [
    ({ expected, actual }) => expected.startsWith(actual),
    "The output is right so far, but stops early.",
  ],
  [
    ({ expected, actual }) => expected !== "" && actual.startsWith(expected),
    "The answer is right, but more output follows it.",
  ],
];

/** Names a common slip that explains the whole difference, if one does. */
export function nameSlip(expected: Buffer, actual: Buffer, stderr: Buffer): string | undefined {
  if (!isUtf8(expected)) return undefined;
  if (!isUtf8(actual)) return "The output is not valid UTF-8.";
  const texts = { expected: String(expected), actual: String(actual), stderr: String(stderr) };
  return SLIPS.find(([fits]) => fits(texts))?.[1];
}

function differsOnlyIn(noise: RegExp): (texts: Texts) => boolean {
  const same = (one: string, other: string): boolean =>
    one.replace(noise, "") === other.replace(noise, "");
  const alike = (one: string, other: string): boolean =>
    one.startsWith(other) || other.startsWith(one);
  // A look at the starts spares most huge outputs the copying.
  const start = (text: string): string => text.slice(0, 1000).replace(noise, "").slice(0, 100);
  return ({ expected, actual }) => alike(start(expected), start(actual)) && same(expected, actual);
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
