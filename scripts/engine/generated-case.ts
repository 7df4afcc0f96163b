// A generated input as a case, in files like any other.

import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isFile } from "../base/paths.ts";
import { createFiles, write } from "../base/write.ts";
import type { Case } from "../exercise/cases.ts";
import type { Input } from "../exercise/exercise.ts";
import { asGolden } from "../exercise/golden-file.ts";
import { discard, scratchPath } from "../process/scratch.ts";

/** What all of an exercise's generated cases share. */
export type CaseBase = Pick<Case, "exercise" | "limits" | "comparing">;

export async function generatedCase(
  name: string,
  generated: Input,
  base: CaseBase,
  cancel?: AbortSignal,
): Promise<Case> {
  const { input, expected } = await generated.read(cancel);
  const inputFile = scratchPath("input");
  const outputFile = scratchPath("expected");
  write(inputFile, input);
  write(outputFile, asGolden(Buffer.from(expected)));
  return { ...base, name, inputFile, outputFile, exitCode: 0, stamps: new Map() };
}

export function discardCase({ inputFile, outputFile }: Case): void {
  discard(inputFile);
  discard(outputFile);
}

/** Returns the path of the saved input. Its name comes from its text, so it replaces no other. */
export function saveCase(folder: string, { exercise, inputFile, outputFile }: Case): string {
  const input = readFileSync(inputFile);
  const digest = hash("sha256", input).slice(0, 10);
  const name = `${exercise?.name ?? "case"}-${digest}`;
  const files = Object.entries({
    [`${name}.in`]: input,
    [`${name}.out`]: readFileSync(outputFile),
  });
  createFiles(folder, Object.fromEntries(files.filter(([file]) => !isFile(join(folder, file)))));
  return join(folder, `${name}.in`);
}
