import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../../base/read.ts";
import { quoteForShell } from "../../base/shell.ts";
import { copyAll } from "../../base/write.ts";
import { assembleAnswer, chooseAnswer } from "../../exercise/answer.ts";
import { findExercise } from "../../exercise/find.ts";
import { emptyFolder } from "../package/install.ts";
import { type Figure, memory, race, ratio } from "./measure.ts";

/** Copies the whole program of a model answer into a folder, and returns the folder. */
export function copyAnswer(exercise: string, language: string, folder = emptyFolder()): string {
  copyAll(assembleAnswer(chooseAnswer(findExercise(exercise), [language])), folder);
  return folder;
}

/**
 * Makes a class from copies of the Python answer, and returns a function that gives the script to
 * grade it. Half of the students fail every case, because failures take memory.
 */
function writeClass(students: number): (kata: string) => string {
  const folder = emptyFolder();
  for (let student = 0; student < students; student++) {
    const main = join(copyAnswer("score", "python", join(folder, `student-${student}`)), "main.py");
    if (student % 2 === 0) writeFileSync(main, `print("wrong")\n${readText(main)}`);
  }
  const out = `"$(mktemp -d ${quoteForShell(emptyFolder())}/XXXXXX)"`;
  return (kata) => `${kata} grade score ${quoteForShell(folder)} --out ${out} --seed 1`;
}

export async function* gradingFigures(kata: string): AsyncGenerator<Figure> {
  const { KATA_BEFORE } = process.env;
  const gradeMany = writeClass(200);
  const time = await race(3, {
    few: writeClass(20)(kata),
    many: gradeMany(kata),
    before: KATA_BEFORE ? gradeMany(KATA_BEFORE) : "true",
  });
  yield ratio("200 students / 20", time.many, time.few, { atMost: 11 });
  if (KATA_BEFORE)
    yield ratio("200 students / the last release", time.many, time.before, { atMost: 0.333 });
  yield await memory("200 students: memory", gradeMany(kata), 400);
}
