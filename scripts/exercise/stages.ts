// Reads `stages.json`, which puts the cases of an exercise in the order in which they are learned.

import { join } from "node:path";
import * as v from "valibot";
import { isFile } from "../base/paths.ts";
import { readJson } from "../base/read.ts";
import { requireShape } from "../base/shape.ts";

/** One heading, or a list of them. */
const HEADINGS = v.pipe(
  v.union([v.string(), v.array(v.string())]),
  v.transform((headings) => [headings].flat()),
);
const STAGE = v.object({
  name: v.string(),
  // Nobody could pass a stage with no case.
  cases: v.pipe(v.array(v.string()), v.nonEmpty()),
  /** What the stage asks for, in a few words. */
  needs: v.optional(v.string()),
  /** What to tell a learner who has just passed it. */
  praise: v.optional(v.string()),
  /**
   * The headings in the task that hold the stage's rules. A value of any other shape is ignored.
   */
  rules: v.fallback(v.optional(HEADINGS), undefined),
});
const COURSE = v.object({
  difficulty: v.fallback(v.optional(v.number()), undefined),
  stages: v.array(STAGE),
});
/**
 * Maps each text of `stages.json` to its translation. A text with no translation stays as it is.
 */
const TRANSLATION = v.record(v.string(), v.nullable(v.string()));
const EXAMPLE = '{ "stages": [{ "name": "Add", "cases": ["two-numbers"] }] }';

export type Stage = Readonly<v.InferOutput<typeof STAGE>>;
export type Course = Readonly<v.InferOutput<typeof COURSE>>;

export const STAGES_FILE = "stages.json";

export function readCourse(folder: string, lang = "en"): Course {
  const file = join(folder, STAGES_FILE);
  const translation = join(folder, `stages.${lang}.json`);
  if (!isFile(file)) return { stages: [] };
  const course = requireShape(COURSE, readJson(file), file, EXAMPLE);
  if (!isFile(translation)) return course;

  const table = new Map(
    Object.entries(requireShape(TRANSLATION, readJson(translation), translation)),
  );
  const translate = (text: string): string => table.get(text) ?? text;
  const stages = course.stages.map(({ name, needs, praise, rules, cases }) => ({
    name: translate(name),
    needs: needs && translate(needs),
    praise: praise && translate(praise),
    rules: rules?.map(translate),
    cases,
  }));
  return { ...course, stages };
}
