// The English tables define what can be said. The engine and all below it only name a sentence.

import { quote, visible } from "../../exercises/shared/text.ts";
import type { Sentences } from "./en/index.ts";
import type { Grammar } from "./grammar.ts";

/** The languages that `kata` speaks. Each has a folder of tables here, whose index exports `WORDS`. */
export const LANGS = ["en", "ar"] as const;

/** A place for a value: `{path}`, `{count|case}` for "2 cases", or `{names:some}` for a form below. */
const SLOT = /\{(\w+)(?:\|([\w ]+)|:(\w+))?\}/g;
const FEW = 6;

const FORMS = {
  quoted: (text: string) => quote(text),
  grouped: (count: number) => count.toLocaleString("en"),
  some: (names: Names, { some }: Grammar) => some(names.slice(0, FEW), names.length - FEW),
  all: (names: Names) => names.join(", "),
  or: (names: Names, { or }: Grammar) => or(names),
  words: (names: Names) => names.join(" "),
  lines: (names: Names) => names.map((name) => `\n  ${name}`).join(""),
} satisfies Record<string, Form>;

type Names = readonly string[];
type Form = (value: never, grammar: Grammar) => string;

/** The values that a sentence needs. A function is a choice between sentences, by those values. */
type ValuesOf<Sentence> = Sentence extends (values: infer Values) => string
  ? Values
  : Sentence extends `${string}{${infer Slot}}${infer Rest}`
    ? ValueFor<Slot> & ValuesOf<Rest>
    : unknown;

type ValueFor<Slot extends string> = Slot extends `${infer Name}|${string}`
  ? Record<Name, number>
  : Slot extends `${infer Name}:${infer Way extends keyof typeof FORMS}`
    ? Record<Name, Parameters<(typeof FORMS)[Way]>[0]>
    : Record<Slot, string | number>;

export type Translation<Table> = {
  readonly [Kind in keyof Table]: unknown extends ValuesOf<Table[Kind]>
    ? string
    : string | ((values: ValuesOf<Table[Kind]>) => string);
};

/** A language: its `lang` and `dir` as a page has them, and every sentence by its kind. */
export type Words = Translation<Sentences> & { lang: string; dir: "ltr" | "rtl"; grammar: Grammar };

/** The kinds that need no values. */
export type Phrase = {
  [Kind in keyof Sentences]: unknown extends ValuesOf<Sentences[Kind]> ? Kind : never;
}[keyof Sentences];

type Template = {
  [Kind in keyof Sentences]: Readonly<{ kind: Kind } & ValuesOf<Sentences[Kind]>>;
}[Exclude<keyof Sentences, Phrase>];

/** Something to say, as data: `{ kind: "timed-out", seconds: 10 }`. */
export type Message = { readonly kind: Phrase } | Template;

/** A string is a command, or another program's own words. */
export type Text = Message | string;

/** The text is safe to show: any line end in it is the sentence's own, and never a value's. */
export function say(words: Words, text: Text): string {
  if (typeof text === "string") return visible(text);
  const entry = words[text.kind] as string | ((values: object) => string);
  const sentence = typeof entry === "string" ? entry : entry(text);
  return sentence.replace(SLOT, (_, name: string, noun?: string, way?: keyof typeof FORMS) => {
    const value = safe(Reflect.get(text, name)) as never;
    if (noun) return words.grammar.counted(value, noun);
    return way ? (FORMS[way] as Form)(value, words.grammar) : String(value);
  });
}

function safe(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(safe);
  return typeof value === "string" ? visible(value) : value;
}
