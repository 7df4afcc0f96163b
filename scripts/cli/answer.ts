import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Refusal } from "../base/refusal.ts";
import { orList, quote, visible } from "../base/text.ts";
import { walk } from "../base/walk.ts";
import { createFiles } from "../base/write.ts";
import { answersOf, type Exercise, exerciseNamed, findExercise } from "../catalog/exercises.ts";
import { page } from "../report/view.ts";
import { idOf, languageNamed, languageOf } from "../solutions/languages.ts";
import { findStarted } from "../solutions/manifest.ts";
import { findMain } from "../solutions/sources.ts";
import { answerFolder } from "./solutions.ts";
import { print } from "./terminal.ts";

export function answer(words: readonly string[], save?: string): void {
  const here = findStarted(".");
  // In a started folder, the exercise may be left out.
  const isImplied =
    here && words.length < 2 && !exerciseNamed(words[0]) && (!words[0] || languageNamed(words[0]));
  const [name, language] = isImplied ? [here.exercise, ...words] : words;
  if (name === undefined)
    throw new Refusal(
      "go into a folder that kata start made, or name an exercise, as in: kata answer score",
    );
  const folder = chooseAnswer(findExercise(name), language, here?.folder);
  const files = walk(folder).sort();

  if (save !== undefined) {
    createFiles(
      save,
      Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file))])),
    );
    print(page(files.map((file) => `Wrote ${visible(join(save, file))}`)));
    return;
  }
  const sources = files.filter(languageOf);
  const heading = (file: string): string =>
    sources.length > 1 ? `// ---- ${basename(file)} ----\n\n` : "";
  print(sources.map((file) => heading(file) + readFileSync(join(folder, file), "utf8")).join("\n"));
}

function chooseAnswer(exercise: Exercise, word: string | undefined, started?: string): string {
  if (word === undefined) return answerFolder(exercise, [languageIn(started)]);
  const language = languageNamed(word);
  const id = language ? idOf(language) : word;
  const folder = answerFolder(exercise, [id]);
  if (basename(folder) === id) return folder;
  const known = orList([...answersOf(exercise).keys()]);
  throw new Refusal(`${exercise.name} has an answer in ${known}, but not in ${quote(word)}`);
}

function languageIn(folder: string | undefined): string | undefined {
  try {
    const language = folder && languageOf(findMain(folder));
    return language ? idOf(language) : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
