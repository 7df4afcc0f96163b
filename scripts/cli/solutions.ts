// The solutions that the words of a command line name.

import { existsSync } from "node:fs";
import { isSystemError, Refusal, reasonsOf } from "../base/refusal.ts";
import { answersOf, type Exercise } from "../catalog/exercises.ts";
import { idOf } from "../solutions/languages.ts";
import { fromCommand, fromPath, fromSource, type Solution } from "../solutions/solution.ts";

/** Whether the word names one of our own solutions. */
export function isOurs(word: string): boolean {
  return (word === "answer" || word === "reference") && !existsSync(word);
}

/** One of several that cannot be found is still a solution, whose result will say why. */
export function findSolutions(
  words: readonly string[],
  command: readonly string[] | undefined,
  exercise: Exercise | undefined,
): Solution[] {
  const isAlone = words.length + (command ? 1 : 0) === 1;
  function attempt(find: () => Solution, label: string, path?: string): Solution {
    try {
      return find();
    } catch (error) {
      if (isAlone || !(error instanceof Refusal || isSystemError(error))) throw error;
      return { kind: "missing", label, path, refusal: new Refusal(...reasonsOf(error)) };
    }
  }

  const theirs = words.map((word) =>
    exercise && isOurs(word) ? undefined : attempt(() => fromPath(word), word, word),
  );
  const languages = theirs.map((one) =>
    one && "language" in one ? idOf(one.language) : undefined,
  );
  const ours = (word: string, exercise: Exercise): Solution =>
    word === "reference"
      ? referenceSolution(exercise)
      : fromSource(answerFolder(exercise, languages), "answer");
  const solutions = words.map((word, at) => theirs[at] ?? ours(word, exercise as Exercise));
  return command
    ? [...solutions, attempt(() => fromCommand(command), command.join(" "))]
    : solutions;
}

export function referenceSolution({ main }: Exercise): Solution {
  return fromSource(main, "reference");
}

/** The model answer in the first of these languages that has one, and else in TypeScript. */
export function answerFolder(
  exercise: Exercise,
  languages: readonly (string | undefined)[],
): string {
  const answers = answersOf(exercise);
  const [folder] = [...languages.flatMap((id) => answers.get(id ?? "") ?? []), ...answers.values()];
  if (!folder) throw new Refusal(`${exercise.name} has no model answer`);
  return folder;
}
