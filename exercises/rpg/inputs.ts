// Makes random inputs for `kata compare`. The program itself does not use this file.

import fc, { type Arbitrary } from "fast-check";
import {
  amount,
  fewOrMany,
  NAMES,
  NUDGE,
  repeatActions,
  simplifyName,
} from "../shared/runner/arbitraries.ts";
import { actionCount, asInputs, type Script, type Words } from "../shared/runner/shrinking.ts";
import { castSpell, type Player, revive } from "./player.ts";

const players: Arbitrary<Player> = fc.record({
  name: fc.option(NAMES, { nil: undefined, freq: 4 }),
  level: fc.oneof(fc.constantFrom(10, 9, 10, 11), amount(10)),
  health: fc.oneof(fc.constant(0), fc.nat(1), amount(100), amount()),
  mana: fc.option(amount(100), { nil: undefined, freq: 3 }),
});

/** Chooses an action that suits the player, such as a spell that costs all of their mana. */
type Move = (player: Player) => Words;

const moves: Arbitrary<Move> = fc.oneof(
  fc.constant(() => ["introduce"]),
  fc.constant(() => ["revive"]),
  amount().map((cost) => () => ["castSpell", cost]),
  NUDGE.map((nudge) => ({ mana, health }: Player) => [
    "castSpell",
    Math.max(0, (mana ?? health) + nudge),
  ]),
);

function play(start: Player, moves: readonly Move[]): Script {
  let player = start;
  const actions = moves.map((move) => {
    const action = move(player);
    player = applyAction(player, action);
    return action;
  });
  return { header: toHeader(start), actions };
}

function applyAction(player: Player, [verb, cost]: Words): Player {
  if (verb === "castSpell") return castSpell(Number(cost), player)[0];
  return verb === "revive" ? (revive(player) ?? player) : player;
}

function toHeader({ name, level, health, mana }: Player): Words[] {
  return [[name ?? "Nothing"], [level], [health], [mana ?? "Nothing"]];
}

function parseHeader(header: readonly Words[]): Player {
  const [name, level, health, mana] = header
    .flat()
    .map((word) => (word === "Nothing" ? undefined : word));
  return { name, level, health, mana } as Player;
}

/** Drops the first actions, and starts with the player that those actions would have left. */
function* findShortcuts(script: Script): Generator<Script> {
  const { header, actions } = script;
  for (let done = actions.length - 1; done > 0; done--) {
    const player = actions.slice(0, done).reduce(applyAction, parseHeader(header));
    yield { header: toHeader(player), actions: actions.slice(done) };
  }
  yield* simplifyName(script, 0);
}

export const inputs: Arbitrary<string> = asInputs(
  fc.tuple(players, fewOrMany(moves)).map(([player, moves]) => play(player, moves)),
  { divider: actionCount, shortcuts: findShortcuts },
);

/** Makes a long input, for timing. The player has mana for millions of spells. */
export function large(actions: number): string {
  const cycle = ["introduce", "castSpell 14", "revive", "castSpell 3"];
  return repeatActions(["Merlin", "12", "8", "1000000000"], cycle, actions);
}
