// Values as the lesson writes them, in Elm: printed, and read back.

import { checkName, type Field, whole } from "../shared/fields.ts";
import { Line, trim } from "../shared/line.ts";
import type { Player } from "./player.ts";

export function showString(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}

export function showMaybe<Value>(value: Value | undefined, show: (value: Value) => string): string {
  return value === undefined ? "Nothing" : `Just ${show(value)}`;
}

export function showPlayer(player: Player): string {
  const name = showMaybe(player.name, showString);
  const mana = showMaybe(player.mana, String);
  return `{ name = ${name}, level = ${player.level}, health = ${player.health}, mana = ${mana} }`;
}

const STRING = /^"((?:[^"\\]|\\["\\])*)"$/;

/** The name in `Just "Merlin"`, if the text has exactly that form. */
function unwrapJust(text: string): string | undefined {
  if (!new Line(text).takeIf("just")) return undefined;
  return STRING.exec(trim(text.slice("just".length)))?.[1]?.replace(/\\(.)/g, "$1");
}

export const MAYBE_NAME: Field<string | undefined> = {
  name: "name",
  expected: "name (any text, or Nothing)",
  read(line) {
    const text = line.takeAll();
    if (/^(nothing|-)$/i.test(text)) return undefined;
    return checkName(unwrapJust(text) ?? text);
  },
};

const MANA: Field<number> = {
  ...whole("mana"),
  expected: "mana (a whole number from 0, or Nothing)",
};

export const MAYBE_MANA: Field<number | undefined> = {
  ...MANA,
  read(line) {
    if (line.takeIf("nothing") || line.takeIf("-")) return undefined;
    line.takeIf("just");
    return MANA.read(line);
  },
};
