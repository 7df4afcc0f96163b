// Changes inside the strings that a program prints.

import { diffArrays } from "diff";
import { firstLine } from "../../lines.ts";
import { splitWords, type Token } from "../tokens.ts";
import { type Change, type Failure, replaceToken } from "./edit.ts";

/** A wrong piece of output between its neighbours, and what should be there. */
interface Correction {
  readonly before: string;
  readonly wrong: string;
  readonly after: string;
  readonly right: string;
}

/** What stands for a value inside a string, or an escape that stands for one character. */
const SLOT = /%[-+ 0#]*\d*(?:\.\d+)?l*[a-zA-Z]|\{[\w:.?]*\}|\\./g;

/** The quotes that make a language fill in a string's slots. */
const FILLING_QUOTES: Readonly<Record<string, string>> = {
  python: "f$&",
  perl: '"$2"',
  ruby: '"$2"',
  javascript: "`$2`",
  typescript: "`$2`",
};

/** Puts the first words that differ right, in each string that could have printed them. */
export function changeTexts(strings: readonly Token[], failure: Failure): Change[] {
  const inputWords = splitWords(failure.input);
  return findCorrections(failure).flatMap((correction) => {
    const { wrong, right } = correction;
    const holdsAnswer =
      /\d|\n\s*\S/.test(right) || splitWords(right).some((word) => inputWords.includes(word));
    if (wrong === right || (wrong === "" && holdsAnswer)) return [];
    const changes = strings.flatMap((token) => correctString(token, correction));
    return changes.map((change) => ({ ...change, isFitted: holdsAnswer }));
  });
}

function findCorrections({ expected, actual }: Failure): Correction[] {
  const split = (text: string): string[] => text.slice(0, 300).match(/\p{L}+|\d+|./gsu) ?? [];
  const parts = diffArrays(split(actual), split(expected));
  const before = parts[0]?.added || parts[0]?.removed ? "" : (parts.shift()?.value.join("") ?? "");
  const takePart = (side: "added" | "removed"): string =>
    (parts[0]?.[side] && parts.shift()?.value.join("")) || "";
  const takePhrase = (text: string): string =>
    /^[^\d\n]*/.exec(text.slice(before.length))?.[0] ?? "";
  // A diff finds chance likenesses in two sentences, so all up to the next number is tried too.
  return [
    { wrong: takePart("removed"), right: takePart("added") },
    { wrong: takePhrase(actual), right: takePhrase(expected) },
  ].map((pair) => ({ ...pair, before, after: actual.slice(before.length + pair.wrong.length) }));
}

/** Corrects each place in the string that has the wrong text, and beside it only what was printed. */
function correctString(token: Token, correction: Correction): Change[] {
  const before = escapeText(correction.before);
  const wrong = escapeText(correction.wrong);
  const after = escapeText(correction.after);
  const right = escapeText(correction.right);
  const [, quote = "", inner = ""] = /^([a-z]?["'`])?(.*?)["'`]?$/s.exec(token.text) ?? [];
  // To leave a string empty is to drop its statement, which another edit does.
  if (inner + right === wrong) return [];

  const slots = [...inner.matchAll(SLOT)];
  const fixedText = inner.replace(SLOT, (slot) =>
    slot.startsWith("\\") ? slot : "\0".repeat(slot.length),
  );
  const changes: Change[] = [];
  for (let at = 0; at <= inner.length; at++) {
    const cutsSlot = slots.some(({ index, 0: slot }) => at > index && at < index + slot.length);
    if (cutsSlot || !fixedText.startsWith(wrong, at)) continue;
    const head = fixedText.slice(0, at).replace(/^.*(\0|\\n)/s, "");
    const tail = fixedText.slice(at + wrong.length).replace(/\0.*/s, "");
    if (!before.endsWith(head) || !(after.startsWith(tail) || tail.startsWith(after))) continue;
    // With no text to go by, something is more often missing from the end of a string.
    const guess = at === inner.length ? 1.5 : 0.3;
    const weight = head + wrong + tail === "" ? guess : 3;
    const start = token.start + quote.length + at;
    changes.push({ weight, start, end: start + wrong.length, text: right, lines: [token.line] });
  }
  return changes;
}

function escapeText(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** Gives a string's slots the decimals or the zeros that are expected, or has them filled in at all. */
export function changeFormats(
  strings: readonly Token[],
  language: string,
  { expected, actual }: Failure,
): Change[] {
  const decimals = /\d\.(\d+)/.exec(firstLine(expected))?.[1]?.length;
  const width = /(?<![\d.])0\d+/.exec(firstLine(expected))?.[0].length;
  const quotes = /[{$]/.test(firstLine(actual)) ? FILLING_QUOTES[language] : undefined;
  const ways = [{ pattern: /%[\d.]*(l?[dif])/g, into: "%$1" }];
  if (decimals) ways.push({ pattern: /%[\d.]*(l?)[dfg]/g, into: `%.${decimals}$1f` });
  if (width) ways.push({ pattern: /0?%[\d.]*(l?[di])/g, into: `%0${width}$1` });
  if (quotes) ways.push({ pattern: /^(["'])(.*[{$].*)\1$/, into: quotes });
  return strings.flatMap((token) =>
    replaceToken(
      token,
      ways.map(({ pattern, into }) => ({ weight: 2, text: token.text.replace(pattern, into) })),
    ),
  );
}
