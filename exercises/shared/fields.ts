// What a program can ask for: a whole number, one of some words, a list, a name or a command.

import { orList, quote } from "./text.ts";

export const LARGEST = 1_000_000_000_000;

/** One value in the input: how to read it, and how to speak of it in a prompt or an error. */
export interface Field<Value> {
  readonly name: string;
  readonly expected: string;
  read(line: Line): Value;
}

/** A fault in the line being read. Whoever reports it adds the line's number. */
export class InputError extends Error {
  constructor(expected: string, found: string, reason?: string) {
    super(`expected ${expected}, got ${found}${reason ? `: ${reason}` : ""}`);
  }
}

/** Makes a field that reads a whole number from `least` to `most`. */
export function whole(name: string, least = 0, most = LARGEST): Field<number> {
  const from = least > -LARGEST ? ` from ${least}` : "";
  const to = most < LARGEST ? ` to ${most}` : "";
  return {
    name,
    expected: `${name} (a whole number${from}${to})`,
    read(line) {
      const { expected } = this;
      const word = line.takeWord(expected);
      const value = parseWhole(word);
      if (value === undefined) throw new InputError(expected, quote(word), explainNotWhole(word));
      if (value >= least && value <= most) return value;
      const reason = Math.abs(value) > LARGEST ? `the size limit is ${LARGEST}` : undefined;
      throw new InputError(expected, quote(word), reason);
    },
  };
}

/**
 * Makes a field that reads a key of `choices`, in any letter case, and returns that key's value.
 */
export function oneOf<Value>(
  name: string,
  choices: Record<string, Value>,
  shortForms: Record<string, string> = {},
): Field<Value> {
  const expected = `${name} (${orList(Object.keys(choices))})`;
  const values = new Map(Object.entries(choices).map(([key, value]) => [key.toLowerCase(), value]));
  for (const [short, key] of Object.entries(shortForms)) values.set(short, choices[key] as Value);
  return {
    name,
    expected,
    read(line) {
      const word = line.takeWord(expected);
      const value = values.get(word.toLowerCase());
      if (value === undefined) throw new InputError(expected, quote(word));
      return value;
    },
  };
}

/**
 * Makes a field that reads the rest of the line: `least` to `most` items between spaces or commas.
 */
export function listOf<Item>(item: Field<Item>, least: number, most: number): Field<Item[]> {
  return {
    ...item,
    read(line) {
      line.splitAtCommas();
      const items: Item[] = [];
      while (items.length < least || (line.hasMore && items.length < most)) {
        items.push(item.read(line));
      }
      line.expectEnd(`at most ${most} ${item.name}s are allowed`);
      return items;
    },
  };
}

const A_NAME = "name (any text)";

/** A name, which takes a whole line. */
export const NAME: Field<string> = {
  name: "name",
  expected: A_NAME,
  read: (line) => checkName(line.takeAll()),
};

/** Names are printed, so they must hold nothing that a terminal would take as an order. */
export function checkName(name: string): string {
  if (trim(name) === "") throw new InputError(A_NAME, quote(name), "a name is never empty");
  if (/(?!\t)\p{Cc}/u.test(name)) {
    throw new InputError(A_NAME, quote(name), "control characters are binary data, not text");
  }
  return trimInvisible(name);
}

/** For each verb, the fields that follow it on its line. */
type Verbs = Record<string, Record<string, Field<unknown>>>;

/** From `{ defend: { damage: whole("damage") } }` comes `{ verb: "defend", damage: number }`. */
type Command<Table extends Verbs> = {
  [Verb in keyof Table]: { verb: Verb } & {
    [Name in keyof Table[Verb]]: ReturnType<Table[Verb][Name]["read"]>;
  };
}[keyof Table];

export interface Commands<Value> extends Field<Value> {
  /** How to type each command, such as `defend <damage>`. */
  readonly usages: readonly string[];
}

/** Makes a field that reads one of the table's verbs, and then the fields that follow that verb. */
export function commands<Table extends Verbs>(
  name: string,
  table: Table,
  shortForms?: Record<string, string>,
): Commands<Command<Table>> {
  const rows = Object.entries(table).map(([verb, row]) => ({ verb, fields: Object.entries(row) }));
  const firstWord = oneOf(name, Object.fromEntries(rows.map((row) => [row.verb, row])), shortForms);
  return {
    ...firstWord,
    usages: rows.map(({ verb, fields }) =>
      [verb, ...fields.map(([, field]) => `<${field.name}>`)].join(" "),
    ),
    read(line) {
      const { verb, fields } = firstWord.read(line);
      const command: Record<string, unknown> = { verb };
      for (const [key, field] of fields) command[key] = field.read(line);
      return command as Command<Table>;
    },
  };
}

