import type { Io } from "../shared/io.ts";
import { showDouble } from "./dart.ts";
import type { Tally } from "./score.ts";

const ENGLISH = {
  bonus: (level: number, { bonus, newLevel }: Tally) =>
    `The bonus is level ${level} × 20 = ${bonus}. Then the level becomes ${newLevel}.`,
  division: ({ initialScore, powerUps, remaining }: Tally) =>
    `Whole division of ${initialScore} by 25 gives ${powerUps}. The remainder is ${remaining}.`,
  finalScore: ({ initialScore, bonus, finalScore }: Tally) =>
    `The final score is (${initialScore} + ${bonus} - 15) × 2 = ${finalScore}.`,
  sixthLine: (finalScore: number, shown: string) =>
    `The sixth line is ${finalScore} / 1.5 = ${shown}.`,
};

export type Words = typeof ENGLISH;

/** Shows the calculations with their numbers filled in, for `--explain`. */
export function explainScore(level: number, result: Tally, io: Io): string[] {
  const words = io.translate(ENGLISH);
  return [
    words.bonus(level, result),
    words.division(result),
    words.finalScore(result),
    words.sixthLine(result.finalScore, showDouble(result.adjustedScore)),
  ];
}
