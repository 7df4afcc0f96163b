// Shows recorded values as text, and finds what differs between two values.

import type { Compound, Part, Value } from "./record.ts";
import type { Change } from "./steps.ts";

const LONGEST_VALUE = 120;
/** If more parts of a value change at once, the whole value is shown. */
const MOST_CHANGED_PARTS = 3;
const NAME = /^[\p{L}_$][\p{L}\d_$]*$/u;

/** Shows a value in about `room` characters. A longer value shows its first parts and a count. */
export function showValue(value: Value, room = LONGEST_VALUE): string {
  if (typeof value === "string") return value;
  const { form, open, close, separator, size, parts } = value;
  const shown: string[] = [];
  let left = room - open.length;
  for (const [at, [key, part]] of parts.entries()) {
    if (left <= 0 || (form === "list" && key !== String(at))) break;
    const text = (separator ? key + separator : "") + showValue(part, left);
    shown.push(text);
    left -= text.length + 2;
  }
  if (shown.length < size) shown.push(`… +${size - shown.length}`);
  return open + shown.join(", ") + close;
}

/** Lists the variables that are new or different. A variable that left its scope is not listed. */
export function findChanges(before: readonly Part[], after: readonly Part[]): Change[] {
  const old = new Map(before);
  // JavaScript's variables hold `undefined` until they are set, again in each turn of a loop.
  const isSet = (value: Value | undefined): boolean => value !== "undefined";
  return after
    .filter(([, value]) => isSet(value))
    .flatMap(([name, value]) =>
      compare(name, isSet(old.get(name)) ? old.get(name) : undefined, value),
    );
}

function compare(name: string, before: Value | undefined, after: Value): Change[] {
  if (before === undefined) return after === "undefined" ? [] : [{ name, after: showValue(after) }];
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  if (typeof before !== "string" && typeof after !== "string") {
    const changes = compareParts(name, before, after);
    if (changes && changes.length <= MOST_CHANGED_PARTS) return changes;
  }
  // If the change lies in a part that is not shown, two equal texts would only confuse.
  const change = { name, before: showValue(before), after: showValue(after) };
  return [change.before === change.after ? { name, after: change.after } : change];
}

/** Lists the parts that changed. Returns undefined if the value changed its type or lost a part. */
function compareParts(name: string, before: Compound, after: Compound): Change[] | undefined {
  if (before.open !== after.open || after.form === "set" || after.size < before.size)
    return undefined;
  const old = new Map(before.parts);
  const isWhole = old.size === before.size;
  const keys = new Set(after.parts.map(([key]) => key));
  if (isWhole && [...old.keys()].some((key) => !keys.has(key))) return undefined;
  // In a large value, a part that was not recorded before may have been there all along.
  const isKnown = (key: string): boolean =>
    isWhole || old.has(key) || (after.form === "list" && Number(key) >= before.size);
  return after.parts
    .filter(([key]) => isKnown(key))
    .flatMap(([key, value]) => compare(namePart(name, after, key), old.get(key), value));
}

function namePart(name: string, { form }: Compound, key: string): string {
  if (form !== "object") return `${name}[${key}]`;
  if (NAME.test(key)) return `${name}.${key}`;
  return /^\d+$/.test(key) ? `${name}[${key}]` : `${name}["${key}"]`;
}

/** Lists the names in a line of code, including the names inside its strings. */
export function findNames(code: string): string[] {
  return code.match(/[\p{L}_$][\p{L}\d_]*/gu) ?? [];
}

/**
 * Returns the last name outside brackets: `health` for `self.health`, and `rooms` for `rooms[2]`.
 */
export function findLastName({ name }: Change): string {
  return findNames(name.replace(/\[.*?\]/g, "")).at(-1) ?? name;
}
