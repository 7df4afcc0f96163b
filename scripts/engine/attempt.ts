import { rmSync, writeFileSync } from "node:fs";
import type { Program } from "../../exercises/shared/io.ts";
import { runInMemory } from "../../exercises/shared/session.ts";
import { Refusal } from "../base/refusal.ts";
import type { RunOptions } from "../cli/options.ts";
import { type Expected, judge, type Verdict } from "../judge/judge.ts";
import { type Command, launch, type Run } from "../process/launch.ts";
import { scratchPath } from "../process/scratch.ts";
import type { Attempt } from "./search.ts";

export interface Difference {
  readonly input: string;
  readonly expected: Expected;
  readonly run: Run;
  readonly verdict: Verdict;
}

/** Runs the reference in this process and the solution in its own, and judges as `check` does. */
export function against(
  reference: Program,
  solution: Command,
  options: RunOptions,
): Attempt<Difference> {
  return async (input, cancel) => {
    const { stdout, stderr, exitCode } = runInMemory(reference, input);
    if (exitCode !== 0) {
      throw new Refusal(
        "the reference rejects a generated input, which is a bug in the exercise and not in your solution",
        stderr.trim(),
        `the input: ${JSON.stringify(input)}`,
      );
    }
    const expected = { stdout: Buffer.from(stdout), exitCode };
    const inputFile = scratchPath("input");
    writeFileSync(inputFile, input);
    try {
      const run = await launch(solution, options, inputFile, cancel);
      const verdict = judge(expected, run, options);
      return verdict === "pass" ? undefined : { input, expected, run, verdict };
    } finally {
      rmSync(inputFile, { force: true });
    }
  };
}
