// Makes random inputs for `kata compare`. The program itself does not use this file.

import fc, { type Arbitrary } from "fast-check";
import {
  amount,
  fewOrMany,
  NAMES,
  repeatActions,
  simplifyName,
} from "../shared/runner/arbitraries.ts";
import { actionCount, asInputs, type Script, type Words } from "../shared/runner/shrinking.ts";

/** Many hits are just large enough to get past the defence, or to take all of the health. */
function actions(type: string, health: number, defense: number): Arbitrary<Words> {
  const stopped = type === "mage" ? Math.floor(defense / 2) : defense;
  const hits = type === "archer" ? amount(4, 8, health) : amount(stopped, stopped + health);
  const abilityWeight = type === "mage" ? 3 : 1;
  return fc.oneof(
    { weight: 3, arbitrary: fc.constant(["status"]) },
    { weight: 2, arbitrary: fc.constant(["attack"]) },
    { weight: 4, arbitrary: hits.map((damage) => ["defend", damage]) },
    { weight: abilityWeight, arbitrary: fc.constant(["useability"]) },
    {
      weight: abilityWeight,
      arbitrary: fc.tuple(
        fc.constant("setability"),
        fc.constantFrom("fire", "ice", "strike"),
        amount(),
      ),
    },
  );
}

const heroes = fc.oneof(
  fc.tuple(fc.constantFrom("warrior", "mage", "archer"), NAMES, amount(), amount(), amount()),
  fc.tuple(fc.constant("mage"), NAMES, amount(), amount(), amount()),
  fc.tuple(
    fc.constantFrom("archer", "warrior"),
    NAMES,
    amount(),
    amount(),
    fc.integer({ min: 9, max: 12 }),
  ),
);

const scripts: Arbitrary<Script> = heroes.chain((hero) => {
  const [type, , health, , defense] = hero;
  const header = hero.map((word) => [word]);
  return fewOrMany(actions(type, health, defense)).map((actions) => ({ header, actions }));
});

export const inputs: Arbitrary<string> = asInputs(scripts, {
  divider: actionCount,
  shortcuts: (script) => simplifyName(script, 1),
});

/** Makes a long input, for timing. The mage has health for millions of hits. */
export function large(actions: number): string {
  const cycle = ["status", "attack", "defend 40", "setability fire 30", "useability"];
  return repeatActions(["mage", "Gandalf", "1000000000", "25", "10"], cycle, actions);
}
