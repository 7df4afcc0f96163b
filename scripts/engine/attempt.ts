import { Refusal } from "../base/refusal.ts";
import { write } from "../base/write.ts";
import type { Reference } from "../catalog/code.ts";
import { judge, type Verdict } from "../judge/judge.ts";
import { discard, scratchPath } from "../process/scratch.ts";
import type { Matcher } from "./matcher.ts";
import type { Settings } from "./settings.ts";
import { type Runner, runOnce, type Trial } from "./trial.ts";

/** One input, and what a solution made of it. */
export interface Outcome extends Omit<Trial, "inputFile"> {
  readonly input: string;
  readonly verdict: Verdict;
}

export type Attempt = (runner: Runner, input: string, cancel?: AbortSignal) => Promise<Outcome>;

/** Runs the reference in this process and a solution in its own, and judges as `check` does. */
export function against(reference: Reference, matcher: Matcher, settings: Settings): Attempt {
  // A large input is timed again and again, and its answer is the same each time.
  let last: { input: string; stdout: Buffer } | undefined;
  return async (runner, input, cancel) => {
    if (last?.input !== input) last = { input, stdout: answerOf(reference, input) };
    const expected = { stdout: last.stdout, exitCode: 0 };
    return withFile(input, async (inputFile) => {
      const run = await runOnce(runner, inputFile, settings, cancel);
      const mismatches = await matcher(inputFile, expected, run, cancel);
      return { input, expected, run, mismatches, verdict: judge(expected, run, mismatches) };
    });
  };
}

function answerOf({ program, runInMemory }: Reference, input: string): Buffer {
  const { stdout, stderr, exitCode } = runInMemory(program, input);
  if (exitCode === 0) return Buffer.from(stdout);
  throw new Refusal(
    "the reference rejects a generated input, which is a bug in the exercise and not in your solution",
    stderr.trim(),
    `the input: ${JSON.stringify(input.slice(0, 2000))}`,
  );
}

export async function withFile<Value>(
  text: string,
  use: (file: string) => Promise<Value>,
): Promise<Value> {
  const file = scratchPath("input");
  try {
    write(file, text);
    return await use(file);
  } finally {
    discard(file);
  }
}
