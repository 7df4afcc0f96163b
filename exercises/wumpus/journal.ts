import { type Cave, type Hazard, nearby } from "./cave.ts";

/** What the player has learnt. The map is drawn from this alone, so it can give nothing away. */
export class Journal {
  here: number | undefined;
  /** The rooms that the player has been in, each with the warnings of the last visit. */
  readonly warnings = new Map<number, Hazard[]>();
  /** The rooms where the player has walked into bats. */
  readonly roosts = new Set<number>();

  noteRoom(cave: Cave): void {
    this.here = cave.player;
    this.warnings.set(cave.player, nearby(cave));
  }

  /** The player learns of bats only by walking into their room, and not by being dropped there. */
  noteEntry(cave: Cave, room: number): void {
    if (cave.bats.includes(room)) this.roosts.add(room);
  }
}
