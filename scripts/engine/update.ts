import { existsSync } from "node:fs";
import type { Case } from "../catalog/find.ts";
import { readGolden, writeGolden } from "../catalog/golden-file.ts";
import { type Comparison, sameText } from "../judge/judge.ts";
import type { Run } from "../process/launch.ts";

/** Makes a sound run's output the expected one. Returns the files written. */
export function updateCase(testCase: Case, run: Run, comparison: Comparison): string[] {
  if (run.stoppedFor || run.exit !== testCase.exitCode) return [];
  const streams: [string | undefined, Buffer][] = [
    [testCase.outputFile, run.stdout],
    [testCase.errorFile, run.stderr],
  ];
  const written: string[] = [];
  for (const [file, bytes] of streams) {
    if (!file || (existsSync(file) && sameText(readGolden(file), bytes, comparison))) continue;
    writeGolden(file, bytes);
    written.push(file);
  }
  return written;
}
