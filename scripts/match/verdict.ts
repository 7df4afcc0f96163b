// The verdict on one run, from how the program ended and whether its output matched.

import type { Limits, Run } from "../base/run.ts";
import type { Message } from "../messages/message.ts";
import type { Mismatch } from "./match.ts";

export type Verdict = "pass" | "wrong-output" | "wrong-exit" | NonNullable<Run["stoppedFor"]>;

/** A run, beside what was expected of it. */
export interface Attempt {
  readonly run: Run;
  readonly expected: Buffer;
  readonly exitCode: number;
  /** How each stream differs. The mismatch is absent if the stream is right. */
  readonly stdout?: Mismatch;
  readonly stderr?: Mismatch;
}

export function judge({ run, exitCode, stdout, stderr }: Attempt): Verdict {
  if (run.stoppedFor) return run.stoppedFor;
  if (run.exit !== exitCode) return "wrong-exit";
  return stdout || stderr ? "wrong-output" : "pass";
}

export function endedWell(run: Run, exitCode: number): boolean {
  return !run.stoppedFor && run.exit === exitCode;
}

/** Describes how a solution or a tool ended, if a limit, a signal or a wrong status ended it. */
export function describeExit(run: Run, limits: Limits, expected = 0): Message {
  const { stoppedFor, exit, stdout, stderr } = run;
  const { timeout: seconds, memory = 0, maxOutput: mib } = limits;
  if (stoppedFor === "timeout") return { kind: "timed-out", seconds };
  if (stoppedFor === "memory-limit") return { kind: "out-of-memory-limit", mib: memory };
  if (stoppedFor)
    return { kind: stderr.length > stdout.length ? "flooded-stderr" : "flooded", mib };
  if (typeof exit === "string") return { kind: "ended-by-signal", signal: exit };
  return { kind: "wrong-status", expected, actual: exit };
}

/**
 * Whether the program ended by itself with all the right output, and only its exit status is wrong.
 */
export function hasOnlyWrongStatus({ run, exitCode, stdout, stderr }: Attempt): boolean {
  const hasEnded = !run.stoppedFor && typeof run.exit === "number";
  return hasEnded && run.exit !== exitCode && !stdout && !stderr;
}
