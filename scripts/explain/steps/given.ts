// Finds the lines of a learner's file that came from the starter.

import { join } from "node:path";
import { diffArrays } from "diff";
import { readSource } from "../../base/read.ts";
import type { SourceFile } from "../../solution/code.ts";

/** A single line that the starter also has, such as `return 0`, may well be the learner's own. */
const FEWEST_LINES = 2;

/**
 * Returns the numbers of the lines that are still as the starter has them, apart from its TODOs.
 */
export function findGivenLines({ name, text }: SourceFile, starterFolder?: string): Set<number> {
  const given = new Set<number>();
  if (starterFolder === undefined) return given;
  const split = (source: string): string[] => source.split("\n").map((line) => line.trim());
  let line = 1;
  for (const part of diffArrays(split(readSource(join(starterFolder, name))), split(text))) {
    if (part.removed) continue;
    const linesWithWords = part.value.filter((code) => /\w/.test(code));
    const isGiven = !part.added && linesWithWords.length >= FEWEST_LINES;
    for (const code of part.value) {
      if (isGiven && !code.includes("TODO")) given.add(line);
      line++;
    }
  }
  return given;
}
