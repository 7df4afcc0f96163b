import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { CompileError } from "./compile-error.ts";

/** How a class file spells a method named `main`: the name, after its length. */
const MAIN_METHOD = "\x00\x04main";

/** The class to run, with its package. It need not be named after its file, but that one wins. */
export function findMainClass(classes: string, mainFile: string): string {
  const names = readdirSync(classes, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".class"))
    .filter((file) => readFileSync(join(classes, file)).includes(MAIN_METHOD))
    .map((file) => file.slice(0, -".class".length));
  const name = names.find((name) => basename(name) === basename(mainFile, ".java")) ?? names[0];
  if (!name) throw new CompileError(`${mainFile}: no class has a main method`);
  return name.replace(/[\\/]/g, ".");
}
