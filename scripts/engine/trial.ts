// One run of one solution on one input, as both `check` and `compare` make it.

import type { Run } from "../base/run.ts";
import type { Expected, Mismatches } from "../judge/judge.ts";
import { launch } from "../process/launch.ts";
import { discard, scratchFolder } from "../process/scratch.ts";
import type { Built } from "../solutions/language.ts";
import { movedTo, type Solution } from "../solutions/solution.ts";
import type { Settings } from "./settings.ts";

/** A solution that is ready to run. */
export interface Runner {
  readonly solution: Solution;
  readonly built: Built;
}

export interface Trial {
  readonly inputFile: string;
  readonly expected: Expected;
  readonly run: Run;
  readonly mismatches: Mismatches;
}

export async function runOnce(
  { solution, built }: Runner,
  inputFile: string,
  { limits, isolate }: Settings,
  cancel?: AbortSignal,
): Promise<Run> {
  if (!isolate) return launch(built, limits, inputFile, cancel);
  const cwd = scratchFolder("case");
  try {
    const command = solution.kind === "command" ? movedTo(cwd, built) : { ...built, cwd };
    return await launch(command, limits, inputFile, cancel);
  } finally {
    discard(cwd);
  }
}
