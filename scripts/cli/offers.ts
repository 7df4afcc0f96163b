// What to suggest once a command is done.

import { join } from "node:path";
import { answersOf, type Exercise } from "../catalog/exercises.ts";
import { easiestFirst } from "../catalog/stages.ts";
import type { Offer } from "../report/report.ts";
import { idOf } from "../solutions/languages.ts";
import { findStarted, readManifest, startedHere } from "../solutions/manifest.ts";
import type { Solution } from "../solutions/solution.ts";
import { kataCommand } from "./paste.ts";
import { folderWord, type Target } from "./target.ts";

export function offer(what: string, ...words: string[]): Offer {
  return { what, command: kataCommand(...words) };
}

/** The new folder goes beside the started one that we are in, and not into it. */
export function offerToStart(what: string, exercise: string, language: string): Offer {
  const here = findStarted(".");
  const beside = here ? [folderWord(join(here.folder, "..", `${exercise}-${language}`))] : [];
  return offer(what, "start", exercise, language, ...beside);
}

export function checkYourOwn(exercise: Exercise | undefined): Offer {
  const [own, other] = startedFor(exercise?.name);
  const what = "This checked our reference solution, and not yours. To check your own";
  if (other) return offer(what, "status");
  if (own) return offer(what, "check", folderWord(own));
  return offer(what, "check", exercise?.name ?? "score", "your-folder");
}

function startedFor(name: string | undefined): string[] {
  try {
    return startedHere().filter((folder) => {
      const { exercise } = readManifest(folder);
      return exercise !== undefined && exercise === (name ?? exercise);
    });
  } catch {
    return []; // Some folder's broken kata.json is no reason to refuse this check.
  }
}

/** For a learner's solution that has passed every stage, or agrees on generated inputs too. */
export function whatNext(target: Target, solution: Solution, hasCompared: boolean): Offer[] {
  const { exercise, exerciseWords } = target;
  if (!exercise || solution.kind === "reference" || solution.kind === "answer") return [];
  const words = target.wordsFor(solution);
  const isInside = words.length === 0;
  const language =
    "language" in solution && solution.language.starter ? idOf(solution.language) : "";
  const compare = ["compare", ...exerciseWords];
  const offers = hasCompared
    ? []
    : [offer("Next, try it on generated inputs", ...compare, ...words)];

  const answers = answersOf(exercise);
  if (answers.size > 0) {
    const which = isInside ? [] : [exercise.name, ...(answers.has(language) ? [language] : [])];
    const ours = ["answer", "--reporter", "html=compare.html"];
    // A command takes all the words after it, so it has to come last.
    const both =
      words[0] === "--"
        ? [...ours, ...words]
        : [words[0] ?? folderWord(solution.path ?? "."), ...ours];
    offers.push(
      offer("Read our model answer", "answer", ...which),
      offer("See the two side by side, on a page", ...compare, ...both),
    );
  }

  const names = easiestFirst().map(({ name }) => name);
  const next = names[names.indexOf(exercise.name) + 1];
  if (target.isStarted && next && language)
    offers.push(offerToStart("Start the next exercise", next, language));
  return offers;
}
