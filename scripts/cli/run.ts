import { findExercise } from "../catalog/exercises.ts";

/** Becomes the exercise's program, which then sets the exit status. */
export async function run(name: string, args: readonly string[]): Promise<void> {
  process.argv = [process.execPath, findExercise(name).main, ...args];
  await import(`../../exercises/${name}/main.ts`);
}
