// What the tests of the starters and the model answers share.

import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { walk } from "../../base/walk.ts";
import { assembleAnswer, chooseAnswer } from "../../exercise/answer.ts";
import { findExercise } from "../../exercise/find.ts";
import { chooseSample } from "../../exercise/starter.ts";
import { type Files, folderWith, kata, lastLine, read } from "../testing/helpers.ts";

export type Sources = Record<string, string>;

export const LESSON_LANGUAGES = { score: "dart", rpg: "elm", characters: "go", wumpus: "perl" };
export const APPROACHES = { rpg: "mutable", characters: "table", wumpus: "rooms" };
export type ExerciseName = keyof typeof LESSON_LANGUAGES;
export const EXERCISES = Object.keys(LESSON_LANGUAGES) as ExerciseName[];

export function readSources(folder: string): Sources {
  return Object.fromEntries(walk(folder).map((file) => [file, read(folder, file)]));
}

export function listLanguages(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !name.endsWith(".json"))
    .sort();
}

export function readStarter(exercise: string, language: string): Sources {
  return readSources(join(HOME, "exercises", exercise, "starters", language));
}

/** Reads the whole program of the model answer, or of the approach of this name. */
export function readWholeAnswer(exercise: string, language: string, approach?: string): Sources {
  const answer = chooseAnswer(findExercise(exercise), [language], approach);
  assert.is(answer.language, language);
  return readSources(assembleAnswer(answer));
}

/** Returns the sign that starts a comment in this file's language. */
export function findCommentSign(file: string): string {
  if (extname(file) === ".elm") return "--";
  return /\.(py|pl|pm|rb)$/.test(file) ? "#" : "//";
}

export function started(exercise: string, sources: Sources): string {
  return folderWith({ ...sources, "kata.json": JSON.stringify({ exercise }) });
}

export async function assertPasses(cwd: string, ...flags: string[]): Promise<void> {
  const { all } = await kata(cwd, ["check", ...flags], { all: true });
  assert.match(lastLine(all) ?? "", /^[1-9]\d* passed, 0 failed$/, String(all));
}

/** The first thing to fill in. Python's spelling of it may differ in case and underscores. */
const FIRST_TODO = {
  score: "levelBonus",
  rpg: "introduce",
  characters: "Character.status",
  wumpus: "describe",
};

export async function assertNamesFirstTodo(exercise: ExerciseName, cwd: string): Promise<void> {
  const { stdout } = await kata(cwd, ["check"]);
  const told =
    /^FAIL \S+: wrong-\w+\n {2}The next thing to fill in is (\S+)\. .*\n\n.* at (\S+):(\d+)/;
  const [, name, file = "", line] = told.exec(String(stdout)) ?? [];
  assert.ok(name, String(stdout));
  assert.match(read(cwd, file).split("\n")[Number(line) - 1] ?? "", `TODO: ${name}`);
  assert.not.match(String(stdout), /Begin |crashed/);
  assert.is(name?.replaceAll("_", "").toLowerCase(), FIRST_TODO[exercise].toLowerCase());
}

export async function assertReadsOrdinaryInput(exercise: string, cwd: string): Promise<void> {
  const { input, output } = chooseSample(findExercise(exercise));
  folderWith(makeOrdinaryCases(String(input), String(output)), cwd);
  await assertPasses(cwd, "--fixtures", "ordinary", ".");
}

/** Returns cases that hold this input in the ways that people type it and editors save it. */
function makeOrdinaryCases(input: string, output: string): Files {
  const inputs = {
    crlf: input.replaceAll("\n", "\r\n"),
    "no-last-line-end": input.trimEnd(),
    spaces: `  ${input.replaceAll(" ", " \t ").replaceAll("\n", " \n\t")}`,
    "blank-lines": `\n${input.replaceAll("\n", "\n\n \r\n")}`,
    "many-blank-lines": input.replaceAll("\n", "\n".repeat(4090)),
  };
  return Object.fromEntries(
    Object.entries(inputs).flatMap(([name, text]) => [
      [`ordinary/${name}.in`, text],
      [`ordinary/${name}.out`, output],
    ]),
  );
}
