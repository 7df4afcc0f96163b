import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Refusal } from "../base/refusal.ts";
import { walk } from "../base/walk.ts";
import { createFiles } from "../base/write.ts";
import type { Exercise } from "../catalog/exercise.ts";
import { exerciseNamed, findExercise } from "../catalog/exercises.ts";
import { showSentences } from "../report/pretty/notes.ts";
import { page } from "../report/view.ts";
import { idOf, languageNamed, languageOf } from "../solutions/languages.ts";
import { findStarted } from "../solutions/manifest.ts";
import { findMain } from "../solutions/sources.ts";
import { answerFolder } from "./names.ts";
import type { Flags } from "./options.ts";
import { print, viewOf } from "./terminal.ts";

export async function answer(words: readonly string[], { save }: Flags): Promise<undefined> {
  const here = findStarted(".");
  // In a started folder, the exercise may be left out.
  const isImplied =
    here && words.length < 2 && !exerciseNamed(words[0]) && (!words[0] || languageNamed(words[0]));
  const [name, language] = isImplied ? [here.exercise, ...words] : words;
  if (name === undefined) throw new Refusal({ kind: "answer-needs-exercise" });
  const folder = chooseAnswer(findExercise(name), language, here?.folder);
  const files = walk(folder).sort();

  if (save !== undefined) {
    createFiles(
      save,
      Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file))])),
    );
    const wrote = files.map((file) => ({ kind: "wrote", path: join(save, file) }) as const);
    print(page(showSentences(wrote, viewOf(process.stdout))));
    return;
  }
  const sources = files.filter(languageOf);
  const heading = (file: string): string =>
    sources.length > 1 ? `// ---- ${basename(file)} ----\n\n` : "";
  print(sources.map((file) => heading(file) + readFileSync(join(folder, file), "utf8")).join("\n"));
}

function chooseAnswer(exercise: Exercise, word: string | undefined, started?: string): string {
  if (word === undefined) return answerFolder(exercise, languagesIn(started));
  const language = languageNamed(word);
  const id = language ? idOf(language) : word;
  const folder = answerFolder(exercise, [id]);
  if (basename(folder) === id) return folder;
  const choices = [...exercise.answers.keys()];
  throw new Refusal({ kind: "no-answer-in", name: exercise.name, choices, word });
}

function languagesIn(folder: string | undefined): string[] {
  try {
    const language = folder && languageOf(findMain(folder));
    return language ? [idOf(language)] : [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}
