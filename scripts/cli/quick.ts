import { becomeProgram } from "../catalog/code.ts";
import { exerciseNamed } from "../catalog/exercises.ts";
import { refuse } from "./complain.ts";
import { list } from "./list.ts";

/** Does what needs no parser, and says whether the words were of that kind. */
export async function tryQuickly([command, name, ...flags]: readonly string[]): Promise<boolean> {
  const exercise = command === "run" && (flags[0] ?? "-").startsWith("-") && exerciseNamed(name);
  try {
    if (exercise) await becomeProgram(exercise, flags);
    else if (command === "list" && name === undefined) list();
    else return false;
  } catch (error) {
    refuse(error);
  }
  return true;
}
