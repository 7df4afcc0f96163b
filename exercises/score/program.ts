import type { Dialogue, Io, Program } from "../shared/io.ts";
import { showDouble } from "./dart.ts";
import { help } from "./help.ts";
import { notesOn } from "./notes.ts";
import { tally } from "./score.ts";
import { readStart } from "./syntax.ts";

function* run(io: Io): Dialogue {
  const { score, level } = yield* readStart(io);
  const result = tally(score, level);
  io.explain?.(notesOn(level, result, io));

  io.print(`Initial score: ${result.initialScore}`);
  io.print(`Level bonus: ${result.bonus}`);
  io.print(`Available power-ups: ${result.powerUps}`);
  io.print(`Remaining points: ${result.remaining}`);
  io.print(`New level: ${result.newLevel}`);
  io.print(`Score after bonus and penalty: ${showDouble(result.adjustedScore)}`);
  io.print(`Final score with multiplier: ${result.finalScore}`);
}

export const program: Program = { help, run };
