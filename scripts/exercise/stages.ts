import { join } from "node:path";
import * as v from "valibot";
import { isFile } from "../base/paths.ts";
import { readJson } from "../base/read.ts";
import { shaped } from "../base/shape.ts";

const STAGE = v.object({
  name: v.string(),
  // Nobody could pass a stage with no case.
  cases: v.pipe(v.array(v.string()), v.nonEmpty()),
  /** What it asks for, in a few words. */
  needs: v.optional(v.string()),
  /** What to tell a learner who has just passed it. */
  praise: v.optional(v.string()),
});
const COURSE = v.object({
  difficulty: v.fallback(v.optional(v.number()), undefined),
  stages: v.array(STAGE),
});
/** Each text of `stages.json`, and its translation. A text that is not there stays as it is. */
const TRANSLATION = v.record(v.string(), v.nullable(v.string()));
const EXAMPLE = '{ "stages": [{ "name": "Add", "cases": ["two-numbers"] }] }';

export type Stage = Readonly<v.InferOutput<typeof STAGE>>;
export type Course = Readonly<v.InferOutput<typeof COURSE>>;

export const STAGES_FILE = "stages.json";

export function readCourse(folder: string, lang = "en"): Course {
  const [file, other] = [join(folder, STAGES_FILE), join(folder, `stages.${lang}.json`)];
  if (!isFile(file)) return { stages: [] };
  const course = shaped(COURSE, readJson(file), file, EXAMPLE);
  if (!isFile(other)) return course;

  const table = new Map(Object.entries(shaped(TRANSLATION, readJson(other), other)));
  const say = (text: string): string => table.get(text) ?? text;
  const stages = course.stages.map(({ name, needs, praise, cases }) => ({
    name: say(name),
    needs: needs && say(needs),
    praise: praise && say(praise),
    cases,
  }));
  return { ...course, stages };
}
