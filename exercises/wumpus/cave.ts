import { pickOne, type Random } from "./random.ts";

/** Who and what is in which room. */
export interface Cave {
  readonly player: number;
  readonly wumpus: number;
  readonly pits: readonly number[];
  readonly bats: readonly number[];
}

export type Hazard = "wumpus" | "pit" | "bats";

// biome-ignore format: five rooms a row
const TUNNELS: Record<number, readonly number[]> = {
   1: [2, 5, 8],     2: [1, 3, 10],    3: [2, 4, 12],    4: [3, 5, 14],    5: [1, 4, 6],
   6: [5, 7, 15],    7: [6, 8, 17],    8: [1, 7, 9],     9: [8, 10, 18],  10: [2, 9, 11],
  11: [10, 12, 19], 12: [3, 11, 13],  13: [12, 14, 20], 14: [4, 13, 15],  15: [6, 14, 16],
  16: [15, 17, 20], 17: [7, 16, 18],  18: [9, 17, 19],  19: [11, 18, 20], 20: [13, 16, 19],
};

/** The corners of a dodecahedron. */
export const ROOMS: readonly number[] = Object.keys(TUNNELS).map(Number);

/** Returns the rooms that are one tunnel away, smallest first. */
export function exits(room: number): readonly number[] {
  return TUNNELS[room] ?? [];
}

/** Returns the hazards that are one tunnel away from the player, each kind once. */
export function nearby(cave: Cave): Hazard[] {
  const isNear = (room: number): boolean => exits(cave.player).includes(room);
  const hazards: Hazard[] = [];
  if (isNear(cave.wumpus)) hazards.push("wumpus");
  if (cave.pits.some(isNear)) hazards.push("pit");
  if (cave.bats.some(isNear)) hazards.push("bats");
  return hazards;
}

/** Keeps what is given, and draws the rest from the rooms that are still free. */
export function createCave(random: Random, given: Partial<Cave> = {}): Cave {
  const taken = namedRooms(given);
  if (ROOMS.filter((room) => taken.includes(room)).length < taken.length) {
    throw new RangeError(`expected different rooms from 1 to 20, got ${taken.join(" ")}`);
  }

  function draw(): number {
    const free = ROOMS.filter((room) => !taken.includes(room));
    if (free.length === 0) throw new RangeError("expected a free room, got a full cave");
    const room = pickOne(free, random);
    taken.push(room);
    return room;
  }

  return {
    wumpus: given.wumpus ?? draw(),
    pits: [...(given.pits ?? [draw(), draw()])],
    bats: [...(given.bats ?? [draw(), draw()])],
    player: given.player ?? draw(),
  };
}

export function namedRooms({ player, wumpus, pits, bats }: Partial<Cave>): number[] {
  return [player, wumpus, pits, bats].flat().filter((room) => room !== undefined);
}
