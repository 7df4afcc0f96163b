import { readFileSync } from "node:fs";
import { join } from "node:path";
import { HOME } from "../base/home.ts";
import { Refusal } from "../base/refusal.ts";
import { createFiles } from "../base/write.ts";
import { findExercise } from "../catalog/exercises.ts";
import { sampleOf } from "../catalog/sample.ts";
import type { Message } from "../messages/message.ts";
import { showOffers, showSentences } from "../report/pretty/notes.ts";
import { logIn, page } from "../report/view.ts";
import { idOf, LANGUAGES, languageNamed } from "../solutions/languages.ts";
import { MANIFEST } from "../solutions/manifest.ts";
import { folderWord } from "./names.ts";
import { offer } from "./offers.ts";
import type { Flags } from "./options.ts";
import { print, spoken } from "./terminal.ts";

type Wrote = Extract<Message["kind"], `wrote-${string}`>;

export async function start(names: readonly string[], { lang }: Flags): Promise<undefined> {
  const [name = "", word = "", folder = `${name}-${word.toLowerCase()}`] = names;
  const exercise = findExercise(name);
  const starter = languageNamed(word)?.starter;
  if (!starter) throw new Refusal({ kind: "no-such-language", choices: LANGUAGES.map(idOf), word });
  const translation = exercise.tasks.get(lang ?? languageOfLocale());
  const task = readFileSync(translation ?? exercise.tasks.get("en") ?? "README.md");
  const { input, output } = sampleOf(exercise);
  const files: [name: string, what: Wrote, content: string | Buffer][] = [
    ["README.md", lang && !translation ? "wrote-english-task" : "wrote-task", task],
    [
      starter,
      "wrote-solution",
      readFileSync(join(HOME, "scripts", "starters", idOf(languageNamed(word) as never), starter)),
    ],
    ["input.txt", "wrote-input", input],
    ["expected.txt", "wrote-expected", output],
    [MANIFEST, "wrote-manifest", `{ "exercise": ${JSON.stringify(name)} }\n`],
  ];

  createFiles(folder, Object.fromEntries(files.map(([name, , content]) => [name, content])));
  const log = logIn(spoken());
  const wrote = files.map(([name, kind]) => ({ kind, path: join(folder, name) }));
  print(
    page([
      ...showSentences([...wrote, "", { kind: "go-into", folder, file: starter }], log),
      ...showOffers([offer({ kind: "offer-check" }, "check", folderWord(folder))], log),
    ]),
  );
}

/** As gettext chooses it. Windows has none of these variables, and Intl knows its setting. */
function languageOfLocale(): string {
  const { LANGUAGE, LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  const chosen = /^(C|POSIX)$/.test(locale) ? locale : LANGUAGE || locale;
  return /^[a-z]+/.exec(chosen)?.[0] ?? "en";
}
