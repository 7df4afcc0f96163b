import { type Field, LARGEST, whole } from "../shared/fields.ts";
import type { Dialogue, Io, Program } from "../shared/io.ts";
import { showDouble } from "./dart.ts";
import { help } from "./help.ts";
import { tally } from "./score.ts";

type Start = [score: number, level: number];

const LESSON: Start = [100, 5];
const SCORE = whole("starting score", -LARGEST);
const LEVEL = whole("level");
const FIRST_LINE: Field<[number, number | undefined]> = {
  ...SCORE,
  read: (line) => [SCORE.read(line), line.hasMore ? LEVEL.read(line) : undefined],
};

function* readStart(io: Io): Dialogue<Start> {
  const firstLine = yield* io.askIfAny(FIRST_LINE);
  if (!firstLine) return LESSON;
  const [score, levelBeside] = firstLine.value;
  const level = levelBeside ?? (yield* io.ask(LEVEL));
  yield* io.expectEnd();
  return [score, level];
}

function* run(io: Io): Dialogue {
  const [score, level] = io.atTerminal ? LESSON : yield* readStart(io);
  const result = tally(score, level);
  io.print(`Initial score: ${result.initialScore}`);
  io.print(`Level bonus: ${result.bonus}`);
  io.print(`Available power-ups: ${result.powerUps}`);
  io.print(`Remaining points: ${result.remaining}`);
  io.print(`New level: ${result.newLevel}`);
  io.print(`Score after bonus and penalty: ${showDouble(result.adjustedScore)}`);
  io.print(`Final score with multiplier: ${result.finalScore}`);
}

export const program: Program = { help, run };
