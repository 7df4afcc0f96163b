// A checker is a program that says whether an output is right. This file builds and runs checkers.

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

/** How to call a checker, and which exit statuses mean "right" and "wrong". */
interface Convention {
  args(files: Record<"input" | "actual" | "expected" | "feedback", string>): string[];
  readonly readsOutput?: true;
  readonly accepts: number;
  readonly rejects: readonly number[];
}

/** `checker` is the convention of testlib and oj. `validator` is the convention of Kattis. */
const CONVENTIONS = {
  checker: {
    args: ({ input, actual, expected }) => [input, actual, expected],
    accepts: 0,
    // These mean a wrong answer, a wrong format, extra output and an early end. In testlib, status
    // 3 means that the checker itself failed.
    rejects: [1, 2, 4, 8],
  },
  validator: {
    args: ({ input, expected, feedback }) => [input, expected, feedback],
    readsOutput: true,
    accepts: 42,
    rejects: [43],
  },
} satisfies Record<string, Convention>;

/**
 * After a crash, these runtimes exit with a status that also means "wrong". Only the text on
 * standard error shows that it was a crash.
 */
const CRASH_REPORTS: readonly RegExp[] = [
  /^ {2}File ".*", line \d+/m, // Python
  /^Node\.js v\d/m,
  /^Exception in thread "/m, // Java
  /^goroutine \d+ /m, // Go
  /^\S.*:\d+:in [`'].* \([\w:]+\)\r?$/m, // Ruby
  /^Can't (locate|open) .* line \d+\.\r?$/m, // Perl
  /: (line )?\d+: (syntax error|\w+: (parameter not set|unbound variable))/im, // shells
];
/** Checkers for oj reject an output with `assert`, so a failed assertion is not a crash. */
const ASSERTION = /^(Exception in thread "\w+" java\.lang\.)?AssertionError\b/m;

const FEEDBACK_FILES = ["judgemessage.txt", "teammessage.txt", "judgeerror.txt"];
const MAX_REMARK_BYTES = 64 * 1024;

/** Returns the checker programs that any of these cases uses. */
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

/** Returns undefined if the checker accepts the output. It throws if the checker itself fails. */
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
    const { run, remarks } = await runChecker(checker, built, question, cancel);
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

/** Returns the checker's run, and its remarks: all that it printed or wrote as feedback. */
async function runChecker(
  { convention, args: extraArgs = [], limits }: Checker,
  built: Built,
  { testCase, expected, actual }: Question,
  cancel?: AbortSignal,
): Promise<{ run: Run; remarks: Buffer }> {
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
    const call = { args: [...args(files), ...extraArgs], limits, cancel };
    const run = await runProgram(built, { ...call, input: readsOutput && actual });
    const messages = FEEDBACK_FILES.map((name) => join(files.feedback, name))
      .filter(isFile)
      .map((file) => readSample(file, MAX_REMARK_BYTES).head);
    const printed = [run.stdout, run.stderr].map((bytes) => bytes.subarray(0, MAX_REMARK_BYTES));
    return { run, remarks: Buffer.concat([...messages, ...printed]) };
  } finally {
    discard(folder);
  }
}

/**
 * Only the checker's standard error tells a crash from a rejection. Trying the checker on the answer
 * file would not, because an answer file need not be a valid output.
 */
function hasCrashed({ stderr }: Run): boolean {
  const ends = [stderr.subarray(0, MAX_REMARK_BYTES), stderr.subarray(-MAX_REMARK_BYTES)];
  // Only the ends of a long line are kept, so that the patterns stay fast.
  const text = ends.join("\n").replace(/^(.{200}).{200,}(.{200})$/gm, "$1$2");
  return CRASH_REPORTS.some((report) => report.test(text)) && !ASSERTION.test(text);
}
