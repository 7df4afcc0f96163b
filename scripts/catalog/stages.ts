import { join } from "node:path";
import { isFile } from "../base/paths.ts";
import { readJson } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import type { Case } from "./cases.ts";
import { allExercises, type Exercise } from "./exercises.ts";

export interface Stage {
  readonly name: string;
  readonly cases: readonly string[];
  /** What it asks for, in a few words. */
  readonly needs?: string;
  /** What to tell a learner who has just passed it. */
  readonly praise?: string;
}

/** What `stages.json` holds. */
interface Course {
  readonly difficulty?: number;
  readonly stages: readonly Stage[];
}

const fileOf = ({ fixtures }: Exercise): string => join(fixtures, "stages.json");

export function courseOf(exercise: Exercise): Course {
  const file = fileOf(exercise);
  if (!isFile(file)) return { stages: [] };
  const course = readJson(file) as Course | null;
  const isStage = (stage: Stage | null): boolean =>
    typeof stage?.name === "string" && Array.isArray(stage.cases);
  if (Array.isArray(course?.stages) && course.stages.every(isStage)) return course;
  throw new Refusal(`${file}: expected { "stages": [{ "name": "…", "cases": ["…"] }] }`);
}

/** The cases in the order of the stages. Those that are in no stage come last. */
export function inStageOrder(cases: readonly Case[], exercise: Exercise): Case[] {
  const left = new Map(cases.map((testCase) => [testCase.name, testCase]));
  const staged = courseOf(exercise).stages.flatMap((stage, at) =>
    stage.cases.map((name) => {
      const testCase = left.get(name);
      if (!testCase)
        throw new Refusal(
          `${fileOf(exercise)} lists ${name}, which is no case, or is listed twice`,
        );
      left.delete(name);
      return { ...testCase, stage: at + 1 };
    }),
  );
  return [...staged, ...left.values()];
}

export function easiestFirst(): Exercise[] {
  const difficulty = (exercise: Exercise): number => courseOf(exercise).difficulty ?? 1000;
  return allExercises().sort((one, other) => difficulty(one) - difficulty(other));
}