// Words, as people type and paste them.

const SPACE = String.raw`\t\p{Zs}`;
/** Direction marks come from right-to-left pages, and byte order marks from joined files. */
const INVISIBLE = String.raw`\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff`;

/** An invisible character inside a word is part of it. Otherwise it could split a number in two. */
const WORD = new RegExp(`[^${SPACE}${INVISIBLE}](?:[^${SPACE}]*[^${SPACE}${INVISIBLE}])?`, "gu");
const WITHOUT_EDGES = new RegExp(`[^${SPACE}${INVISIBLE}](?:.*[^${SPACE}${INVISIBLE}])?`, "su");
const WITHOUT_INVISIBLE = new RegExp(`[^${INVISIBLE}](?:.*[^${INVISIBLE}])?`, "su");

/** Returns the text without the spaces and invisible characters at its ends. */
export function trim(text: string): string {
  return WITHOUT_EDGES.exec(text)?.[0] ?? "";
}

function trimInvisible(text: string): string {
  return WITHOUT_INVISIBLE.exec(text)?.[0] ?? "";
}

/** One line of input, which fields take a word at a time. */
export class Line {
  readonly #text: string;
  #words: string[];
  #taken = 0;

  constructor(text: string) {
    this.#text = text;
    this.#words = text.match(WORD) ?? [];
  }

  get hasMore(): boolean {
    return this.#taken < this.#words.length;
  }

  /** Whether the next word starts with a digit, in any script. */
  get isAtDigit(): boolean {
    return /^\p{Nd}/u.test(this.#words[this.#taken] ?? "");
  }

  takeWord(expected: string): string {
    const word = this.#words[this.#taken++];
    if (word === undefined) throw new InputError(expected, "end of line");
    return word;
  }

  /** Takes the next word only if it is this lower-case keyword. */
  takeIf(keyword: string): boolean {
    const matches = this.#words[this.#taken]?.toLowerCase() === keyword;
    if (matches) this.#taken++;
    return matches;
  }

  /** Takes all the words that are left. */
  takeRest(): string {
    return this.#words.splice(this.#taken).join(" ");
  }

  /** Takes the whole line, with its inner spaces as they were typed. */
  takeAll(): string {
    this.#taken = this.#words.length;
    return trim(this.#text);
  }

  /** From here on, a Latin, Arabic or full-width comma is a space. */
  splitAtCommas(): void {
    this.#words =
      this.takeRest()
        .replace(/[,،，]/g, " ")
        .match(WORD) ?? [];
    this.#taken = 0;
  }

  expectEnd(reason?: string): void {
    if (this.hasMore) throw new InputError("end of line", quote(this.takeRest()), reason);
  }
}

// Numbers, as people type them.

/** Arabic-Indic, Persian and full-width digits. The last hex digit of a code is the value. */
const OTHER_DIGITS = /[٠-٩۰-۹０-９]/g;

const MISTAKES: [RegExp, string][] = [
  [/^[+-]?\d+([,_'’٬，]\d{3})+$/, "write it without thousands separators"],
  [/^[+-]?\d{1,3}(\.\d{3})+$/, "write it without a decimal point or thousands separators"],
  [/^[+-]?\d*[.٫]\d*(?<=\d.?)$/, "a decimal point or fraction is not allowed"],
  [/^[+-]?\d+[,，،]/, "a comma is not allowed, as a separator or for a fraction"],
  [/^[+-]?\d+(\.\d+)?e[+-]?\d+$/i, "write it out in digits, without an exponent"],
  [/^[+-]?0x[\da-f]+$/i, "write it in decimal, not hexadecimal"],
  [/^[+-]?\d/, "other characters follow the digits"],
];

/**
 * Returns the whole number that the word spells, or undefined if the word is not a whole number.
 */
function parseWhole(word: string): number | undefined {
  if (/^\d+$/.test(word)) return Number(word);
  const plain = toPlainDigits(word);
  // Adding 0 turns -0 into 0.
  return /^[+-]?\d+$/.test(plain) ? Number(plain) + 0 : undefined;
}

/** Says why a word that looks like a number is not a whole number. */
function explainNotWhole(word: string): string | undefined {
  const plain = toPlainDigits(word);
  return MISTAKES.find(([pattern]) => pattern.test(plain))?.[1];
}

function toPlainDigits(word: string): string {
  return word
    .replace(OTHER_DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/^[−－]/, "-")
    .replace(/^＋/, "+");
}
