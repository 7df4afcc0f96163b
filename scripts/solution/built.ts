import type { Message } from "../messages/message.ts";
import type { Contents, Copy } from "../process/copies.ts";
import type { Containment } from "../process/sandbox.ts";
import type { Command } from "../process/start.ts";
import type { WorkerPool } from "../process/worker-pool.ts";
import type { Program } from "./language.ts";

/** What a build gives, before the program has a place to run in. */
export interface Compiled extends Program {
  /** The entry point, unless this is a command. */
  readonly main?: string;
  /** What was chosen, where there was a choice. */
  readonly notes: readonly Message[];
}

/** A program that `runProgram` can run. No path of a copy comes back, from a run or from a build. */
export interface Built extends Compiled {
  readonly workers: WorkerPool;
  /** Its command as it is in a worker's copy, or as it is if the worker has none. */
  commandIn(copy: Copy | undefined): Command;
  /** If it is an edit, the files that stand in a worker's copy in place of the program's own. */
  readonly changes?: Contents;
  /** The workers that this program's edits share, if its copy holds the file that they change. */
  workersForEdits?(file: string, containment?: Containment): WorkerPool | undefined;
  /** Set in a sandbox. It throws a refusal if a failed run may be the toolchain's fault. */
  checkToolchain?(hasSucceeded: boolean): Promise<void>;
  /** Whether all its runs share one working folder, so that they could disturb each other. */
  readonly runsInPlace?: boolean;
  /** The user's files that it was built from another text of. */
  readonly replaced?: readonly string[];
}
