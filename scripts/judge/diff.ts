import { diffArrays } from "diff";
import { codeOf, visible } from "../../exercises/shared/visible.ts";
import { countLineEnds, head, lineStart, linesFrom } from "./excerpt.ts";
import { commonPrefix, type Marked, markLine } from "./mark.ts";

export interface DiffLine extends Marked {
  readonly number: number;
}

/** A line that both have, one that either or both have differently, or lines left out. */
export type Row =
  | { readonly same: DiffLine }
  | { readonly expected?: DiffLine; readonly actual?: DiffLine }
  | "gap";

export interface Diff {
  readonly rows: readonly Row[];
  /** Where the two first part, in words that tell any look-alikes apart. */
  readonly firstDifference: string;
}

interface Pair {
  readonly same: boolean;
  readonly expected?: Buffer;
  readonly actual?: Buffer;
}

/** Only this many lines around the first difference are aligned, so size costs nothing. */
const WINDOW = 100;
const CONTEXT = 2;
const MOST_CHANGES = 6;

/** The two must differ. */
export function diff(expected: Buffer, actual: Buffer): Diff {
  const at = commonPrefix(expected, actual);
  const start = lineStart(expected, at, CONTEXT);
  const linesAbove = countLineEnds(expected.subarray(0, start));
  const windows = [linesFrom(expected, start, WINDOW), linesFrom(actual, start, WINDOW)] as const;
  const isCut = windows.some((lines) => lines.length === WINDOW);
  // Near a cut, a line may seem to have no partner only because its partner lies beyond it.
  const pairs = align(...windows).slice(0, isCut ? WINDOW / 2 : undefined);

  const rows: Row[] = start > 0 ? ["gap"] : [];
  const numbers = { expected: linesAbove, actual: linesAbove };
  let changes = 0;
  for (const [index, pair] of pairs.entries()) {
    if (pair.expected) numbers.expected++;
    if (pair.actual) numbers.actual++;
    const around = pairs.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1);
    if (changes < MOST_CHANGES && around.some(({ same }) => !same)) rows.push(toRow(pair, numbers));
    else if (rows.at(-1) !== "gap") rows.push("gap");
    if (!pair.same) changes++;
  }
  if (isCut && rows.at(-1) !== "gap") rows.push("gap");
  return { rows, firstDifference: locate(expected, actual, at) };
}

/** Lines that were replaced stand side by side with their replacements. */
function align(expected: Buffer[], actual: Buffer[]): Pair[] {
  const pairs: Pair[] = [];
  let [removed, added]: [Buffer[], Buffer[]] = [[], []];
  function pairUp(): void {
    while (removed.length + added.length > 0) {
      pairs.push({ same: false, expected: removed.shift(), actual: added.shift() });
    }
  }
  for (const part of diffArrays(expected, actual, { comparator: (a, b) => a.equals(b) })) {
    if (part.removed) removed = part.value;
    else if (part.added) added = part.value;
    else {
      pairUp();
      pairs.push(...part.value.map((line) => ({ same: true, expected: line, actual: line })));
    }
  }
  pairUp();
  return pairs;
}

function toRow(
  { same, expected, actual }: Pair,
  numbers: Record<"expected" | "actual", number>,
): Row {
  if (same && actual) return { same: { number: numbers.actual, ...markLine(actual, actual) } };
  return {
    expected: expected && { number: numbers.expected, ...markLine(expected, actual) },
    actual: actual && { number: numbers.actual, ...markLine(actual, expected) },
  };
}

function locate(expected: Buffer, actual: Buffer, at: number): string {
  const start = lineStart(expected, at);
  const line = countLineEnds(expected.subarray(0, start)) + 1;
  const column = expected.toString("utf8", start, at).replace(/[\udc00-\udfff]/g, "").length + 1;
  const [wanted, found] = [expected, actual].map((bytes) => nameOfFirst(bytes.subarray(at)));
  return `line ${line}, column ${column}: expected ${wanted}, got ${found}`;
}

function nameOfFirst(bytes: Buffer): string {
  const [character] = head(bytes, 1);
  if (character === undefined) return "the end of the output";
  if (character === "\n") return "a line end";
  if (character === '"') return "a double quote";
  if (character === " ") return "a space";
  if (visible(character) !== character) return visible(character);
  return /[!-~]/.test(character) ? `"${character}"` : `"${character}" (${codeOf(character)})`;
}
