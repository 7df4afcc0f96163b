import type { Help } from "../shared/io.ts";

export const help: Help = {
  name: "score",
  text: `Works out a game score from a starting score and a level.

Input: two whole numbers, on two lines or on one. The score may be negative.
With no input, or at a terminal, they are 100 and 5.`,
  example: ["50", "5"],
};
