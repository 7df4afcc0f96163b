// The figures and sentences about a class's grades that all formats share.

import { isFailure } from "../engine/job.ts";
import type { Score } from "../engine/standing.ts";
import type { Mistake } from "../grade/feedback.ts";
import type { Grade } from "../grade/grade.ts";
import type { Grading, Part } from "../grade/grading.ts";
import type { Text, Words } from "../messages/message.ts";
import { sayOnOneLine } from "./view.ts";

export interface Gradebook extends Grading {
  readonly grades: readonly Grade[];
  /** The paths in the download that belong to no student. */
  readonly leftOut: readonly string[];
}

/** The students who have something in common. */
export interface Group<Shared> {
  readonly shared: Shared;
  readonly grades: readonly Grade[];
}

/** Returns the percentage of cases that pass, rounded down, or undefined if there is no grade. */
export function toPercent({ standing }: Grade): number | undefined {
  return standing && Math.floor((100 * standing.passed) / standing.total);
}

export function countPart({ cases }: Part, { standing }: Grade): Score {
  const passes = new Set(standing?.results.map((result) => !isFailure(result) && result.testCase));
  const passed = cases.filter((testCase) => passes.has(testCase)).length;
  return { passed, failed: standing ? cases.length - passed : 0, total: cases.length };
}

/** Lists why there is no grade, or why the grade is low. The student is told this too. */
export function listReasons({ doubt, faults }: Grade, words: Words): string[] {
  if (!doubt) return toSentences(faults, words);
  const [reason = "", next = ""] = doubt;
  // The rest of a refusal is advice for a command line, unless the first line leads into it.
  const why = sayOnOneLine(words, reason).endsWith(":") ? [reason, next] : [reason];
  return toSentences([{ kind: "not-graded" }, ...why], words);
}

/** Lists what was chosen or left out. The student is told this too. */
export function listNotes({ notes }: Grade, words: Words): string[] {
  return toSentences(notes, words);
}

/** Lists the warnings that only the teacher gets, followed by the reasons. */
export function listConcerns(grade: Grade, words: Words): string[] {
  return [...grade.warnings.map((text) => sayOnOneLine(words, text)), ...listReasons(grade, words)];
}

/** Lists all that the teacher is told about one student. */
export function listRemarks(grade: Grade, words: Words): string[] {
  return [...listConcerns(grade, words), ...listNotes(grade, words)];
}

function toSentences(texts: readonly Text[], words: Words): string[] {
  return texts.map((text) => sayOnOneLine(words, text).replace(/(?<![.:!])$/, "."));
}

export function describeCount({ grades }: Gradebook): Text {
  const graded = grades.filter(({ standing }) => standing).length;
  return { kind: "how-many-graded", graded, total: grades.length };
}

/** Whether the teacher should look at the submission before the grade goes back. */
export function needsALook({ standing, warnings }: Grade): boolean {
  return !standing?.passed || warnings.length > 0;
}

/** Groups the students by each text that they have, the largest group first. */
export function groupByText(
  grades: readonly Grade[],
  listTexts: (grade: Grade) => readonly string[],
): Group<string>[] {
  const groups = new Map<string, Grade[]>();
  for (const grade of grades)
    for (const text of new Set(listTexts(grade)))
      groups.set(text, [...(groups.get(text) ?? []), grade]);
  return [...groups]
    .map(([shared, members]) => ({ shared, grades: members }))
    .sort((one, other) => other.grades.length - one.grades.length);
}

/** Groups the students by their first failure, the largest group first. */
export function groupByMistake(grades: readonly Grade[]): Group<Mistake>[] {
  const groups = groupByText(grades, ({ mistake }) => (mistake ? [mistake.key] : []));
  return groups.flatMap((group) => {
    const shared = group.grades[0]?.mistake;
    return shared ? { ...group, shared } : [];
  });
}
