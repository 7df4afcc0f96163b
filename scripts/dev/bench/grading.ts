import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HOME } from "../../base/home.ts";
import { readText } from "../../base/read.ts";
import { shellWord } from "../../base/shell.ts";
import { findSource } from "../../solution/entry.ts";
import { emptyFolder } from "../package/install.ts";
import { type Figure, memory, ratio } from "./measure.ts";

const ANSWER = join(HOME, "exercises", "score", "answers", "python");

export async function* gradingFigures(kata: string): AsyncGenerator<Figure> {
  /** Grades copies of the Python answer. Every other one fails every case, since failures take memory. */
  async function halfWrong(students: number): Promise<[seconds: number, memory: Figure]> {
    const folder = emptyFolder();
    for (let student = 0; student < students; student++) {
      const own = join(folder, `student-${student}`);
      cpSync(ANSWER, own, { recursive: true });
      if (student % 2 === 0)
        writeFileSync(findSource(own).main, `print("wrong")\n${readText(findSource(own).main)}`);
    }
    const script = `${kata} grade score ${shellWord(folder)} --out ${shellWord(emptyFolder())} --runs 4 --seed 1`;
    const started = performance.now();
    const figure = await memory(`${students} students: memory`, script, 400);
    return [(performance.now() - started) / 1000, figure];
  }
  const [[few], [many, peak]] = [await halfWrong(20), await halfWrong(200)];
  yield ratio("200 students / 20", many, few, { atMost: 11 });
  yield peak;
}
