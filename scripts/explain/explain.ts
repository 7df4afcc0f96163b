// From a result to all that is known of its failure. It never runs the solution again.

import { readSample, type Sample } from "../base/read.ts";
import { reasonsOf } from "../base/refusal.ts";
import { MIB, type Run } from "../base/run.ts";
import type { Result } from "../engine/job.ts";
import { readHint } from "../exercise/cases.ts";
import { withoutGiven } from "../exercise/starter.ts";
import { findMismatch } from "../match/match.ts";
import { endingOf } from "../match/verdict.ts";
import type { Message, Text } from "../messages/message.ts";
import { readCode } from "../solution/code.ts";
import { CompileError } from "../solution/language.ts";
import { languageOf } from "../solution/languages.ts";
import { describeDifference, type Facts, findCause, findStarter, looserFlag } from "./causes.ts";
import { type Diff, diff, startOf } from "./diff.ts";
import { fromFirstError, meaningOfFirstError, type OwnError, readError } from "./errors.ts";
import { type Excerpt, excerptAround, excerptInput, excerptStart, type Place } from "./excerpt.ts";
import { hintFor } from "./hint.ts";
import { firstLine, lineNumber, lineStart, textAt } from "./lines.ts";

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
  /** Its focus is the line whose answer differs first. */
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
    return { summary: reasonsOf(error).slice(0, 1), advice: reasonsOf(error).slice(1) };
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
  const input = readSample(testCase.inputFile, MIB);
  const facts = factsOf(result, input);
  const isCrash = Boolean(run.stoppedFor) || (run.exit !== 0 && run.exit !== testCase.exitCode);
  const error = readError(run, isCrash, withoutGiven(facts.code, facts.starters), folders);

  const starter = findStarter(facts, !isCrash && run.stdout.length === 0, error.words);
  const isStarter = starter?.says.kind === "plain-starter";
  // A checker may accept the line where the output first differs.
  const cause = starter ?? (stdout?.remarks ? undefined : findCause(facts));
  // A starter leaves the case's rule unwritten, so its hint still helps.
  const hint = starter || !(cause ?? error.meaning ?? error.place) ? readHint(testCase, lang) : "";

  // All that a stopped program printed may have been lost, and then no line is known to be wrong.
  const isLost = wasStopped(run) && run.stdout.length === 0;
  const line = stdout?.at && !isLost ? lineNumber(stdout.expected, stdout.at.expected) : undefined;
  const isCutShort = isCrash && (!stdout || stdout.at?.actual === stdout.actual.length);
  const { notes, focus, silence = [] } = line ? await askReference(result, input, line, lang) : {};
  const { summary, advice } = isCrash ? ofCrash(result, error, isCutShort) : ofOutput(result);
  const more = (await built?.advise?.({ ...attempt, input: input.head })) ?? [];
  const warnings = [built?.warnings ?? "", ...more.filter((text) => typeof text === "string")];
  const language = facts.language?.name ?? "";
  const code = cause?.examples?.[language];
  const leads = cause && (starter || (!isCrash && run.exit === testCase.exitCode));
  const follows = cause ? [cause.says] : isCrash ? silence : [];
  return {
    summary: leads ? [cause.says] : [...summary, ...(isCrash ? [] : silence)],
    advice: [
      ...(leads ? [] : advice.concat(follows)),
      ...more.filter((text) => typeof text !== "string"),
    ],
    place: (leads ? cause : error).place,
    example: language && code ? { language, code } : undefined,
    isCrash: isCrash && !starter,
    isUnwritten: starter !== undefined,
    input: excerptInput(input, focus),
    stdoutDiff: isCutShort ? undefined : diff(stdout),
    printed: isCutShort ? excerptAround(run.stdout, run.stdout.length) : undefined,
    stderrDiff: diff(attempt.stderr),
    stderr: error.stderr,
    remarks: stdout?.remarks && excerptStart(stdout.remarks),
    warnings: excerptStart(warnings.join("\n").trim(), folders),
    notes,
    hint: hintFor(hint, { line, got: facts.got, isStarter }),
  };
}

