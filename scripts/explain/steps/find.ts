// Traces a failing case, and returns the steps that led to the first wrong output.

import { MIB, type Run } from "../../base/run.ts";
import type { Result } from "../../engine/job.ts";
import { sampleInput } from "../../exercise/cases.ts";
import { dropGivenFiles, findPlainStarter } from "../../exercise/starter.ts";
import { findMismatch, type Mismatch } from "../../match/match.ts";
import { describeExit, endedWell } from "../../match/verdict.ts";
import type { Text } from "../../messages/message.ts";
import { getLanguageId } from "../../solution/languages.ts";
import { readError } from "../errors.ts";
import { countLines, firstLine, lineNumber, readLinesFrom, textAt } from "../lines.ts";
import { askReference, findSuspects } from "../reference.ts";
import { findWrongLine } from "../wrong-line.ts";
import { chooseSteps, type Window } from "./choose.ts";
import { findGivenLines } from "./given.ts";
import { replay, type TracedFile } from "./replay.ts";
import type { Steps } from "./steps.ts";
import { isTraceable, readOwnFiles, type Traceable, traceCase } from "./trace.ts";

export { findLinesRun } from "./lines-run.ts";
export { canTrace } from "./trace.ts";

export interface TraceOptions {
  /** The human language in which the reference solution writes its notes. */
  readonly lang: string;
  readonly cancel?: AbortSignal;
}

/**
 * Tracing starts this many lines of output before the wrong answer, to see where values were set.
 */
const EARLIER_LINES = 30;
const NO_END = Number.MAX_SAFE_INTEGER;

/**
 * Runs the case once more, under a tracer. The result must still have its attempt and its build.
 * Returns undefined if the language has no tracer, if the traced run differs from the plain run, or
 * if no line of the learner's code ran.
 */
export async function findSteps(
  result: Result,
  { lang, cancel }: TraceOptions,
): Promise<Steps | undefined> {
  if (!isTraceable(result)) return undefined;
  const { solution, testCase, attempt } = result;
  const files = findFilesToTrace(result);
  const planned = await locateFault(result, attempt.run, attempt.stdout, lang);
  const { from, until } = planned.window;
  const part = { earlier: from - EARLIER_LINES, from, until, hasValues: true };
  const trace = await traceCase(result, files, part, cancel);
  if (!trace) return undefined;

  // A program that is killed loses the output in its buffer. A traced program has no buffer.
  const { stdout } = trace.run;
  const hasMoreOutput = until === NO_END && stdout.length > attempt.run.stdout.length;
  const mismatch = hasMoreOutput
    ? findMismatch(attempt.expected, stdout, testCase.comparing)
    : undefined;
  const { window, ...fault } = hasMoreOutput
    ? await locateFault(result, { ...attempt.run, stdout }, mismatch, lang)
    : planned;

  const all = replay(trace.entries, files, solution.language.name === "Python");
  const outputs = trace.entries.flatMap((entry) => (entry.kind === "output" ? entry.lines : []));
  const { earlier, rows, isExact } = chooseSteps(all, outputs, window, fault.printed);
  if (rows.length === 0) return undefined;
  const input = isExact ? fault.input : undefined;
  return { ...fault, caseName: testCase.name, input, earlier, rows };
}

function findFilesToTrace(result: Traceable): TracedFile[] {
  const { exercise } = result.testCase;
  const { language } = result.solution;
  const starter =
    exercise && (exercise.starters.get(getLanguageId(language)) ?? findPlainStarter(language));
  const files = readOwnFiles(result);
  const written = dropGivenFiles(files, exercise?.starters);
  return files
    .filter((file) => written.includes(file))
    .map((file) => ({ ...file, givenLines: findGivenLines(file, starter) }));
}

type Fault = Omit<Steps, "caseName" | "earlier" | "rows"> & { readonly window: Window };

/** Finds which part of the run went wrong, and how. */
async function locateFault(
  result: Traceable,
  run: Run,
  mismatch: Mismatch | undefined,
  lang: string,
): Promise<Fault> {
  // A checker may accept the line where the output first differs.
  if (mismatch?.remarks)
    return { window: { from: 0, until: NO_END }, ending: [{ kind: "checker-rejects" }], notes: [] };
  const wrong = findWrongLine(mismatch);
  if (!wrong || !mismatch?.at) {
    const window = { from: countLines(run.stdout), until: NO_END };
    return { window, ending: [describeEnding(result, run)], notes: [] };
  }

  const sample = sampleInput(result.testCase, MIB);
  const answers = await askReference(result, sample, wrong.line, lang);
  const suspects = findSuspects(answers, wrong, countLines(sample.head));
  const line = lineNumber(mismatch.actual, mismatch.at.actual);
  const isCutShort =
    !endedWell(run, result.testCase.exitCode) && mismatch.at.actual === mismatch.actual.length;
  const lastInput = suspects && readLinesFrom(sample.head, 0, suspects.last).at(-1);
  return {
    window: {
      from: Math.min(suspects?.linesBefore ?? line, line - 1),
      until: isCutShort ? NO_END : line,
    },
    input: lastInput && { ...suspects, text: firstLine(textAt(lastInput, 0)).trim() },
    printed: wrong.printed,
    expected: wrong.expected,
    ending: isCutShort ? [describeEnding(result, run)] : [],
    notes: answers.notes,
  };
}

function describeEnding({ solution, testCase: { limits, exitCode } }: Traceable, run: Run): Text {
  if (endedWell(run, exitCode)) return { kind: "stderr-differs" };
  const { words } = readError(run, true, [], [solution.source.root]);
  return words && !run.stoppedFor && typeof run.exit === "number"
    ? { kind: "crashed", status: run.exit, error: words }
    : describeExit(run, limits, exitCode);
}
