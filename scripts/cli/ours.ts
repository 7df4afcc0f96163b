// `list` and `run` often need only our own exercises. They must start fast, so this file imports
// little.

import { isExerciseFolder, readSummary } from "../exercise/exercise.ts";
import {
  listBuiltInExercises,
  listBuiltInNames,
  runExerciseProgram,
} from "../exercise/exercises.ts";
import { joinLines } from "../report/view.ts";
import { getWords } from "./lang.ts";
import type { Flags } from "./options.ts";
import { print } from "./terminal.ts";

export async function list(): Promise<undefined> {
  const exercises = listBuiltInExercises();
  const width = Math.max(...exercises.map(({ name }) => name.length));
  const { lang } = getWords();
  print(joinLines(exercises.map((one) => `${one.name.padEnd(width)}  ${readSummary(one, lang)}`)));
}

/**
 * Runs `kata run`. If the words name only one of our exercises and its flags, that program runs in
 * this very process.
 */
export async function run(words: readonly string[], flags: Flags): Promise<number | undefined> {
  const [name = "", ...args] = words;
  const isOurs = listBuiltInNames().includes(name) && !isExerciseFolder(name);
  const isAlone = (args[0]?.startsWith("-") ?? true) && !flags.case && !args.includes("--case");
  if (isOurs && isAlone) {
    await runExerciseProgram(name, args, getWords().lang);
    return undefined;
  }
  const { run: buildAndRun } = await import("./run.ts");
  return buildAndRun(words, flags);
}
