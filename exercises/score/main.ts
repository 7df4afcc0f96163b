// Reads a starting score and a level, and prints seven lines about them. The rules are in score.ts.

import { LARGEST, whole } from "../shared/fields.ts";
import type { Io } from "../shared/io.ts";
import { run } from "../shared/run.ts";
import { showDouble } from "./dart.ts";
import { explainScore } from "./notes.ts";
import { tally } from "./score.ts";

async function main(io: Io): Promise<void> {
  // The lesson reads nothing. So its own numbers are used at a terminal, and for an empty input.
  let score = 100;
  let level = 5;
  if (!io.atTerminal && (await io.hasMore())) {
    score = await io.askWord(whole("starting score", -LARGEST));
    level = await io.ask(whole("level"));
    await io.expectEnd();
  }

  const result = tally(score, level);
  io.explain?.(explainScore(level, result, io)); // Only with --explain.

  io.print(`Initial score: ${result.initialScore}`);
  io.print(`Level bonus: ${result.bonus}`);
  io.print(`Available power-ups: ${result.powerUps}`);
  io.print(`Remaining points: ${result.remaining}`);
  io.print(`New level: ${result.newLevel}`);
  io.print(`Score after bonus and penalty: ${showDouble(result.adjustedScore)}`);
  io.print(`Final score with multiplier: ${result.finalScore}`);
}

// Starts the program. The rest is what --help shows.
run(main, {
  name: "score",
  text: `Works out a game score from a starting score and a level.

Input: two whole numbers, on two lines or on one. The score may be negative.
With no input, or at a terminal, they are 100 and 5.`,
  example: ["50", "5"],
});
