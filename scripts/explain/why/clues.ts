// Reads what a search starts from: the files to edit, the cases' words and the failing cases.

import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { isFile, isInside } from "../../base/paths.ts";
import { readSample, readSource } from "../../base/read.ts";
import type { Result } from "../../engine/job.ts";
import { type Case, sampleInput } from "../../exercise/cases.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { dropGivenFiles } from "../../exercise/starter.ts";
import type { Built } from "../../solution/built.ts";
import { readCode } from "../../solution/code.ts";
import { getLanguageId } from "../../solution/languages.ts";
import type { SourceSolution } from "../../solution/solution.ts";
import { findLinesRun } from "../steps/find.ts";
import { type Outcome, SAMPLE_BYTES, toOutcome } from "./outcome.ts";
import { EditQueue, type Target } from "./queue.ts";
import { LARGEST_FILE, readTokens } from "./tokens.ts";

/** The result of a case that failed, with its run. */
export type FailedResult = Result & { readonly testCase: Case };

/** Creates an empty queue of edits, for the files that the learner wrote. */
export function createQueue(
  solution: SourceSolution,
  built: Built,
  before: ReadonlyMap<Case, Outcome>,
  exercise: Exercise | undefined,
): EditQueue {
  const { root } = solution.source;
  const language = getLanguageId(solution.language);
  // A file outside the folder, or behind a link, is not in the private copy, so it cannot be
  // edited.
  const isCopied = (name: string): boolean =>
    !name.startsWith("../") &&
    isInside(realpathSync(root), realpathSync(dirname(join(root, name))));
  const written = dropGivenFiles(readCode(solution, built.imports), exercise?.starters).filter(
    ({ name, text }) => isCopied(name) && text.length <= LARGEST_FILE,
  );

  const starter = exercise?.starters.get(language);
  const given = starter ? written.map(({ name }) => readSource(join(starter, name))) : [];
  const starterLines = new Set(
    given.flatMap((text) => text.split("\n")).map((line) => line.trim()),
  );
  const cases = [...before].map(([testCase, { verdict }]) => ({
    text: describeCase(testCase),
    fails: verdict !== "pass",
  }));
  const files = written.map(({ name, text }) => readTokens(join(root, name), language, text));
  return new EditQueue(files, { cases, starterLines });
}

function describeCase(testCase: Case): string {
  const { name, outputFile } = testCase;
  const expected = isFile(outputFile) ? readSample(outputFile, SAMPLE_BYTES).head : "";
  return `${name} ${sampleInput(testCase, SAMPLE_BYTES).head} ${expected}`;
}

/** Runs the case once more, to see which lines it runs. */
export async function traceTarget(failure: FailedResult, cancel: AbortSignal): Promise<Target> {
  const { testCase } = failure;
  return {
    testCase,
    outcome: toOutcome(failure),
    task: [...(testCase.exercise?.tasks.values() ?? [])].map(readSource).join("\n"),
    input: String(sampleInput(testCase, SAMPLE_BYTES).head),
    linesRun: await findLinesRun(failure, cancel),
  };
}
