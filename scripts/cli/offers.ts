// An offer is a command that `kata` suggests as a next step, in words that this user can type.

import { realpathSync } from "node:fs";
import { basename, isAbsolute, join, relative, resolve } from "node:path";
import { HOME, STARTED_BY_OWN_SCRIPT } from "../base/home.ts";
import { isInside, shortPath } from "../base/paths.ts";
import { showCommand } from "../base/shell.ts";
import type { Exercise } from "../exercise/exercise.ts";
import { easiestFirst, exerciseNamed } from "../exercise/exercises.ts";
import { exerciseWord, isOneOfOurs } from "../exercise/find.ts";
import type { Message, Text } from "../messages/message.ts";
import { findProgram } from "../process/find-program.ts";
import type { Offer } from "../report/report.ts";
import { programIn } from "../solution/entry.ts";
import { findLanguage, getLanguageId } from "../solution/languages.ts";
import { startedAbove, startedHere } from "../solution/manifest.ts";
import { findLocaleLang, spoken } from "./lang.ts";
import type { Named } from "./named.ts";

export const BIN = join(HOME, "scripts", "bin.cjs");

/** Returns the words that start `kata` for this user, such as `npx --no -- kata`. */
export function launcher(): string[] {
  if (STARTED_BY_OWN_SCRIPT) {
    const elsewhere = isAbsolute(shortPath(process.cwd(), HOME)) ? ["--prefix", HOME] : [];
    return ["npm", ...elsewhere, "run", "-s", "kata", "--"];
  }
  const onPath = findProgram("kata");
  // On Windows, npm writes a batch file where it would make a link.
  const isThisKata =
    onPath && (realpathSync(onPath) === BIN || /^kata\.cmd$/i.test(basename(onPath)));
  if (!isThisKata) return ["node", shortPath(BIN)];
  // npm adds `node_modules` to the PATH of what it runs, but the user's shell does not have that.
  return onPath.includes("node_modules") ? ["npx", "--no", "--", "kata"] : ["kata"];
}

/** Returns the folder's path, written so that no command takes it for an option or an exercise. */
export function toFolderWord(folder: string): string {
  const path = relative(".", folder) || ".";
  return path.startsWith("-") || exerciseNamed(path) ? `./${path}` : path;
}

export function offer(what: Message, ...words: readonly string[]): Offer {
  return { what, command: [...launcher(), ...words] };
}

export function firstExercise(): Exercise {
  const [first] = easiestFirst();
  if (!first) throw new Error("The package has no exercises.");
  return first;
}

/** Offers `start`. In a started folder or an exercise's folder, the new folder goes beside that. */
export function offerToStart(what: Message, exercise: Exercise, language: string): Offer {
  const isInExercise = !isOneOfOurs(exercise) && isInside(exercise.folder, ".");
  const here = startedAbove(".")[0] ?? (isInExercise ? exercise.folder : undefined);
  const newFolder = here ? [toFolderWord(join(here, "..", `${exercise.name}-${language}`))] : [];
  // The command may be typed in any folder, so it names the human language, unless all is English.
  const { lang } = spoken();
  const langFlag = lang === "en" && findLocaleLang() === "en" ? [] : ["--lang", lang];
  return offer(what, "start", exerciseWord(exercise), language, ...newFolder, ...langFlag);
}

/**
 * Says how to begin in a folder with nothing to check. If the folder holds a program, it offers to
 * start an exercise around that program.
 */
export function explainHowToBegin(): Text[] {
  const file = programIn(".");
  const language = file && findLanguage(file);
  const { what, command } = offerToStart({ kind: "offer-to-begin" }, firstExercise(), "python");
  if (!language) return [what, showCommand(command)];
  const commands = easiestFirst().map(({ name }) =>
    showCommand([...launcher(), "start", name, getLanguageId(language), "."]),
  );
  return [{ kind: "not-checked", file }, { kind: "offer-adopt" }, ...commands];
}

/** Offers the right command after our reference was checked, which a learner may not have meant. */
export function offerToCheckOwn(exercise: Exercise = firstExercise()): Offer {
  const isInClone = isInside(HOME, resolve());
  if (!isInClone && startedHere().length > 0) return offer({ kind: "offer-own" }, "check");
  const path = (!isInClone && programIn(".")) || "your-folder";
  return offer({ kind: "offer-own" }, "check", exerciseWord(exercise), path);
}

/** Offers the next steps to a learner who has passed every stage, and perhaps `compare` too. */
export function whatNext({ exercise, solutions, by }: Named, hasCompared: boolean): Offer[] {
  const [solution] = solutions.keys();
  if (by !== "learner" || !exercise || solution?.path === undefined) return [];
  const words = solutions.get(solution) ?? [];
  const language = solution.language?.starter ? getLanguageId(solution.language) : "";
  const offers: Offer[] = [];
  if (!hasCompared && exercise.generator)
    offers.push(offer({ kind: "offer-compare" }, "compare", ...words));
  if (exercise.answers.size > 0) {
    const answerWords = [
      exerciseWord(exercise),
      ...(exercise.answers.has(language) ? [language] : []),
    ];
    offers.push(
      offer({ kind: "offer-answer" }, "answer", ...(words.length > 0 ? answerWords : [])),
    );
    const pageWords = [toFolderWord(solution.path), "answer", "--reporter", "html=compare.html"];
    if (exercise.generator) offers.push(offer({ kind: "offer-page" }, "compare", ...pageWords));
  }
  const next = easiestFirst().find((_, at, all) => all[at - 1] === exercise);
  if (!next || !language) return offers;
  const choices = [...next.starters.keys()];
  const isPlain = choices.length > 0 && !choices.includes(language);
  const what: Message = isPlain
    ? { kind: "offer-next-plain", name: language, choices }
    : { kind: "offer-next" };
  return [...offers, offerToStart(what, next, language)];
}
