// A program that says whether an output is right.

import { mkdirSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { isFile } from "../base/paths.ts";
import { readSample } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import type { Limits, Run } from "../base/run.ts";
import { write } from "../base/write.ts";
import { excerptErrors, excerptStderr } from "../judge/excerpt.ts";
import { endedWell } from "../judge/judge.ts";
import { findMismatch, type Mismatch } from "../judge/match.ts";
import { type Command, launch } from "../process/launch.ts";
import { discard, scratchFolder } from "../process/scratch.ts";
import type { Builds } from "../solutions/build.ts";
import { CompileError } from "../solutions/language.ts";
import type { Solution } from "../solutions/solution.ts";

export interface Checker {
  readonly program: Solution;
  readonly convention: keyof typeof CONVENTIONS;
}

interface Convention {
  args(files: Record<"input" | "actual" | "expected" | "feedback", string>): string[];
  readonly readsOutput?: boolean;
  readonly accepts: number;
  readonly rejects: readonly number[];
}

/** A checker is testlib's kind, and a validator is Kattis's. */
const CONVENTIONS = {
  checker: {
    args: ({ input, actual, expected }) => [input, actual, expected],
    accepts: 0,
    rejects: [1, 2],
  },
  validator: {
    args: ({ input, expected, feedback }) => [input, expected, feedback],
    readsOutput: true,
    accepts: 42,
    rejects: [43],
  },
} satisfies Record<string, Convention>;

const MOST_REMARKS = 1 << 16;

export async function buildChecker(
  { program, convention }: Checker,
  builds: Builds,
): Promise<Command> {
  const built = await builds.of(program);
  if (!(built instanceof CompileError)) return built;
  const lines = excerptErrors(built.message).lines.map(({ text }) => `  ${text}`);
  throw new Refusal(`the ${convention} ${program.label} does not compile:`, ...lines);
}

/** Nothing, if it accepts the output. */
export async function askChecker(
  checker: Checker,
  { inputFile, expected, actual }: { inputFile: string; expected: Buffer; actual: Buffer },
  limits: Limits,
  builds: Builds,
  cancel?: AbortSignal,
): Promise<Mismatch | undefined> {
  const { args, readsOutput, accepts, rejects }: Convention = CONVENTIONS[checker.convention];
  const built = await buildChecker(checker, builds);
  const folder = scratchFolder("checker");
  try {
    const files = {
      input: resolve(inputFile),
      actual: join(folder, "actual"),
      expected: join(folder, "expected"),
      feedback: join(folder, "feedback") + sep,
    };
    write(files.actual, actual);
    write(files.expected, expected);
    mkdirSync(files.feedback);
    const command = { ...built, args: [...built.args, ...args(files)] };
    const run = await launch(command, limits, readsOutput ? files.actual : undefined, cancel);
    if (endedWell(run, accepts)) return undefined;

    const message = join(files.feedback, "judgemessage.txt");
    const said = [run.stdout, run.stderr].map((bytes) => bytes.subarray(0, MOST_REMARKS));
    if (isFile(message)) said.unshift(readSample(message, MOST_REMARKS).head);
    const remarks = Buffer.concat(said);
    if (!rejects.some((status) => endedWell(run, status)))
      throw checkersFault(checker, inputFile, run, remarks);
    const at = findMismatch(expected, actual, { tokens: true })?.at;
    return { expected, actual, unit: "words", at, remarks };
  } finally {
    discard(folder);
  }
}

function checkersFault(
  { program, convention }: Checker,
  inputFile: string,
  { stoppedFor, exit }: Run,
  remarks: Buffer,
): Refusal {
  const { accepts, rejects } = CONVENTIONS[convention];
  const ending = stoppedFor ? `was stopped (${stoppedFor})` : `ended with ${exit}`;
  return new Refusal(
    `the ${convention} ${program.label} ${ending} on ${inputFile}, which is no fault of the solution's`,
    `it must exit with ${accepts} to accept, or with ${rejects.join(" or ")} to reject`,
    ...excerptStderr(remarks, undefined).lines.map(({ text }) => `  ${text}`),
  );
}
