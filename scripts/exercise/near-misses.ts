// Finds files that look like a case in a layout that we do not know, to offer the flags for it.
// Nothing that is found here is ever run.

import { posix } from "node:path";
import { groupBy } from "../base/lists.ts";

export interface NearMiss {
  readonly input: string;
  /** The values for --input and --expected that would read this case. */
  readonly patterns: Readonly<Record<"input" | "expected", string>>;
  /**
   * Whether this is surely a case: a text file that is named as an input, such as `sum_input.txt`.
   */
  readonly isSure: boolean;
}

const WORD = /(?<![a-z])(?:(?:in|out)(?:puts?)?|ans(?:wers?)?|exp(?:ected)?)(?![a-z])/gi;
const EXTENSION = /\.[^./]*$/;

/**
 * Finds pairs of paths that differ only in their extensions and in words such as `in` and `out`.
 * `inputs` are the paths that are already known to be inputs.
 */
export function findNearMisses(paths: readonly string[], inputs: ReadonlySet<string>): NearMiss[] {
  const rank = (path: string): number => (inputs.has(path) ? -1 : countWords(path, /^(?!in)/i));
  const alike = groupBy(paths, (path) => path.replace(EXTENSION, "").replace(WORD, ""));
  return [...alike.values()].flatMap((files) => {
    const [input, output] = files.toSorted((one, other) => rank(one) - rank(other));
    if (!input || !output || rank(input) === rank(output)) return [];
    const isText = /^(\.(txt|dat|in|\d+))?$/i.test(posix.extname(input));
    const isSure =
      isText && countWords(input, /^in/i) > countWords(output, /^in/i) && rank(output) > 0;
    return { input, patterns: toPatterns(input, output), isSure };
  });
}

function countWords(path: string, kind: RegExp): number {
  return (path.match(WORD) ?? []).filter((word) => kind.test(word)).length;
}

/** Puts a `*` for the case's name in both paths, and drops the folders that they share. */
function toPatterns(input: string, output: string): NearMiss["patterns"] {
  const outputFolders = output.split("/");
  const firstDifference = input.split("/").findIndex((part, at) => part !== outputFolders[at]);
  const stem = posix.basename(input).replace(EXTENSION, "");
  const isSameStem = stem === posix.basename(output).replace(EXTENSION, "");
  const parts = isSameStem
    ? [stem]
    : stem.split(WORD).map((part) => part.replace(/^[-_. ]+|[-_. ]+$/g, ""));
  const name = parts.findLast((part) => /\d/.test(part)) ?? parts.find(Boolean) ?? "";

  function toPattern(path: string): string {
    const folders = path.split("/").slice(firstDifference, -1);
    return [...folders, posix.basename(path).replace(name, "*")].join("/");
  }
  return { input: toPattern(input), expected: toPattern(output) };
}
