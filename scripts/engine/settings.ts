import type { Limits } from "../base/run.ts";
import type { Way } from "../judge/match.ts";
import type { Solution } from "../solutions/solution.ts";

export interface Checker {
  readonly solution: Solution;
  readonly convention: "testlib" | "kattis";
}

/** How to run a solution on an input, and to judge what it does. */
export interface Settings {
  readonly limits: Limits;
  readonly way: Way;
  /** Judges standard output, in place of `way`. */
  readonly checker?: Checker;
  readonly jobs: number;
  /** Whether each run gets an empty working folder. */
  readonly isolate: boolean;
}

export interface CheckSettings extends Settings {
  /** Whether a sound run's output becomes the expected one. */
  readonly update: boolean;
  /** At the first failure, at the end of the first stage that has one, or at the first timeout. */
  readonly stopAt: readonly ("failure" | "stage" | "timeout")[];
}

export interface CompareSettings extends Settings {
  readonly seed: number;
  readonly runs: number;
  readonly isTimed: boolean;
}
