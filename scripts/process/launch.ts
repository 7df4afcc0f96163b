import { once } from "node:events";
import { closeSync, constants, openSync, readFileSync, writeFileSync } from "node:fs";
import { devNull, constants as os } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { isFile } from "../base/paths.ts";
import { type Limits, MIB, type Run } from "../base/run.ts";
import { Capture } from "./capture.ts";
import { atExit, interruption } from "./exit.ts";
import { watch } from "./limits.ts";
import { scratchPath } from "./scratch.ts";
import { type Command, prepareToStart, start } from "./start.ts";
import { followFamily, killLeftovers, killTree, leaders, newTag, TAG_VARIABLE } from "./tree.ts";

/** CI systems set these two, and they would put colour codes into a solution's output. */
const { FORCE_COLOR, CLICOLOR_FORCE, ...ENVIRONMENT } = process.env;

export { ENVIRONMENT };

/** Runs a program until it exits or breaks a limit, and leaves nothing of it running. */
export async function launch(
  command: Command,
  limits: Limits,
  inputFile: string = devNull,
  cancel?: AbortSignal,
): Promise<Run> {
  await prepareToStart();
  cancel?.throwIfAborted();
  atExit();
  const tag = newTag();
  let stoppedFor: Run["stoppedFor"];

  // A real file, unlike a pipe, can be opened as /dev/stdin, and need not be read.
  const input = openSync(inputFile, constants.O_RDONLY | constants.O_NONBLOCK);
  const stdout = new Capture(limits.maxOutput * MIB, () => stop("output-limit"));
  const stderr = new Capture(limits.maxOutput * MIB, () => stop("output-limit"));
  // On Node 20, adding to a spread this large would make new hidden classes for every run.
  const env = Object.assign({}, ENVIRONMENT, command.env, { [TAG_VARIABLE]: tag });
  const starting = start(
    { ...command, env },
    { stdio: [input, stdout.stdio, stderr.stdio], detached: process.platform !== "win32" },
  );
  closeSync(input);
  const { child, pid } = await starting.catch(async (error) => {
    await Promise.all([stdout.close(), stderr.close()]);
    throw error;
  });
  leaders.add(pid);
  stdout.listen(child.stdout);
  stderr.listen(child.stderr);

  const kill = (): void => void (leaders.has(pid) && killTree(pid, tag));
  function stop(reason: Run["stoppedFor"]): void {
    stoppedFor ??= reason;
    kill();
  }
  cancel?.addEventListener("abort", kill);
  const outputFile = command.env?.OUTPUT_PATH;
  const endWatch = watch(followFamily(pid, tag), { outputFile, ...limits }, stop);
  const [status, signal] = await once(child, "exit");
  const used = endWatch();
  cancel?.removeEventListener("abort", kill);
  leaders.delete(pid);

  killLeftovers(pid, tag);
  const [out, err] = await Promise.all([stdout.close(), stderr.close()]);
  // Node takes exit after exit for as long as they come. Without a pause, quick cases would keep
  // it from its timers and from freeing what they used.
  await nextTurn();
  cancel?.throwIfAborted();
  const exit = status ?? String(signal);
  return { stdout: out, stderr: err, exit, stoppedFor, ...used };
}

/** Runs a program on this process's own streams, with no limits. Gives its status, as a shell would. */
export async function attach(command: Command, inputFile?: string): Promise<number> {
  // A terminal sends Ctrl-C to the program too, which may have last words.
  if (process.stdin.isTTY) interruption();
  const OUTPUT_PATH = scratchPath("output");
  const env = { ...process.env, ...command.env, OUTPUT_PATH, [TAG_VARIABLE]: newTag() };
  // A program can write to its standard input, so it gets a copy of the file.
  const copy = scratchPath("input");
  if (inputFile) writeFileSync(copy, readFileSync(inputFile));
  const input = inputFile ? openSync(copy, "r") : "inherit";
  const { child } = await start({ ...command, env }, { stdio: [input, "inherit", "inherit"] });
  atExit(() => child.kill("SIGKILL"));
  const [status, signal] = await once(child, "exit");
  if (isFile(OUTPUT_PATH)) process.stdout.write(readFileSync(OUTPUT_PATH));
  return status ?? 128 + os.signals[signal as NodeJS.Signals];
}
