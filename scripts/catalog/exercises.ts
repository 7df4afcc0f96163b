import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { orList } from "../../exercises/shared/fields.ts";
import { quote } from "../../exercises/shared/visible.ts";
import { HOME } from "../base/home.ts";
import { Refusal } from "../base/refusal.ts";

export interface Exercise {
  readonly name: string;
  readonly main: string;
  readonly inputs: string;
  readonly task: string;
  readonly fixtures: string;
}

/** Every folder of `exercises/` that has a `main.ts`. */
export function allExercises(): Exercise[] {
  return readdirSync(join(HOME, "exercises"))
    .sort()
    .map((name) => ({
      name,
      main: join(HOME, "exercises", name, "main.ts"),
      inputs: join(HOME, "exercises", name, "inputs.ts"),
      task: join(HOME, "exercises", name, "README.md"),
      fixtures: join(HOME, "fixtures", name),
    }))
    .filter(({ main }) => existsSync(main));
}

export function findExercise(name: string): Exercise {
  const exercises = allExercises();
  const exercise = exercises.find((exercise) => exercise.name === name);
  if (exercise) return exercise;
  const names = orList(exercises.map(({ name }) => name));
  throw new Refusal(`expected an exercise (${names}), got ${quote(name)}`);
}

/** The first line of text under the task's title. */
export function summary({ task }: Exercise): string {
  return existsSync(task) ? (/^[^#\s].*/m.exec(readFileSync(task, "utf8"))?.[0] ?? "") : "";
}
