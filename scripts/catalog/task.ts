import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isFile } from "../base/paths.ts";
import { Refusal } from "../base/refusal.ts";
import { findCases } from "./cases.ts";
import type { Exercise } from "./exercises.ts";

const EXAMPLE = /^```text input\n(.*?)^```$.*?^```text output\n(.*?)^```$/ms;

/** The task's file in a language such as `ar`, if it has been translated. */
export function taskIn({ folder, task }: Exercise, language: string): string | undefined {
  const file = language === "en" ? task : join(folder, `README.${language}.md`);
  return isFile(file) ? file : undefined;
}

/** The task's first example. If it has none, the first case that has any input. */
export function sampleOf({
  name,
  task,
  fixtures,
}: Exercise): Record<"input" | "output", string | Buffer> {
  const [, input, output] = EXAMPLE.exec(readFileSync(task, "utf8")) ?? [];
  if (input !== undefined && output !== undefined) return { input, output };
  const sample = findCases(fixtures).cases.find(
    ({ inputFile }) => readFileSync(inputFile).length > 0,
  );
  if (!sample) throw new Refusal(`${name} has no fixture to serve as a sample input`);
  return { input: readFileSync(sample.inputFile), output: readFileSync(sample.outputFile) };
}
