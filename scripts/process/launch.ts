// One run of a tool, such as a compiler. A solution's runs go through a worker instead.

import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import type { Limits, Run } from "../base/run.ts";
import { Capture } from "./capture.ts";
import { type Environment, userEnvironment } from "./environment.ts";
import { atExit } from "./exit.ts";
import { type Command, prepareToStart, start, waitForExit } from "./start.ts";
import { supervise } from "./supervise.ts";
import { followTree, newTag, TAG_VARIABLE } from "./tree.ts";

export interface LaunchOptions {
  /** The variables to which the command's own are added. Default: the user's. */
  readonly environment?: Environment;
  readonly cancel?: AbortSignal;
}

/** Runs a program with no input until it exits or breaks a limit. */
export async function launch(
  command: Command,
  limits: Limits,
  { environment = userEnvironment(), cancel }: LaunchOptions = {},
): Promise<Run> {
  await prepareToStart();
  cancel?.throwIfAborted();
  atExit();
  const tag = newTag();
  const env = { ...environment, ...command.env, [TAG_VARIABLE]: tag };
  const input = openSync(devNull, "r");
  const stdout = new Capture();
  const stderr = new Capture();
  try {
    const stdio = [input, stdout.openForChild(), stderr.openForChild()];
    const detached = process.platform !== "win32";
    const { child, pid } = await start({ ...command, env }, { stdio, detached });
    const running = { exit: waitForExit(child), tree: followTree(pid, tag), pipes: child };
    return await supervise(running, { stdout, stderr, limits, cancel });
  } finally {
    closeSync(input);
    stdout.close(true);
    stderr.close(true);
  }
}
