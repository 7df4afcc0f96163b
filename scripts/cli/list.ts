import { allExercises, summary } from "../catalog/exercises.ts";
import { print } from "./terminal.ts";

export function list(): void {
  const exercises = allExercises();
  const width = Math.max(...exercises.map(({ name }) => name.length));
  print(
    exercises.map((exercise) => `${exercise.name.padEnd(width)}  ${summary(exercise)}\n`).join(""),
  );
}
