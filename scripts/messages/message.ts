// The English tables define what can be said. Code below `report/` imports only these types.

import type { ENGLISH } from "./en/index.ts";

/** Every sentence, by its kind: a text, or a function of its values. */
export type Words = typeof ENGLISH;

type ValuesOf<Entry> = Entry extends (values: infer Values) => string ? Values : unknown;

/** Something to say, as data: `{ kind: "stops-early", inputLine: 7 }`. */
export type Message = {
  [Kind in keyof Words]: Readonly<{ kind: Kind } & ValuesOf<Words[Kind]>>;
}[keyof Words];

/** A string is another program's own words, or a refusal that only a teacher meets. */
export type Text = Message | string;

export function say(words: Words, text: Text): string {
  if (typeof text === "string") return text;
  const entry = words[text.kind] as string | ((values: Message) => string);
  return typeof entry === "string" ? entry : entry(text);
}
