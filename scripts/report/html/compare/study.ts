// What a learner reads once their program has been compared: the lesson, and the programs.
// Gathering it only reads files. Nothing is run or timed.

import { chooseAnswers } from "../../../exercise/answer.ts";
import type { Exercise, Page } from "../../../exercise/exercise.ts";
import { readLesson } from "../../../exercise/lesson.ts";
import { getLanguageId } from "../../../solution/languages.ts";
import type { Solution } from "../../../solution/solution.ts";
import { type Program, readOurProgram, readPrograms } from "../sources/program.ts";

export interface Study {
  /** `solution.md`, with its code in the learner's programming language where it has that. */
  readonly lesson?: Page;
  /** The user's programs, then our answer, then each approach. */
  readonly programs: readonly Program[];
}

/**
 * Reads the study. It reveals the answer, so use it only for solutions that pass. `lang` is the
 * human language.
 */
export function readStudy(
  exercise: Exercise | undefined,
  solutions: readonly Solution[],
  lang: string,
): Study {
  const theirs = solutions.filter(({ role }) => role === undefined);
  const own = readPrograms(theirs, exercise, lang);
  if (!exercise) return { programs: own };
  const languages = theirs.flatMap(({ language }) => (language ? getLanguageId(language) : []));
  const ours = chooseAnswers(exercise, languages).map((answer) => readOurProgram(answer, lang));
  return { lesson: readLesson(exercise, lang, languages), programs: [...own, ...ours] };
}
