// The task is in README.md.
// Replace each TODO with your own code. Do not keep the quotes around a TODO.

import { readNumber } from "./reading.ts";

// With no input, the score is 100 and the level is 5.
let playerScore = readNumber() ?? 100;
const currentLevel = readNumber() ?? 5;
console.log(`Initial score: ${playerScore}`);

const levelBonus = currentLevel * 20;
const divided = String(playerScore / 25);
const powerUps = Number(divided.charAt(0));
let remainingPoints = playerScore % 25;
if (remainingPoints < 0) {
  remainingPoints += 25;
}
const newLevel = currentLevel + 1;

playerScore += levelBonus;
playerScore -= 15;
playerScore *= 2;

console.log(`Level bonus: ${levelBonus}`);
console.log(`Available power-ups: ${powerUps}`);
console.log(`Remaining points: ${remainingPoints}`);
console.log(`New level: ${newLevel}`);
console.log(`Score after bonus and penalty: ${showDouble(playerScore / 1.5)}`);
console.log(`Final score with multiplier: ${playerScore}`);

// Dart always prints a double with a fraction: 180.0, and not 180.
function showDouble(value: number): string {
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}
