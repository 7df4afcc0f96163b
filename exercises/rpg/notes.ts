import type { Player } from "./player.ts";

/** For `--explain`: the player that an action starts from. */
export function notesOn({ name, level, health, mana }: Player): string[] {
  const pool = mana === undefined ? "no mana pool" : `a pool of ${mana} mana`;
  return [
    `Before this action: level ${level}, health ${health}, ${pool}.`,
    name === undefined ? "The player has no name." : `The player's name is: ${name}`,
  ];
}
