import { closeSync, constants, openSync } from "node:fs";
import { devNull } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Limits, MIB, type Run } from "../base/run.ts";
import { Capture } from "./capture.ts";
import { startStopwatch } from "./clock.ts";
import { atExit } from "./exit.ts";
import { watchMemory } from "./memory.ts";
import { type Command, start } from "./start.ts";
import { killLeftovers, killTree, leaders, newTag, TAG_VARIABLE } from "./tree.ts";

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
  const starting = start(
    { ...command, env: { ...ENVIRONMENT, ...command.env, [TAG_VARIABLE]: tag } },
    { stdio: [input, stdout.stdio, stderr.stdio], detached: process.platform !== "win32" },
  );
  closeSync(input);
  const child = await starting.catch(async (error) => {
    stopWatch();
    await Promise.all([stdout.close(), stderr.close()]);
    throw error;
  });

  const { pid } = child;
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
