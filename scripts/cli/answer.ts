import { join } from "node:path";
import { Refusal } from "../base/refusal.ts";
import { createFiles } from "../base/write.ts";
import type { Exercise } from "../exercise/exercise.ts";
import { answerFolder, exerciseAround, exerciseAt, findExercise } from "../exercise/find.ts";
import { filesToHandOut, partsOfAnswer, requireOutsideCases } from "../exercise/starter.ts";
import type { Message } from "../messages/message.ts";
import { showSentences } from "../report/pretty/parts.ts";
import { page } from "../report/view.ts";
import { findSource } from "../solution/entry.ts";
import { idOf, languageNamed, languageOf } from "../solution/languages.ts";
import { findStarted } from "../solution/manifest.ts";
import { spoken } from "./lang.ts";
import type { Flags } from "./options.ts";
import { complain, print, viewOf } from "./terminal.ts";

export async function answer(words: readonly string[], { save }: Flags): Promise<undefined> {
  // In a started folder, or the exercise's own, the exercise may be left out.
  const [first, second] = words;
  const isImplied = !first || (!second && languageNamed(first) && !exerciseAt(first));
  const around = isImplied ? exerciseAround(".") : undefined;
  if (!around && first === undefined) throw new Refusal({ kind: "answer-needs-exercise" });
  const exercise = around ?? findExercise(first ?? "");
  const folder = chooseAnswer(exercise, around ? first : second, findStarted(".")?.folder);

  if (save !== undefined) {
    const files = filesToHandOut(folder, spoken().lang);
    requireOutsideCases(save, exercise);
    createFiles(save, Object.fromEntries(files));
    const wrote = [...files.keys()].map(
      (name): Message => ({ kind: "wrote", path: join(save, name) }),
    );
    print(page(showSentences(wrote, viewOf(process.stdout))));
    return;
  }
  const { written, given } = partsOfAnswer(exercise, folder, spoken().lang);
  const heading = (name: string): string => (written.length > 1 ? `// ---- ${name} ----\n\n` : "");
  print(written.map(({ name, text }) => heading(name) + text).join("\n"));
  // Standard output holds only code, so that it can be sent to a file.
  if (given.length > 0) complain([{ kind: "answer-leaves-out", names: given }]);
}

function chooseAnswer(exercise: Exercise, word: string | undefined, started?: string): string {
  if (word === undefined) return answerFolder(exercise, languagesIn(started));
  const language = languageNamed(word);
  const id = language ? idOf(language) : word;
  const folder = answerFolder(exercise, [id]);
  if (exercise.answers.has(id)) return folder;
  const choices = [...exercise.answers.keys()];
  throw new Refusal({ kind: "no-answer-in", name: exercise.name, choices, word });
}

function languagesIn(folder: string | undefined): string[] {
  try {
    const language = folder && languageOf(findSource(folder).main);
    return language ? [idOf(language)] : [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}
