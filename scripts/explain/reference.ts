// Asks the exercise's reference solution which input line an expected line answers, and why.

import type { Sample } from "../base/read.ts";
import { MIB } from "../base/run.ts";
import type { Result } from "../engine/job.ts";
import { findMismatch } from "../match/match.ts";
import type { Text } from "../messages/message.ts";

/** What the reference prints for one line of the input. */
export interface Answer {
  /** Input line 0 stands for output that answers no single line. */
  readonly inputLine: number;
  /** How many lines of output come before this answer. */
  readonly linesBefore: number;
  readonly text: string;
  readonly notes: readonly Text[];
}

export interface Answers {
  /**
   * The answer that holds the wrong line.
   * It is absent if that line is past the expected output.
   */
  readonly current?: Answer;
  readonly previous?: Answer;
  readonly notes: readonly Text[];
}

/**
 * Finds the answers around this line of the expected output, if that output is the reference's own.
 */
export async function askReference(
  { solution, testCase, attempt }: Result,
  input: Sample,
  line: number,
  lang: string,
): Promise<Answers> {
  const exercise = testCase?.exercise;
  if (!attempt || !exercise?.trace || solution.role === "reference" || input.size > MIB)
    return { notes: [] };
  const trace = await exercise.trace(input.head, lang).catch((error: unknown) => String(error));
  // A learner may have edited the reference. Its error is only a note, and changes no verdict.
  if (typeof trace === "string")
    return { notes: [{ kind: "reference-broken", reason: trace.split("\n").at(-1) ?? "" }] };
  if (findMismatch(attempt.expected, Buffer.from(trace.stdout), {})) return { notes: [] };

  const lines = trace.stdout.split(/(?<=\n)/);
  let linesBefore = 0;
  let previous: Answer | undefined;
  for (const { line: inputLine, printed, notes } of trace.steps) {
    if (printed === 0) continue;
    const text = lines.slice(linesBefore, linesBefore + printed).join("");
    const current = { inputLine, linesBefore, text, notes };
    linesBefore += printed;
    if (linesBefore >= line) return { current, previous, notes };
    previous = current;
  }
  return { previous, notes: [] };
}

/** The range of input lines that may have caused a wrong line of output. */
export interface Suspects {
  readonly first: number;
  readonly last: number;
  /** How many lines of output come before the answers to this range. */
  readonly linesBefore: number;
}

/**
 * Finds the input lines since the last right answer, because a line that prints nothing may still
 * be at fault.
 * An extra line of output may belong to the last answer, so then that answer's line counts.
 */
export function findSuspects(
  { current, previous }: Answers,
  wrong: Readonly<{ line: number; isExtra: boolean }>,
  inputLineCount: number,
): Suspects | undefined {
  const last = current?.inputLine ?? (previous ? inputLineCount : 0);
  if (last === 0) return undefined;
  if (current && wrong.line > current.linesBefore + 1)
    return { first: last, last, linesBefore: current.linesBefore };
  if (previous && (wrong.isExtra || !current))
    return { first: Math.max(1, previous.inputLine), last, linesBefore: previous.linesBefore };
  const first = Math.min(last, (previous?.inputLine ?? 0) + 1);
  return { first, last, linesBefore: wrong.line - 1 };
}
