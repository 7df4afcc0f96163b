// Finds files that look like a case in a layout that we do not know, to offer the flags for it.
// Nothing that is found here is ever run.

import { posix } from "node:path";
import { groupBy } from "../base/lists.ts";

export interface NearMiss {
  readonly inputs: readonly string[];
  /** The values for --input and --expected that would read them. */
  readonly patterns: Readonly<Record<"input" | "expected", string>>;
}

const WORD = /(?<![a-z])(?:(?:in|out)(?:puts?)?|ans(?:wers?)?|exp(?:ected)?)(?![a-z])/gi;
const EXTENSION = /\.[^./]*$/;

/** An input and its expected output have the same path, but for extensions and such words as `out`. */
export function findNearMisses(paths: readonly string[]): NearMiss[] {
  const alike = groupBy(paths, (path) => path.replace(EXTENSION, "").replace(WORD, ""));
  const pairs = [...alike.values()].flatMap((files) => {
    const [input, output] = files.toSorted(
      (one, other) => countOutWords(one) - countOutWords(other),
    );
    if (!input || !output || countOutWords(input) === countOutWords(output)) return [];
    return { input, patterns: toPatterns(input, output) };
  });
  const layouts = groupBy(pairs, ({ patterns }) => JSON.stringify(patterns));
  return [...layouts.values()].map((own) => ({
    inputs: own.map(({ input }) => input),
    patterns: own[0].patterns,
  }));
}

function countOutWords(path: string): number {
  return (path.match(WORD) ?? []).filter((word) => !/^in/i.test(word)).length;
}

/** Puts a `*` for the longest part of the name that both paths have, and drops their shared folders. */
function toPatterns(input: string, output: string): NearMiss["patterns"] {
  const outputFolders = output.split("/");
  const firstDifference = input.split("/").findIndex((part, at) => part !== outputFolders[at]);
  const stem = posix.basename(input).replace(EXTENSION, "");
  const isSameStem = stem === posix.basename(output).replace(EXTENSION, "");
  const parts = isSameStem ? [stem] : stem.split(WORD);
  const name = parts.reduce((longest, part) => (part.length > longest.length ? part : longest));

  function toPattern(path: string): string {
    const folders = path.split("/").slice(firstDifference, -1);
    return [...folders, posix.basename(path).replace(name, "*")].join("/");
  }
  return { input: toPattern(input), expected: toPattern(output) };
}
