// Gathers all that is known of a failed result, without running the solution again.

import type { Sample } from "../base/read.ts";
import { listReasons } from "../base/refusal.ts";
import { MIB } from "../base/run.ts";
import type { Result } from "../engine/job.ts";
import { readHint, sampleInput } from "../exercise/cases.ts";
import { dropGivenFiles } from "../exercise/starter.ts";
import { findMismatch } from "../match/match.ts";
import type { Text } from "../messages/message.ts";
import { readCode } from "../solution/code.ts";
import { CompileError } from "../solution/language.ts";
import { findLanguage } from "../solution/languages.ts";
import { type Cause, type Facts, findCause, findUnwrittenPart } from "./causes.ts";
import { type Diff, diff, findWordStart } from "./diff.ts";
import { explainFirstError, readError, skipToFirstError } from "./errors.ts";
import { type Excerpt, excerptAround, excerptInput, excerptStart, type Place } from "./excerpt.ts";
import { chooseHint } from "./hint.ts";
import { countLines, findLineStart, firstLine, readLinesFrom, textAt } from "./lines.ts";
import { type Answers, askReference, findSuspects } from "./reference.ts";
import {
  type Description,
  describeCrash,
  describeOutput,
  type JudgedResult,
  wasKilled,
} from "./summary.ts";
import { findWrongLine, hasOnlyWrongLabel, type WrongLine } from "./wrong-line.ts";

/** Why a result did not pass. */
export interface Failure extends Description {
  /** The line of the learner's code that the summary is about. */
  readonly place?: Place;
  /** How the learner's language does what the advice says. */
  readonly example?: Readonly<{ language: string; code: string }>;
  /** Whether the program was stopped, or ended with an error. */
  readonly isCrash?: boolean;
  /** Whether a part of the starter is still to be filled in. No small edit can fix that part. */
  readonly isUnwritten?: boolean;
  /**
   * The focus is on the line that got a wrong answer, or on all lines since the last right answer.
   */
  readonly input?: Excerpt;
  readonly stdoutDiff?: Diff;
  readonly stderrDiff?: Diff;
  /** The end of the output, in place of a diff, if the program crashed before any wrong output. */
  readonly printed?: Excerpt;
  readonly stderr?: Excerpt;
  /** What the case's checker said. */
  readonly remarks?: Excerpt;
  readonly compiler?: Excerpt;
  readonly warnings?: Excerpt;
  /** What the reference knew and did at the input's focus. */
  readonly notes?: readonly Text[];
  readonly hint?: string;
}

/** The input lines that a wrong line of output is about. */
interface InputFocus {
  readonly focus?: number;
  readonly focusFrom?: number;
  /** A sentence that names these lines, if the program printed nothing for them. */
  readonly unanswered: readonly Text[];
}

const NO_FOCUS: InputFocus = { unanswered: [] };

export async function explain(result: Result, lang: string): Promise<Failure> {
  const { solution, testCase, attempt, error, outdated } = result;
  const folders = "source" in solution ? [solution.source.root] : [];
  if (error instanceof CompileError) return explainBuild(error, folders);
  if (error || !testCase || !attempt) {
    const reasons = listReasons(error);
    return { summary: reasons.slice(0, 1), advice: reasons.slice(1) };
  }
  if (!outdated) return explainRun({ ...result, testCase, attempt }, folders, lang);
  const summary = outdated.map(
    (path): Text => ({ kind: testCase.stamps.get(path) ? "would-update" : "would-create", path }),
  );
  const { stdout, stderr } = attempt;
  return { summary, advice: [], stdoutDiff: diff(stdout), stderrDiff: diff(stderr) };
}

function explainBuild(error: CompileError, folders: string[]): Failure {
  const output = error.texts.filter((text) => typeof text === "string").join("\n");
  const ownAdvice = error.texts.filter((text) => typeof text !== "string");
  const meaning = explainFirstError(output) ?? "first-error-first";
  return {
    summary: [{ kind: "does-not-compile" }],
    advice: ownAdvice.length > 0 ? ownAdvice : [{ kind: meaning }],
    compiler: excerptStart(skipToFirstError(output), folders),
  };
}

