import { modulo, wholeDivision } from "./dart.ts";

export interface Tally {
  readonly initialScore: number;
  readonly bonus: number;
  readonly powerUps: number;
  readonly remaining: number;
  readonly newLevel: number;
  /** The lesson labels this "after bonus and penalty", but takes it from the final score. */
  readonly adjustedScore: number;
  readonly finalScore: number;
}

const BONUS_PER_LEVEL = 20;
const POWER_UP_COST = 25;
const PENALTY = 15;
const MULTIPLIER = 2;
const ADJUSTMENT = 1.5;

export function tally(initialScore: number, level: number): Tally {
  let score = initialScore;
  const bonus = level * BONUS_PER_LEVEL;
  const powerUps = wholeDivision(score, POWER_UP_COST);
  const remaining = modulo(score, POWER_UP_COST);
  score += bonus;
  const newLevel = level + 1;
  score -= PENALTY;
  score *= MULTIPLIER;
  const adjustedScore = score / ADJUSTMENT;
  return { initialScore, bonus, powerUps, remaining, newLevel, adjustedScore, finalScore: score };
}
