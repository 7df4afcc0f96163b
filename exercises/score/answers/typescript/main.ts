// Works out a game score with arithmetic and assignment operators.

import { readFileSync } from "node:fs";

/** Dart's ~/ operator. It divides and drops the fraction. */
function wholeDivision(a: number, b: number): number {
  return Math.trunc(a / b);
}

/** Dart's % operator. Unlike TypeScript's, it is never negative. */
function modulo(a: number, b: number): number {
  const remainder = a % b;
  return remainder < 0 ? remainder + b : remainder;
}

/** Dart always prints a double with a fraction: 180.0, and not 180. */
function showDouble(value: number): string {
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}

// File 0 is standard input. With no input, use the lesson's own values.
const [firstLine, secondLine] = readFileSync(0, "utf8").split("\n");
let score = firstLine ? Number(firstLine) : 100;
let level = secondLine ? Number(secondLine) : 5;
console.log(`Initial score: ${score}`);

// Work these out first, because the score and the level change below.
const bonus = level * 20;
const powerUps = wholeDivision(score, 25);
const remaining = modulo(score, 25);
console.log(`Level bonus: ${bonus}`);
console.log(`Available power-ups: ${powerUps}`);
console.log(`Remaining points: ${remaining}`);

score += bonus; // Short for: score = score + bonus
level++;
score -= 15;
score *= 2;
console.log(`New level: ${level}`);
console.log(`Score after bonus and penalty: ${showDouble(score / 1.5)}`);
console.log(`Final score with multiplier: ${score}`);
