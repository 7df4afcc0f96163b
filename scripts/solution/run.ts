// One run of a program that has been built. Every run starts from the same state.

import { existsSync } from "node:fs";
import { basename } from "node:path";
import { isFile } from "../base/paths.ts";
import { readSample } from "../base/read.ts";
import { type Limits, MIB, type Run } from "../base/run.ts";
import { write } from "../base/write.ts";
import { Copies, Copy, copyFile, withOriginalPaths } from "../process/copies.ts";
import { delegate } from "../process/deputies.ts";
import { discard, scratchPath } from "../process/scratch.ts";
import type { Command } from "../process/start.ts";
import type { Built } from "./built.ts";
import { inOwnNames } from "./private-folder.ts";

export interface Call {
  readonly limits: Limits;
  /** Its standard input is a copy of this file or text. Without, that is empty. */
  readonly input?: string | Buffer;
  /** These follow the program's own arguments. A path among them must be a full one. */
  readonly args?: readonly string[];
  /** The name of the input's copy, for which `{input}` stands in a command. Default: the file's. */
  readonly inputName?: string;
  /** Whether the program starts anew, even if it could be forked from a running interpreter. */
  readonly isCold?: boolean;
  /** Changes how the program starts, as a tracer does. Such a run is cold. */
  readonly adapt?: (command: Command) => Command;
  readonly cancel?: AbortSignal;
}

const temporaryFolders = new Copies(() => new Copy(new Map()));

/** In what the program printed, such as a stack trace, each path is the user's and never a copy's. */
export async function runProgram(built: Built, call: Call): Promise<Run> {
  const runHere = (command: Command): Promise<Run> =>
    temporaryFolders.lend(({ folder }) => runWith(folder, call.adapt?.(command) ?? command, call));
  const run = await (built.privateFolder?.lend(runHere) ?? runHere(built));
  if (!built.replaced?.length) return run;
  return { ...run, stderr: Buffer.from(inOwnNames(String(run.stderr), built.replaced)) };
}

async function runWith(temporary: string, command: Command, call: Call): Promise<Run> {
  const { limits, input = "", args = [], cancel } = call;
  const { program, cwd, needsStack } = command;
  // A program can write to its standard input, by opening /dev/stdin.
  const inputFile = Buffer.isBuffer(input) || isFile(input) ? scratchPath("input") : undefined;
  // HackerRank's templates write their answer to this file.
  const outputFile = scratchPath("output");
  const env = {
    // With a cache written in it, a copy could never be used again.
    PYTHONDONTWRITEBYTECODE: "1",
    TMPDIR: temporary,
    TMP: temporary,
    TEMP: temporary,
    OUTPUT_PATH: outputFile,
    PWD: cwd ?? process.env.PWD,
    ...command.env,
  };
  const forJava = /^java(\.exe)?$/i.test(basename(program))
    ? [`-Djava.io.tmpdir=${temporary}`]
    : [];
  try {
    if (inputFile && Buffer.isBuffer(input)) write(inputFile, input);
    else if (inputFile) copyFile(String(input), inputFile);
    const whole = { program, args: [...forJava, ...command.args, ...args], env, cwd, needsStack };
    const run = await delegate(whole, limits, inputFile, cancel);
    const { stdout, stderr, stoppedFor } = withAnswerIn(outputFile, run, limits);
    return {
      ...run,
      stdout: withOriginalPaths(stdout),
      stderr: withOriginalPaths(stderr),
      stoppedFor,
    };
  } finally {
    if (inputFile) discard(inputFile);
    if (existsSync(outputFile)) discard(outputFile);
  }
}

/** As on HackerRank, a program that answers in the file prints only to debug. */
function withAnswerIn(file: string, run: Run, { maxOutput }: Limits): Run {
  const most = Math.ceil(maxOutput * MIB);
  const stdout = isFile(file) ? readSample(file, most).head : undefined;
  if (!stdout?.length) return run;
  const stoppedFor = run.stoppedFor ?? (stdout.length === most ? "output-limit" : undefined);
  return { ...run, stdout, stderr: Buffer.concat([run.stdout, run.stderr]), stoppedFor };
}
