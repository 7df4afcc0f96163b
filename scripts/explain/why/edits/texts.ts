// Edits inside the strings that a program prints.

import { diffArrays } from "diff";
import { firstLine } from "../../lines.ts";
import { splitWords, type Token } from "../tokens.ts";
import { type Change, type Failure, replaceToken } from "./edit.ts";

/**
 * A wrong piece of output, the output on each side of the piece, and the text that should be there.
 */
interface Correction {
  readonly before: string;
  readonly wrong: string;
  readonly after: string;
  readonly right: string;
}

/** Matches a slot for a value, such as `%d` or `{name}`, or an escape, such as `\n`. */
const SLOT = /%[-+ 0#]*\d*(?:\.\d+)?l*[a-zA-Z]|\{[\w:.?]*\}|\\./g;

/**
 * Rewrites a string so that its slots are filled in.
 * `$&` is the string, and `$2` is its inside.
 */
const FILLING_QUOTES: Readonly<Record<string, string>> = {
  python: "f$&",
  perl: '"$2"',
  ruby: '"$2"',
  javascript: "`$2`",
  typescript: "`$2`",
};

/**
 * Corrects the first wrong words of the output, in each string that could have printed those words.
 */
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
  // A diff may match words by chance, so the whole phrase up to the next number is tried too.
  return [
    { wrong: takePart("removed"), right: takePart("added") },
    { wrong: takePhrase(actual), right: takePhrase(expected) },
  ].map((pair) => ({ ...pair, before, after: actual.slice(before.length + pair.wrong.length) }));
}

/**
 * Corrects each place in the string that has the wrong text, if the text around it was printed too.
 */
function correctString(token: Token, correction: Correction): Change[] {
  const before = escapeText(correction.before);
  const wrong = escapeText(correction.wrong);
  const after = escapeText(correction.after);
  const right = escapeText(correction.right);
  const [, quote = "", inner = ""] = /^([a-z]?["'`])?(.*?)["'`]?$/s.exec(token.text) ?? [];
  // Emptying a string does the same as dropping its statement, and another edit does that.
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
    // If no fixed text marks the place, the end of the string is the likeliest place.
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

/**
 * Changes a string's slots to print the expected decimals or zeros, or makes the slots work at all.
 */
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
