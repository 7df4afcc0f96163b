// The command line's flags, and the plain settings that they come to.

import { availableParallelism } from "node:os";
import type { Checker, Settings } from "../engine/settings.ts";
import type { Way } from "../judge/match.ts";
import { affordableJobs } from "../process/jobs.ts";
import type { FormatName } from "../report/formats.ts";
import { fromPath } from "../solutions/solution.ts";

export const DEFAULTS = { timeout: 10, maxOutput: 16, runs: 300 } as const;

/** A report, and the file that it goes to, if not to standard output. */
export interface Output {
  readonly format: FormatName;
  readonly file?: string;
}

export interface Flags {
  /** The words after `--`. */
  readonly command?: readonly string[];
  readonly reporter?: readonly Output[];
  readonly jobs?: number;
  readonly timeout: number;
  readonly maxOutput: number;
  readonly isolate?: boolean;
  readonly ignoreWhitespace?: boolean;
  readonly tokens?: boolean;
  readonly tolerance?: number;
  readonly checker?: string;
  readonly validator?: string;
}

export interface CheckFlags extends Flags {
  readonly fixtures?: readonly string[];
  readonly case?: readonly string[];
  readonly stage?: readonly number[];
  readonly all?: boolean;
  readonly strict?: boolean;
  readonly bail?: boolean;
  readonly watch?: boolean;
  readonly update?: boolean;
}

export interface CompareFlags extends Flags {
  readonly runs: number;
  readonly seed?: number;
  readonly save?: string;
}

export function settingsOf(flags: CheckFlags): Settings {
  const { timeout, maxOutput, isolate = false } = flags;
  // Cases that share a file would spoil each other's output, and `--update` would keep it.
  const jobs = flags.jobs ?? (flags.update && !isolate ? 1 : availableParallelism());
  return {
    limits: { timeout, maxOutput },
    way: wayOf(flags),
    checker: checkerOf(flags),
    jobs: affordableJobs(jobs),
    isolate,
  };
}

function wayOf({ tokens, tolerance, ignoreWhitespace }: Flags): Way {
  if (tokens || tolerance !== undefined) return { by: "words", tolerance };
  return { by: ignoreWhitespace ? "lines" : "bytes" };
}

function checkerOf({ checker, validator }: Flags): Checker | undefined {
  const path = checker ?? validator;
  if (path === undefined) return undefined;
  return { solution: fromPath(path), convention: checker === undefined ? "kattis" : "testlib" };
}

/** The flags that can change a verdict, for a command that repeats one. */
export function judgingWords(flags: Flags): string[] {
  const given = {
    "--timeout": flags.timeout !== DEFAULTS.timeout && flags.timeout,
    "--max-output": flags.maxOutput !== DEFAULTS.maxOutput && flags.maxOutput,
    "--isolate": flags.isolate,
    "--ignore-whitespace": flags.ignoreWhitespace,
    "--tokens": flags.tokens,
    "--tolerance": flags.tolerance,
    "--checker": flags.checker,
    "--validator": flags.validator,
  };
  return Object.entries(given).flatMap(([flag, value = false]) => {
    if (typeof value === "boolean") return value ? [flag] : [];
    return [flag, String(value)];
  });
}
