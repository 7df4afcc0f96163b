import { join } from "node:path";
import { Refusal } from "../base/refusal.ts";
import { createFiles } from "../base/write.ts";
import {
  type Answer,
  chooseAnswer,
  chooseAnswers,
  listAnswers,
  listFilesToSave,
  readAnswer,
} from "../exercise/answer.ts";
import type { Exercise } from "../exercise/exercise.ts";
import { findExercise, findExerciseAround, findExerciseAt } from "../exercise/find.ts";
import { requireOutsideCases } from "../exercise/starter.ts";
import type { Message } from "../messages/message.ts";
import { showSentences } from "../report/pretty/parts.ts";
import { joinLines } from "../report/view.ts";
import { findSource } from "../solution/entry.ts";
import { findLanguage, findLanguageByName, getLanguageId } from "../solution/languages.ts";
import { findStarted } from "../solution/manifest.ts";
import { getWords } from "./lang.ts";
import type { Flags } from "./options.ts";
import { complain, createView, print } from "./terminal.ts";

/** Runs `kata answer`, which prints or saves a model answer. */
export async function answer(words: readonly string[], flags: Flags): Promise<undefined> {
  const { exercise, language } = readWords(words);
  const chosen =
    language === undefined
      ? chooseAnswer(exercise, findLearnersLanguage(), flags.approach)
      : requireAnswerIn(language, exercise, flags.approach);
  if (flags.save === undefined) printAnswer(chosen, exercise);
  else saveAnswer(chosen, exercise, flags.save);
}

/**
 * Reads the exercise and the language. In a started folder or an exercise's folder, the exercise's
 * name may be left out.
 */
function readWords([first, second]: readonly string[]): { exercise: Exercise; language?: string } {
  const isImplied = !first || (!second && findLanguageByName(first) && !findExerciseAt(first));
  const around = isImplied ? findExerciseAround(".") : undefined;
  if (around) return { exercise: around, language: first };
  if (first === undefined) throw new Refusal({ kind: "answer-needs-exercise" });
  return { exercise: findExercise(first), language: second };
}

/**
 * Returns the language of the started folder that we are in. The list has one name, or is empty.
 */
function findLearnersLanguage(): string[] {
  const folder = findStarted(".")?.folder;
  try {
    const language = folder && findLanguage(findSource(folder).main);
    return language ? [getLanguageId(language)] : [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function requireAnswerIn(word: string, exercise: Exercise, approach?: string): Answer {
  const language = findLanguageByName(word);
  const id = language ? getLanguageId(language) : word;
  const chosen = chooseAnswer(exercise, [id], approach);
  if (chosen.language === id) return chosen;
  const choices = listAnswers(exercise)
    .filter((version) => version.approach === approach)
    .map((version) => version.language);
  throw new Refusal(
    approach === undefined
      ? { kind: "no-answer-in", name: exercise.name, choices, word }
      : { kind: "no-approach-in", name: approach, choices, word },
  );
}

/**
 * Prints the code on standard output and the notes on standard error, so the code can go to a file.
 */
function printAnswer(chosen: Answer, exercise: Exercise): void {
  const { written, given } = readAnswer(chosen, getWords().lang);
  const heading = (name: string): string => (written.length > 1 ? `// ---- ${name} ----\n\n` : "");
  print(written.map(({ name, text }) => heading(name) + text).join("\n"));

  const notes: Message[] = [];
  const others = chooseAnswers(exercise, []).flatMap(({ approach }) => approach ?? []);
  if (given.length > 0)
    notes.push({ kind: "answer-leaves-out", names: given.map(({ name }) => name) });
  if (chosen.approach === undefined && others.length > 0)
    notes.push({ kind: "other-approaches", choices: others.map((name) => `--approach ${name}`) });
  if (notes.length > 0) complain(notes);
}

function saveAnswer(chosen: Answer, exercise: Exercise, folder: string): void {
  const files = listFilesToSave(chosen, getWords().lang);
  requireOutsideCases(folder, exercise);
  createFiles(folder, Object.fromEntries(files));
  const wrote = [...files.keys()].map(
    (name): Message => ({ kind: "wrote", path: join(folder, name) }),
  );
  print(joinLines(showSentences(wrote, createView(process.stdout))));
}
