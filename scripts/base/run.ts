export interface Limits {
  /** Seconds. */
  readonly timeout: number;
  /** MiB, for each stream. */
  readonly maxOutput: number;
}

/** What a program did, once. */
export interface Run {
  readonly stdout: Buffer;
  readonly stderr: Buffer;
  /** The exit status, or the name of the signal that ended the program. */
  readonly exit: number | string;
  readonly stoppedFor?: "timeout" | "output-limit";
  readonly ms: number;
}

export const MIB = 2 ** 20;
