import type { Io } from "../shared/io.ts";
import type { Player } from "./player.ts";

const ENGLISH = {
  withPool: ({ level, health, mana }: Player) =>
    `Before this action: level ${level}, health ${health}, a pool of ${mana} mana.`,
  withoutPool: ({ level, health }: Player) =>
    `Before this action: level ${level}, health ${health}, no mana pool.`,
  named: (name: string) => [`The player's name is: ${name}`],
  nameless: ["The player has no name."],
};

export type Words = typeof ENGLISH;

/** Describes the player that an action starts from, for `--explain`. */
export function explainPlayer(player: Player, io: Io): string[] {
  const words = io.translate(ENGLISH);
  return [
    player.mana === undefined ? words.withoutPool(player) : words.withPool(player),
    ...(player.name === undefined ? words.nameless : words.named(player.name)),
  ];
}
