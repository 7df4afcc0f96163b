// Whether an output matches is decided here, for judging, explaining and updating alike.

import { mkdirSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { isFile } from "../base/paths.ts";
import { readSample } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import type { Run } from "../base/run.ts";
import { write } from "../base/write.ts";
import { excerptErrors, excerptStderr } from "../judge/excerpt.ts";
import { type Expected, endedWell, type Mismatch, type Mismatches } from "../judge/judge.ts";
import { findParting, type Way } from "../judge/match.ts";
import { type Command, launch } from "../process/launch.ts";
import { discard, scratchFolder } from "../process/scratch.ts";
import type { Builds } from "../solutions/build.ts";
import { CompileError } from "../solutions/language.ts";
import type { Checker, Settings } from "./settings.ts";

export type Matcher = (
  inputFile: string,
  expected: Expected,
  run: Run,
  cancel?: AbortSignal,
) => Promise<Mismatches>;

interface Convention {
  readonly name: string;
  args(files: Record<"input" | "actual" | "expected" | "feedback", string>): string[];
  readonly readsOutput: boolean;
  readonly accepts: number;
  readonly rejects: readonly number[];
}

const CONVENTIONS: Record<Checker["convention"], Convention> = {
  testlib: {
    name: "checker",
    args: ({ input, actual, expected }) => [input, actual, expected],
    readsOutput: false,
    accepts: 0,
    rejects: [1, 2],
  },
  kattis: {
    name: "validator",
    args: ({ input, expected, feedback }) => [input, expected, feedback],
    readsOutput: true,
    accepts: 42,
    rejects: [43],
  },
};

const MOST_REMARKS = 1 << 16;

export async function matcherFor(settings: Settings, builds: Builds): Promise<Matcher> {
  const { way, checker } = settings;
  const ask = checker && (await prepare(checker, settings, builds));
  return async (inputFile, expected, run, cancel) => ({
    // What a crash left behind is no answer to put before a checker.
    stdout:
      ask && endedWell(run, expected.exitCode)
        ? await ask(inputFile, expected.stdout, run.stdout, cancel)
        : mismatchOf(expected.stdout, run.stdout, way),
    stderr: expected.stderr && mismatchOf(expected.stderr, run.stderr, way),
  });
}

function mismatchOf(expected: Buffer, actual: Buffer, way: Way): Mismatch | undefined {
  const parting = findParting(expected, actual, way);
  return parting && { way, parting };
}

type Ask = (
  inputFile: string,
  expected: Buffer,
  actual: Buffer,
  cancel?: AbortSignal,
) => Promise<Mismatch | undefined>;

async function prepare(checker: Checker, { limits }: Settings, builds: Builds): Promise<Ask> {
  const convention = CONVENTIONS[checker.convention];
  const title = `the ${convention.name} ${checker.solution.label}`;
  const built = await builds.of(checker.solution);
  if (built instanceof CompileError) {
    const { lines } = excerptErrors(built.message);
    throw new Refusal(`${title} does not compile:`, ...lines.map(({ text }) => `  ${text}`));
  }

  return async (inputFile, expected, actual, cancel) => {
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
      const command: Command = { ...built, args: [...built.args, ...convention.args(files)] };
      const run = await launch(
        command,
        limits,
        convention.readsOutput ? files.actual : undefined,
        cancel,
      );
      if (endedWell(run, convention.accepts)) return undefined;

      const message = join(files.feedback, "judgemessage.txt");
      const said = [run.stdout, run.stderr].map((bytes) => bytes.subarray(0, MOST_REMARKS));
      if (isFile(message)) said.unshift(readSample(message, MOST_REMARKS).head);
      const remarks = Buffer.concat(said);
      if (!convention.rejects.some((status) => endedWell(run, status)))
        throw checkersFault(title, convention, inputFile, run, remarks);
      const way = { by: "words" } as const;
      return { way, parting: findParting(expected, actual, way), remarks };
    } finally {
      discard(folder);
    }
  };
}

function checkersFault(
  title: string,
  { accepts, rejects }: Convention,
  inputFile: string,
  { stoppedFor, exit }: Run,
  remarks: Buffer,
): Refusal {
  const ending = stoppedFor ? `was stopped (${stoppedFor})` : `ended with ${exit}`;
  return new Refusal(
    `${title} ${ending} on ${inputFile}, which is no fault of the solution's`,
    `it must exit with ${accepts} to accept, or with ${rejects.join(" or ")} to reject`,
    ...excerptStderr(remarks, undefined).lines.map(({ text }) => `  ${text}`),
  );
}
