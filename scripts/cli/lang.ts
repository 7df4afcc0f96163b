// Which human language a command speaks. It is chosen before the parser, whose help is in it too.

import { existsSync } from "node:fs";
import { isRefusal } from "../base/refusal.ts";
import { exerciseNamed } from "../exercise/exercises.ts";
import { ENGLISH } from "../messages/en/index.ts";
import { LANGS, type Words } from "../messages/message.ts";
import { findStarted, startedHere } from "../solution/manifest.ts";

let words: Words = ENGLISH;

export function spoken(): Words {
  return words;
}

export async function speak(lang: string): Promise<void> {
  words = lang === ENGLISH.lang ? ENGLISH : (await import(`../messages/${lang}/index.ts`)).WORDS;
}

/** The flag wins, then the folder, then the locale. Also gives the words without the flag. */
export function chooseLang(given: readonly string[]): { lang: string; rest: string[] } {
  const rest: string[] = [];
  let flag: string | undefined;
  for (let at = 0; at < given.length; at++) {
    const word = given[at] as string;
    const value = word === "--lang" ? given[at + 1] : /^--lang=(.*)/.exec(word)?.[1];
    // Any other value is for the parser to refuse, or is a program's own.
    const isOurs = isKnown(value) && !rest.includes("--");
    if (isOurs) flag = value;
    if (!isOurs || runsAProgram(rest)) rest.push(word);
    else if (word === "--lang") at++;
  }
  return { lang: flag ?? langOfFolder(rest) ?? langOfLocale(), rest };
}

/** The words after a solution that is run are its own too. */
function runsAProgram([command, ...names]: readonly string[]): boolean {
  return command === "run" && names.some((name) => existsSync(name) && !exerciseNamed(name));
}

function isKnown(lang: string | undefined): boolean {
  return LANGS.some((known) => known === lang);
}

function langOfFolder([command, ...names]: readonly string[]): string | undefined {
  const langAt = (path: string): string | undefined => {
    try {
      return findStarted(path)?.lang;
    } catch (error) {
      // The command itself says what is wrong with a kata.json that it needs.
      if (isRefusal(error)) return undefined;
      throw error;
    }
  };
  const named = [...names.filter(existsSync), "."].map(langAt).find(isKnown);
  // A learner who has forgotten to go into their folder is beside it.
  const isLost = names.every((name) => name[0] === "-") && command !== "list" && command !== "run";
  if (named || !isLost) return named;
  const [one, other] = new Set(startedHere().map(langAt).filter(isKnown));
  return other ? undefined : one;
}

/** As gettext chooses it. Windows has none of these variables, and Intl knows its setting. */
export function langOfLocale(env: NodeJS.ProcessEnv = process.env): string {
  const locale =
    env.LC_ALL ||
    env.LC_MESSAGES ||
    env.LANG ||
    (process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : "");
  const wanted = /^(C|POSIX)$/.test(locale) ? "" : env.LANGUAGE || locale;
  const codes = wanted.split(":").map((name) => name.replace(/[-_.@].*/, ""));
  return codes.map((code) => (/^(C|POSIX)$/.test(code) ? "en" : code)).find(isKnown) ?? "en";
}
