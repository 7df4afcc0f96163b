// This file draws the table of `kata status`: how far each started folder has come.

import { visible } from "../../base/text.ts";
import { isDone, passesStages, type Standing } from "../../engine/standing.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { getExerciseArgument } from "../../exercise/find.ts";
import { say, type Text, type Words } from "../../messages/message.ts";
import { cutStart } from "../layout.ts";
import type { Offer } from "../report.ts";
import { joinLines, plain, sayOnOneLine, sayPhrases, type View } from "../view.ts";
import {
  type Cell,
  paragraphs,
  showOffers,
  showSentences,
  showStages,
  showTable,
} from "./parts.ts";

export interface Progress {
  /** The started folder's path, as the user would type it. */
  readonly folder: string;
  readonly exercise: Exercise;
  /** This is undefined if the folder could not be checked. */
  readonly standing?: Standing;
}

interface Status {
  readonly exercises: readonly Exercise[];
  readonly started: readonly Progress[];
  readonly problems: readonly Text[];
  readonly offers: readonly Offer[];
}

const WIDEST_NAME = 20;

export function showStatus({ exercises, started, problems, offers }: Status, view: View): string {
  const header = sayPhrases(
    view,
    "column-exercise",
    "column-folder",
    "column-stages",
    "column-reached",
  );
  const rows = exercises.flatMap((exercise) => makeRows(exercise, started, view.words));
  const table = showTable(header, rows, view);
  return joinLines(paragraphs(table, showSentences(problems, view), showOffers(offers, view)));
}

/** Returns a row for each folder that was started for the exercise, or one row if there is none. */
function makeRows(exercise: Exercise, started: readonly Progress[], words: Words): Cell[][] {
  const folders = started.filter((progress) => progress.exercise === exercise);
  const name = cutStart(visible(getExerciseArgument(exercise)), WIDEST_NAME);
  if (folders.length === 0) return [[name, "", "", ["dim", words["not-started"]]]];
  return folders.map(({ folder, standing }) => [
    name,
    cutStart(visible(folder), WIDEST_NAME),
    standing?.stages.length ? showStages(standing.stages, plain) : "",
    standing ? describeStanding(standing, words) : ["red", words["could-not-check"]],
  ]);
}

function describeStanding(standing: Standing, words: Words): Cell {
  const { stage, stages, passed, total, firstFailure } = standing;
  if (isDone(standing)) return ["green", words.done];
  if (firstFailure?.verdict === "compile-error") return ["red", words["in-short-no-build"]];
  if (!stage || passesStages(standing)) return say(words, { kind: "reached-cases", passed, total });
  const name = stages[stage - 1]?.name ?? "";
  return sayOnOneLine(words, { kind: "reached-stage", stage, stages: stages.length, name });
}
