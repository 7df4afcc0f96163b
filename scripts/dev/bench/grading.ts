import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../../base/read.ts";
import { quoteForShell } from "../../base/shell.ts";
import { copyAll } from "../../base/write.ts";
import { assembleAnswer, chooseAnswer } from "../../exercise/answer.ts";
import { findExercise } from "../../exercise/find.ts";
import { emptyFolder } from "../package/install.ts";
import { type Figure, memory, ratio } from "./measure.ts";

/** Copies the whole program of a model answer into a folder, and returns the folder. */
export function copyAnswer(exercise: string, language: string, folder = emptyFolder()): string {
  copyAll(assembleAnswer(chooseAnswer(findExercise(exercise), [language])), folder);
  return folder;
}

/**
 * Grades copies of the Python answer. Half of them fail every case, because failures take memory.
 */
async function gradeClass(
  kata: string,
  students: number,
): Promise<{ seconds: number; peak: Figure }> {
  const folder = emptyFolder();
  for (let student = 0; student < students; student++) {
    const main = join(copyAnswer("score", "python", join(folder, `student-${student}`)), "main.py");
    if (student % 2 === 0) writeFileSync(main, `print("wrong")\n${readText(main)}`);
  }
  const script = `${kata} grade score ${quoteForShell(folder)} --out ${quoteForShell(emptyFolder())} --seed 1`;
  const started = performance.now();
  const peak = await memory(`${students} students: memory`, script, 400);
  return { seconds: (performance.now() - started) / 1000, peak };
}

export async function* gradingFigures(kata: string): AsyncGenerator<Figure> {
  const few = await gradeClass(kata, 20);
  const many = await gradeClass(kata, 200);
  yield ratio("200 students / 20", many.seconds, few.seconds, { atMost: 11 });
  yield many.peak;
  const { KATA_BEFORE } = process.env;
  if (!KATA_BEFORE) return;
  const before = await gradeClass(KATA_BEFORE, 200);
  yield ratio("200 students / the last release", many.seconds, before.seconds, { atMost: 0.333 });
}
