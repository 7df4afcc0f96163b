import { symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import * as assert from "uvu/assert";
import { BIN, folderWith, inTerminal, read, screenOf, spawn } from "./helpers.ts";

/** A page's fenced blocks. A label is a kind, and perhaps a file's name or the word `screen`. */
export function blocksOf(page: string): Record<"kind" | "name" | "text", string>[] {
  return [...read(page).matchAll(/^```(\S*) ?(.*)\n([\s\S]*?)^```$/gm)].map(
    ([, kind = "", name = "", text = ""]) => ({ kind, name, text }),
  );
}

/** A block is a whole file, or the function that a reader puts in place of a starter's own. */
function edited(file: string, block: string): string {
  if (!block.startsWith("def main():")) return block;
  return read(file).replace(/^def main\(\):\n( .*\n)+/m, () => block);
}

/** Follows a page from top to bottom in an empty folder. The installed package's tests run its npm commands. */
export async function follow(page: string): Promise<string> {
  const bin = folderWith();
  symlinkSync(BIN, join(bin, "kata"));
  const env = { PATH: bin + delimiter + process.env.PATH };
  let [cwd, commands] = [folderWith(), 0];

  for (const { kind, name, text } of blocksOf(page)) {
    if (name.includes(".")) folderWith({ [name]: edited(join(cwd, name), text) }, cwd);
    const isPlain = kind === "sh" && !text.includes("npm");
    const steps =
      kind === "console" ? text.split(/^\$ /m).slice(1) : isPlain ? text.trimEnd().split("\n") : [];
    for (const step of steps) {
      const [command = "", ...printed] = step.split("\n");
      commands++;
      if (command.startsWith("cd ")) cwd = resolve(cwd, command.slice(3));
      else if (name === "screen") {
        const { stdout } = await inTerminal(["sh", "-c", command], { cwd, env });
        assert.snapshot(`${screenOf(stdout).join("\n")}\n`, printed.join("\n"));
      } else {
        const { all, exitCode } = await spawn("sh", ["-c", command], { cwd, env, all: true });
        if (isPlain) assert.ok(exitCode === 0 || exitCode === 1, String(all));
        else assert.snapshot(String(all), printed.join("\n"));
      }
    }
  }
  assert.ok(commands > 0);
  return cwd;
}
