import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { Refusal } from "../base/refusal.ts";
import { createFiles } from "../base/write.ts";
import { chooseTask, type Exercise } from "../exercise/exercise.ts";
import { findExercise, getExerciseArgument } from "../exercise/find.ts";
import {
  chooseSample,
  loadStarter,
  requireOutsideCases,
  type Starter,
} from "../exercise/starter.ts";
import { ENGLISH } from "../messages/en/index.ts";
import type { Message } from "../messages/message.ts";
import { renderTaskPage } from "../report/html/markdown.tsx";
import { showOffers, showSentences } from "../report/pretty/parts.ts";
import { joinLines } from "../report/view.ts";
import { findOwnProgram } from "../solution/entry.ts";
import type { Language } from "../solution/language.ts";
import { findLanguageByName, getLanguageId, LANGUAGES } from "../solution/languages.ts";
import { formatManifest, MANIFEST } from "../solution/manifest.ts";
import { findToolchainProblem } from "../solution/toolchain.ts";
import { getWords } from "./lang.ts";
import { offer, toFolderWord } from "./offers.ts";
import type { Flags } from "./options.ts";
import { complain, createView, print } from "./terminal.ts";

interface NewFile {
  readonly name: string;
  /** The sentence that tells the learner what the file is for. */
  readonly kind: Extract<Message["kind"], `wrote-${string}`>;
  readonly content: string | Buffer;
}

/** Runs `kata start`, which writes a folder with the task and a starter program. */
export async function start(names: readonly string[], flags: Flags): Promise<undefined> {
  const [name = "", word = ""] = names;
  const exercise = findExercise(name);
  const language = findLanguageByName(word);
  if (!language?.starter)
    throw new Refusal({ kind: "no-such-language", choices: LANGUAGES.map(getLanguageId), word });
  const folder = names[2] ?? `${exercise.name}-${word.toLowerCase()}`;
  requireOutsideCases(folder, exercise);
  const { lang } = getWords();

  const existing = findOwnProgram(folder, language);
  const starterExercise = flags.plain ? undefined : exercise;
  const starter = existing ? undefined : loadStarter(starterExercise, language, lang);
  // If the learner has a README already, the task gets another name.
  const task = existing && existsSync(join(folder, "README.md")) ? "task.md" : "README.md";
  const isLangChosen = flags.lang !== undefined || lang !== ENGLISH.lang;
  const manifest = formatManifest({
    ...starter?.manifest,
    exercise: getExerciseArgument(exercise, folder),
    lang: isLangChosen ? lang : undefined,
  });
  const files: NewFile[] = [
    ...listTaskFiles(exercise, task),
    ...(starter ? listStarterFiles(exercise, starter, language) : []),
    { name: MANIFEST, kind: "wrote-manifest", content: manifest },
  ];
  createFiles(folder, Object.fromEntries(files.map(({ name, content }) => [name, content])));

  const view = createView(process.stdout);
  const wrote = files.map(({ name, kind }) => ({ kind, path: join(folder, name) }));
  const next: Message = starter
    ? { kind: "go-into", folder, names: starter.toFill }
    : { kind: "adopted", file: join(folder, existing ?? "") };
  const folderWords = resolve(folder) === process.cwd() ? [] : [toFolderWord(folder)];
  const offers = [
    offer({ kind: "offer-check" }, "check", ...folderWords),
    offer({ kind: "offer-open" }, "open", ...folderWords),
  ];
  // Most terminals cannot lay out right-to-left text, and every browser can.
  if (view.words.dir === "rtl") offers.reverse();
  print(joinLines([...showSentences([...wrote, "", next], view), ...showOffers(offers, view)]));

  // A starter that brings its own command may need other tools than the language's.
  const problem = starter?.manifest.command
    ? undefined
    : await findToolchainProblem(language, folder);
  if (problem) complain(problem.reasons);
}

function listTaskFiles(exercise: Exercise, file: string): NewFile[] {
  const { text, lang, file: source } = chooseTask(exercise, getWords().lang);
  const words = lang === getWords().lang ? getWords() : ENGLISH;
  return [
    { name: file, kind: words === getWords() ? "wrote-task" : "wrote-english-task", content: text },
    {
      name: "task.html",
      kind: "wrote-task-page",
      content: renderTaskPage(text, exercise.name, words, source),
    },
  ];
}

function listStarterFiles(
  exercise: Exercise,
  { files, toFill }: Starter,
  language: Language,
): NewFile[] {
  const { input, output } = chooseSample(exercise);
  const program = [...files].map(([name, content]): NewFile => {
    if (language.editorFiles?.includes(name)) return { name, kind: "wrote-for-editor", content };
    return { name, kind: toFill.includes(name) ? "wrote-solution" : "wrote-given", content };
  });
  return [
    ...program,
    { name: "input.txt", kind: "wrote-input", content: input },
    { name: "expected.txt", kind: "wrote-expected", content: output },
  ];
}
