// The two lines that may hold `Nothing`, in all the forms that the program accepts.

import { checkName, type Field, Line, trim, whole } from "../shared/fields.ts";

const STRING = /^"((?:[^"\\]|\\["\\])*)"$/;

/** Returns the name in `Just "Merlin"`, or undefined unless the text has exactly that form. */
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
