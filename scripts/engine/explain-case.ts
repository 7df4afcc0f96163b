// Why a case failed: what the judge sees, with the hint and what the reference knew.

import { readSample, type Sample } from "../base/read.ts";
import { MIB } from "../base/run.ts";
import { readHint } from "../catalog/cases.ts";
import type { Exercise } from "../catalog/exercise.ts";
import { excerptInput, excerptStart } from "../judge/excerpt.ts";
import { explain, type Failure } from "../judge/explain.ts";
import { hintFor } from "../judge/hint.ts";
import type { Evidence } from "../judge/judge.ts";
import { findMismatch } from "../judge/match.ts";
import type { Text } from "../messages/message.ts";
import type { Built } from "../solutions/language.ts";
import type { Plan, Task } from "./plan.ts";

export async function explainCase(
  { testCase, solution }: Task,
  built: Built,
  evidence: Evidence,
  plan: Plan,
): Promise<Failure> {
  const { exercise, inputFile } = testCase;
  const input = readSample(inputFile, MIB);
  const { source, language } = "source" in solution ? solution : {};
  const folder = source?.root;
  const failure = explain(evidence, { input, settings: plan, folder });
  const { isCrash, isOnTopic, wrongLine } = failure;
  const step =
    exercise && isOnTopic && wrongLine && solution.kind !== "reference"
      ? await stepOfReference(exercise, input, evidence.expected, wrongLine, plan.lang)
      : undefined;

  const advice = failure.advice.flatMap((text): Text[] => {
    const kind = typeof text === "string" ? "" : text.kind;
    // An exercise's digits and spaces are part of its rules.
    if (exercise && (kind === "try-tolerance" || kind === "try-tokens")) return [];
    if (kind !== "notes-to-stderr" || isOnTopic || !language?.printsNote) return [text];
    return [
      text,
      { kind: "how-to-print-note", language: language.name, code: language.printsNote },
    ];
  });
  // Our hints are about rules. A user's own may be about anything, spaces included.
  const hasHint = exercise ? isOnTopic : !isCrash;
  return {
    ...failure,
    advice,
    input: excerptInput(input, step?.line || undefined),
    notes: step?.notes,
    warnings: built.warnings ? excerptStart(built.warnings, folder) : undefined,
    hint: hasHint ? hintFor(readHint(testCase, plan.lang), wrongLine) : undefined,
  };
}

/** What the reference did to print that line of the expected output, if that is its output. */
async function stepOfReference(
  { trace }: Exercise,
  input: Sample,
  expected: Buffer,
  outputLine: number,
  lang: string,
): Promise<{ line: number; notes: readonly Text[] } | undefined> {
  if (!trace || input.size > input.head.length) return undefined;
  try {
    const { stdout, steps } = await trace(input.head, lang);
    if (findMismatch(expected, Buffer.from(stdout), {})) return undefined;
    let printed = 0;
    return steps.find((step) => {
      printed += step.printed;
      return printed >= outputLine;
    });
  } catch (error) {
    // Learners edit our code, and their own verdict does not depend on it.
    const reason = String(error).split("\n").at(-1) ?? "";
    return { line: 0, notes: [{ kind: "reference-broken", reason }] };
  }
}
