// From a result to all that is known of its failure. It never runs the solution again.

import type { Sample } from "../base/read.ts";
import { listReasons } from "../base/refusal.ts";
import { MIB, type Run } from "../base/run.ts";
import type { Result } from "../engine/job.ts";
import { readHint, sampleInput } from "../exercise/cases.ts";
import { withoutGiven } from "../exercise/starter.ts";
import { findMismatch } from "../match/match.ts";
import { type Attempt, describeExit, hasOnlyWrongStatus } from "../match/verdict.ts";
import type { Message, Text } from "../messages/message.ts";
import { readCode } from "../solution/code.ts";
import { CompileError } from "../solution/language.ts";
import { findLanguage } from "../solution/languages.ts";
import {
  describeDifference,
  type Facts,
  findCause,
  findLooserFlag,
  findStarter,
} from "./causes.ts";
import { type Diff, diff, findWordStart } from "./diff.ts";
import { fromFirstError, meaningOfFirstError, type OwnError, readError } from "./errors.ts";
import { type Excerpt, excerptAround, excerptInput, excerptStart, type Place } from "./excerpt.ts";
import { chooseHint } from "./hint.ts";
import { countLines, firstLine, lineStart, linesFrom, textAt } from "./lines.ts";
import { type Answers, askReference, findSuspects } from "./reference.ts";
import { findWrongLine, hasOnlyWrongLabel, type WrongLine } from "./wrong-line.ts";

/** Why a result is no pass. */
export interface Failure {
  /** What went wrong. */
  readonly summary: readonly Text[];
  /** What that means, and what to do. */
  readonly advice: readonly Text[];
  /** The learner's own line that it is about. */
  readonly place?: Place;
  /** How the learner's language does what the advice says. */
  readonly example?: Readonly<{ language: string; code: string }>;
  /** Whether it was stopped, or ended with an error. */
  readonly isCrash?: boolean;
  /** Whether a part of the starter is still to be filled in. No small edit can do that. */
  readonly isUnwritten?: boolean;
  /** Its focus is the line whose answer differs first, or all the lines since the last right answer. */
  readonly input?: Excerpt;
  readonly stdoutDiff?: Diff;
  readonly stderrDiff?: Diff;
  /** In place of a diff, where a program was cut short with nothing wrong so far. */
  readonly printed?: Excerpt;
  readonly stderr?: Excerpt;
  readonly remarks?: Excerpt;
  readonly compiler?: Excerpt;
  readonly warnings?: Excerpt;
  /** What the reference knew and did at the input's focus. */
  readonly notes?: readonly Text[];
  readonly hint?: string;
}

type Judged = Result & Required<Pick<Result, "testCase" | "attempt">>;

export async function explain(result: Result, lang: string): Promise<Failure> {
  const { solution, testCase, attempt, error, outdated } = result;
  const folders = "source" in solution ? [solution.source.root] : [];
  if (error instanceof CompileError) return explainBuild(error, folders);
  if (error || !testCase || !attempt)
    return { summary: listReasons(error).slice(0, 1), advice: listReasons(error).slice(1) };
  if (!outdated) return explainRun({ ...result, testCase, attempt }, folders, lang);
  const summary = outdated.map(
    (path): Text => ({ kind: testCase.stamps.get(path) ? "would-update" : "would-create", path }),
  );
  const { stdout, stderr } = attempt;
  return { summary, advice: [], stdoutDiff: diff(stdout), stderrDiff: diff(stderr) };
}

function explainBuild(error: CompileError, folders: string[]): Failure {
  const output = error.texts.filter((text) => typeof text === "string").join("\n");
  const ours = error.texts.filter((text) => typeof text !== "string");
  return {
    summary: [{ kind: "does-not-compile" }],
    advice: ours.length > 0 ? ours : [{ kind: meaningOfFirstError(output) ?? "first-error-first" }],
    compiler: excerptStart(fromFirstError(output), folders),
  };
}

