// What only a person at a terminal gets: a new cave each time, and the seed to play it again.

import type { Cave } from "./cave.ts";
import type { Game } from "./game.ts";
import { HOW_TO_PLAY_AT_TERMINAL } from "./help.ts";
import { LARGEST_SEED } from "./random.ts";

export const WELCOME = `HUNT THE WUMPUS\n\n${HOW_TO_PLAY_AT_TERMINAL}\n`;

export function chooseSeed(): number {
  return 1 + Math.floor(Math.random() * LARGEST_SEED);
}

/** A person who leaves an unfinished game may come back to it, so its cave stays secret. */
export function describeEnding(game: Game, seed: number): string {
  const again = `To play this cave again, add --seed ${seed}`;
  return game.finished ? `${reveal(game.cave)}\n${again}` : again;
}

function reveal({ player, wumpus, pits, bats }: Cave): string {
  const list = (rooms: readonly number[]): string => rooms.toSorted((a, b) => a - b).join(" and ");
  return `
At the end, you were in room ${player} and the Wumpus was in room ${wumpus}.
The pits were in rooms ${list(pits)}, and the bats in rooms ${list(bats)}.`;
}
