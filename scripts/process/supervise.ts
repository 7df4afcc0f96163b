// The one place that holds a program to its limits and ends its tree, however it was started.

import type { ChildProcess } from "node:child_process";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Limits, MIB, type Run } from "../base/run.ts";
import type { Outputs } from "./capture.ts";
import { watch } from "./limits.ts";
import type { ProcessTree } from "./tree.ts";

/** A program that has been started. */
export interface Running {
  /** The program's exit status, or the name of the signal that ended it. */
  readonly exit: Promise<Run["exit"]>;
  readonly tree: ProcessTree;
  /** The child's own pipes, where the system has no named ones. */
  readonly pipes?: Pick<ChildProcess, "stdout" | "stderr">;
}

export interface Supervision extends Outputs {
  readonly limits: Limits;
  /** The program may write its answer to this file, so the limit on output holds for it too. */
  readonly outputFile?: string;
  readonly cancel?: AbortSignal;
}

/** Waits until the program exits or breaks a limit, and leaves nothing of it running. */
export async function supervise(
  { exit, tree, pipes }: Running,
  { stdout, stderr, limits, outputFile, cancel }: Supervision,
): Promise<Run> {
  let stoppedFor: Run["stoppedFor"];
  let hasExited = false;
  function kill(): void {
    if (!hasExited) tree.kill();
  }
  function stop(reason: Run["stoppedFor"]): void {
    stoppedFor ??= reason;
    kill();
  }

  stdout.begin(limits.maxOutput * MIB, () => stop("output-limit"), pipes?.stdout);
  stderr.begin(limits.maxOutput * MIB, () => stop("output-limit"), pipes?.stderr);
  cancel?.addEventListener("abort", kill);
  if (cancel?.aborted) kill();
  const endWatch = watch(tree, limits, outputFile, stop);
  const [outcome] = await Promise.allSettled([exit]);
  const { ms, peakMib } = endWatch();
  cancel?.removeEventListener("abort", kill);
  if (outcome.status === "rejected") kill();
  hasExited = true;

  await tree.killLeftovers();
  const [output, errors] = await Promise.all([stdout.end(), stderr.end()]);
  // Node takes exit after exit for as long as they come. Without a pause, quick cases would keep
  // it from its timers and from freeing what they used.
  await nextTurn();
  cancel?.throwIfAborted();
  if (outcome.status === "rejected") throw outcome.reason;
  return { stdout: output, stderr: errors, exit: outcome.value, stoppedFor, ms, peakMib };
}
