import { existsSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import * as assert from "uvu/assert";
import { BIN, folderWith, hasSandbox, inTerminal, read, readScreen, spawn } from "./helpers.ts";

/** A fenced block. Its label is a kind, perhaps a file's name or `screen`, and perhaps `exit=N`. */
interface Block {
  readonly kind: string;
  readonly name: string;
  readonly text: string;
  /** The exit status of its last command. Every other command must exit with 0. */
  readonly exit: number;
}

export function readBlocks(page: string): Block[] {
  return [...read(page).matchAll(/^```(\S*) ?(.*?) ?(?:exit=(\d+))?\n([\s\S]*?)^```$/gm)].map(
    ([, kind = "", name = "", exit = 0, text = ""]) => ({ kind, name, text, exit: Number(exit) }),
  );
}

/** Two pages: the section with this heading, and all the rest. */
export function splitOff(page: string, heading: string): Record<"section" | "rest", string> {
  const sections = read(page).split(/^(?=## )/m);
  const [section = ""] = sections.filter((text) => text.startsWith(`## ${heading}\n`));
  const folder = folderWith({ section, rest: read(page).replace(section, "") });
  return { section: join(folder, "section"), rest: join(folder, "rest") };
}

/** A block is a whole file, or the lines that a reader puts in place of a starter's TODO lines. */
function edited(file: string, block: string): string {
  const lines = block.trimEnd().split("\n");
  const matchTodo = (line: string): RegExp => new RegExp(`^${/^\w*/.exec(line)} = "TODO.*`, "m");
  const starter = existsSync(file) ? read(file) : "";
  if (!lines.every((line) => matchTodo(line).test(starter))) return block;
  return lines.reduce((text, line) => text.replace(matchTodo(line), () => line), starter);
}

/** Each command, with what it prints if the block shows that. The package's tests run those of npm. */
function listSteps({ kind, text }: Block): string[] {
  if (kind === "console") return text.split(/^\$ /m).slice(1);
  return kind === "sh" && !text.includes("npm") ? text.trimEnd().split("\n") : [];
}

/** Where there is no sandbox, `grade` says to add this flag, and a reader would. */
function trustIfNeeded(command: string): string {
  return hasSandbox() ? command : command.replace(/^kata grade /, "kata grade --trust ");
}

/** Follows a page from top to bottom in an empty folder, and returns the folder where it ends. */
export async function follow(page: string, kata: string = BIN): Promise<string> {
  const bin = folderWith();
  symlinkSync(kata, join(bin, "kata"));
  const env = { PATH: bin + delimiter + process.env.PATH };
  let [cwd, commands] = [folderWith(), 0];

  for (const block of readBlocks(page)) {
    const { kind, name, text, exit } = block;
    if (name.includes(".")) folderWith({ [name]: edited(join(cwd, name), text) }, cwd);
    const steps = listSteps(block);
    for (const [at, step] of steps.entries()) {
      const [command = "", ...printed] = step.split("\n");
      // Without pipefail, `kata … | tail` would have the status of tail.
      const args = ["-o", "pipefail", "-c", trustIfNeeded(command)];
      const options = { cwd, env, all: true };
      const run = await (name === "screen"
        ? inTerminal(["bash", ...args], options)
        : spawn("bash", args, options));
      const shown = name === "screen" ? `${readScreen(run.all).join("\n")}\n` : String(run.all);
      if (kind === "console") assert.snapshot(shown, printed.join("\n"));
      const status = at === steps.length - 1 ? exit : 0;
      assert.is(run.exitCode, status, `${command}: exit ${run.exitCode}, not ${status}\n${shown}`);
      if (command.startsWith("cd ")) cwd = resolve(cwd, command.slice(3));
      commands++;
    }
  }
  assert.ok(commands > 0, "the page has no command");
  return cwd;
}
