// This file chooses the human language of the messages. The choice comes before the command line is
// parsed, because the parser's help and errors are translated too.

import { existsSync } from "node:fs";
import { isRefusal } from "../base/refusal.ts";
import { findBuiltInExercise } from "../exercise/exercises.ts";
import { ENGLISH } from "../messages/en/index.ts";
import { LANGS, type Words } from "../messages/message.ts";
import { findStarted, listStartedNearby } from "../solution/manifest.ts";

let words: Words = ENGLISH;

/** Returns the sentences of the chosen language. */
export function getWords(): Words {
  return words;
}

export async function loadWords(lang: string): Promise<void> {
  words = lang === ENGLISH.lang ? ENGLISH : (await import(`../messages/${lang}/index.ts`)).WORDS;
}

/**
 * Chooses the language by `--lang`, or else by the started folder, or else by the locale. It also
 * returns the command line without that flag.
 */
export function chooseLang(given: readonly string[]): { lang: string; rest: string[] } {
  const rest: string[] = [];
  let flag: string | undefined;
  for (let at = 0; at < given.length; at++) {
    const word = given[at] ?? "";
    const value = word === "--lang" ? given[at + 1] : /^--lang=(.*)/.exec(word)?.[1];
    // The parser refuses an unknown language. After `--`, the flag belongs to the user's program.
    const isForKata = isKnown(value) && !rest.includes("--");
    if (isForKata) flag = value;
    if (!isForKata || runsAProgram(rest)) rest.push(word);
    else if (word === "--lang") at++;
  }
  return { lang: flag ?? findFolderLang(rest) ?? findLocaleLang(), rest };
}

/** Whether these words run a user's solution. Any later words are passed on to that solution. */
function runsAProgram([command, ...names]: readonly string[]): boolean {
  return command === "run" && names.some((name) => existsSync(name) && !findBuiltInExercise(name));
}

function isKnown(lang: string | undefined): boolean {
  return LANGS.some((known) => known === lang);
}

function findFolderLang([command, ...names]: readonly string[]): string | undefined {
  const readLang = (path: string): string | undefined => {
    try {
      return findStarted(path)?.lang;
    } catch (error) {
      // The command itself says what is wrong with a kata.json that it needs.
      if (isRefusal(error)) return undefined;
      throw error;
    }
  };
  const named = [...names.filter(existsSync), "."].map(readLang).find(isKnown);
  // A learner may forget to go into the started folder, so look at the folders here too.
  const mayBeBesideFolder =
    names.every((name) => name[0] === "-") && command !== "list" && command !== "run";
  if (named || !mayBeBesideFolder) return named;
  const [one, other] = new Set(listStartedNearby().map(readLang).filter(isKnown));
  return other ? undefined : one;
}

/**
 * Returns the locale's language, by the rules of gettext. Windows has none of gettext's variables,
 * so its setting comes from Intl.
 */
export function findLocaleLang(env: NodeJS.ProcessEnv = process.env): string {
  const locale =
    env.LC_ALL ||
    env.LC_MESSAGES ||
    env.LANG ||
    (process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : "");
  const wanted = /^(C|POSIX)$/.test(locale) ? "" : env.LANGUAGE || locale;
  const codes = wanted.split(":").map((name) => name.replace(/[-_.@].*/, ""));
  return codes.map((code) => (/^(C|POSIX)$/.test(code) ? "en" : code)).find(isKnown) ?? "en";
}
