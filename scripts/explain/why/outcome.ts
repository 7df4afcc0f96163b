// What a search keeps of a run. An outcome is small, so the search can keep one for every case.

import type { Result } from "../../engine/job.ts";
import { findLineStart, firstLine, lineNumber } from "../lines.ts";

export interface Outcome extends Pick<Result, "verdict" | "ms"> {
  /** How many characters of the output are right, up to the first wrong word. */
  readonly rightLength: number;
  /** The number of the first wrong line. It is infinite if the case passed. */
  readonly wrongLine: number;
  /** Both outputs, from the start of the first line where they differ. */
  readonly expected: string;
  readonly actual: string;
  readonly stderr: string;
}

/** How many bytes of a text are looked at for words and numbers. */
export const SAMPLE_BYTES = 2000;

export function toOutcome({ verdict, ms, attempt }: Result): Outcome {
  const stdout = attempt?.run.stdout ?? Buffer.alloc(0);
  const mismatch = attempt?.stdout;
  const expected = mismatch?.expected ?? stdout;
  const actual = mismatch?.actual ?? stdout;
  const at = mismatch ? mismatch.at : { expected: stdout.length, actual: stdout.length };

  // A wrong number that starts with the right digit is no nearer to the answer.
  let rightLength = at?.actual ?? 0;
  const isInWord = (offset: number): boolean =>
    /^\w\w/.test(actual.toString("latin1", offset - 1, offset + 1));
  while (rightLength > 0 && isInWord(rightLength)) rightLength--;
  return {
    verdict,
    ms,
    rightLength,
    wrongLine: verdict === "pass" ? Infinity : lineNumber(actual, rightLength),
    expected: sampleFromLine(expected, at?.expected),
    actual: sampleFromLine(actual, at?.actual),
    stderr: String(attempt?.run.stderr.subarray(-SAMPLE_BYTES) ?? ""),
  };
}

function sampleFromLine(bytes: Buffer, offset = 0): string {
  const start = Math.max(findLineStart(bytes, offset), offset - SAMPLE_BYTES);
  return bytes.toString("utf8", start, offset + SAMPLE_BYTES).replaceAll("\r\n", "\n");
}

/**
 * Whether the program was stopped at a limit.
 * Which limit comes first can depend on the machine.
 */
export function wasStopped({ verdict }: Outcome): boolean {
  return verdict === "timeout" || verdict.endsWith("-limit");
}

/** Whether two runs of one case went wrong in the same place and in the same way. */
export function isSameFailure(one: Outcome, other: Outcome): boolean {
  if (wasStopped(one) || wasStopped(other)) return wasStopped(one) && wasStopped(other);
  return (
    one.verdict === other.verdict &&
    one.rightLength === other.rightLength &&
    firstLine(one.actual) === firstLine(other.actual)
  );
}
