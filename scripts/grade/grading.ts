// What every submission is graded on.

import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { readStamp } from "../base/paths.ts";
import { type CaseBase, discardCase, makeGeneratedCase } from "../engine/generated-case.ts";
import type { Case } from "../exercise/cases.ts";
import type { Exercise, Generator } from "../exercise/exercise.ts";
import { readGolden } from "../exercise/golden-file.ts";
import type { Selection } from "../exercise/select.ts";
import type { Text } from "../messages/message.ts";

export interface Grading {
  readonly exercise: Exercise;
  readonly cases: readonly Case[];
  /** The generated cases, which are also the last of `cases`. */
  readonly generated: readonly Case[];
  readonly parts: readonly Part[];
  /** What was chosen or left out, for the whole class. */
  readonly notes: readonly Text[];
}

/** A part of the grade: a stage, the cases in no stage, or the generated inputs. */
export interface Part {
  /** The name of the part's column in the spreadsheet. */
  readonly key: string;
  readonly name: Text;
  /** The number of a stage, from 1. */
  readonly number?: number;
  readonly needs?: string;
  readonly cases: readonly Case[];
}

type Inputs = CaseBase & Record<"seed" | "runs", number>;

/** How many seeds to try, where one gives too few inputs that are worth counting. */
const MOST_SEEDS = 5;

export async function planGrading(
  { cases: fixed, stages, notes }: Selection,
  generator: Generator | undefined,
  inputs: Inputs & { exercise: Exercise },
  cancel?: AbortSignal,
): Promise<Grading> {
  const { exercise, seed } = inputs;
  const generated = generator ? await generateCases(generator, inputs, cancel) : [];
  const inStage = (number?: number): Case[] => fixed.filter(({ stage }) => stage === number);
  const rest = { kind: stages.length > 0 ? "part-other-cases" : "page-cases" } as const;
  const parts: Part[] = [
    ...stages.map((stage, at) => ({
      ...stage,
      key: `stage_${at + 1}`,
      number: at + 1,
      cases: inStage(at + 1),
    })),
    { key: "cases", name: rest, cases: inStage(undefined) },
    { key: "generated", name: { kind: "page-generated" }, cases: generated },
  ];
  const method: Text =
    generated.length > 0
      ? { kind: "graded-on", fixed: fixed.length, generated: generated.length, seed }
      : { kind: "graded-on-fixed", count: fixed.length };
  return {
    exercise,
    cases: [...fixed, ...generated],
    generated,
    parts: parts.filter(({ number, cases }) => number || cases.length > 0),
    notes: [method, ...((await generator?.doubts?.()) ?? []), ...notes],
  };
}

/** No input counts twice, and none that printing nothing would pass. */
async function generateCases(
  generator: Generator,
  { seed, runs, ...base }: Inputs,
  cancel?: AbortSignal,
): Promise<Case[]> {
  const cases = new Map<string, Case>();
  for (let more = 0; more < MOST_SEEDS; more++) {
    for (const input of generator.inputs(seed + more, runs)) {
      const testCase = await makeGeneratedCase(`generated/${cases.size + 1}`, input, base, cancel);
      const { inputFile, outputFile } = testCase;
      const digest = hash("sha256", readFileSync(inputFile));
      // If one student's program changed the files, the next would be judged on something else.
      const stamps = new Map([inputFile, outputFile].map((file) => [file, readStamp(file)]));
      if (cases.has(digest) || readGolden(outputFile).length === 0) discardCase(testCase);
      else if (cases.set(digest, { ...testCase, stamps }).size === runs) return [...cases.values()];
    }
  }
  return [...cases.values()];
}
