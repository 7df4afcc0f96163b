// Plans the cases on which every submission is graded.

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
  /** These notes hold for the whole class, and say what was chosen or left out. */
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

/** How many seeds to try, if the first seed makes too few inputs that are worth counting. */
const MOST_SEEDS = 5;

export async function planGrading(
  { cases: fixed, stages, notes }: Selection,
  generator: Generator | undefined,
  inputs: Inputs & { exercise: Exercise },
  cancel?: AbortSignal,
): Promise<Grading> {
  const { exercise, seed } = inputs;
  const generated = generator ? await generateCases(generator, inputs, cancel) : [];
  const listStageCases = (number?: number): Case[] => fixed.filter(({ stage }) => stage === number);
  const rest = { kind: stages.length > 0 ? "part-other-cases" : "page-cases" } as const;
  const parts: Part[] = [
    ...stages.map((stage, at) => ({
      ...stage,
      key: `stage_${at + 1}`,
      number: at + 1,
      cases: listStageCases(at + 1),
    })),
    { key: "cases", name: rest, cases: listStageCases(undefined) },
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

/** Generates distinct cases. It drops any case that a program could pass by printing nothing. */
async function generateCases(
  generator: Generator,
  { seed, runs, ...base }: Inputs,
  cancel?: AbortSignal,
): Promise<Case[]> {
  const cases = new Map<string, Case>();
  for (let offset = 0; offset < MOST_SEEDS; offset++) {
    for (const input of generator.inputs(seed + offset, runs)) {
      const testCase = await makeGeneratedCase(`generated/${cases.size + 1}`, input, base, cancel);
      const { inputFile, outputFile } = testCase;
      const digest = hash("sha256", readFileSync(inputFile));
      // The stamps reveal a program that changes these files, and so spoils the next student's
      // grade.
      const stamps = new Map([inputFile, outputFile].map((file) => [file, readStamp(file)]));
      if (cases.has(digest) || readGolden(outputFile).length === 0) {
        discardCase(testCase);
        continue;
      }
      cases.set(digest, { ...testCase, stamps });
      if (cases.size === runs) return [...cases.values()];
    }
  }
  return [...cases.values()];
}
