import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HOME } from "../../base/home.ts";
import { folderWith } from "../testing/helpers.ts";
import { kataHere } from "../testing/in-process.ts";
import { MISTAKES } from "./mistakes.ts";

/** A mistake that a learner might make, as an edit to a copy of the reference. */
export interface WrongSolution {
  readonly exercise: string;
  readonly mistake: string;
  readonly file: string;
  readonly edit: readonly [right: string, wrong: string];
  /** The broken rule, in the words that the first hint must use. */
  readonly hint: RegExp;
  /** The fewest actions that can show the mistake, where `compare` is held to finding them. */
  readonly fewestActions?: number;
}

export const WRONG_SOLUTIONS: WrongSolution[] = Object.entries(MISTAKES).flatMap(
  ([exercise, rows]) =>
    rows.map(([mistake, file, right, wrong, hint, fewestActions]) => ({
      exercise,
      mistake,
      file,
      edit: [right, wrong],
      hint,
      fewestActions,
    })),
);

/** The manual uses this wrong solution in its examples. */
export const ZERO_MANA = solutionThat("treats 0 mana as no pool");

/** Writes the solution under the folder, and returns its own folder. */
export function writeWrongSolution(wrong: WrongSolution, folder: string): string {
  const { exercise, file } = wrong;
  for (const name of ["shared", exercise]) {
    cpSync(join(HOME, "exercises", name), join(folder, name), { recursive: true });
  }
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, exercise, file), editedSource(wrong));
  return join(folder, exercise);
}

/** Returns the text of the one file that differs from the reference. */
export function editedSource({ exercise, file, edit }: WrongSolution): string {
  const parts = readFileSync(join(HOME, "exercises", exercise, file), "utf8").split(edit[0]);
  if (parts.length !== 2) throw new Error(`expected ${edit[0]} once in ${exercise}/${file}`);
  return parts.join(edit[1]);
}

export function solutionThat(mistake: string): WrongSolution {
  const found = WRONG_SOLUTIONS.find((wrong) => wrong.mistake === mistake);
  if (!found) throw new Error(`no wrong solution ${mistake}`);
  return found;
}

/** Runs the real `kata` on the solution's source, and returns the JSON report. */
export async function reportOn(
  command: string,
  wrong: WrongSolution,
  ...flags: string[]
): Promise<unknown> {
  const folder = folderWith();
  const args = [command, wrong.exercise, writeWrongSolution(wrong, folder), ...flags];
  const { stdout, stderr } = await kataHere(folder, [...args, "--reporter", "json"]);
  if (!stdout) throw new Error(`no report: ${stderr}`);
  return JSON.parse(stdout);
}
