// One run of a program that has been built.

import { basename, relative } from "node:path";
import { isFile } from "../base/paths.ts";
import type { Limits, Run } from "../base/run.ts";
import type { Copy } from "../process/copies.ts";
import type { Command } from "../process/start.ts";
import type { Built } from "./built.ts";
import { inOwnNames } from "./private-folder.ts";

export interface Call {
  readonly limits: Limits;
  /**
   * The program's standard input is a copy of this file, or of these bytes. The default is empty.
   */
  readonly input?: string | Buffer;
  /** These arguments follow the program's own. A path among them must be a full path. */
  readonly args?: readonly string[];
  /** The name of the input's copy, for which `{input}` stands in a command. Default: the file's. */
  readonly inputName?: string;
  /** Whether the program starts anew, even if it could be forked from a running interpreter. */
  readonly isCold?: boolean;
  /** Whether so many runs follow that it pays to prepare for them. */
  readonly isOneOfMany?: boolean;
  /** Changes how the program starts, as a tracer does. Such a run is cold. */
  readonly adapt?: (command: Command) => Command;
  readonly cancel?: AbortSignal;
}

const NO_INPUT = Buffer.alloc(0);

export async function runProgram(built: Built, call: Call): Promise<Run> {
  const { limits, input = NO_INPUT, args = [], isCold, isOneOfMany, adapt, cancel } = call;
  const file = typeof input === "string" && isFile(input) ? input : undefined;
  const name = call.inputName ?? (file ? basename(file) : "input");

  function commandIn(copy: Copy | undefined): Command {
    const own = built.commandIn(copy);
    const command = built.argsFor ? { ...own, args: [...built.argsFor(limits), ...own.args] } : own;
    return adapt?.(command) ?? command;
  }

  const finished = await built.workers.run({
    commandIn,
    args,
    input: { content: file ?? (Buffer.isBuffer(input) ? input : NO_INPUT), name },
    labelInput: () => (file ? relative(built.cwd ?? ".", file) : name),
    changes: built.changes,
    preloads: adapt ? undefined : built.preloads,
    usesHashes: built.usesHashes,
    isCold,
    isOneOfMany,
    limits,
    cancel,
  });
  const isOutOfMemory =
    limits.memory && finished.exit !== 0 && built.outOfMemory?.test(String(finished.stderr));
  const stoppedFor = finished.stoppedFor ?? (isOutOfMemory ? "memory-limit" : undefined);
  const run = { ...finished, stoppedFor };
  if (!stoppedFor) await built.checkToolchain?.(run.exit === 0);
  if (!built.replaced?.length) return run;
  return { ...run, stderr: Buffer.from(inOwnNames(String(run.stderr), built.replaced)) };
}
