import type { Dialogue, Flags, Io, Program } from "../shared/io.ts";
import { help } from "./help.ts";
import { play } from "./play.ts";
import { readSetup, SEED } from "./syntax.ts";
import { playAtTerminal } from "./terminal.ts";

function* run(io: Io, { seed }: Flags): Dialogue {
  if (io.atTerminal) return yield* playAtTerminal(io, seed);
  const [setup, firstTurn] = yield* readSetup(io);
  yield* play(io, { seed, ...setup }, firstTurn);
}

export const program: Program = { help, flags: { seed: SEED }, run };
