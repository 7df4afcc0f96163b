// Makes random inputs for `kata compare`. The program itself does not use this file.

import fc, { type Arbitrary } from "fast-check";
import { amount, NUDGE } from "../shared/runner/arbitraries.ts";
import { asInputs } from "../shared/runner/shrinking.ts";

const nearPowerUp = fc.tuple(fc.nat(12), NUDGE).map(([powerUps, nudge]) => 25 * powerUps + nudge);
const score = fc
  .tuple(fc.oneof(amount(15), nearPowerUp), fc.constantFrom(1, -1))
  .map(([size, sign]) => size * sign || 0);
/** A level is low enough for the final score to fit in 32 bits. */
const level = amount(5).map((level) => level % 1_000_000);

export const inputs: Arbitrary<string> = asInputs(
  fc.tuple(score, level).map(([score, level]) => ({ header: [[score], [level]], actions: [] })),
);
