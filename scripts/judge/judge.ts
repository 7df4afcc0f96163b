import type { Run } from "../base/run.ts";
import type { Parting, Way } from "./match.ts";

export type Verdict = "pass" | "wrong-output" | "wrong-exit" | "timeout" | "output-limit";

export interface Expected {
  readonly stdout: Buffer;
  /** Absent when standard error is not checked. */
  readonly stderr?: Buffer;
  readonly exitCode: number;
}

/** Why an output does not match. */
export interface Mismatch {
  readonly way: Way;
  /** A checker may reject an output that does not part from the expected one. */
  readonly parting?: Parting;
  /** What a checker said. */
  readonly remarks?: Buffer;
}

export interface Mismatches {
  readonly stdout?: Mismatch;
  readonly stderr?: Mismatch;
}

export function judge(expected: Expected, run: Run, { stdout, stderr }: Mismatches): Verdict {
  if (run.stoppedFor) return run.stoppedFor;
  if (run.exit !== expected.exitCode) return "wrong-exit";
  return stdout || stderr ? "wrong-output" : "pass";
}

export function endedWell(run: Run, exitCode: number): boolean {
  return !run.stoppedFor && run.exit === exitCode;
}
