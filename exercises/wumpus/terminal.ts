import type { Dialogue, Io } from "../shared/io.ts";
import type { Cave } from "./cave.ts";
import { HOW_TO_PLAY_AT_TERMINAL } from "./help.ts";
import { play } from "./play.ts";
import { LARGEST_SEED } from "./random.ts";

/** A person gets no set-up, a new cave each time, and a way back to this one. */
export function* playAtTerminal(io: Io, seed: number = freshSeed()): Dialogue {
  io.tell(`HUNT THE WUMPUS\n\n${HOW_TO_PLAY_AT_TERMINAL}\n`);
  const game = yield* play(io, { seed });
  // A person who leaves an unfinished game may come back to it, so its cave stays secret.
  if (game.finished) io.tell(reveal(game.cave));
  io.tell(`To play this cave again, add --seed ${seed}`);
}

function reveal({ player, wumpus, pits, bats }: Cave): string {
  const list = (rooms: readonly number[]): string => rooms.toSorted((a, b) => a - b).join(" and ");
  return `
At the end, you were in room ${player} and the Wumpus was in room ${wumpus}.
The pits were in rooms ${list(pits)}, and the bats in rooms ${list(bats)}.`;
}

function freshSeed(): number {
  return 1 + Math.floor(Math.random() * LARGEST_SEED);
}
