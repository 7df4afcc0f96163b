import { readFileSync } from "node:fs";
import { join } from "node:path";
import { HOME } from "../base/home.ts";
import { Refusal } from "../base/refusal.ts";
import { orList, quote, visible } from "../base/text.ts";
import { createFiles } from "../base/write.ts";
import { findExercise } from "../catalog/exercises.ts";
import { sampleOf, taskIn } from "../catalog/task.ts";
import { showOffers } from "../report/pretty/notes.ts";
import { LOG, page } from "../report/view.ts";
import { idOf, LANGUAGES, languageNamed } from "../solutions/languages.ts";
import { MANIFEST } from "../solutions/manifest.ts";
import { offer } from "./offers.ts";
import { folderWord } from "./target.ts";
import { print } from "./terminal.ts";

export function start(
  name: string,
  languageName: string,
  folder: string | undefined,
  lang?: string,
): void {
  const exercise = findExercise(name);
  const starter = languageNamed(languageName)?.starter;
  if (!starter)
    throw new Refusal(
      `expected a language (${orList(LANGUAGES.map(idOf))}), got ${quote(languageName)}`,
    );
  const translation = taskIn(exercise, lang ?? languageOfLocale());
  const { input, output } = sampleOf(exercise);
  const files: [name: string, what: string, content: string | Buffer][] = [
    [
      "README.md",
      `the task${lang && !translation ? ", which is only in English" : ""}`,
      readFileSync(translation ?? exercise.task),
    ],
    [starter, "your solution", readFileSync(join(HOME, "scripts", "starters", starter))],
    ["input.txt", "a sample input", input],
    ["expected.txt", "the right output for it", output],
    [MANIFEST, "tells kata which exercise this is", `{ "exercise": ${JSON.stringify(name)} }\n`],
  ];

  const home = folder ?? `${name}-${languageName.toLowerCase()}`;
  createFiles(home, Object.fromEntries(files.map(([name, , content]) => [name, content])));
  const what = "There, kata check tells you what to do next. From here, the same is";
  print(
    page([
      ...files.map(([name, what]) => `Wrote ${visible(join(home, name))}: ${what}`),
      "",
      `Go into ${visible(home)}, read README.md, and write your answer in ${starter}.`,
      ...showOffers([offer(what, "check", folderWord(home))], LOG),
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
