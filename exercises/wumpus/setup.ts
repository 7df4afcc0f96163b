import { type Cave, createCave } from "./cave.ts";
import { Game } from "./game.ts";
import { Minstd, type Random } from "./random.ts";

/** All that decides a game before the first move. */
export interface Setup extends Partial<Cave> {
  readonly seed?: number;
  readonly arrows?: number;
}

export const DEFAULT_SEED = 1;

/** One generator lays out the cave, and then goes on to decide the game. */
export function createGame(
  setup: Setup = {},
  random: Random = new Minstd(setup.seed ?? DEFAULT_SEED),
): Game {
  return new Game(createCave(random, setup), random, setup.arrows);
}
