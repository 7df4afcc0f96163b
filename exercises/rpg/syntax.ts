// The lines that the program reads, in all the forms that it accepts.

import { command, commands } from "../shared/commands.ts";
import { checkName, type Field, whole } from "../shared/fields.ts";
import { Line, trim } from "../shared/line.ts";

export type Action =
  { readonly verb: "introduce" | "revive" } | { readonly verb: "castSpell"; readonly cost: number };

export const ACTION = commands<Action>(
  "action",
  {
    introduce: command([], () => ({ verb: "introduce" })),
    revive: command([], () => ({ verb: "revive" })),
    castSpell: command([whole("cost")], (cost) => ({ verb: "castSpell", cost })),
  },
  { cast: "castSpell" },
);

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
