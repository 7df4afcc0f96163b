// Every small edit of a file: the table's rows, and those that depend on the file or the failure.

import { diffArrays, diffChars } from "diff";
import { firstLine } from "../lines.ts";
import { rewrite, statement } from "./patterns.ts";
import { type Kind, ROWS } from "./table.ts";
import type { Code, Token } from "./tokens.ts";

interface Change {
  readonly weight: number;
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** One, or two that are exchanged. */
  readonly lines: readonly number[];
}

export interface Edit extends Change {
  readonly code: Code;
  readonly kind: Kind;
}

/** What an edit may take its numbers and its words from. */
export interface Wrong {
  readonly task: string;
  readonly input: string;
  /** Both outputs, from the start of the first line where they differ. */
  readonly expected: string;
  readonly actual: string;
}

export function editsOf(code: Code, wrong: Wrong, onlyTexts = false): Edit[] {
  const of = (kind: Kind, changes: Change[]): Edit[] =>
    changes.map((one) => ({ ...one, code, kind }));
  const texts = of("text", [...expectedTexts(code, wrong), ...formats(code, wrong)]);
  if (onlyTexts) return texts;
  return texts.concat(
    of("number", otherNumbers(code, wrong)),
    of("name", likeNames(code)),
    of("order", movedLines(code)),
    ...(Object.keys(ROWS) as Kind[]).map((kind) => of(kind, byRows(code, kind))),
  );
}

export function applied({ code, start, end, text }: Edit): string {
  return code.text.slice(0, start) + text + code.text.slice(end);
}

/** The words in a name or a text, in lower case: `maxHealth` has `max` and `health`. */
export function wordsIn(text: string): string[] {
  return (text.match(/\p{Lu}?\p{Ll}+|\p{L}+/gu) ?? []).map((word) => word.toLowerCase());
}

const numbersIn = (text: string): number[] => (text.match(/\d+(\.\d+)?/g) ?? []).map(Number);

function byRows(code: Code, kind: Kind): Change[] {
  const printing = new Set(code.tokens.flatMap(({ kind, line }) => (kind === "text" ? line : [])));
  return (ROWS[kind] ?? []).flatMap(([usual, pattern, into, languages]) => {
    if (languages?.split(" ").includes(code.language) === false) return [];
    const [parts, choices] = [pattern.split(" "), into.split(" | ")];
    return code.tokens.flatMap(({ start, line }, at) => {
      // A wrong value can also be put right where it is printed, but the mistake is not there.
      const weight = kind === "added" && printing.has(line) ? usual / 3 : usual;
      const found = rewrite(code, at, parts, choices);
      return found.map((one) => ({ ...one, weight, start, lines: [line] }));
    });
  });
}

/** The likeliest few texts for a token. The rest would only keep other places waiting. */
function best({ start, end, line, text: old }: Token, choices: [number, string][]): Change[] {
  const weights = new Map<string, number>();
  for (const [weight, text] of choices.sort(([a], [b]) => b - a))
    if (text !== old && !weights.has(text) && weights.size < 7) weights.set(text, weight);
  return [...weights].map(([text, weight]) => ({ weight, start, end, text, lines: [line] }));
}

function otherNumbers({ tokens }: Code, { expected, actual, task }: Wrong): Change[] {
  const numbers = tokens.filter(({ kind, text }) => kind === "number" && Number(text) >= 0);
  const known = new Set([...numbers.map(({ text }) => Number(text)), ...numbersIn(task)]);
  const [wanted, found] = [numbersIn(firstLine(expected)), numbersIn(firstLine(actual))];
  const at = wanted.findIndex((number, index) => number !== found[index]);
  const [right = Number.NaN, wrong = Number.NaN] = [wanted[at], found[at]];
  return numbers.flatMap((token) => {
    const old = Number(token.text);
    // What would make the wrong number right, if this one is a term or a factor of it.
    const fitted = [
      old + right - wrong,
      old - right + wrong,
      (old * right) / wrong,
      (old * wrong) / right,
    ];
    const weightOf = (other: number): number =>
      (Math.abs(other - old) === 1 ? 0.4 : 0) +
      (fitted.includes(other) ? 0.25 : 0) +
      (known.has(other) ? (0.2 * (Math.min(old, other) + 1)) / (Math.max(old, other) + 1) : 0);
    const others = [old + 1, old - 1, ...fitted.filter(Number.isSafeInteger), ...known];
    return best(
      token,
      others.map((other) => [weightOf(other), String(other)]),
    );
  });
}

