import type { Help } from "../shared/io.ts";

export const help: Help = {
  name: "rpg",
  text: `Introduces a player of a role-playing game, revives them and casts their spells.

Input: five lines, then one action a line.
  name, or Nothing
  level
  health
  mana, or Nothing
  the number of actions

Actions: introduce, revive, castSpell <cost>`,
  example: ["Merlin", "12", "8", "30", "2", "introduce", "castSpell 14"],
};
