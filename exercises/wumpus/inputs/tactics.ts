import type { Words } from "../../shared/runner/shrinking.ts";
import { type Cave, exits, ROOMS } from "../cave.ts";
import { LONGEST_PATH } from "../game.ts";
import { pickOne, type Random } from "../random.ts";

/** A way to choose a turn, for a player who can see the whole cave. */
export type Tactic = (cave: Cave, dice: Random) => Words;

/** Finds a shortest way between two rooms. The list leaves out the room that it starts from. */
export function findRoute(from: number, to: number): number[] {
  const routes = new Map<number, number[]>([[from, []]]);
  for (const [room, way] of routes) {
    for (const next of exits(room)) if (!routes.has(next)) routes.set(next, [...way, next]);
  }
  return routes.get(to) ?? [];
}

function chooseExit(room: number, avoid: readonly number[], dice: Random): number {
  const open = exits(room).filter((exit) => !avoid.includes(exit));
  return pickOne(open.length > 0 ? open : exits(room), dice);
}

/** Chooses a path through real tunnels that never turns straight back. */
function chooseFlight(from: number, length: number, dice: Random): number[] {
  const rooms = [from];
  for (let room = from; rooms.length <= length; rooms.push(room)) {
    room = chooseExit(room, rooms.slice(-2), dice);
  }
  return rooms.slice(1);
}

function moveToward(player: number, goal: number | undefined, dice: Random): Words {
  return ["move", findRoute(player, goal ?? player)[0] ?? chooseExit(player, [], dice)];
}

const anyRoom = (dice: Random): number => pickOne([...ROOMS, 0, 21, 99], dice);
const anyLength = (dice: Random): number => 1 + dice.pick(LONGEST_PATH);

export const TACTICS = {
  wander: ({ player, wumpus, pits }, dice) => ["move", chooseExit(player, [wumpus, ...pits], dice)],
  blunder: ({ player }, dice) => ["move", chooseExit(player, [], dice)],
  meetWumpus: ({ player, wumpus }, dice) => moveToward(player, wumpus, dice),
  meetBats: ({ player, bats }, dice) =>
    moveToward(player, bats.find((room) => exits(player).includes(room)) ?? bats[0], dice),
  moveAnywhere: (_cave, dice) => ["move", anyRoom(dice)],
  aim: ({ player, wumpus }) => ["shoot", ...findRoute(player, wumpus)],
  miss: ({ player, wumpus }, dice) => ["shoot", chooseExit(player, [wumpus], dice)],
  shootFar: ({ player }, dice) => ["shoot", ...chooseFlight(player, anyLength(dice), dice)],
  shootAnywhere: (_cave, dice) => [
    "shoot",
    ...Array.from({ length: anyLength(dice) }, () => anyRoom(dice)),
  ],
  stray({ player }, dice) {
    const path = chooseFlight(player, 2 + dice.pick(LONGEST_PATH - 1), dice);
    return ["shoot", ...path.with(1 + dice.pick(path.length - 1), anyRoom(dice))];
  },
  /** The path jumps to any room, and goes on from there. The arrow itself cannot jump. */
  jump({ player }, dice) {
    const far = pickOne(ROOMS, dice);
    return [
      "shoot",
      chooseExit(player, [], dice),
      far,
      ...chooseFlight(far, 1 + dice.pick(3), dice),
    ];
  },
  turnBack({ player }, dice) {
    const path = chooseFlight(player, 1 + dice.pick(LONGEST_PATH - 1), dice);
    return ["shoot", ...path, path.at(-2) ?? player];
  },
  refusedTwice: ({ player }, dice) => ["shoot", anyRoom(dice), player],
  circle({ player }, dice) {
    for (;;) {
      const path = chooseFlight(player, LONGEST_PATH, dice);
      if (path.at(-1) === player) return ["shoot", ...path];
    }
  },
  look: () => ["look"],
  quit: () => ["quit"],
} satisfies Record<string, Tactic>;
