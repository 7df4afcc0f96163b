// The parts that an exercise's `inputs.ts` makes its inputs from.

import fc, { type Arbitrary } from "fast-check";
import type { Script } from "./shrinking.ts";

const PLAIN_NAME = "Ann";

/** Twice this number, plus a little, still fits in 32 bits. */
const LARGE = 1_000_000_000;

/** Makes a number that is mostly small or next to one of the thresholds, and now and then large. */
export function amount(...thresholds: number[]): Arbitrary<number> {
  const edges = [0, ...thresholds].flatMap((edge) => [edge - 1, edge, edge + 1]);
  return fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...edges.filter((edge) => edge >= 0)) },
    { weight: 6, arbitrary: fc.nat(40) },
    { weight: 3, arbitrary: fc.nat(300) },
    { weight: 1, arbitrary: fc.nat(LARGE) },
  );
}

/** What to add to a threshold, to land on it or just beside it. */
export const NUDGE: Arbitrary<number> = fc.constantFrom(0, -1, 1);

const NAME_PARTS = [
  ...["Merlin", "Thorin", "o'Neil", "7", "Zoë", "ساحر", "魔法", "🧙"],
  ...['"Red"', '"', "a\\b", "\\", "100%d", "{0}", "$&", "NothingMuch"],
];

export const NAMES: Arbitrary<string> = fc
  .array(fc.constantFrom(...NAME_PARTS), { minLength: 1, maxLength: 3 })
  .map((parts) => parts.join(" "));

/**
 * Makes a list that is mostly short.
 * A few lists are long, so that a program's state can build up.
 */
export function fewOrMany<Item>(item: Arbitrary<Item>): Arbitrary<Item[]> {
  return fc.oneof(
    { weight: 4, arbitrary: fc.array(item, { maxLength: 6 }) },
    { weight: 1, arbitrary: fc.array(item, { minLength: 7, maxLength: 40, size: "max" }) },
  );
}

/** Replaces the name on this header line with a plain name, then with each of its characters. */
export function* simplifyName(script: Script, line: number): Generator<Script> {
  const name = String(script.header[line]);
  if (name === PLAIN_NAME) return;
  const parts = [...name.replaceAll(" ", ""), ...(name.includes(" ") ? ["A B"] : [])];
  for (const simpler of [PLAIN_NAME, ...parts.filter((part) => part.length <= name.length)]) {
    yield { ...script, header: script.header.with(line, [simpler]) };
  }
}

/** Makes an input with the header, the count, and `count` actions that repeat the cycle. */
export function repeatActions(
  header: readonly string[],
  cycle: readonly string[],
  count: number,
): string {
  const actions = Array.from({ length: count }, (_, at) => cycle[at % cycle.length]);
  return `${[...header, count, ...actions].join("\n")}\n`;
}
