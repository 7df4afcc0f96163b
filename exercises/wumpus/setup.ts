import { type Cave, createCave } from "./cave.ts";
import { Game } from "./game.ts";
import { Minstd } from "./random.ts";

/** All that decides a game before the first move. */
export interface Setup extends Partial<Cave> {
  readonly seed?: number;
  readonly arrows?: number;
}

/** One generator lays out the cave, and then goes on to decide the game. */
export function createGame(setup: Setup = {}): Game {
  const random = new Minstd(setup.seed ?? 1);
  return new Game(createCave(random, setup), random, setup.arrows);
}
