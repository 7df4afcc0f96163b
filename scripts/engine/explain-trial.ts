// Why a trial failed: what the judge sees, with the hint and what the reference knew.

import { readSample, type Sample } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import { MIB } from "../base/run.ts";
import { visible } from "../base/text.ts";
import { referenceOf } from "../catalog/code.ts";
import type { Exercise } from "../catalog/exercises.ts";
import { excerptInput, excerptStart } from "../judge/excerpt.ts";
import { explain } from "../judge/explain.ts";
import { hintFor } from "../judge/hint.ts";
import { findParting } from "../judge/match.ts";
import type { Failure } from "./result.ts";
import type { Settings } from "./settings.ts";
import type { Runner, Trial } from "./trial.ts";

export async function explainTrial(
  { solution, built }: Runner,
  trial: Trial,
  { limits }: Settings,
  exercise?: Exercise,
  hints = "",
): Promise<Failure> {
  const input = readSample(trial.inputFile, MIB);
  const { source, language } = "source" in solution ? solution : {};
  const folder = source?.root;
  const explanation = explain({ ...trial, input, limits, folder });
  const { isCrash, isOnTopic, wrongLine, clues } = explanation;
  const mentionsStderr = !isOnTopic && clues.includes("notes");
  const step =
    exercise && isOnTopic && wrongLine && solution.kind !== "reference"
      ? await stepOfReference(exercise, input, trial.expected.stdout, wrongLine)
      : undefined;
  return {
    ...explanation,
    // An exercise's digits and spaces are part of its rules.
    clues: exercise ? clues.filter((clue) => clue !== "decimals" && clue !== "spacing") : clues,
    input: excerptInput(input, step?.line || undefined),
    advice:
      mentionsStderr && language?.printsNote
        ? [`In ${language.name}, this prints on standard error: ${language.printsNote}`]
        : [],
    notes: step?.notes.map(visible),
    warnings: built.warnings ? excerptStart(built.warnings, folder) : undefined,
    // Our hints are about rules. A user's own may be about anything, spaces included.
    hint: (exercise ? isOnTopic : !isCrash) ? hintFor(hints, wrongLine) : undefined,
  };
}

/** What the reference did to print that line of the expected output, if that is its output. */
async function stepOfReference(
  exercise: Exercise,
  input: Sample,
  expected: Buffer,
  outputLine: number,
): Promise<{ line: number; notes: readonly string[] } | undefined> {
  if (input.size > input.head.length) return undefined;
  try {
    const { trace, program } = await referenceOf(exercise);
    const { stdout, steps } = trace(program, input.head);
    if (findParting(expected, Buffer.from(stdout), { by: "bytes" })) return undefined;
    let printed = 0;
    return steps.find((step) => {
      printed += step.printed;
      return printed >= outputLine;
    });
  } catch (error) {
    // Learners edit our code, and their own verdict does not depend on it.
    const why = error instanceof Refusal ? error.reasons.at(-1) : String(error);
    return { line: 0, notes: [`It does not run: ${why}`] };
  }
}
