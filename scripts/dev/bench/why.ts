// How long a learner waits for a line, from the start of `kata why` to its end.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { median } from "../../base/lists.ts";
import { assembleAnswer, chooseAnswer } from "../../exercise/answer.ts";
import { findExercise } from "../../exercise/find.ts";
import { findProgram } from "../../process/find-program.ts";
import { emptyFolder } from "../package/install.ts";
import { ENVIRONMENT, type Figure } from "./measure.ts";

interface Mistake {
  readonly right: RegExp;
  readonly wrong: string;
}

/** Mistakes in the model answer of `characters`, one of each kind. Each fits all three languages. */
const MISTAKES: readonly Mistake[] = [
  { right: /(evasion) > 10/i, wrong: "$1 >= 10" },
  { right: /(intelligence) \* 2/i, wrong: "$1 + 2" },
  { right: /(agility) \+ 5/i, wrong: "$1 + 3" },
  { right: /return taken/, wrong: "return damage" },
  { right: /Casts ice shard/, wrong: "Casts ice-shard" },
  { right: /damage - (\w+\.armor)/i, wrong: "$1 - damage" },
  { right: /(?:Math\.)?max\(0, (.*taken)\)/, wrong: "$1" },
];

const LANGUAGES = [
  { name: "Python", tool: "python3", seconds: 5 },
  { name: "TypeScript", tool: "node", seconds: 5 },
  { name: "Go", tool: "go", seconds: 20 },
];

/** A search that does not name the mistake's line counts as endless. */
async function timeToLine(kata: string, language: string, mistake: Mistake): Promise<number> {
  const { right, wrong } = mistake;
  const cwd = emptyFolder();
  const answer = assembleAnswer(chooseAnswer(findExercise("characters"), [language]));
  cpSync(answer, cwd, { recursive: true });
  writeFileSync(join(cwd, "kata.json"), '{ "exercise": "characters" }');
  const read = (name: string): string => readFileSync(join(cwd, name), "utf8");
  const name = readdirSync(cwd).find((name) => right.test(read(name)));
  if (!name) throw new Error(`expected ${right} in the answer in ${language}`);
  const line =
    read(name)
      .split("\n")
      .findIndex((text) => right.test(text)) + 1;
  // Each text is new, so that no compiler's cache has seen it.
  const comment = `${language === "python" ? "#" : "//"} ${Math.random()}\n`;
  writeFileSync(join(cwd, name), read(name).replace(right, wrong) + comment);
  const options = { cwd, env: ENVIRONMENT, extendEnv: false, reject: false };
  const { stdout, durationMs } = await execa(kata, ["why"], options);
  return stdout.includes(`${name}:${line}\n`) ? durationMs : Infinity;
}

/** The time to the line of each mistake, in ms. */
export async function timeToLines(kata: string, language: string): Promise<number[]> {
  const times: number[] = [];
  for (const mistake of MISTAKES) times.push(await timeToLine(kata, language, mistake));
  return times;
}

export async function* whyFigures(kata: string): AsyncGenerator<Figure> {
  for (const { name, seconds } of LANGUAGES.filter(({ tool }) => findProgram(tool))) {
    const times = await timeToLines(kata, name.toLowerCase());
    yield {
      what: `${name}: the median time to a line`,
      value: median(times),
      unit: "ms",
      target: { atMost: seconds * 1000 },
      from: times.map((ms) => (ms / 1000).toFixed(1)).join(" "),
    };
  }
}
