// A program that says whether an output is right.

import { mkdirSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { isFile } from "../base/paths.ts";
import { readSample } from "../base/read.ts";
import { quoteLines, Refusal } from "../base/refusal.ts";
import type { Run } from "../base/run.ts";
import { write } from "../base/write.ts";
import { type Case, prepareInput } from "../exercise/cases.ts";
import type { Checker, Settings } from "../exercise/settings.ts";
import { findMismatch, type Mismatch } from "../match/match.ts";
import { describeExit, endedWell } from "../match/verdict.ts";
import type { Message } from "../messages/message.ts";
import { discard, scratchFolder } from "../process/scratch.ts";
import type { Builds } from "../solution/build.ts";
import type { Built } from "../solution/built.ts";
import { CompileError } from "../solution/language.ts";
import { runProgram } from "../solution/run.ts";
import type { Solution } from "../solution/solution.ts";

/** What a checker is asked about. */
interface Question {
  readonly testCase: Case;
  readonly expected: Buffer;
  readonly actual: Buffer;
}

interface Convention {
  args(files: Record<"input" | "actual" | "expected" | "feedback", string>): string[];
  readonly readsOutput?: true;
  readonly accepts: number;
  readonly rejects: readonly number[];
}

/** A checker is testlib's and oj's kind, and a validator is Kattis's. */
const CONVENTIONS = {
  checker: {
    args: ({ input, actual, expected }) => [input, actual, expected],
    accepts: 0,
    // Wrong answer, wrong format, extra output, and an early end. testlib's 3 is its own failure.
    rejects: [1, 2, 4, 8],
  },
  validator: {
    args: ({ input, expected, feedback }) => [input, expected, feedback],
    readsOutput: true,
    accepts: 42,
    rejects: [43],
  },
} satisfies Record<string, Convention>;

/** These runtimes end a crash with a status that also means "wrong", and only their report differs. */
const CRASH_REPORTS: readonly RegExp[] = [
  /^ {2}File ".*", line \d+/m, // Python
  /^Node\.js v\d/m,
  /^Exception in thread "/m, // Java
  /^goroutine \d+ /m, // Go
  /^\S.*:\d+:in [`'].* \([\w:]+\)\r?$/m, // Ruby
  /^Can't (locate|open) .* line \d+\.\r?$/m, // Perl
  /: (line )?\d+: (syntax error|\w+: (parameter not set|unbound variable))/im, // shells
];
/** oj's checkers reject by `assert`. */
const ASSERTION = /^(Exception in thread "\w+" java\.lang\.)?AssertionError\b/m;

const FEEDBACK = ["judgemessage.txt", "teammessage.txt", "judgeerror.txt"];
const MOST_REMARKS = 1 << 16;

/** The programs that judge any of these cases. */
export function listCheckers(cases: readonly Settings[]): Solution[] {
  return [...new Set(cases.flatMap(({ comparing }) => comparing.checker?.programs ?? []))];
}

export async function buildCheckers(cases: readonly Settings[], builds: Builds): Promise<void> {
  for (const program of listCheckers(cases)) await buildChecker(program, builds);
}

async function buildChecker(program: Solution, builds: Builds): Promise<Built> {
  const built = await builds.build(program);
  if (!(built instanceof CompileError)) return built;
  const lines = quoteLines(built.message);
  throw new Refusal({ kind: "checker-does-not-compile", name: program.label }, ...lines);
}

/** Gives nothing if the checker accepts the output. */
export async function askChecker(
  checker: Checker,
  question: Question,
  builds: Builds,
  cancel?: AbortSignal,
): Promise<Mismatch | undefined> {
  const { accepts, rejects }: Convention = CONVENTIONS[checker.convention];
  const { testCase, expected, actual } = question;
  for (const program of checker.programs) {
    const built = await buildChecker(program, builds);
    const [run, remarks] = await runChecker(checker, built, question, cancel);
    if (endedWell(run, accepts)) continue;

    const isRejection = rejects.some((status) => endedWell(run, status));
    const isCrash = isRejection && checker.convention === "checker" && hasCrashed(run);
    if (isRejection && !isCrash) {
      const at = findMismatch(expected, actual, { tokens: true })?.at;
      return { expected, actual, unit: "words", at, remarks };
    }
    const statuses: Message = { kind: "checker-statuses", accepts, rejects: rejects.map(String) };
    throw new Refusal(
      {
        kind: isCrash ? "checker-crashed" : "checker-failed",
        name: program.label,
        input: testCase.inputFile,
      },
      ...(isCrash ? [] : [describeExit(run, checker.limits, accepts), statuses]),
      ...quoteLines(remarks, true),
    );
  }
  return undefined;
}

/** Gives the checker's run, and all that it printed or wrote as feedback. */
async function runChecker(
  { convention, args: more = [], limits }: Checker,
  built: Built,
  { testCase, expected, actual }: Question,
  cancel?: AbortSignal,
): Promise<[Run, Buffer]> {
  const { args, readsOutput }: Convention = CONVENTIONS[convention];
  const folder = scratchFolder("checker");
  try {
    const { input } = prepareInput(testCase);
    const files = {
      input: typeof input === "string" ? resolve(input) : join(folder, "input"),
      actual: join(folder, "actual"),
      expected: join(folder, "expected"),
      feedback: join(folder, "feedback") + sep,
    };
    if (typeof input !== "string") write(files.input, input);
    write(files.actual, actual);
    write(files.expected, expected);
    mkdirSync(files.feedback);
    const call = { args: [...args(files), ...more], limits, cancel };
    const run = await runProgram(built, { ...call, input: readsOutput && actual });
    const messages = FEEDBACK.map((name) => join(files.feedback, name))
      .filter(isFile)
      .map((file) => readSample(file, MOST_REMARKS).head);
    const said = [run.stdout, run.stderr].map((bytes) => bytes.subarray(0, MOST_REMARKS));
    return [run, Buffer.concat([...messages, ...said])];
  } finally {
    discard(folder);
  }
}

/**
 * Only the checker's standard error tells a crash from a rejection. Trying the checker on the answer
 * file would not, because an answer file need not be a valid output.
 */
function hasCrashed({ stderr }: Run): boolean {
  const ends = [stderr.subarray(0, MOST_REMARKS), stderr.subarray(-MOST_REMARKS)];
  const text = ends.join("\n").replace(/^(.{200}).{200,}(.{200})$/gm, "$1$2");
  return CRASH_REPORTS.some((report) => report.test(text)) && !ASSERTION.test(text);
}
