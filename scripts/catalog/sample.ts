import { readFileSync } from "node:fs";
import { Refusal } from "../base/refusal.ts";
import { casesOf } from "./cases.ts";
import type { Exercise } from "./exercise.ts";

const EXAMPLE = /^```text input\n(.*?)^```$.*?^```text output\n(.*?)^```$/ms;

/** The task's first example. If it has none, the first case that has any input. */
export function sampleOf(exercise: Exercise): Record<"input" | "output", string | Buffer> {
  const task = exercise.tasks.get("en");
  const [, input, output] = EXAMPLE.exec(task ? readFileSync(task, "utf8") : "") ?? [];
  if (input !== undefined && output !== undefined) return { input, output };
  const sample = casesOf(exercise).cases.find(
    ({ inputFile }) => readFileSync(inputFile).length > 0,
  );
  if (!sample) throw new Refusal(`${exercise.name} has no fixture to serve as a sample input`);
  return { input: readFileSync(sample.inputFile), output: readFileSync(sample.outputFile) };
}