async function explainRun(result: Judged, folders: string[], lang: string): Promise<Failure> {
  const { testCase, attempt, built } = result;
  const { run, stdout } = attempt;
  const input = sampleInput(testCase, MIB);
  // All that a stopped program printed may have been lost, and then no line is known to be wrong.
  const isLost = wasStopped(run) && run.stdout.length === 0;
  const wrong = isLost ? undefined : findWrongLine(stdout);
  const facts = gatherFacts(result, input, wrong);
  const isCrash = Boolean(run.stoppedFor) || (run.exit !== 0 && run.exit !== testCase.exitCode);
  const error = readError(run, isCrash, withoutGiven(facts.code, facts.starters), folders);

  const starter = findStarter(facts, !isCrash && run.stdout.length === 0, error.words);
  // A checker may accept the line where the output first differs.
  const cause = starter ?? (stdout?.remarks ? undefined : findCause(facts));
  // A starter leaves the case's rule unwritten, so its hint still helps.
  const hint = chooseHint(starter || !cause ? readHint(testCase, lang) : "", {
    line: wrong?.line,
    got: facts.got,
    isStarter: starter?.says.kind === "plain-starter",
    hasRightNumbers: facts.hasOnlyWrongLabel,
  });

  const answers = wrong && (await askReference(result, input, wrong.line, lang));
  const {
    focus,
    focusFrom,
    silence = [],
  } = answers ? blameInput(result, answers, wrong, input) : {};
  const isCutShort = isCrash && (!stdout || stdout.at?.actual === stdout.actual.length);
  const { summary, advice } = isCrash
    ? describeCrash(result, error, isCutShort)
    : describeOutput(result, facts);
  const more = (await built?.advise?.({ ...attempt, input: input.head })) ?? [];
  const warnings = [built?.warnings ?? "", ...more.filter((text) => typeof text === "string")];
  const language = facts.language?.name ?? "";
  const code = cause?.examples?.[language];
  const isCauseFirst = cause && (starter || (!isCrash && run.exit === testCase.exitCode));
  const consequences = cause ? [cause.says] : isCrash ? silence : [];
  return {
    summary: isCauseFirst ? [cause.says] : [...summary, ...(isCrash ? [] : silence)],
    advice: [
      ...(isCauseFirst ? [] : advice.concat(consequences)),
      ...more.filter((text) => typeof text !== "string"),
    ],
    place: (isCauseFirst ? cause : error).place,
    example: language && code ? { language, code } : undefined,
    isCrash: isCrash && !starter,
    isUnwritten: starter !== undefined,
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

function gatherFacts(result: Judged, input: Sample, wrong: WrongLine | undefined): Facts {
  const { solution, testCase, built, attempt } = result;
  const { expected, stdout } = attempt;
  const readFromWrongLine = (side: "expected" | "actual"): string =>
    stdout?.at ? textAt(stdout[side], lineStart(stdout[side], stdout.at[side])) : "";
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
    // An exercise's hints are about its rules. Any other hint may well be about the words.
    hasOnlyWrongLabel:
      testCase.exercise && wrong && !wrong.isExtra && hasOnlyWrongLabel(wrong, texts),
  };
}

function describeOutput({ testCase, attempt }: Judged, facts: Facts): Failure {
  const { run, stdout } = attempt;
  const { exitCode, comparing, exercise, limits } = testCase;
  if (run.exit !== exitCode) return describeStatus(attempt, describeExit(run, limits, exitCode));
  const flag = stdout && findLooserFlag(stdout, comparing, exercise !== undefined);
  const kind = stdout ? describeDifference(stdout, run.stderr) : "stderr-differs";
  const closer = facts.isExtraLine ? "extra-line" : facts.hasOnlyWrongLabel ? "wrong-label" : kind;
  return {
    summary: [{ kind: kind === "differs" ? closer : kind }],
    advice: flag ? [{ kind: "try-flag", flag }] : [],
  };
}

function describeCrash(
  { testCase, attempt }: Judged,
  error: OwnError,
  isCutShort: boolean,
): Failure {
  const { exit, stoppedFor } = attempt.run;
  const { limits, exitCode } = testCase;
  const { words, meaning, place } = error;
  const advice: Message[] = meaning ? [{ kind: meaning }] : [];
  if (words && (meaning || place) && typeof exit === "number")
    return { summary: [{ kind: "crashed", status: exit, error: words }], advice };
  const ending = describeExit(attempt.run, limits, exitCode);
  if (!words && !meaning && hasOnlyWrongStatus(attempt)) return describeStatus(attempt, ending);

  if (stoppedFor === "output-limit") {
    if (attempt.expected.length >= limits.maxOutput * MIB) advice.push({ kind: "low-limit" });
  } else if (wasStopped(attempt.run) && isCutShort && attempt.stdout)
    advice.push({ kind: "buffered" });
  const said: Message[] = words ? [{ kind: "said-before", error: words }] : [];
  return { summary: [ending, ...said], advice };
}

function describeStatus(attempt: Attempt, ending: Message): Failure {
  // Where no output is expected, having all of it right says nothing.
  if (!hasOnlyWrongStatus(attempt) || attempt.expected.length === 0)
    return { summary: [ending], advice: [] };
  return {
    summary: [{ kind: "only-status-differs" }, ending],
    advice: attempt.exitCode === 0 ? [{ kind: "how-status-is-set" }] : [],
  };
}

function wasStopped({ stoppedFor, exit }: Run): boolean {
  return stoppedFor !== undefined || typeof exit === "string";
}

/** Which input the wrong line is about, and whether the program stopped printing there. */
function blameInput(
  { attempt: { run, expected } }: Judged,
  answers: Answers,
  wrong: WrongLine,
  input: Sample,
): { focus?: number; focusFrom?: number; silence: Text[] } {
  const { current, previous } = answers;
  const suspects = findSuspects(answers, wrong, countLines(input.head));
  if (!suspects) return { silence: [] };
  const { first, last } = suspects;
  // A wrong line in the place of the right one is the answer to that one input line.
  if (wrong.isInPlace) return { focus: last, silence: [] };
  const answered = Buffer.concat(linesFrom(expected, 0, current?.linesBefore ?? 0));
  // Of two equal answers in a row, nobody can tell which one is missing.
  const isMissing = current && current.text !== previous?.text;
  const hasEnded = isMissing && !findMismatch(answered, run.stdout, {});
  const silence: Text =
    first < last ? { kind: "unanswered-lines", first, last } : { kind: "unanswered", line: last };
  return { focus: last, focusFrom: first, silence: hasEnded ? [silence] : [] };
}
