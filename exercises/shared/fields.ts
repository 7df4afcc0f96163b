import { InputError } from "./input-error.ts";
import { parseWhole, whyNotWhole } from "./internal/numbers.ts";
import { type Line, trim, trimMarks } from "./line.ts";
import { quote } from "./visible.ts";

export const LARGEST = 1_000_000_000_000;

/** One value in the input: how to read it, and how to speak of it in a prompt or an error. */
export interface Field<Value> {
  readonly name: string;
  readonly expected: string;
  read(line: Line): Value;
}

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
      if (value === undefined) throw new InputError(expected, quote(word), whyNotWhole(word));
      if (value >= least && value <= most) return value;
      const reason = Math.abs(value) > LARGEST ? `the size limit is ${LARGEST}` : undefined;
      throw new InputError(expected, quote(word), reason);
    },
  };
}

/** One of the keys of `choices`, in any letter case. Gives that key's value. */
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

/** The rest of the line, as `least` to `most` items between spaces or commas. */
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

/** A whole line. */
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
  return trimMarks(name);
}

export function orList(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} or ${words.at(-1)}` : words.join("");
}
