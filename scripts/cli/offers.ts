// What to suggest once a command is done.

import { dirname, join, relative } from "node:path";
import { walk } from "../base/walk.ts";
import { answersOf, type Exercise, exerciseNamed } from "../catalog/exercises.ts";
import { easiestFirst } from "../catalog/stages.ts";
import type { Offer } from "../report/report.ts";
import { findStarted, MANIFEST, readManifest, type Started } from "../solutions/manifest.ts";
import type { Solution } from "../solutions/solution.ts";
import { NOT_OWN } from "../solutions/sources.ts";
import { kataCommand, pathWord } from "./paste.ts";
import type { Target } from "./target.ts";

/** How to name a started folder on a command line. */
export function folderWord(folder: string): string {
  const path = relative(".", folder) || ".";
  return pathWord(path, exerciseNamed(path) !== undefined);
}

/** The started folder that we are in, and those up to two folders down. */
export function startedHere(): string[] {
  const files = walk(".", { depth: 2, skip: NOT_OWN, lenient: true });
  const below = files.filter((path) => path.endsWith(`/${MANIFEST}`)).map(dirname);
  const around: Started | undefined = findStarted(".");
  return [...(around ? [around.folder] : []), ...below.sort()];
}

export function checkYourOwn(exercise: Exercise | undefined): Offer {
  const [own, other] = startedFor(exercise?.name);
  const lead = "This checked our reference solution, and not yours. To check your own";
  if (other) return { what: lead, command: kataCommand("status") };
  const words = own ? [folderWord(own)] : [exercise?.name ?? "score", "your-folder"];
  return { what: lead, command: kataCommand("check", ...words) };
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

/** For a solution that has passed every stage, or agrees on generated inputs too. */
export function whatNext(target: Target, solution: Solution, hasCompared: boolean): Offer[] {
  const { exercise, exerciseWords } = target;
  if (!exercise || solution.kind === "reference" || solution.kind === "answer") return [];
  const words = target.wordsFor(solution);
  const hasAnswer = answersOf(exercise).size > 0;
  const exercises = easiestFirst();
  const next = exercises[exercises.findIndex(({ name }) => name === exercise.name) + 1];
  const language =
    "language" in solution && solution.language.starter && solution.language.name.toLowerCase();
  const isInside = words.length === 0;
  const [answer] =
    "language" in solution && !isInside
      ? [solution.language.name.toLowerCase()].filter((name) => answersOf(exercise).has(name))
      : [];
  const page = ["--reporter", "html=compare.html"];
  const beside = isInside ? [folderWord(solution.path ?? ".")] : words;

  const offers = [
    !hasCompared && {
      what: "Next, try it on generated inputs",
      command: kataCommand("compare", ...exerciseWords, ...words),
    },
    hasAnswer && {
      what: "Read our model answer",
      command: kataCommand(
        "answer",
        ...(isInside ? [] : [exercise.name]),
        ...(answer ? [answer] : []),
      ),
    },
    hasAnswer && {
      what: "See the two side by side, on a page",
      command: kataCommand(
        "compare",
        ...exerciseWords,
        ...(beside[0] === "--" ? ["answer", ...page, ...beside] : [...beside, "answer", ...page]),
      ),
    },
    target.isStarted &&
      next &&
      language && {
        what: "Start the next exercise",
        command: kataCommand(
          "start",
          next.name,
          language,
          ...(isInside ? [join(solution.path ?? ".", "..", `${next.name}-${language}`)] : []),
        ),
      },
  ];
  return offers.filter((offer) => typeof offer === "object");
}
