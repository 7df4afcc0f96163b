import type { Sample } from "../base/read.ts";
import { type Limits, MIB, type Run } from "../base/run.ts";
import { plural } from "../base/words.ts";
import { type Clue, hasSecondSpace, inputClue, leniencyClue } from "./clues.ts";
import { describeEnding, findCause, fitsEmptyInput } from "./crash.ts";
import { type Diff, diff, isChange } from "./diff.ts";
import { asProse, type Excerpt, excerptStart, excerptStderr } from "./excerpt.ts";
import { type Expected, endedWell, type Mismatch, type Mismatches } from "./judge.ts";
import { countLines, head, LF, lineNumber, linesFrom } from "./lines.ts";
import { nameSlip, nameTypo, type Slip } from "./slips.ts";

export interface Evidence {
  readonly input: Sample;
  readonly expected: Expected;
  readonly run: Run;
  readonly mismatches: Mismatches;
  readonly limits: Limits;
  /** Where the solution is, which its messages need not repeat. */
  readonly folder?: string;
}

/** Why a run failed, small enough to keep for thousands of cases. All its text is safe to show. */
export interface Explanation {
  readonly summary: string;
  readonly clues: readonly Clue[];
  /** Whether it was stopped, or ended with an error, and so may never have reached the case's rule. */
  readonly isCrash: boolean;
  /** Whether the failure may be about that rule, and is no mere slip. */
  readonly isOnTopic: boolean;
  /** The first line of the expected output that was not printed rightly. */
  readonly wrongLine?: number;
  readonly stdoutDiff?: Diff;
  readonly stderrDiff?: Diff;
  /** In place of a diff, where a program was cut short with nothing wrong so far. */
  readonly printed?: Excerpt;
  readonly stderr?: Excerpt;
  readonly remarks?: Excerpt;
}

/** The least output that is lost when a program exits before a pipe has taken it. */
const PIPE_SIZE = 4096;

export function explain(evidence: Evidence): Explanation {
  const { expected, run, mismatches } = evidence;
  const isCrash = run.stoppedFor || (run.exit !== expected.exitCode && run.exit !== 0);
  const explanation = isCrash ? explainCrash(evidence) : explainAnswer(evidence);
  const stderrDiff = expected.stderr && diffOf(expected.stderr, run.stderr, mismatches.stderr);
  // An odd input explains neither a slip in an answer that is right, nor a limit that is too low.
  const isSettled = !isCrash && !explanation.isOnTopic;
  const oddInput = isSettled ? undefined : inputClue(evidence.input);
  return {
    ...explanation,
    clues: oddInput ? [oddInput, ...explanation.clues] : explanation.clues,
    stderrDiff,
    stderr: stderrDiff ? undefined : explanation.stderr,
  };
}

function explainCrash({ input, expected, run, mismatches, limits, folder }: Evidence): Explanation {
  // A limit may strike while a runtime prints its report, and then the last line is only a part.
  const said = run.stoppedFor ? run.stderr.subarray(0, run.stderr.lastIndexOf(LF) + 1) : run.stderr;
  const causeAt = findCause(said);
  const [causeLine] = causeAt === undefined ? [] : linesFrom(run.stderr, causeAt, 1);
  const cause = causeLine && head(Buffer.from(asProse(causeLine, folder)), 200);
  const isRightSoFar = !mismatches.stdout || stopsEarly(run, mismatches.stdout);

  const clues: Clue[] = [];
  const isLimitLow = expected.stdout.length >= limits.maxOutput * MIB;
  if (run.stoppedFor)
    clues.push(run.stoppedFor !== "timeout" && isLimitLow ? "low-limit" : "endless");
  else if (input.size === 0 && fitsEmptyInput(cause)) clues.push("no-input");
  const wasKilled = typeof run.exit === "string" || run.stoppedFor === "timeout";
  if (wasKilled && run.stoppedFor !== "output-limit" && mismatches.stdout && isRightSoFar)
    clues.push("buffered");

  const lines = countLines(run.stdout);
  const soFar =
    isRightSoFar && lines > 0 && !cause ? ` It printed ${plural(lines, "right line")}.` : "";
  return {
    summary: describeEnding(run, expected.exitCode, limits, cause) + soFar,
    clues,
    isCrash: true,
    isOnTopic: false,
    stdoutDiff: isRightSoFar ? undefined : diffOf(expected.stdout, run.stdout, mismatches.stdout),
    printed: isRightSoFar ? excerptStderr(run.stdout, undefined) : undefined,
    stderr: excerptStderr(run.stderr, causeAt, folder),
  };
}

function explainAnswer(evidence: Evidence): Explanation {
  const { input, expected, run, mismatches, limits, folder } = evidence;
  const mismatch = mismatches.stdout;
  const leniency = mismatch && leniencyClue(expected.stdout, run.stdout, mismatch);
  const stdoutDiff = diffOf(expected.stdout, run.stdout, mismatch);
  const firstChange = stdoutDiff?.rows.find(isChange);

  function findSlip(): Slip {
    if (!endedWell(run, expected.exitCode))
      return { summary: describeEnding(run, expected.exitCode, limits) };
    if (!mismatch) return { summary: "Standard output is right, but standard error differs." };
    if (mismatch.remarks) return { summary: "The checker rejects the output." };
    const slip = nameSlip(expected.stdout, run.stdout, run.stderr);
    if (slip) return slip;
    if (leniency === "line-ends" || leniency === "spacing")
      return { summary: "Only whitespace differs." };
    if (!stopsEarly(run, mismatch))
      return (firstChange && nameTypo(firstChange)) ?? { summary: "The output differs." };
    const clue = run.stdout.length >= PIPE_SIZE ? "early-exit" : undefined;
    return { summary: "The output is right so far, but stops early.", clue };
  }

  const { summary, clue, isOffTopic } = findSlip();
  const isDoubled = mismatch && hasSecondSpace(expected.stdout, run.stdout, mismatch, input);
  return {
    summary,
    clues: [isDoubled ? ("two-spaces" as const) : [], leniency ?? clue ?? []].flat(),
    isCrash: false,
    isOnTopic: !isOffTopic && !isDoubled && leniency !== "line-ends",
    wrongLine: mismatch?.parting && lineNumber(expected.stdout, mismatch.parting.expected),
    stdoutDiff,
    stderr: excerptStderr(run.stderr, undefined, folder),
    remarks: mismatch?.remarks && excerptStart(mismatch.remarks),
  };
}

function stopsEarly({ stdout }: Run, { parting }: Mismatch): boolean {
  return parting?.actual === stdout.length;
}

function diffOf(expected: Buffer, actual: Buffer, mismatch?: Mismatch): Diff | undefined {
  return mismatch?.parting && diff(expected, actual, mismatch.parting, mismatch.way);
}
