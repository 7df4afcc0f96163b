// Random games: a set-up, and the turns that a list of tactics chooses in it.

import fc, { type Arbitrary } from "fast-check";
import { fewOrMany } from "../../shared/runner/arbitraries.ts";
import type { Script, Words } from "../../shared/runner/shrinking.ts";
import { ROOMS } from "../cave.ts";
import { LARGEST_SEED, Minstd } from "../random.ts";
import type { Setup } from "../setup.ts";
import { Replay, toHeader } from "./replay.ts";
import { findRoute, TACTICS, type Tactic } from "./tactics.ts";

const { wander, miss, meetBats, meetWumpus, stray, jump, shootFar } = TACTICS;

const seeds = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: LARGEST_SEED }));
const hazardCounts = fc.constantFrom(5, 0, 1, 2, 3, 4, 5);

/** A set-up that names every room. The Wumpus is mostly close to the player. */
const placed: Arbitrary<Required<Setup>> = fc
  .record({
    seed: seeds,
    arrows: fc.constantFrom(1, 2, 2, 3, 5, 99),
    rooms: fc.noBias(fc.shuffledSubarray([...ROOMS], { minLength: ROOMS.length })),
    distance: fc.constantFrom(2, 1, 1, 2, 3, 4, 5),
    pitCount: hazardCounts,
    batCount: hazardCounts,
  })
  .map(({ seed, arrows, rooms: [player = 1, ...others], distance, pitCount, batCount }) => {
    const wumpus = others.find((room) => findRoute(player, room).length === distance);
    if (wumpus === undefined) throw new RangeError(`no room is ${distance} tunnels away`);
    const free = others.filter((room) => room !== wumpus);
    return {
      seed,
      arrows,
      player,
      wumpus,
      pits: free.splice(0, pitCount),
      bats: free.splice(0, batCount),
    };
  });

/** A set-up that leaves some rooms to be drawn. Its lines come in any order. */
const partlyDrawn: Arbitrary<Setup> = placed.chain(({ seed, ...rest }) =>
  fc
    .tuple(fc.shuffledSubarray(Object.entries(rest)), fc.nat(5))
    .map(([lines, at]) => Object.fromEntries(lines.toSpliced(at, 0, ["seed", seed]))),
);

const tactics: Arbitrary<Tactic> = fc.oneof(
  fc.constantFrom<Tactic>(wander, wander, miss, meetBats, stray, shootFar),
  fc.constantFrom<Tactic>(...Object.values(TACTICS)),
);

interface Played extends Script {
  readonly replay: Replay;
}

function playGames(
  setups: Arbitrary<Setup>,
  plans: Arbitrary<readonly Tactic[]>,
): Arbitrary<Played> {
  return fc.tuple(setups, plans, seeds).map(([setup, plan, diceSeed]) => {
    const replay = new Replay(setup);
    const dice = new Minstd(diceSeed);
    const actions: Words[] = [];
    for (const tactic of plan) {
      const wasOver = replay.game.finished;
      const action = tactic(replay.game.cave, dice);
      actions.push(action);
      // One turn after the end is enough to show whether it is read.
      if (wasOver) break;
      replay.take(action);
    }
    return { header: toHeader(setup), actions, replay };
  });
}

/** Plays the plan in cave after cave, until something happens that random games seldom show. */
function playUntil(plan: Tactic[], happened: (replay: Replay) => boolean): Arbitrary<Played> {
  return playGames(placed, fc.constant(plan)).filter(({ replay }) => happened(replay));
}

function said(pattern: RegExp): (replay: Replay) => boolean {
  return ({ messages }) => pattern.test(messages.join(" "));
}

function eatenAmong(hazard: "pits" | "bats"): (replay: Replay) => boolean {
  return ({ game: { cave } }) => cave.player === cave.wumpus && cave[hazard].includes(cave.player);
}

const rareGames = fc.oneof(
  playUntil([miss, meetWumpus], eatenAmong("pits")),
  playUntil([miss, meetWumpus], eatenAmong("bats")),
  playUntil([miss], (replay) => replay.game.arrows === 0 && said(/wanders in/)(replay)),
  playUntil([meetBats], said(/off\. Bats/)),
  playUntil([meetBats], said(/off\. You fall/)),
  playUntil([meetBats], said(/off\. The Wumpus/)),
  playUntil([stray], said(/comes back/)),
  playUntil([jump], said(/hits the Wumpus/)),
);

export const scripts: Arbitrary<Script> = fc.oneof(
  playGames(placed, fewOrMany(tactics)),
  playGames(fc.oneof(placed, partlyDrawn, partlyDrawn), fewOrMany(tactics)),
  rareGames,
);
