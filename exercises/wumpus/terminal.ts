import type { Dialogue, Io } from "../shared/io.ts";
import { HOW_TO_PLAY } from "./help.ts";
import { play } from "./play.ts";
import { LARGEST_SEED } from "./random.ts";

/** A person gets no set-up, a new cave each time, and a way back to this one. */
export function* playAtTerminal(io: Io, seed: number = freshSeed()): Dialogue {
  io.tell(`HUNT THE WUMPUS\n\n${HOW_TO_PLAY}\n`);
  yield* play(io, { seed });
  io.tell(`To play this cave again, add --seed ${seed}`);
}

function freshSeed(): number {
  return 1 + Math.floor(Math.random() * LARGEST_SEED);
}
