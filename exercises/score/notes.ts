import { showDouble } from "./dart.ts";
import type { Tally } from "./score.ts";

/** For `--explain`: the calculations, with their numbers filled in. */
export function notesOn(level: number, result: Tally): string[] {
  const { initialScore, bonus, powerUps, remaining, adjustedScore, finalScore } = result;
  return [
    `The bonus is level ${level} × 20 = ${bonus}. Then the level becomes ${result.newLevel}.`,
    `Whole division of ${initialScore} by 25 gives ${powerUps}. The remainder is ${remaining}.`,
    `The final score is (${initialScore} + ${bonus} - 15) × 2 = ${finalScore}.`,
    `The sixth line is ${finalScore} / 1.5 = ${showDouble(adjustedScore)}.`,
  ];
}
