import type { Message } from "../messages/message.ts";
import type { Contents, Copy } from "../process/copies.ts";
import type { Containment } from "../process/sandbox.ts";
import type { Command } from "../process/start.ts";
import type { WorkerPool } from "../process/worker-pool.ts";
import type { Program } from "./language.ts";

/** The command that a build produces. It has no workers yet. */
export interface Compiled extends Program {
  /** The entry point, unless this is a command. */
  readonly main?: string;
  /** Sentences about the build's choices, such as which file is the main one. */
  readonly notes: readonly Message[];
}

/**
 * A compiled program with its workers, which `runProgram` can run. Its paths are the user's own.
 */
export interface Built extends Compiled {
  readonly workers: WorkerPool;
  /**
   * Returns the command with its paths moved into the copy. With no copy, the command is unchanged.
   */
  commandIn(copy: Copy | undefined): Command;
  /**
   * For an edit of `why`: the changed files, which replace the program's own in a worker's copy.
   */
  readonly changes?: Contents;
  /**
   * Returns the workers that this program's edits share, or undefined if their copy lacks the file.
   */
  workersForEdits?(file: string, containment?: Containment): WorkerPool | undefined;
  /**
   * In a sandbox, call this after each run. After a failure, it throws if the toolchain is to
   * blame.
   */
  checkToolchain?(hasSucceeded: boolean): Promise<void>;
  /** Whether all runs share one working folder, so that they could disturb each other. */
  readonly runsInPlace?: boolean;
  /**
   * The source files whose text the build replaced, such as an edited file or one saved as UTF-16.
   */
  readonly replaced?: readonly string[];
}
