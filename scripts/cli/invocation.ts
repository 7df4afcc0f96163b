import { realpathSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { visible } from "../../exercises/shared/visible.ts";
import { HOME, STARTED_BY_OWN_SCRIPT } from "../base/home.ts";
import { findProgram } from "../process/find-program.ts";

const BIN = join(HOME, "scripts", "bin.cjs");
let launcher: string[] | undefined;

/** A command line to paste, which starts `kata` the way that this user can. */
export function kataCommand(args: readonly string[]): string {
  launcher ??= findLauncher();
  return [...launcher, ...args].map(shellWord).join(" ");
}

function findLauncher(): string[] {
  if (STARTED_BY_OWN_SCRIPT) {
    const elsewhere = isAbsolute(shortPath(process.cwd(), HOME)) ? ["--prefix", HOME] : [];
    return ["npm", ...elsewhere, "run", "-s", "kata", "--"];
  }
  const onPath = findProgram("kata");
  if (!onPath || realpathSync(onPath) !== BIN) return ["node", shortPath(BIN)];
  // npm lends its PATH to what it runs, and the user's shell does not have it.
  return onPath.includes("node_modules") ? ["npx", "--no", "kata"] : ["kata"];
}

/** Relative if the file is inside the folder, absolute otherwise. */
export function shortPath(file: string, folder: string = process.cwd()): string {
  const path = relative(folder, file);
  return path.startsWith("..") ? file : path || ".";
}

/** The word as a POSIX shell reads it back, with nothing in it that a terminal would act on. */
export function shellWord(word: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word)) return word;
  if (visible(word) === word && !word.includes("##[")) return `'${word.replaceAll("'", "'\\''")}'`;
  const bytes = Buffer.from(word).toString("latin1");
  const hex = (byte: string): string => `\\x${Buffer.from(byte, "latin1").toString("hex")}`;
  return `$'${bytes.replace(/[^\w ./-]/g, hex)}'`;
}
