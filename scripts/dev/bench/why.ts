// How long a learner waits for a line, from the start of `kata why` until it has printed all.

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
  const started = performance.now();
  let printed = Infinity;
  const search = execa(kata, ["why"], options);
  search.stdout.on("data", () => {
    printed = performance.now();
  });
  const { stdout } = await search;
  return stdout.includes(`${name}:${line}\n`) ? printed - started : Infinity;
}

/** Returns each `kata`'s median time to a line, in ms. They take turns, so other load slows them alike. */
export async function raceToLines(
  katas: readonly string[],
  language: string,
  rounds: number,
): Promise<number[]> {
  const lanes = katas.map((kata) => ({ kata, times: MISTAKES.map((): number[] => []) }));
  for (let round = 0; round < rounds; round++)
    for (const [at, mistake] of MISTAKES.entries())
      for (const { kata, times } of lanes)
        times[at]?.push(await timeToLine(kata, language, mistake));
  return lanes.map(({ times }) => median(times.map(median)));
}

export async function* whyFigures(kata: string): AsyncGenerator<Figure> {
  for (const { name, seconds } of LANGUAGES.filter(({ tool }) => findProgram(tool))) {
    const [value = Infinity] = await raceToLines([kata], name.toLowerCase(), 1);
    yield {
      what: `${name}: the median time to a line`,
      value,
      unit: "ms",
      target: { atMost: seconds * 1000 },
    };
  }
}
