import { existsSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import type { Options } from "execa";
import * as assert from "uvu/assert";
import { ENGLISH } from "../../messages/en/index.ts";
import { say } from "../../messages/message.ts";
import { BIN, folderWith, hasSandbox, inTerminal, read, readScreen, spawn } from "./helpers.ts";

/** A fenced block. Its label is a kind, perhaps a file's name or `screen`, and perhaps `exit=N`. */
interface Block {
  readonly kind: string;
  readonly name: string;
  readonly text: string;
  /** The exit status of the block's last command. Every other command must exit with 0. */
  readonly exit: number;
}

interface Outcome {
  readonly shown: string;
  readonly exitCode: number | undefined;
}

export function readBlocks(page: string): Block[] {
  return [...read(page).matchAll(/^```(\S*) ?(.*?) ?(?:exit=(\d+))?\n([\s\S]*?)^```$/gm)].map(
    ([, kind = "", name = "", exit = 0, text = ""]) => ({ kind, name, text, exit: Number(exit) }),
  );
}

/** Returns the file's new text. A block is a whole file, or lines that replace a starter's TODO lines. */
function applyBlock(file: string, block: string): string {
  const lines = block.trimEnd().split("\n");
  const matchTodo = (line: string): RegExp => new RegExp(`^${/^\w*/.exec(line)} = "TODO.*`, "m");
  const starter = existsSync(file) ? read(file) : "";
  if (!lines.every((line) => matchTodo(line).test(starter))) return block;
  return lines.reduce((text, line) => text.replace(matchTodo(line), () => line), starter);
}

/** Lists each command, with any output that the block shows. Other tests run the commands for a clone. */
function listSteps({ kind, text }: Block): string[] {
  if (kind === "console") return text.split(/^\$ /m).slice(1);
  return kind === "sh" && !/npm|scripts\/bin/.test(text) ? text.trimEnd().split("\n") : [];
}

/**
 * Runs one command of a page, and returns what a reader sees. Where there is no sandbox, `grade`
 * needs `--trust`. The pages show `grade` with a sandbox, so this removes what that flag prints.
 */
async function runStep(command: string, isAtTerminal: boolean, options: Options): Promise<Outcome> {
  const needsTrust = command.startsWith("kata grade ") && !hasSandbox();
  const typed = needsTrust ? command.replace("grade", "grade --trust") : command;
  // Without pipefail, `kata … | tail` would have the status of tail.
  const args = ["-o", "pipefail", "-c", typed];
  const { all, exitCode } = await (isAtTerminal
    ? inTerminal(["bash", ...args], options)
    : spawn("bash", args, options));
  const shown = isAtTerminal ? `${readScreen(all).join("\n")}\n` : String(all);
  if (!needsTrust) return { shown, exitCode };
  const warning = `${say(ENGLISH, { kind: "graded-on-trust" })}\n`;
  return { shown: shown.replace(warning, "").replace(" --trust", ""), exitCode };
}

/** Follows a page from top to bottom in an empty folder, and returns the folder where it ends. */
export async function follow(page: string, kata: string = BIN): Promise<string> {
  const bin = folderWith();
  symlinkSync(kata, join(bin, "kata"));
  const env = { PATH: bin + delimiter + process.env.PATH };
  let cwd = folderWith();
  let commands = 0;

  for (const block of readBlocks(page)) {
    const { kind, name, text, exit } = block;
    if (name.includes(".")) folderWith({ [name]: applyBlock(join(cwd, name), text) }, cwd);
    const steps = listSteps(block);
    for (const [at, step] of steps.entries()) {
      const [command = "", ...printed] = step.split("\n");
      const options = { cwd, env, all: true };
      const { shown, exitCode } = await runStep(command, name === "screen", options);
      if (kind === "console") assert.snapshot(shown, printed.join("\n"));
      const status = at === steps.length - 1 ? exit : 0;
      assert.is(exitCode, status, `${command}: exit ${exitCode}, not ${status}\n${shown}`);
      if (command.startsWith("cd ")) cwd = resolve(cwd, command.slice(3));
      commands++;
    }
  }
  assert.ok(commands > 0, "the page has no command");
  return cwd;
}
