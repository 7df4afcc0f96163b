import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { execa, type Options } from "execa";
import { Refusal } from "../base/refusal.ts";
import { Capture } from "./capture.ts";
import { cleanUpAtExit } from "./scratch.ts";
import { killGroup, killTree, leaders, newTag, TAG_VARIABLE } from "./tree.ts";

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: Record<string, string>;
  readonly cwd?: string;
}

export interface Limits {
  /** Seconds. */
  readonly timeout: number;
  /** MiB, for each stream. */
  readonly maxOutput: number;
}

export interface Run {
  readonly stdout: Buffer;
  readonly stderr: Buffer;
  /** The exit status, or the name of the signal that ended the program. */
  readonly exit: number | string;
  readonly stoppedFor?: "timeout" | "output-limit";
  readonly ms: number;
}

/** CI systems set these two, and they would put colour codes into a solution's output. */
const { FORCE_COLOR, CLICOLOR_FORCE, ...ENVIRONMENT } = process.env;

/** Runs a program until it exits or breaks a limit, and leaves nothing of it running. */
export async function launch(
  command: Command,
  limits: Limits,
  inputFile: string = devNull,
  cancel?: AbortSignal,
): Promise<Run> {
  cancel?.throwIfAborted();
  cleanUpAtExit();
  const tag = newTag();
  let stoppedFor: Run["stoppedFor"];

  // A real file, unlike a pipe, can be opened as /dev/stdin, and need not be read.
  const input = openSync(inputFile, "r");
  const flooded = (): void => stop("output-limit");
  const stdout = new Capture(limits.maxOutput * 2 ** 20, flooded);
  const stderr = new Capture(limits.maxOutput * 2 ** 20, flooded);
  const started = performance.now();
  const child = execa(command.program, command.args, {
    stdio: [input, stdout.stdio, stderr.stdio] as Options["stdio"],
    cwd: command.cwd,
    env: { ...ENVIRONMENT, ...command.env, [TAG_VARIABLE]: tag },
    extendEnv: false,
    detached: process.platform !== "win32",
    buffer: false,
    reject: false,
  });
  closeSync(input);

  const { pid } = child;
  if (pid === undefined) {
    await Promise.all([stdout.close(), stderr.close()]);
    throw new Refusal(`cannot start ${command.program}: ${(await child).originalMessage}`);
  }
  leaders.add(pid);
  stdout.listen(child.stdout);
  stderr.listen(child.stderr);

  const kill = (): void => killTree(pid, tag);
  function stop(reason: Run["stoppedFor"]): void {
    stoppedFor ??= reason;
    kill();
  }
  // If we were too busy to notice an exit, the turn of the event loop in between notices it.
  let overdue: NodeJS.Immediate | undefined;
  const timer = setTimeout(() => {
    overdue = setImmediate(stop, "timeout");
  }, limits.timeout * 1000);
  cancel?.addEventListener("abort", kill);

  const exit = await new Promise<Run["exit"]>((resolve) => {
    child.once("exit", (status, signal) => resolve(status ?? String(signal)));
  });
  const ms = performance.now() - started;
  clearTimeout(timer);
  clearImmediate(overdue);
  cancel?.removeEventListener("abort", kill);

  killGroup(pid);
  const released = await Promise.all([stdout.close(), stderr.close()]);
  if (released.includes(false)) kill();
  leaders.delete(pid);
  // Node takes exit after exit for as long as they come. Without a pause, quick cases would keep
  // it from its timers and from freeing what they used.
  await nextTurn();
  cancel?.throwIfAborted();
  return { stdout: stdout.take(), stderr: stderr.take(), exit, stoppedFor, ms };
}
