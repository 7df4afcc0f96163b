// Whether two numbers are near each other, as they are written, and not as doubles round them.

import { createRequire } from "node:module";
import type { Decimal } from "decimal.js";

/** A number matches if it is within either margin. */
export interface Margins {
  readonly absolute?: number;
  /** A part of the expected number. */
  readonly relative?: number;
}

/** A longer word matches only itself. */
export const LONGEST_NUMBER = 1000;

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?0*\d{1,15})?$/i;
let Exact: typeof Decimal | undefined;

export function isNear(wanted: string, found: string, margins: Margins): boolean {
  if (!NUMBER.test(wanted) || !NUMBER.test(found)) return false;
  const { absolute = 0, relative = 0 } = margins;
  const expected = Number(wanted);
  const actual = Number(found);
  const allowed = Math.max(absolute, relative * Math.abs(expected));
  const excess = Math.abs(expected - actual) - allowed;
  // Doubles decide nearly every pair: all but those within their own rounding of the margin.
  const rounding = (Math.abs(expected) + Math.abs(actual) + allowed) * 1e-14 + 1e-290;
  if (Math.abs(excess) > rounding) return excess < 0;

  // The margin fits in these digits, so a difference that is rounded up stays on its side of it.
  Exact ??= (createRequire(import.meta.url)("decimal.js") as typeof Decimal).clone({
    precision: LONGEST_NUMBER + 20,
    rounding: 0,
  });
  const difference = new Exact(wanted).minus(found).abs();
  return difference.lte(absolute) || difference.lte(new Exact(wanted).abs().times(relative));
}

/** Languages spell these in their own ways: `NaN` and `-nan`, `inf` and `+Infinity`. */
export function isSameNonNumber(wanted: string, found: string): boolean {
  return [/^[+-]?nan$/i, /^\+?inf(inity)?$/i, /^-inf(inity)?$/i].some(
    (spelling) => spelling.test(wanted) && spelling.test(found),
  );
}
