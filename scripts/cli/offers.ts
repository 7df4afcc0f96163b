// An offer is a command that `kata` suggests as a next step, in words that this user can type.

import { realpathSync } from "node:fs";
import { basename, isAbsolute, join, relative, resolve } from "node:path";
import { HOME, STARTED_BY_OWN_SCRIPT } from "../base/home.ts";
import { isInside, shortenPath } from "../base/paths.ts";
import { showCommand } from "../base/shell.ts";
import type { Exercise } from "../exercise/exercise.ts";
import { findBuiltInExercise, listEasiestFirst } from "../exercise/exercises.ts";
import { getExerciseArgument, isBuiltIn } from "../exercise/find.ts";
import type { Message, Text } from "../messages/message.ts";
import { findProgram } from "../process/find-program.ts";
import type { Offer } from "../report/report.ts";
import { findOwnProgram } from "../solution/entry.ts";
import { findLanguage, getLanguageId } from "../solution/languages.ts";
import { listStartedAbove, listStartedNearby } from "../solution/manifest.ts";
import { findLocaleLang, getWords } from "./lang.ts";
import type { Named } from "./named.ts";

export const BIN = join(HOME, "scripts", "bin.cjs");

/** Returns the words that start `kata` for this user, such as `npx --no -- kata`. */
export function findLauncher(): string[] {
  if (STARTED_BY_OWN_SCRIPT) {
    const elsewhere = isAbsolute(shortenPath(process.cwd(), HOME)) ? ["--prefix", HOME] : [];
    return ["npm", ...elsewhere, "run", "-s", "kata", "--"];
  }
  const onPath = findProgram("kata");
  // On Windows, npm writes a batch file where it would make a link.
  const isThisKata =
    onPath && (realpathSync(onPath) === BIN || /^kata\.cmd$/i.test(basename(onPath)));
  if (!isThisKata) return ["node", shortenPath(BIN)];
  // npm adds `node_modules` to the PATH of what it runs, but the user's shell does not have that.
  return onPath.includes("node_modules") ? ["npx", "--no", "--", "kata"] : ["kata"];
}

/** Returns the folder's path, written so that no command takes it for an option or an exercise. */
export function toFolderWord(folder: string): string {
  const path = relative(".", folder) || ".";
  return path.startsWith("-") || findBuiltInExercise(path) ? `./${path}` : path;
}

export function offer(what: Message, ...words: readonly string[]): Offer {
  return { what, command: [...findLauncher(), ...words] };
}

export function getFirstExercise(): Exercise {
  const [first] = listEasiestFirst();
  if (!first) throw new Error("The package has no exercises.");
  return first;
}

/** Offers `start`. In a started folder or an exercise's folder, the new folder goes beside that. */
export function offerToStart(what: Message, exercise: Exercise, language: string): Offer {
  const isInExercise = !isBuiltIn(exercise) && isInside(exercise.folder, ".");
  const here = listStartedAbove(".")[0] ?? (isInExercise ? exercise.folder : undefined);
  const newFolder = here ? [toFolderWord(join(here, "..", `${exercise.name}-${language}`))] : [];
  // The command may be typed in any folder, so it names the human language, unless all is English.
  const { lang } = getWords();
  const langFlag = lang === "en" && findLocaleLang() === "en" ? [] : ["--lang", lang];
  return offer(what, "start", getExerciseArgument(exercise), language, ...newFolder, ...langFlag);
}

/**
 * Says how to begin in a folder with nothing to check. If the folder holds a program, it offers to
 * start an exercise around that program.
 */
export function explainHowToBegin(): Text[] {
  const file = findOwnProgram(".");
  const language = file && findLanguage(file);
  const { what, command } = offerToStart({ kind: "offer-to-begin" }, getFirstExercise(), "python");
  if (!language) return [what, showCommand(command)];
  const commands = listEasiestFirst().map(({ name }) =>
    showCommand([...findLauncher(), "start", name, getLanguageId(language), "."]),
  );
  return [{ kind: "not-checked", file }, { kind: "offer-adopt" }, ...commands];
}

/** Offers the right command after our reference was checked, which a learner may not have meant. */
export function offerToCheckOwn(exercise: Exercise = getFirstExercise()): Offer {
  const isInClone = isInside(HOME, resolve());
  if (!isInClone && listStartedNearby().length > 0) return offer({ kind: "offer-own" }, "check");
  const path = (!isInClone && findOwnProgram(".")) || "your-folder";
  return offer({ kind: "offer-own" }, "check", getExerciseArgument(exercise), path);
}

/** Offers the next steps to a learner who has passed every stage, and perhaps `compare` too. */
export function offerNextSteps({ exercise, solutions, by }: Named, hasCompared: boolean): Offer[] {
  const [solution] = solutions.keys();
  if (by !== "learner" || !exercise || solution?.path === undefined) return [];
  const words = solutions.get(solution) ?? [];
  const language = solution.language?.starter ? getLanguageId(solution.language) : "";
  const offers: Offer[] = [];
  if (!hasCompared && exercise.generator)
    offers.push(offer({ kind: "offer-compare" }, "compare", ...words));
  if (exercise.answers.size > 0) {
    const answerWords = [
      getExerciseArgument(exercise),
      ...(exercise.answers.has(language) ? [language] : []),
    ];
    offers.push(
      offer({ kind: "offer-answer" }, "answer", ...(words.length > 0 ? answerWords : [])),
    );
    const pageWords = [toFolderWord(solution.path), "answer", "--reporter", "html=compare.html"];
    if (exercise.generator) offers.push(offer({ kind: "offer-page" }, "compare", ...pageWords));
  }
  const next = listEasiestFirst().find((_, at, all) => all[at - 1] === exercise);
  if (!next || !language) return offers;
  const choices = [...next.starters.keys()];
  const isPlain = choices.length > 0 && !choices.includes(language);
  const what: Message = isPlain
    ? { kind: "offer-next-plain", name: language, choices }
    : { kind: "offer-next" };
  return [...offers, offerToStart(what, next, language)];
}
