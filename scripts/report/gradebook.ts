// What every format says of a class's grades.

import { isFailure } from "../engine/job.ts";
import type { Score } from "../engine/standing.ts";
import type { Case } from "../exercise/cases.ts";
import type { Grade } from "../grade/grade.ts";
import type { Grading, Part } from "../grade/grading.ts";
import type { Text, Words } from "../messages/message.ts";
import { inOneLine } from "./view.ts";

export interface Gradebook extends Grading {
  readonly grades: readonly Grade[];
  /** The paths in the download that are nobody's. */
  readonly leftOut: readonly string[];
}

const VERDICTS = {
  "compile-error": "graded-no-build",
  "memory-limit": "graded-too-much-memory",
  timeout: "graded-too-slow",
} as const;

/** Rounded down. */
export function percentOf({ standing }: Grade): number | undefined {
  return standing && Math.floor((100 * standing.passed) / standing.total);
}

export function scoreIn({ cases }: Part, { standing }: Grade): Score {
  const passes = new Set(standing?.results.map((result) => !isFailure(result) && result.testCase));
  const passed = cases.filter((testCase) => passes.has(testCase)).length;
  return { passed, failed: standing ? cases.length - passed : 0, total: cases.length };
}

/** What the student is told too, as whole sentences. */
export function notesFor({ standing, notes, doubt }: Grade, words: Words): string[] {
  const [reason = "", next = ""] = doubt ?? [];
  // The rest of a refusal is advice for a command line, unless the first line leads into it.
  const why = inOneLine(words, reason).endsWith(":") ? [reason, next] : [reason];
  const verdicts = Object.entries(VERDICTS).flatMap(([verdict, kind]) =>
    standing?.results.some((result) => result.verdict === verdict) ? { kind } : [],
  );
  const texts: Text[] = [
    ...(doubt ? [{ kind: "not-graded" } as const, ...why] : verdicts),
    ...notes,
  ];
  return texts.map((text) => inOneLine(words, text).replace(/(?<![.:!])$/, "."));
}

export function remarksOn(grade: Grade, words: Words): string[] {
  return [...grade.warnings.map((text) => inOneLine(words, text)), ...notesFor(grade, words)];
}

export function howManyGraded({ grades }: Gradebook): Text {
  const graded = grades.filter(({ standing }) => standing).length;
  return { kind: "how-many-graded", graded, total: grades.length };
}

/** Fixed cases that the same students fail. */
export interface Miss {
  readonly cases: readonly Case[];
  readonly grades: readonly Grade[];
}

/** The most missed first. A program that passes nothing says nothing of any one rule. */
export function missesOf({ cases, generated, grades }: Gradebook): Miss[] {
  const misses = new Map<string, Miss>();
  for (const [at, testCase] of cases.slice(0, cases.length - generated.length).entries()) {
    const who = grades.filter(
      ({ standing }) => standing?.passed && standing.results[at]?.verdict !== "pass",
    );
    const key = who.map(({ page }) => page).join("/");
    if (key) misses.set(key, { cases: [...(misses.get(key)?.cases ?? []), testCase], grades: who });
  }
  return [...misses.values()].sort((one, other) => other.grades.length - one.grades.length);
}
