import { shortPath } from "../base/paths.ts";
import { reasonsOf } from "../base/refusal.ts";
import { visible } from "../base/text.ts";
import type { Exercise } from "../catalog/exercises.ts";
import { easiestFirst } from "../catalog/stages.ts";
import { check } from "../engine/check.ts";
import { cutStart } from "../report/layout.ts";
import { paragraphs, showOffers, showSentences } from "../report/pretty/notes.ts";
import { showStages } from "../report/pretty/progress.ts";
import { type Cell, showTable } from "../report/pretty/table.ts";
import type { Offer } from "../report/report.ts";
import { firstFailure, isDone, type Standing, standingsOf } from "../report/standings.ts";
import { page, plain } from "../report/view.ts";
import { Builds } from "../solutions/build.ts";
import { readManifest, startedHere } from "../solutions/manifest.ts";
import { type Job, reportFor, resolveJob } from "./job.ts";
import { offer, offerToStart } from "./offers.ts";
import { DEFAULTS } from "./settings.ts";
import { folderWord } from "./target.ts";
import { print, showProgress, viewOf } from "./terminal.ts";

interface Entry {
  readonly folder: string;
  readonly exercise: string;
  readonly cells: Cell[];
  readonly isFinished: boolean;
}

/** Checks each started folder here, and shows how far it has come. */
export async function status(): Promise<void> {
  const [entries, notes]: [Entry[], string[]] = [[], []];
  for (const folder of startedHere()) {
    try {
      const { exercise } = readManifest(folder);
      if (exercise !== undefined) entries.push({ folder, exercise, ...(await progressOf(folder)) });
    } catch (error) {
      notes.push(`Cannot check ${shortPath(folder)}: ${reasonsOf(error)[0]}`);
    }
  }

  const exercises = easiestFirst();
  const rows = exercises.flatMap(({ name }): Cell[][] => {
    const own = entries.filter(({ exercise }) => exercise === name);
    if (own.length === 0) return [[name, "", "", ["dim", "not started"]]];
    return own.map(({ folder, cells }) => [
      name,
      cutStart(visible(folderWord(folder)), 20),
      ...cells,
    ]);
  });
  const view = viewOf(process.stdout);
  const table = showTable(["exercise", "folder", "stages", "reached"], rows, view);
  print(
    page(
      paragraphs(table, showSentences(notes, view), showOffers(nextStep(exercises, entries), view)),
    ),
  );
}

async function progressOf(folder: string): Promise<Pick<Entry, "cells" | "isFinished">> {
  showProgress(`Checking ${shortPath(folder)}`);
  const job = resolveJob([folderWord(folder)], DEFAULTS);
  const report = reportFor(job);
  const builds = new Builds();
  for await (const result of check(job.selection.tasks, job.settings, builds))
    report.results.push(result);
  await builds.dispose();
  const standing = standingsOf(report)[0] as Standing;
  const bar = standing.stages.length > 0 ? showStages(standing.stages, plain) : "";
  return { cells: [bar, reached(standing, job)], isFinished: isDone(standing) };
}

function reached(standing: Standing, { selection: { stages } }: Job): Cell {
  const { stage, passed, total } = standing;
  if (isDone(standing)) return ["green", "done"];
  if (firstFailure(standing)?.verdict === "compile-error") return ["red", "does not compile"];
  if (!stage) return `${passed} of ${total} cases`;
  return `stage ${stage} of ${stages.length}: ${visible(stages[stage - 1]?.name ?? "")}`;
}

function nextStep(exercises: readonly Exercise[], entries: readonly Entry[]): Offer[] {
  const entriesFor = ({ name }: Exercise): Entry[] =>
    entries.filter(({ exercise }) => exercise === name);
  const open = exercises.flatMap(entriesFor).find(({ isFinished }) => !isFinished);
  if (open) return [offer("To go on", "check", folderWord(open.folder))];
  const next = exercises.find((exercise) => entriesFor(exercise).length === 0)?.name;
  return next
    ? [offerToStart(`To start ${next}, in Python or another language`, next, "python")]
    : [];
}
