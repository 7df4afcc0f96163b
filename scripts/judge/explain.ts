import type { Limits, Run } from "../process/launch.ts";
import { type Diff, diff } from "./diff.ts";
import { excerptInput, excerptStderr } from "./excerpt.ts";
import { type Comparison, type Expected, normalize } from "./judge.ts";
import { nameSlip } from "./slips.ts";

/** Why a run failed, small enough to keep for thousands of cases. All its text is safe to show. */
export interface Explanation {
  readonly summary: string;
  readonly input: readonly string[];
  readonly stdoutDiff?: Diff;
  readonly stderrDiff?: Diff;
  readonly stderr: readonly string[];
}

export function explain(
  input: Buffer,
  expected: Expected,
  run: Run,
  rules: Comparison & Limits,
): Explanation {
  const wanted = normalize(expected.stdout, rules);
  const printed = normalize(run.stdout, rules);
  const stdoutDiff = diffIfAny(wanted, printed);
  const stderrDiff =
    expected.stderr && diffIfAny(normalize(expected.stderr, rules), normalize(run.stderr, rules));

  function summarize(): string {
    if (run.stoppedFor === "timeout")
      return `It was still running after ${rules.timeout} s, and was stopped.`;
    if (run.stoppedFor) return `It printed ${rules.maxOutput} MiB, and was stopped.`;
    if (typeof run.exit === "string") return `It was ended by the signal ${run.exit}.`;
    if (run.exit !== expected.exitCode)
      return `Expected exit status ${expected.exitCode}, got ${run.exit}.`;
    if (!stdoutDiff) return "Standard output is right, but standard error differs.";
    return nameSlip(wanted, printed, run.stderr) ?? "The output differs.";
  }

  const stderr = stderrDiff ? [] : excerptStderr(run.stderr);
  return { summary: summarize(), input: excerptInput(input), stdoutDiff, stderrDiff, stderr };
}

function diffIfAny(expected: Buffer, actual: Buffer): Diff | undefined {
  return expected.equals(actual) ? undefined : diff(expected, actual);
}
