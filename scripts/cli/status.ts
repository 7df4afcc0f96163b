import { shortPath } from "../base/paths.ts";
import { reasonsOf } from "../base/refusal.ts";
import { visible } from "../base/text.ts";
import { foldersNear } from "../base/walk.ts";
import type { Job } from "../engine/job.ts";
import { resultsOf } from "../engine/run.ts";
import { isDone, passesStages, type Standing, standingOf } from "../engine/standing.ts";
import { EXERCISE_FILE, type Exercise } from "../exercise/exercise.ts";
import { easiestFirst } from "../exercise/exercises.ts";
import { exerciseAround, exerciseWord, isOneOfOurs } from "../exercise/find.ts";
import { readExercise } from "../exercise/folder.ts";
import { say, type Text, type Words } from "../messages/message.ts";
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
import type { Solution } from "../solution/solution.ts";
import { buildsFor, type Check, checksOf } from "./jobs.ts";
import { folderWord, offer, offerToStart } from "./offers.ts";
import { print, showProgress, viewOf } from "./terminal.ts";

interface Progress {
  readonly folder: string;
  readonly exercise: Exercise;
  /** Absent if the folder could not be checked. */
  readonly standing?: Standing;
}

/** Checks each started folder here, and shows how far it has come. */
export async function status(): Promise<undefined> {
  const view = viewOf(process.stdout);
  const { words } = view;
  const [entries, theirs, notes]: [Progress[], Exercise[], Text[]] = [[], [], []];
  async function attempt<Found>(
    folder: string,
    work: (folder: string) => Found | Promise<Found>,
  ): Promise<Found | undefined> {
    try {
      return await work(folder);
    } catch (error) {
      const cannot = { kind: "cannot-check", folder: shortPath(folder) } as const;
      return void notes.push(inOneLine(words, cannot, ...reasonsOf(error).slice(0, 1)));
    }
  }
  for (const folder of startedHere()) {
    const exercise = await attempt(
      folder,
      () => readManifest(folder).exercise !== undefined && exerciseAround(folder),
    );
    // It keeps its row even if the check is refused, or the exercise would seem not to be started.
    if (exercise) entries.push({ folder, exercise, standing: await attempt(folder, standingIn) });
  }
  for (const folder of foldersNear(EXERCISE_FILE))
    await attempt(folder, () => theirs.push(readExercise(folder)));

  // What a teacher has handed out is what the learner came for.
  const all = [...easiestFirst(), ...theirs, ...entries.map(({ exercise }) => exercise)];
  const exercises = [...new Set([...all.filter((one) => !isOneOfOurs(one)), ...all])];
  const rows = exercises.flatMap((exercise): Cell[][] => {
    const own = entries.filter((entry) => entry.exercise === exercise);
    const name = cutStart(visible(exerciseWord(exercise)), 20);
    if (own.length === 0) return [[name, "", "", ["dim", words["not-started"]]]];
    return own.map(({ folder, standing }) => [
      name,
      cutStart(visible(folderWord(folder)), 20),
      standing?.stages.length ? showStages(standing.stages, plain) : "",
      standing ? reached(standing, words) : ["red", words["could-not-check"]],
    ]);
  });
  const header = phrases(
    view,
    "column-exercise",
    "column-folder",
    "column-stages",
    "column-reached",
  );
  const next = showOffers(nextStep(exercises, entries), view);
  print(page(paragraphs(showTable(header, rows, view), showSentences(notes, view), next)));
}

async function standingIn(folder: string): Promise<Standing> {
  showProgress({ kind: "checking", name: shortPath(folder) });
  const checks = checksOf([folderWord(folder)], {});
  const [{ jobs, stages }] = checks as [Check];
  const [job, builds] = [jobs[0] as Job, buildsFor(checks, {})];
  const results = await resultsOf(job, builds).finally(() => builds.dispose());
  return standingOf(job.solutions[0] as Solution, job.cases, results, stages);
}

function reached(standing: Standing, words: Words): Cell {
  const { stage, stages, passed, total, firstFailure } = standing;
  if (isDone(standing)) return ["green", words.done];
  if (firstFailure?.verdict === "compile-error") return ["red", words["in-short-no-build"]];
  if (!stage || passesStages(standing)) return say(words, { kind: "reached-cases", passed, total });
  const name = stages[stage - 1]?.name ?? "";
  return inOneLine(words, { kind: "reached-stage", stage, stages: stages.length, name });
}

function nextStep(exercises: readonly Exercise[], entries: readonly Progress[]): Offer[] {
  const entriesFor = (exercise: Exercise): Progress[] =>
    entries.filter((entry) => entry.exercise === exercise);
  const open = exercises.flatMap(entriesFor).find(({ standing }) => standing && !isDone(standing));
  if (open) return [offer({ kind: "offer-go-on" }, "check", folderWord(open.folder))];
  const next = exercises.find((exercise) => entriesFor(exercise).length === 0);
  return next ? [offerToStart({ kind: "offer-start", name: next.name }, next, "python")] : [];
}
