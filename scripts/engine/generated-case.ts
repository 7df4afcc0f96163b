// This file turns a generated input into an ordinary case.

import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isFile } from "../base/paths.ts";
import { createFiles, write } from "../base/write.ts";
import type { Case } from "../exercise/cases.ts";
import type { Input } from "../exercise/exercise.ts";
import { encodeGolden } from "../exercise/golden-file.ts";
import { discard, scratchPath } from "../process/scratch.ts";

/** What all of an exercise's generated cases share. */
export type CaseBase = Pick<Case, "exercise" | "limits" | "comparing">;

/** Makes a case whose files are written at once, for a caller that keeps many cases. */
export async function makeGeneratedCase(
  name: string,
  generated: Input,
  base: CaseBase,
  cancel?: AbortSignal,
): Promise<Case> {
  const { inputFile, outputFile } = await generateInMemory(name, generated, base, cancel);
  return { ...base, name, inputFile, outputFile, exitCode: 0, stamps: new Map() };
}

/**
 * Makes a case that is held in memory. Most generated cases pass and are dropped, so each file is
 * written only when its path is first read.
 */
export async function generateInMemory(
  name: string,
  generated: Input,
  { exercise, limits, comparing }: CaseBase,
  cancel?: AbortSignal,
): Promise<Case> {
  const texts = await generated.read(cancel);
  const inMemory = { input: Buffer.from(texts.input), expected: Buffer.from(texts.expected) };
  let inputFile: string | undefined;
  let outputFile: string | undefined;
  return {
    name,
    exercise,
    limits,
    comparing,
    exitCode: 0,
    stamps: new Map(),
    inMemory,
    get inputFile() {
      inputFile ??= writeScratchFile("input", inMemory.input);
      return inputFile;
    },
    get outputFile() {
      outputFile ??= writeScratchFile("expected", encodeGolden(inMemory.expected));
      return outputFile;
    },
  };
}

function writeScratchFile(name: string, bytes: Buffer): string {
  const path = scratchPath(name);
  write(path, bytes);
  return path;
}

export function discardCase({ inputFile, outputFile }: Case): void {
  discard(inputFile);
  discard(outputFile);
}

/**
 * Saves a case in the folder, and returns the path of its input. The name is a hash of the input,
 * so the case replaces no other.
 */
export function saveCase(folder: string, { exercise, inputFile, outputFile }: Case): string {
  const input = readFileSync(inputFile);
  const digest = hash("sha256", input).slice(0, 10);
  const name = `${exercise?.name ?? "case"}-${digest}`;
  const files = Object.entries({
    [`${name}.in`]: input,
    [`${name}.out`]: readFileSync(outputFile),
  });
  const newFiles = files.filter(([file]) => !isFile(join(folder, file)));
  createFiles(folder, Object.fromEntries(newFiles));
  return join(folder, `${name}.in`);
}
