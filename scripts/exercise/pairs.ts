// Reads a folder's paths by each layout, and joins each input to its expected outputs.

import { groupBy } from "../base/lists.ts";
import { EXTRA, type Layout, swapInForOut } from "./layouts.ts";
import { type Match, matchPattern } from "./pattern.ts";

/** A file, as one layout reads it. */
export interface Reading extends Match {
  readonly layout: Layout;
  readonly isInput: boolean;
}

export interface Pair {
  readonly input: Reading;
  readonly output: Reading;
  /** Other files whose names also make them the expected output of this input. */
  readonly spares: readonly Reading[];
}

/**
 * Whether the file is named as an answer. An answer wins over an `out` file, which a program may
 * have left there.
 */
export function isAnswer({ spelling }: Match): boolean {
  return /ans|exp/i.test(spelling);
}

/**
 * Returns the meanings of a path in this layout. If the path fits both of the layout's patterns,
 * the longer pattern wins. If they are equally long, the path has both meanings.
 */
export function readPath(path: string, layout: Layout): Reading[] {
  // Most layouts do not fit, and a folder may have thousands of files.
  if (!layout.input.regex.test(path) && !layout.expected.regex.test(path)) return [];
  const readings = [layout.input, layout.expected].flatMap((pattern) => {
    const match = matchPattern(pattern, path);
    // A file such as `sum.code` fits the pattern `*`, but it is not an input.
    if (!match || (EXTRA.test(path) && !EXTRA.test(match.spelling))) return [];
    return { ...match, layout, isInput: pattern === layout.input };
  });
  const longest = Math.max(...readings.map(({ spelling }) => spelling.length));
  return readings.filter(({ spelling }) => spelling.length === longest);
}

/** Returns every pair that any layout finds. A file that is in several pairs is ambiguous. */
export function findPairs(readings: readonly Reading[], layouts: readonly Layout[]): Pair[] {
  const pairs = layouts.flatMap((layout) => {
    const own = readings.filter((reading) => reading.layout === layout);
    const cases = groupBy(own, ({ above, below, name }) => [above, below, name].join("\0"));
    return [...cases.values()].flatMap(pairUp);
  });
  // Two layouts may find the same pair, as `--input in` and the usual layout do.
  const byPaths = pairs.map((pair) => [`${pair.input.path}\0${pair.output.path}`, pair] as const);
  return [...new Map(byPaths).values()];
}

/**
 * Pairs files that share a case's name. They may be several cases, as `in1.txt` and `input1.txt`
 * are.
 */
function pairUp(files: readonly Reading[]): Pair[] {
  const inputs = files.filter(({ isInput }) => isInput);
  const outputs = files.filter(({ isInput }) => !isInput);
  const isTwin = (input: Reading, output: Reading): boolean =>
    swapInForOut(input.spelling) === output.spelling;

  return inputs.flatMap((input) => {
    const others = inputs.filter((other) => other !== input);
    const free = outputs.filter((output) => !others.some((other) => isTwin(other, output)));
    const twins = free.filter((output) => isTwin(input, output));
    const [output, ...spares] = new Set([...free.filter(isAnswer), ...twins, ...free]);
    return output ? { input, output, spares } : [];
  });
}
