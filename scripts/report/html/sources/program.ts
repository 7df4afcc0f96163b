// A solution's source, read and split up for a page.

import { type Answer, findAnswerAt, readAnswer } from "../../../exercise/answer.ts";
import type { Exercise } from "../../../exercise/exercise.ts";
import { readFiles } from "../../../exercise/starter.ts";
import { readCode, type SourceFile } from "../../../solution/code.ts";
import { findLanguageByName, getLanguageId } from "../../../solution/languages.ts";
import type { Solution } from "../../../solution/solution.ts";
import { type Block, findGivenBlocks, hasCode, type SplitFile, splitFile } from "./marks.ts";

export interface Program {
  /** The solution's label, or the approach's name. */
  readonly label: string;
  /** The only program that the user named is the learner's own. */
  readonly author: "learner" | "user" | "answer" | "approach";
  /** The name of its programming language, as people write it. */
  readonly language?: string;
  /** The files that the starter gave whole come last. */
  readonly files: readonly SplitFile[];
  readonly given: ReadonlySet<Block>;
}

/** Leaves out the reference, which is many files, and any solution whose source is not known. */
export function readPrograms(
  solutions: readonly Solution[],
  exercise: Exercise | undefined,
  lang: string,
): Program[] {
  const author = solutions.filter(({ role }) => !role).length === 1 ? "learner" : "user";
  return solutions.flatMap((solution) => {
    const { role, label, language, path = "" } = solution;
    const answer = exercise && role === "answer" && findAnswerAt(exercise, path);
    if (answer) return readOurProgram(answer, lang);
    const files = role === "reference" ? [] : readCode(solution);
    if (files.length === 0) return [];
    const starter = language && exercise?.starters.get(getLanguageId(language));
    return { label, author, language: language?.name, ...splitProgram(files, starter) };
  });
}

export function isOurs({ author }: Program): boolean {
  return author === "answer" || author === "approach";
}

export function readOurProgram(answer: Answer, lang: string): Program {
  const { written, given } = readAnswer(answer, lang);
  return {
    label: answer.approach ?? "answer",
    author: answer.approach === undefined ? "answer" : "approach",
    language: findLanguageByName(answer.language)?.name ?? answer.language,
    ...splitProgram([...written, ...given], answer.starter),
  };
}

function splitProgram(
  sources: readonly SourceFile[],
  starter: string | undefined,
): Pick<Program, "files" | "given"> {
  const files = sources.map(splitFile);
  const given = findGivenBlocks(files, starter ? readFiles(starter).map(splitFile) : []);
  const isGiven = ({ blocks }: SplitFile): boolean =>
    blocks.every((block) => given.has(block) || !hasCode(block));
  return { files: [...files.filter((file) => !isGiven(file)), ...files.filter(isGiven)], given };
}
