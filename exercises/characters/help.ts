import type { Help } from "../shared/io.ts";

export const help: Help = {
  name: "characters",
  text: `Makes a game character attack, defend and use abilities.

Input: six lines, then one action a line.
  warrior, mage or archer
  name
  health
  strength, intelligence or agility
  armor, magic resist or evasion
  the number of actions

Actions: status, attack, defend <damage>,
and for a mage, setability fire|ice|strike <power> and useability`,
  example: ["warrior", "Thorin", "100", "15", "8", "2", "defend 20", "status"],
};
