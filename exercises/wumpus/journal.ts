import { type Cave, type Hazard, nearby } from "./cave.ts";

/** What the player has learnt. The map is drawn from this alone, so it can give nothing away. */
export class Journal {
  here: number | undefined;
  /** The rooms stood in, each with the warnings last met there. */
  readonly warnings = new Map<number, Hazard[]>();
  readonly roosts = new Set<number>();

  noteRoom(cave: Cave): void {
    this.here = cave.player;
    this.warnings.set(cave.player, nearby(cave));
  }

  /** You learn of the bats that you walk into, but not of any that they hand you on to. */
  noteEntry(cave: Cave, room: number): void {
    if (cave.bats.includes(room)) this.roosts.add(room);
  }
}
