import type { Comparison } from "../judge/judge.ts";
import type { Limits } from "../process/launch.ts";

export const DEFAULTS = { timeout: 10, maxOutput: 16, runs: 300 } as const;

export interface RunOptions extends Limits, Comparison {
  readonly jobs: number;
  /** The words after `--`. */
  readonly command?: readonly string[];
}

export interface CheckOptions extends RunOptions {
  readonly fixtures?: string;
  readonly case?: string;
  readonly strict?: boolean;
  readonly bail?: boolean;
  readonly watch?: boolean;
  readonly update?: boolean;
  readonly reporter: "pretty" | "json" | "junit" | "github";
}

export interface CompareOptions extends RunOptions {
  readonly runs: number;
  readonly seed?: number;
  readonly save?: string;
  readonly reporter: "pretty" | "json";
}

/** The options that can change a verdict, for a command that repeats one. */
export function judgingWords({ timeout, maxOutput, ignoreWhitespace }: RunOptions): string[] {
  return [
    ...(timeout === DEFAULTS.timeout ? [] : ["--timeout", String(timeout)]),
    ...(maxOutput === DEFAULTS.maxOutput ? [] : ["--max-output", String(maxOutput)]),
    ...(ignoreWhitespace ? ["--ignore-whitespace"] : []),
  ];
}
