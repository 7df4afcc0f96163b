// `set/` holds 24 wrong solutions that no small edit mends. A model wrote and labelled them,
// without seeing the steps. Do not tune on them: once the steps are changed to suit this set, its
// figure no longer says anything.

import { join } from "node:path";
import * as v from "valibot";
import { readJson } from "../../base/read.ts";
import { readSources, readStarter, type Sources } from "../toolchains/starters.ts";

const SET = join(import.meta.dirname, "set");

const LABEL = v.object({
  name: v.string(),
  exercise: v.string(),
  language: v.string(),
  file: v.string(),
  /** The first line and the last line of the mistake. */
  lines: v.tuple([v.number(), v.number()]),
});

export type Label = v.InferOutput<typeof LABEL>;

export function readLabels(): Label[] {
  return v.parse(v.array(LABEL), readJson(join(SET, "labels.json")));
}

/**
 * Returns the whole program.
 * Its folder in `set/` has only the files that differ from the starter.
 */
export function readBlindSolution({ name, exercise, language }: Label): Sources {
  return { ...readStarter(exercise, language), ...readSources(join(SET, name)) };
}
