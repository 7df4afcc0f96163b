import { shortPath } from "../base/paths.ts";
import { listReasons } from "../base/refusal.ts";
import { visible } from "../base/text.ts";
import { foldersNear } from "../base/walk.ts";
import { collectResults } from "../engine/run.ts";
import { isDone, passesStages, type Standing, summarize } from "../engine/standing.ts";
import { EXERCISE_FILE, type Exercise } from "../exercise/exercise.ts";
import { easiestFirst } from "../exercise/exercises.ts";
import { exerciseAround, exerciseWord, isOneOfOurs } from "../exercise/find.ts";
import { readExercise } from "../exercise/folder.ts";
import { type Message, say, type Text, type Words } from "../messages/message.ts";
import { cutStart } from "../report/layout.ts";
import {
  type Cell,
  paragraphs,
  showOffers,
  showSentences,
  showStages,
  showTable,
} from "../report/pretty/parts.ts";
import type { Offer } from "../report/report.ts";
import { inOneLine, page, phrases, plain } from "../report/view.ts";
import { readManifest, startedHere } from "../solution/manifest.ts";
import { createBuilds, planChecks } from "./jobs.ts";
import { folderWord, offer, offerToStart } from "./offers.ts";
import { createView, print, showProgress } from "./terminal.ts";

interface Progress {
  readonly folder: string;
  readonly exercise: Exercise;
  /** Absent if the folder could not be checked. */
  readonly standing?: Standing;
}

/** What there is in the current folder and below it. */
interface Survey {
  readonly started: readonly Progress[];
  /** The exercises whose own folders are here, such as those that a teacher handed out. */
  readonly handedOut: readonly Exercise[];
  /** One line for each folder that could not be read or checked. */
  readonly problems: readonly Text[];
}

const WIDEST_NAME = 20;

/** Checks each started folder here, and shows how far it has come. */
export async function status(): Promise<undefined> {
  const view = createView(process.stdout);
  const { started, handedOut, problems } = await surveyFolders(view.words);

  // A teacher's exercises come first, because a learner who has them came for them.
  const all = [...easiestFirst(), ...handedOut, ...started.map(({ exercise }) => exercise)];
  const exercises = [...new Set([...all.filter((one) => !isOneOfOurs(one)), ...all])];
  const rows = exercises.flatMap((exercise) => makeRows(exercise, started, view.words));
  const header = phrases(
    view,
    "column-exercise",
    "column-folder",
    "column-stages",
    "column-reached",
  );
  const next = showOffers(offerNextStep(exercises, started), view);
  print(page(paragraphs(showTable(header, rows, view), showSentences(problems, view), next)));
}

async function surveyFolders(words: Words): Promise<Survey> {
  const problems: Text[] = [];
  async function attempt<Found>(
    folder: string,
    work: (folder: string) => Found | Promise<Found>,
  ): Promise<Found | undefined> {
    try {
      return await work(folder);
    } catch (error) {
      const cannot: Message = { kind: "cannot-check", folder: shortPath(folder) };
      problems.push(inOneLine(words, cannot, ...listReasons(error).slice(0, 1)));
      return undefined;
    }
  }

  const started: Progress[] = [];
  for (const folder of startedHere()) {
    const exercise = await attempt(
      folder,
      () => readManifest(folder).exercise !== undefined && exerciseAround(folder),
    );
    // A folder whose check is refused keeps its row, or its exercise would seem not to be started.
    if (exercise) started.push({ folder, exercise, standing: await attempt(folder, checkFolder) });
  }
  const handedOut: Exercise[] = [];
  for (const folder of foldersNear(EXERCISE_FILE)) {
    const exercise = await attempt(folder, readExercise);
    if (exercise) handedOut.push(exercise);
  }
  return { started, handedOut, problems };
}

async function checkFolder(folder: string): Promise<Standing | undefined> {
  showProgress({ kind: "checking", name: shortPath(folder) });
  const checks = planChecks([folderWord(folder)], {});
  const job = checks[0]?.jobs[0];
  const solution = job?.solutions[0];
  if (!job || !solution) return undefined;
  const builds = createBuilds(checks, {});
  const results = await collectResults(job, builds).finally(() => builds.dispose());
  return summarize(solution, job.cases, results, checks[0]?.stages);
}

/** Gives a row for each folder that was started for the exercise, or one row if there is none. */
function makeRows(exercise: Exercise, started: readonly Progress[], words: Words): Cell[][] {
  const own = started.filter((progress) => progress.exercise === exercise);
  const name = cutStart(visible(exerciseWord(exercise)), WIDEST_NAME);
  if (own.length === 0) return [[name, "", "", ["dim", words["not-started"]]]];
  return own.map(({ folder, standing }) => [
    name,
    cutStart(visible(folderWord(folder)), WIDEST_NAME),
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
  return inOneLine(words, { kind: "reached-stage", stage, stages: stages.length, name });
}

function offerNextStep(exercises: readonly Exercise[], entries: readonly Progress[]): Offer[] {
  const entriesFor = (exercise: Exercise): Progress[] =>
    entries.filter((entry) => entry.exercise === exercise);
  const open = exercises.flatMap(entriesFor).find(({ standing }) => standing && !isDone(standing));
  if (open) return [offer({ kind: "offer-go-on" }, "check", folderWord(open.folder))];
  const next = exercises.find((exercise) => entriesFor(exercise).length === 0);
  return next ? [offerToStart({ kind: "offer-start", name: next.name }, next, "python")] : [];
}
