// What the languages that compile to machine code share.

import { join, resolve } from "node:path";
import { isInside, resolveRealPath } from "../../base/paths.ts";
import { readSource } from "../../base/read.ts";
import type { BuildContext } from "../language.ts";

export function getExecutablePath({ out }: BuildContext): string {
  return join(out, process.platform === "win32" ? "main.exe" : "main");
}

/** Lists the sources that a compiler read, from the Makefile rule that it wrote in `file`. */
export function readDepfile(file: string, cwd: string, context: BuildContext): string[] {
  const { out, mayRead } = context;
  // A build script can put a link in the rule's place, or any path in the rule.
  if (!isInside(resolveRealPath(out), resolveRealPath(file))) return [];
  const [, rule = ""] = /: (.*)/.exec(readSource(file).replace(/\\\r?\n/g, " ")) ?? [];
  const words = rule.match(/(?:\\ |[^ ])+/g) ?? [];
  return words
    .map((word) => resolve(cwd, word.replace(/\\([ #])|\$(\$)/g, "$1$2")))
    .filter((path) => mayRead(path));
}
