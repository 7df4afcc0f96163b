// What the program reads: two numbers, on two lines or on one, or else nothing.

import { type Field, LARGEST, whole } from "../shared/fields.ts";
import type { Dialogue, Io } from "../shared/io.ts";

interface Start {
  readonly score: number;
  readonly level: number;
}

const LESSON: Start = { score: 100, level: 5 };
const SCORE = whole("starting score", -LARGEST);
const LEVEL = whole("level");
const FIRST_LINE: Field<{ score: number; level?: number }> = {
  ...SCORE,
  read: (line) => ({ score: SCORE.read(line), level: line.hasMore ? LEVEL.read(line) : undefined }),
};

/** The lesson reads nothing, so a terminal or an empty input means the lesson's own numbers. */
export function* readStart(io: Io): Dialogue<Start> {
  if (io.atTerminal) return LESSON;
  const first = (yield* io.askIfAny(FIRST_LINE))?.value;
  if (!first) return LESSON;
  const level = first.level ?? (yield* io.ask(LEVEL));
  yield* io.expectEnd();
  return { score: first.score, level };
}
