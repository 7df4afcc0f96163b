// `kata run`: a program on this process's own streams, with no limits.

import { openSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import { isFile } from "../base/paths.ts";
import { withFixedLocale } from "./environment.ts";
import { atExit, interruption } from "./exit.ts";
import { type Input, InputFolder, withInputPath } from "./input.ts";
import { scratchFolder, scratchPath } from "./scratch.ts";
import { type Command, start, waitForExit } from "./start.ts";
import { newTag, TAG_VARIABLE } from "./tree.ts";

/**
 * Runs the program, and returns its status as a shell would. With a case's input, the program
 * gets the locale of `check`.
 */
export async function attach(command: Command, input?: Input): Promise<number> {
  // A terminal sends Ctrl-C to the program too, so we let the program finish printing.
  if (process.stdin.isTTY) interruption();
  const OUTPUT_PATH = scratchPath("output");
  const environment = input ? withFixedLocale(process.env) : process.env;
  const env = { ...environment, ...command.env, OUTPUT_PATH, [TAG_VARIABLE]: newTag() };
  const inputFile = input && copyInput(input);
  const args = inputFile ? withInputPath(command.args, inputFile) : command.args;
  const stdin = inputFile ? openSync(inputFile, "r") : "inherit";
  const { child } = await start(
    { ...command, args, env },
    { stdio: [stdin, "inherit", "inherit"] },
  );
  atExit(() => child.kill("SIGKILL"));
  const exit = await waitForExit(child);
  if (isFile(OUTPUT_PATH)) process.stdout.write(readFileSync(OUTPUT_PATH));
  return typeof exit === "number" ? exit : 128 + Reflect.get(constants.signals, exit);
}

/** Returns the path of the copy. We read a file and do not copy it, because it may be a pipe. */
function copyInput({ name, content }: Input): string {
  const bytes = typeof content === "string" ? readFileSync(content) : content;
  return new InputFolder(scratchFolder("input")).write({ name, content: bytes });
}
