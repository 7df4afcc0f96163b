import { shortenPath } from "../base/paths.ts";
import { listReasons } from "../base/refusal.ts";
import { findFoldersNear } from "../base/walk.ts";
import { collectResults } from "../engine/run.ts";
import { isDone, type Standing, summarize } from "../engine/standing.ts";
import { EXERCISE_FILE, type Exercise } from "../exercise/exercise.ts";
import { listEasiestFirst } from "../exercise/exercises.ts";
import { findExerciseAround, isBuiltIn } from "../exercise/find.ts";
import { readExercise } from "../exercise/folder.ts";
import type { Message, Text, Words } from "../messages/message.ts";
import { type Progress, showStatus } from "../report/pretty/status.ts";
import type { Offer } from "../report/report.ts";
import { sayOnOneLine } from "../report/view.ts";
import { listStartedNearby, readManifest } from "../solution/manifest.ts";
import { createBuilds, planChecks } from "./jobs.ts";
import { offer, offerToStart, toFolderWord } from "./offers.ts";
import { createView, print, showProgress } from "./terminal.ts";

/** What there is in the current folder and below it. */
interface Survey {
  readonly started: readonly Progress[];
  /** The exercises whose own folders are here, such as those that a teacher handed out. */
  readonly handedOut: readonly Exercise[];
  /** One line for each folder that could not be read or checked. */
  readonly problems: readonly Text[];
}

/** Checks each started folder here, and shows how far it has come. */
export async function status(): Promise<undefined> {
  const view = createView(process.stdout);
  const { started, handedOut, problems } = await surveyFolders(view.words);

  // A teacher's exercises come first, because a learner who has them came for them.
  const all = [...listEasiestFirst(), ...handedOut, ...started.map(({ exercise }) => exercise)];
  const exercises = [...new Set([...all.filter((one) => !isBuiltIn(one)), ...all])];
  const offers = offerNextStep(exercises, started);
  print(showStatus({ exercises, started, problems, offers }, view));
}

async function surveyFolders(words: Words): Promise<Survey> {
  const problems: Text[] = [];
  async function tryFolder<Found>(
    folder: string,
    work: (folder: string) => Found | Promise<Found>,
  ): Promise<Found | undefined> {
    try {
      return await work(folder);
    } catch (error) {
      const heading: Message = { kind: "cannot-check", folder: shortenPath(folder) };
      problems.push(sayOnOneLine(words, heading, ...listReasons(error).slice(0, 1)));
      return undefined;
    }
  }

  const started: Progress[] = [];
  for (const folder of listStartedNearby()) {
    const exercise = await tryFolder(
      folder,
      () => readManifest(folder).exercise !== undefined && findExerciseAround(folder),
    );
    // A folder whose check is refused keeps its row, or its exercise would seem not to be started.
    if (!exercise) continue;
    const standing = await tryFolder(folder, checkFolder);
    started.push({ folder: toFolderWord(folder), exercise, standing });
  }
  const handedOut: Exercise[] = [];
  for (const folder of findFoldersNear(EXERCISE_FILE)) {
    const exercise = await tryFolder(folder, readExercise);
    if (exercise) handedOut.push(exercise);
  }
  return { started, handedOut, problems };
}

async function checkFolder(folder: string): Promise<Standing | undefined> {
  showProgress({ kind: "checking", name: shortenPath(folder) });
  const checks = planChecks([toFolderWord(folder)], {});
  const job = checks[0]?.jobs[0];
  const solution = job?.solutions[0];
  if (!job || !solution) return undefined;
  const builds = createBuilds(checks, {});
  const results = await collectResults(job, builds).finally(() => builds.dispose());
  return summarize(solution, job.cases, results, checks[0]?.stages);
}

function offerNextStep(exercises: readonly Exercise[], entries: readonly Progress[]): Offer[] {
  const listEntries = (exercise: Exercise): Progress[] =>
    entries.filter((entry) => entry.exercise === exercise);
  const unfinished = exercises
    .flatMap(listEntries)
    .find(({ standing }) => standing && !isDone(standing));
  if (unfinished) return [offer({ kind: "offer-go-on" }, "check", unfinished.folder)];
  const next = exercises.find((exercise) => listEntries(exercise).length === 0);
  return next ? [offerToStart({ kind: "offer-start", name: next.name }, next, "python")] : [];
}
