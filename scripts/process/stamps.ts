// Tells whether a run has changed any of a worker's files and folders.

import { lstatSync, type Stats, utimesSync } from "node:fs";
import { STAMP_FIELDS } from "../base/paths.ts";
import { tryOrUndefined } from "../base/refusal.ts";

/** A folder's time is set back, so that a change shows even on a disk with a coarse clock. */
const LONG_AGO = new Date("2000-01-01");

export class Stamps {
  readonly #stamps = new Map<string, Stats | undefined>();

  /** Sets the modification time of the file or folder, and records its stamp. */
  add(path: string, time: Date = LONG_AGO): void {
    utimesSync(path, time, time);
    this.#stamps.set(path, readOwnStats(path));
  }

  delete(path: string): void {
    this.#stamps.delete(path);
  }

  isUnchanged(): boolean {
    for (const [path, before] of this.#stamps)
      if (!areSame(before, readOwnStats(path))) return false;
    return true;
  }
}

/** A link is not followed, since a program may have made it. */
function readOwnStats(path: string): Stats | undefined {
  return tryOrUndefined(() => lstatSync(path));
}

function areSame(one: Stats | undefined, other: Stats | undefined): boolean {
  return STAMP_FIELDS.every((field) => one?.[field] === other?.[field]);
}