function factsOf({ solution, testCase, built, attempt }: Judged, input: Sample): Facts {
  const { expected, stdout } = attempt;
  const wrongLine = (side: "expected" | "actual"): string =>
    stdout?.at ? textAt(stdout[side], lineStart(stdout[side], stdout.at[side])) : "";
  const code = readCode(solution, built?.imports);
  return {
    language: solution.language ?? languageOf(code[0]?.name ?? ""),
    code,
    starters: testCase.exercise?.starters,
    input: String(input.head),
    expected: expected.toString("utf8", 0, MIB),
    wanted: wrongLine("expected"),
    printed: wrongLine("actual"),
    got: stdout?.at && firstLine(textAt(stdout.actual, startOf(stdout, stdout.at).actual)),
  };
}

function ofOutput({ testCase, attempt: { run, stdout } }: Judged): Failure {
  const { exitCode: expected, comparing, exercise } = testCase;
  if (run.exit !== expected)
    return { summary: [{ kind: "wrong-status", expected, actual: 0 }], advice: [] };
  const flag = stdout && looserFlag(stdout, comparing, exercise !== undefined);
  const kind = stdout ? describeDifference(stdout, run.stderr) : "stderr-differs";
  return { summary: [{ kind }], advice: flag ? [{ kind: "try-flag", flag }] : [] };
}

function ofCrash({ testCase, attempt }: Judged, error: OwnError, isCutShort: boolean): Failure {
  const [{ exit, stoppedFor }, { limits, exitCode }] = [attempt.run, testCase];
  const { words, meaning, place } = error;
  const advice: Message[] = meaning ? [{ kind: meaning }] : [];
  if (words && (meaning || place) && typeof exit === "number")
    return { summary: [{ kind: "crashed", status: exit, error: words }], advice };

  if (stoppedFor === "output-limit") {
    if (attempt.expected.length >= limits.maxOutput * MIB) advice.push({ kind: "low-limit" });
  } else if (wasStopped(attempt.run) && isCutShort && attempt.stdout)
    advice.push({ kind: "buffered" });
  const said: Message[] = words ? [{ kind: "said-before", error: words }] : [];
  return { summary: [endingOf(attempt.run, limits, exitCode), ...said], advice };
}

function wasStopped({ stoppedFor, exit }: Run): boolean {
  return stoppedFor !== undefined || typeof exit === "string";
}

/** What the reference did to print this line of the expected output, if that output is its own. */
async function askReference(
  { solution, testCase: { exercise }, attempt: { expected, run } }: Judged,
  input: Sample,
  line: number,
  lang: string,
): Promise<{ notes?: readonly Text[]; focus?: number; silence?: Text[] }> {
  if (!exercise?.trace || solution.role === "reference" || input.size > MIB) return {};
  const trace = await exercise.trace(input.head, lang).catch((error: unknown) => String(error));
  // Learners edit our code, and their own verdict does not depend on it.
  if (typeof trace === "string")
    return { notes: [{ kind: "reference-broken", reason: trace.split("\n").at(-1) ?? "" }] };
  if (findMismatch(expected, Buffer.from(trace.stdout), {})) return {};

  const lines = trace.stdout.split(/(?<=\n)/);
  let [from, previous] = [0, ""];
  for (const { line: focus, printed, notes } of trace.steps.filter(({ printed }) => printed > 0)) {
    const answer = lines.slice(from, from + printed).join("");
    if (from + printed >= line) {
      const hasEnded = !findMismatch(Buffer.from(lines.slice(0, from).join("")), run.stdout, {});
      // Of two equal answers in a row, nobody can tell which one is missing.
      const isMissing = hasEnded && focus > 0 && answer !== previous;
      return { notes, focus, silence: isMissing ? [{ kind: "unanswered", line: focus }] : [] };
    }
    [from, previous] = [from + printed, answer];
  }
  return {};
}