/** About as many lines as a beginner's function has. */
const NEAR = 8;

/** A name for another that is used in the same way, and is near it or spelled like it. */
function likeNames({ tokens }: Code): Change[] {
  const names = tokens.flatMap((token, at) => {
    const use = [tokens[at - 1]?.text.match(/^(\.|->)$/), tokens[at + 1]?.text.match(/^[([.]$/)];
    const words = wordsIn(token.text.replace(/^\w+\./, ""));
    const more = { use: use.map((one) => one?.[0]).join(), words, letters: words.join("") };
    return /name|declared/.test(token.kind) ? { ...token, ...more } : [];
  });
  const counts = new Map<string, number>();
  for (const { text } of names) counts.set(text, (counts.get(text) ?? 0) + 1);
  return names.flatMap((name, at) => {
    if (name.kind === "declared") return [];
    const mayBeTypo = counts.get(name.text) === 1 && name.letters.length > 3;
    const weightOf = ({ text, words, letters, line }: typeof name): number => {
      // In place of `self.health`, a plain `health` means something only near its own uses.
      if (name.text.endsWith(`.${text}`) && Math.abs(line - name.line) > NEAR) return 0;
      const isTypo = mayBeTypo && diffChars(name.letters, letters, { maxEditLength: 2 });
      if (isTypo || letters === name.letters) return 0.6;
      const nearness = 0.6 / (4 + Math.abs(line - name.line));
      return nearness + (words.some((word) => name.words.includes(word)) ? 0.15 : 0);
    };
    const others = names
      .slice(Math.max(0, at - 200), at + 200)
      .filter(({ use }) => use === name.use);
    const choices = others.map((other): [number, string] => [weightOf(other), other.text]);
    return best(
      name,
      choices.filter(([weight]) => weight > 0.03),
    );
  });
}

/** What stands for a value inside a string, or an escape that stands for one character. */
const SLOT = /%[-+ 0#]*\d*(?:\.\d+)?l*[a-zA-Z]|\{[\w:.?]*\}|\\./g;
const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);

/** The first words that differ, put right in a string that could have printed them. */
function expectedTexts({ tokens }: Code, { input, expected, actual }: Wrong): Change[] {
  const split = (text: string): string[] => text.slice(0, 300).match(/\p{L}+|\d+|./gsu) ?? [];
  const parts = diffArrays(split(actual), split(expected));
  const same = parts[0]?.added || parts[0]?.removed ? "" : (parts.shift()?.value.join("") ?? "");
  const take = (side: "added" | "removed"): string =>
    (parts[0]?.[side] && parts.shift()?.value.join("")) || "";
  // A diff finds chance likenesses in two sentences, so all up to the next number is tried too.
  const phrases = [actual, expected].map((text) => /^[^\d\n]*/.exec(text.slice(same.length))?.[0]);
  return [[take("removed"), take("added")], phrases].flatMap(([was = "", is = ""]) => {
    // Writing the answer into the program would prove nothing.
    const isAnswer = /\d/.test(is) || wordsIn(is).some((word) => wordsIn(input).includes(word));
    if (was === is || (was === "" && isAnswer)) return [];
    const around = [same, was, actual.slice(same.length + was.length)].map(escaped);
    const strings = tokens.filter(({ kind }) => kind === "text");
    return strings.flatMap((token) => replacements(token, around, escaped(is)));
  });
}

/** Each place in the string that has the old text, with nothing beside it but what was printed. */
function replacements(
  token: Token,
  [left = "", old = "", right = ""]: string[],
  text: string,
): Change[] {
  const [, quote = "", inner = ""] = /^([a-z]?["'`])?(.*?)["'`]?$/s.exec(token.text) ?? [];
  const fixed = inner.replace(SLOT, (slot) => (slot[0] === "\\" ? slot : "\0".repeat(slot.length)));
  const slots = [...inner.matchAll(SLOT)];
  return [...Array(inner.length + 1).keys()].flatMap((at) => {
    const cuts = slots.some(({ index, 0: slot }) => at > index && at < index + slot.length);
    // A string that would be left empty is a statement to drop.
    if (cuts || !fixed.startsWith(old, at) || inner + text === old) return [];
    const head = fixed
      .slice(0, at)
      .split(/\0|\\n/)
      .at(-1) as string;
    const tail = fixed.slice(at + old.length).split("\0")[0] as string;
    if (!left.endsWith(head) || !(right.startsWith(tail) || tail.startsWith(right))) return [];
    const weight = head + old + tail !== "" ? 3 : at === inner.length ? 1.5 : 0.3;
    const start = token.start + quote.length + at;
    return { weight, start, end: start + old.length, text, lines: [token.line] };
  });
}

/** The quotes that make a language fill in a string's slots. */
const FILLED: Readonly<Record<string, string>> = {
  python: "f$&",
  perl: '"$2"',
  ruby: '"$2"',
  javascript: "`$2`",
  typescript: "`$2`",
};

/** A string's slots get the decimals or the zeros that are expected, or are filled in at all. */
function formats({ tokens, language }: Code, { expected, actual }: Wrong): Change[] {
  const decimals = /\d\.(\d+)/.exec(firstLine(expected))?.[1]?.length;
  const width = /(?<![\d.])0\d+/.exec(firstLine(expected))?.[0].length;
  const ways: [RegExp, string | false | 0 | undefined][] = [
    [/%[\d.]*(l?[dif])/g, "%$1"],
    [/%[\d.]*(l?)[dfg]/g, decimals && `%.${decimals}$1f`],
    [/0?%[\d.]*(l?[di])/g, width && `%0${width}$1`],
    [/^(["'])(.*[{$].*)\1$/, /[{$]/.test(firstLine(actual)) && FILLED[language]],
  ];
  const strings = tokens.filter(({ kind }) => kind === "text");
  return strings.flatMap((token) =>
    best(
      token,
      ways.map(([slot, into]) => [2, token.text.replace(slot, into || "$&")]),
    ),
  );
}

/** A statement goes a few lines up or down. In Python, its indentation alone may change too. */
function movedLines(code: Code): Change[] {
  const { text, tokens, language } = code;
  const rows = tokens.flatMap(({ start, line }, at) => {
    const from = text.lastIndexOf("\n", start) + 1;
    const to = text.indexOf("\n", start) + 1 || text.length;
    const indent = /^[ \t]*/.exec(text.slice(from, start))?.[0] as string;
    const isStatement = statement(code, at) !== undefined;
    return tokens[at - 1]?.line === line ? [] : { from, to, line, indent, isStatement };
  });
  return rows.flatMap((row, at) =>
    (row.isStatement ? [0, 1, -1, 2, -2, 3, -3, 4, -4] : []).flatMap((step) => {
      const passed = rows[at + step];
      const above = rows[step > 0 ? at + step : at + step - 1];
      const below = rows[step < 0 ? at + step : at + step + 1];
      if (!passed || (step === 0 && language !== "python")) return [];
      const isExchange = Math.abs(step) === 1 && passed.isStatement && passed.indent === row.indent;
      const indents =
        language === "python" ? [above?.isStatement && above, below ?? { indent: "" }] : [row];
      const [start, end] = [Math.min(row.from, passed.from), Math.max(row.to, passed.to)];
      return indents.flatMap((like) => {
        if (!like) return [];
        const own = `${like.indent}${text.slice(row.from, row.to).trim()}\n`;
        const moved =
          step > 0
            ? `${text.slice(row.to, end).trimEnd()}\n${own}`
            : own + text.slice(start, row.from);
        const weight = isExchange || step === 0 ? 0.25 : 0.08 / Math.abs(step);
        return {
          weight,
          start,
          end,
          text: moved,
          lines: isExchange ? [row.line, passed.line] : [row.line],
        };
      });
    }),
  );
}
