import { allExercises, becomeProgram } from "../catalog/exercises.ts";
import { list } from "./list.ts";
import { refuse } from "./terminal.ts";

/** Does what needs no parser, and says whether the words were of that kind. */
export async function tryQuickly([command, word, ...flags]: readonly string[]): Promise<boolean> {
  const isOurs = allExercises().some(({ name }) => name === word);
  try {
    if (command === "run" && word && isOurs && (flags[0] ?? "-").startsWith("-"))
      await becomeProgram(word, flags);
    else if (command === "list" && word === undefined) await list();
    else return false;
  } catch (error) {
    refuse(error);
  }
  return true;
}