async function explainRun(result: JudgedResult, folders: string[], lang: string): Promise<Failure> {
  const { testCase, attempt, built } = result;
  const { run, stdout } = attempt;
  const input = sampleInput(testCase, MIB);
  // A program that is killed may lose all its output, and then no line is known to be wrong.
  const isOutputLost = wasKilled(run) && run.stdout.length === 0;
  const wrong = isOutputLost ? undefined : findWrongLine(stdout);
  const facts = gatherFacts(result, input, wrong);
  const isCrash = Boolean(run.stoppedFor) || (run.exit !== 0 && run.exit !== testCase.exitCode);
  const error = readError(run, isCrash, dropGivenFiles(facts.code, facts.starters), folders);

  const unwritten = findUnwrittenPart(facts, !isCrash && run.stdout.length === 0, error.words);
  // A checker may accept the line where the output first differs, so that line proves no cause.
  const cause = unwritten ?? (stdout?.remarks ? undefined : findCause(facts));
  // A proven cause replaces the case's hint. For an unwritten part, the hint says what to write.
  const hint = chooseHint(unwritten || !cause ? readHint(testCase, lang) : "", {
    line: wrong?.line,
    got: facts.got,
    isStarter: unwritten?.message.kind === "plain-starter",
    hasRightNumbers: facts.hasOnlyWrongLabel,
  });

  const answers = wrong && (await askReference(result, input, wrong.line, lang));
  const { focus, focusFrom, unanswered } = answers
    ? findInputFocus(result, answers, wrong, input)
    : NO_FOCUS;
  const isCutShort = isCrash && (!stdout || stdout.at?.actual === stdout.actual.length);
  const isCauseEnough = cause && (unwritten || (!isCrash && run.exit === testCase.exitCode));

  function describe(): Description {
    if (isCauseEnough) return { summary: [cause.message], advice: [] };
    if (isCrash) {
      const { summary, advice } = describeCrash(result, error, isCutShort);
      return { summary, advice: [...advice, ...(cause ? [cause.message] : unanswered)] };
    }
    const { summary, advice } = describeOutput(result, facts);
    return {
      summary: [...summary, ...unanswered],
      advice: cause ? [...advice, cause.message] : advice,
    };
  }

  const { summary, advice } = describe();
  // The language's advice holds our own messages, and the plain text of a tool's warnings.
  const fromLanguage = (await built?.advise?.({ ...attempt, input: input.head })) ?? [];
  const warnings = [
    built?.warnings ?? "",
    ...fromLanguage.filter((text) => typeof text === "string"),
  ];
  return {
    summary,
    advice: [...advice, ...fromLanguage.filter((text) => typeof text !== "string")],
    place: isCauseEnough ? cause.place : error.place,
    example: chooseExample(cause, facts),
    isCrash: isCrash && !unwritten,
    isUnwritten: unwritten !== undefined,
    input: excerptInput(input, focus, focusFrom),
    stdoutDiff: isCutShort ? undefined : diff(stdout),
    printed: isCutShort ? excerptAround(run.stdout, run.stdout.length) : undefined,
    stderrDiff: diff(attempt.stderr),
    stderr: error.stderr,
    remarks: stdout?.remarks && excerptStart(stdout.remarks),
    warnings: excerptStart(warnings.join("\n").trim(), folders),
    notes: answers?.notes,
    hint,
  };
}

function gatherFacts(result: JudgedResult, input: Sample, wrong: WrongLine | undefined): Facts {
  const { solution, testCase, built, attempt } = result;
  const { expected, stdout } = attempt;
  const readFromWrongLine = (side: "expected" | "actual"): string =>
    stdout?.at ? textAt(stdout[side], findLineStart(stdout[side], stdout.at[side])) : "";
  const code = readCode(solution, built?.imports);
  const texts = { input: String(input.head), expected: expected.toString("utf8", 0, MIB) };
  return {
    ...texts,
    language: solution.language ?? findLanguage(code[0]?.name ?? ""),
    code,
    starters: testCase.exercise?.starters,
    wanted: readFromWrongLine("expected"),
    printed: readFromWrongLine("actual"),
    got: stdout?.at && firstLine(textAt(stdout.actual, findWordStart(stdout, stdout.at).actual)),
    isExtraLine: wrong?.isExtra,
    // A wrong label hides the hint. Only an exercise's hints are known not to be about labels.
    hasOnlyWrongLabel:
      testCase.exercise && wrong && !wrong.isExtra && hasOnlyWrongLabel(wrong, texts),
  };
}

function chooseExample(cause: Cause | undefined, { language }: Facts): Failure["example"] {
  const code = language && cause?.examples?.[language.name];
  return language && code ? { language: language.name, code } : undefined;
}

/** Finds the input lines that the wrong line is about, and whether the output ends before them. */
function findInputFocus(
  { attempt: { run, expected } }: JudgedResult,
  answers: Answers,
  wrong: WrongLine,
  input: Sample,
): InputFocus {
  const { current, previous } = answers;
  const suspects = findSuspects(answers, wrong, countLines(input.head));
  if (!suspects) return NO_FOCUS;
  const { first, last } = suspects;
  // A wrong line in the place of the right one is the answer to that one input line.
  if (wrong.isInPlace) return { focus: last, unanswered: [] };
  const answered = Buffer.concat(readLinesFrom(expected, 0, current?.linesBefore ?? 0));
  // Of two equal answers in a row, nobody can tell which one is missing.
  const isMissing = current && current.text !== previous?.text;
  const hasEnded = isMissing && !findMismatch(answered, run.stdout, {});
  const sentence: Text =
    first < last ? { kind: "unanswered-lines", first, last } : { kind: "unanswered", line: last };
  return { focus: last, focusFrom: first, unanswered: hasEnded ? [sentence] : [] };
}
