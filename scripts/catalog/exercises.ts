import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { HOME } from "../base/home.ts";
import { Refusal } from "../base/refusal.ts";
import { orList, quote } from "../base/text.ts";

/** Where an exercise's parts are. None of its code is loaded to know this. */
export interface Exercise {
  readonly name: string;
  readonly folder: string;
  readonly main: string;
  readonly task: string;
  readonly fixtures: string;
}

/** Every folder of `exercises/` that has a `main.ts`. */
export function allExercises(): Exercise[] {
  return readdirSync(join(HOME, "exercises"))
    .sort()
    .map((name) => {
      const folder = join(HOME, "exercises", name);
      const [main, task] = [join(folder, "main.ts"), join(folder, "README.md")];
      return { name, folder, main, task, fixtures: join(HOME, "fixtures", name) };
    })
    .filter(({ main }) => existsSync(main));
}

export function exerciseNamed(name: string | undefined): Exercise | undefined {
  return allExercises().find((exercise) => exercise.name === name);
}

export function findExercise(name: string, ...advice: string[]): Exercise {
  const exercise = exerciseNamed(name);
  if (exercise) return exercise;
  const names = orList(allExercises().map(({ name }) => name));
  throw new Refusal(`expected an exercise (${names}), got ${quote(name)}`, ...advice);
}

/** The first line of text under the task's title. */
export function summary({ task }: Exercise): string {
  return existsSync(task) ? (/^[^#\s].*/m.exec(readFileSync(task, "utf8"))?.[0] ?? "") : "";
}

/** The folder of each model answer, by its language. TypeScript, which every user can run, is first. */
export function answersOf({ folder }: Exercise): Map<string, string> {
  const answers = join(folder, "answers");
  const languages = existsSync(answers)
    ? readdirSync(answers).filter((name) => name[0] !== ".")
    : [];
  languages.sort((one, other) => Number(other === "typescript") - Number(one === "typescript"));
  return new Map(languages.map((language) => [language, join(answers, language)]));
}
