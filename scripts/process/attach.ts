import { once } from "node:events";
import { constants } from "node:os";
import { atExit, interruption } from "./exit.ts";
import { type Command, start } from "./start.ts";
import { newTag, TAG_VARIABLE } from "./tree.ts";

/** Runs a program on this process's own streams, with no limits. Gives its status, as a shell would. */
export async function attach(command: Command): Promise<number> {
  // A terminal sends Ctrl-C to the program too, which may have last words.
  if (process.stdin.isTTY) interruption();
  const env = { ...process.env, ...command.env, [TAG_VARIABLE]: newTag() };
  const child = await start({ ...command, env }, { stdio: "inherit" });
  atExit(() => child.kill("SIGKILL"));
  const [status, signal] = await once(child, "exit");
  return status ?? 128 + constants.signals[signal as NodeJS.Signals];
}
