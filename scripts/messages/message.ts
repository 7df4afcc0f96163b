// The English tables define every sentence. The engine and the code below it make only a `Message`,
// which names a sentence and holds its values. `say` turns that into text.

import { quote, visible } from "../../exercises/shared/text.ts";
import type { Sentences } from "./en/index.ts";
import type { Grammar } from "./grammar.ts";

/** The languages that `kata` speaks. Each has a folder of tables here, whose index exports `WORDS`. */
export const LANGS = ["en", "ar"] as const;

/**
 * A slot is a place for a value in a sentence: `{path}`, `{count|case}` for "2 cases", or
 * `{names:some}` for a form from `FORMS`.
 */
const SLOT = /\{(\w+)(?:\|([\w ]+)|:(\w+))?\}/g;
const MAX_NAMES_SHOWN = 6;

const FORMS = {
  quoted: (text: string) => quote(text),
  grouped: (count: number) => count.toLocaleString("en"),
  some: (names: Names, { some }: Grammar) =>
    some(names.slice(0, MAX_NAMES_SHOWN), names.length - MAX_NAMES_SHOWN),
  all: (names: Names) => names.join(", "),
  or: (names: Names, { or }: Grammar) => or(names),
  words: (names: Names) => names.join(" "),
  lines: (names: Names) => names.map((name) => `\n  ${name}`).join(""),
} satisfies Record<string, Form>;

type Names = readonly string[];
type Form = (value: never, grammar: Grammar) => string;

/**
 * The values that a sentence needs, read from its slots. An entry may also be a function that
 * chooses a sentence by those values.
 */
type ValuesOf<Sentence> = Sentence extends (values: infer Values) => string
  ? Values
  : Sentence extends `${string}{${infer Slot}}${infer Rest}`
    ? ValueFor<Slot> & ValuesOf<Rest>
    : unknown;

type ValueFor<Slot extends string> = Slot extends `${infer Name}|${string}`
  ? Record<Name, number>
  : Slot extends `${infer Name}:${infer FormName extends keyof typeof FORMS}`
    ? Record<Name, Parameters<(typeof FORMS)[FormName]>[0]>
    : Record<Slot, string | number>;

export type Translation<Table> = {
  readonly [Kind in keyof Table]: unknown extends ValuesOf<Table[Kind]>
    ? string
    : string | ((values: ValuesOf<Table[Kind]>) => string);
};

/** A language: its `lang` and `dir` as a page has them, and every sentence by its kind. */
export type Words = Translation<Sentences> & { lang: string; dir: "ltr" | "rtl"; grammar: Grammar };

/** The kind of a sentence that has no slots. */
export type Phrase = {
  [Kind in keyof Sentences]: unknown extends ValuesOf<Sentences[Kind]> ? Kind : never;
}[keyof Sentences];

type Template = {
  [Kind in keyof Sentences]: Readonly<{ kind: Kind } & ValuesOf<Sentences[Kind]>>;
}[Exclude<keyof Sentences, Phrase>];

/** Something to say, as data: `{ kind: "timed-out", seconds: 10 }`. */
export type Message = { readonly kind: Phrase } | Template;

/**
 * A message to translate, or a string to show as it is, such as a command or a program's output.
 */
export type Text = Message | string;

/**
 * Returns the text in the given language. Hidden characters and line ends in the values are
 * escaped, so the result is safe to show.
 */
export function say(words: Words, text: Text): string {
  if (typeof text === "string") return visible(text);
  const entry = words[text.kind] as string | ((values: object) => string);
  const sentence = typeof entry === "string" ? entry : entry(text);
  return sentence.replace(SLOT, (_, name: string, noun?: string, form?: keyof typeof FORMS) => {
    const value = makeVisible(Reflect.get(text, name)) as never;
    if (noun) return words.grammar.counted(value, noun);
    return form ? (FORMS[form] as Form)(value, words.grammar) : String(value);
  });
}

function makeVisible(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(makeVisible);
  return typeof value === "string" ? visible(value) : value;
}
