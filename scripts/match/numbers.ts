// Decides whether two numbers are near each other. Their written digits count, without rounding.

import { createRequire } from "node:module";
import type { Decimal } from "decimal.js";

/** A number matches if it is within either margin. */
export interface Margins {
  readonly absolute?: number;
  /** This margin is a fraction of the expected number. */
  readonly relative?: number;
}

/** A word with more bytes than this is not read as a number, and must match exactly. */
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
  // Doubles are enough, unless the difference is so near the margin that their rounding matters.
  const rounding = (Math.abs(expected) + Math.abs(actual) + allowed) * 1e-14 + 1e-290;
  if (Math.abs(excess) > rounding) return excess < 0;

  Exact ??= loadExactDecimal();
  const difference = new Exact(wanted).minus(found).abs();
  return difference.lte(absolute) || difference.lte(new Exact(wanted).abs().times(relative));
}

/** Loads decimal.js on first use, because few runs need the library. */
function loadExactDecimal(): typeof Decimal {
  const library: typeof Decimal = createRequire(import.meta.url)("decimal.js");
  // The margin fits in these digits, so rounding a difference up never moves it across the margin.
  return library.clone({ precision: LONGEST_NUMBER + 20, rounding: library.ROUND_UP });
}

/**
 * Whether both words mean NaN, or the same infinity.
 * Each language has its own spelling of those.
 */
export function isSameNonNumber(wanted: string, found: string): boolean {
  return [/^[+-]?nan$/i, /^\+?inf(inity)?$/i, /^-inf(inity)?$/i].some(
    (spelling) => spelling.test(wanted) && spelling.test(found),
  );
}
