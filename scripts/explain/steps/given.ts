// The lines of a learner's files that the starter gave ready.

import { join } from "node:path";
import { diffArrays } from "diff";
import { readSource } from "../../base/read.ts";
import type { SourceFile } from "../../solution/code.ts";

/** A single line that the starter also has, such as `return 0`, may well be the learner's own. */
const SHORTEST_RUN = 2;

export function findGivenLines({ name, text }: SourceFile, starterFolder?: string): Set<number> {
  const given = new Set<number>();
  if (starterFolder === undefined) return given;
  const split = (source: string): string[] => source.split("\n").map((line) => line.trim());
  let line = 1;
  for (const part of diffArrays(split(readSource(join(starterFolder, name))), split(text))) {
    if (part.removed) continue;
    const isGiven =
      !part.added && part.value.filter((one) => /\w/.test(one)).length >= SHORTEST_RUN;
    for (const one of part.value) {
      if (isGiven && !one.includes("TODO")) given.add(line);
      line++;
    }
  }
  return given;
}
