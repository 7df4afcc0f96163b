// This file is part of the check that an exercise's author runs. The reference, the answers and the
// approaches are checked as solutions. This file checks the exercise's other parts.

import { basename, join } from "node:path";
import { asRefusal, quoteLines, Refusal } from "../base/refusal.ts";
import { type Exercise, listParts, listVisibleNames } from "../exercise/exercise.ts";
import { LARGEST_SIZE } from "../exercise/program-generator.ts";
import { STAGES_FILE } from "../exercise/stages.ts";
import type { Text } from "../messages/message.ts";
import type { Builds } from "../solution/build.ts";
import { findLanguageByName } from "../solution/languages.ts";
import { fromPath } from "../solution/solution.ts";
import { mapInOrder } from "./in-order.ts";
import type { Job, Result } from "./job.ts";
import { collectResults, countJobs } from "./run.ts";
import { countResults, isDone } from "./standing.ts";

/** The seed is fixed, so that the check always gives the same result. `compare` tries others. */
const SEED = 1;
const WRITTEN_BY_START = ["README.md", "task.html", "input.txt", "expected.txt"];

/** Returns a note for each part that is correct, and a fault for each part that is not. */
export async function checkOtherParts(
  exercise: Exercise,
  job: Job,
  results: readonly Result[],
  builds: Builds,
  cancel: AbortSignal,
): Promise<Record<"notes" | "faults", Text[]>> {
  const { name, folder, tasks, starters, generatorProgram } = exercise;
  const referenceResults = results.filter(({ solution }) => solution === job.solutions[0]);
  const notes = describeFolder(exercise, job, referenceResults);
  const faults: Text[] = tasks.size > 0 ? [] : [{ kind: "no-task", name }];
  if (listVisibleNames(folder).includes(STAGES_FILE))
    faults.push({ kind: "stages-misplaced", path: exercise.cases });
  for (const [approach, languages] of exercise.approaches)
    if (languages.size === 0)
      faults.push({ kind: "approach-has-no-language", path: join(folder, "approaches", approach) });
  function recordFault(error: unknown): Text[] {
    faults.push(...asRefusal(error).reasons);
    return [];
  }
  for (const [id, path] of starters)
    notes.push(...(await checkStarter(id, path, job, builds, cancel).catch(recordFault)));
  if (generatorProgram && referenceResults.some(({ testCase }) => testCase))
    notes.push(...(await checkGenerator(exercise, job, builds, cancel).catch(recordFault)));
  return { notes, faults };
}

/** Returns notes that tell the author how `kata` understood the exercise's folder. */
function describeFolder(exercise: Exercise, { cases }: Job, results: readonly Result[]): Text[] {
  const { folder, reference = "" } = exercise;
  const used = [exercise.cases, ...listParts(exercise)].map((path) => basename(path));
  const unused = listVisibleNames(folder).filter((name) => !used.includes(name));
  const unstaged = cases
    .filter(({ stage, isStrict }) => !stage && !isStrict)
    .map(({ name }) => name);
  const hasStages = cases.some(({ stage }) => stage);
  const passes = isDone(countResults(results, cases.length));
  const notes: Text[] = [];
  if (unused.length > 0) notes.push({ kind: "exercise-leaves-out", names: unused });
  if (unstaged.length > 0 && hasStages) notes.push({ kind: "cases-in-no-stage", names: unstaged });
  if (passes) notes.push({ kind: "exercise-passes", path: reference, count: cases.length });
  return notes;
}

/** Checks that a starter builds, and that it does not already pass every case. */
async function checkStarter(
  id: string,
  path: string,
  job: Job,
  builds: Builds,
  cancel: AbortSignal,
): Promise<Text[]> {
  if (!findLanguageByName(id)) throw new Refusal({ kind: "starter-has-no-language", path });
  const name = listVisibleNames(path).find((name) => WRITTEN_BY_START.includes(name));
  if (name) throw new Refusal({ kind: "starter-holds-our-file", path, name });
  const cases = job.cases.filter(({ isStrict }) => !isStrict);
  const starterJob: Job = { ...job, solutions: [fromPath(path)], cases, stopAt: ["failure"] };
  const { verdict, error } = (await collectResults(starterJob, builds, cancel)).at(-1) ?? {};
  if (error instanceof Refusal) throw error;
  if (error)
    throw new Refusal({ kind: "part-does-not-compile", path }, ...quoteLines(error.message));
  if (verdict === "pass") throw new Refusal({ kind: "starter-passes", path });
  return [{ kind: "starter-is-sound", path }];
}

/** Checks that the reference accepts one generated input of each size. */
async function checkGenerator(
  exercise: Exercise,
  job: Job,
  builds: Builds,
  cancel: AbortSignal,
): Promise<Text[]> {
  const [firstCase] = job.cases;
  const generator = firstCase && (await exercise.generator?.(firstCase.limits, builds, cancel));
  if (!generator) return [];
  // Errors come back as values, in order, so that we report the error of the smallest input.
  const outcomes = mapInOrder(
    generator.inputs(SEED, LARGEST_SIZE),
    (input, cancel) => input.read(cancel).catch((error: Error) => error),
    { jobs: countJobs(job), cancel },
  );
  for await (const outcome of outcomes) if (outcome instanceof Error) throw outcome;
  const doubts = (await generator.doubts?.()) ?? [];
  return [{ kind: "reference-accepts", count: LARGEST_SIZE, size: LARGEST_SIZE }, ...doubts];
}
