import { closeSync, constants, openSync } from "node:fs";
import { devNull } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { execa, type Options } from "execa";
import { Refusal } from "../base/refusal.ts";
import { type Limits, MIB, type Run } from "../base/run.ts";
import { Capture } from "./capture.ts";
import { startStopwatch } from "./clock.ts";
import { atExit } from "./exit.ts";
import { watchMemory } from "./memory.ts";
import { killLeftovers, killTree, leaders, newTag, TAG_VARIABLE } from "./tree.ts";

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: Record<string, string | undefined>;
  readonly cwd?: string;
}

export class CannotStart extends Refusal {}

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
  atExit();
  const tag = newTag();
  let stoppedFor: Run["stoppedFor"];

  // A real file, unlike a pipe, can be opened as /dev/stdin, and need not be read.
  const input = openSync(inputFile, constants.O_RDONLY | constants.O_NONBLOCK);
  const flooded = (): void => stop("output-limit");
  const stdout = new Capture(limits.maxOutput * MIB, flooded);
  const stderr = new Capture(limits.maxOutput * MIB, flooded);
  const stopWatch = startStopwatch(limits.timeout * 1000, () => stop("timeout"));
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
    stopWatch();
    await Promise.all([stdout.close(), stderr.close()]);
    throw new CannotStart(`cannot start ${command.program}: ${(await child).originalMessage}`);
  }
  leaders.add(pid);
  stdout.listen(child.stdout);
  stderr.listen(child.stderr);

  const kill = (): void => void (leaders.has(pid) && killTree(pid, tag));
  function stop(reason: Run["stoppedFor"]): void {
    stoppedFor ??= reason;
    kill();
  }
  cancel?.addEventListener("abort", kill);
  const { memory } = limits;
  const endWatch = memory ? watchMemory(pid, tag, memory, () => stop("memory-limit")) : undefined;

  const exit = await new Promise<Run["exit"]>((resolve) => {
    child.once("exit", (status, signal) => resolve(status ?? String(signal)));
  });
  const [ms, peakMib] = [stopWatch(), endWatch?.()];
  cancel?.removeEventListener("abort", kill);
  leaders.delete(pid);

  killLeftovers(pid, tag);
  await Promise.all([stdout.close(), stderr.close()]);
  // Node takes exit after exit for as long as they come. Without a pause, quick cases would keep
  // it from its timers and from freeing what they used.
  await nextTurn();
  cancel?.throwIfAborted();
  return { stdout: stdout.take(), stderr: stderr.take(), exit, stoppedFor, ms, peakMib };
}
