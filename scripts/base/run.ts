export interface Limits {
  /** The time limit, in seconds. */
  readonly timeout: number;
  /** The most output on each stream, in MiB. */
  readonly maxOutput: number;
  /**
   * The most memory for a program and its children, in MiB. With no limit, memory is not measured.
   */
  readonly memory?: number;
}

/** What a program did in one run. */
export interface Run {
  readonly stdout: Buffer;
  readonly stderr: Buffer;
  /** The exit status, or the name of the signal that ended the program. */
  readonly exit: number | string;
  readonly stoppedFor?: "timeout" | "output-limit" | "memory-limit";
  readonly ms: number;
  /** The most memory that the program was seen to use. */
  readonly peakMib?: number;
}

export const MIB = 2 ** 20;
export const DEFAULT_LIMITS = { timeout: 10, maxOutput: 16 } as const;
export const MAX_LIMITS = { timeout: 1_000_000, maxOutput: 256 } as const;
