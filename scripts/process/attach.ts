import { constants } from "node:os";
import { execa } from "execa";
import { atExit, interruption } from "./exit.ts";
import { CannotStart, type Command } from "./launch.ts";
import { newTag, TAG_VARIABLE } from "./tree.ts";

/** Runs a program on this process's own streams, with no limits. Gives its status, as a shell would. */
export async function attach({ program, args, cwd, env }: Command): Promise<number> {
  // A terminal sends Ctrl-C to the program too, which may have last words.
  if (process.stdin.isTTY) interruption();
  const child = execa(program, args, {
    cwd,
    env: { ...env, [TAG_VARIABLE]: newTag() },
    stdio: "inherit",
    cleanup: false,
    reject: false,
  });
  atExit(() => child.kill("SIGKILL"));
  const { exitCode, signal, originalMessage } = await child;
  if (signal) return 128 + constants.signals[signal];
  if (exitCode === undefined) throw new CannotStart(`cannot start ${program}: ${originalMessage}`);
  return exitCode;
}
