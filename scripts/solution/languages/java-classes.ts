// Reads the classes that javac has written, and finds the class that the program starts in.

import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { shortenPath } from "../../base/paths.ts";
import { readSource } from "../../base/read.ts";
import { Refusal } from "../../base/refusal.ts";
import { findProgram } from "../../process/find-program.ts";
import { type BuildContext, CompileError } from "../language.ts";
import { refuseVersion, SIMPLE_MAIN_SINCE, TEXT_OR_COMMENT } from "./java-version.ts";

/** A compiler runs too briefly to gain from the optimising JIT or a parallel collector. */
export const QUICK_TOOL = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];

const USUAL_MAIN = /\bpublic\s+static\s+void\s+main\s*\(\s*(final\s+)?String\b/;
/** How javap lists a `main` that Java 25 can start, and one that every Java can. */
const LISTED_MAIN = / void main\((java\.lang\.String(\[\]|\.\.\.))?\)/;
const LISTED_USUAL_MAIN = /public static (\w+ )*void main\(java\.lang\.String(\[\]|\.\.\.)\)/;

/**
 * Finds a tool of the same JDK as javac. The `java` on the PATH may be too old for javac's classes.
 */
export function findBesideJavac(name: string, { tool }: BuildContext): string {
  return findProgram(join(dirname(realpathSync(tool)), name)) ?? name;
}

/** Returns a name as a class file stores it: two bytes for its length, and then the name. */
function encodeName(name: string): Buffer {
  const bytes = Buffer.from(name);
  return Buffer.from([bytes.length >> 8, bytes.length & 0xff, ...bytes]);
}

function listClassFiles(classes: string): string[] {
  return readdirSync(classes, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".class"),
  );
}

/** Makes stack traces name the user's file, where javac compiled a copy under a name of ours. */
export function restoreSourceName(classes: string, copyName: string, realName: string): void {
  // A class file does not use UTF-8 for characters above U+FFFF, so such a name is not restored.
  if (/[\u{10000}-\u{10ffff}]/u.test(realName)) return;
  const files = readdirSync(classes, { withFileTypes: true }).filter((entry) => entry.isFile());
  for (const { name } of files) {
    const bytes = readFileSync(join(classes, name));
    const at = bytes.indexOf(encodeName(copyName));
    if (at < 0) continue;
    const rest = bytes.subarray(at + encodeName(copyName).length);
    writeFileSync(
      join(classes, name),
      Buffer.concat([bytes.subarray(0, at), encodeName(realName), rest]),
    );
  }
}

/**
 * Returns javap's listing of each class. javap is slow to start, so it is called only when needed.
 */
async function describeClasses(
  classes: string,
  names: readonly string[],
  context: BuildContext,
): Promise<string[]> {
  const program = findBesideJavac("javap", context);
  return (await context.run([...QUICK_TOOL, "-cp", classes, ...names], { program })).split(/^}/m);
}

/**
 * Lists the classes that have a main method. With `source`, lists only those from that source file.
 */
async function listMainClasses(
  classes: string,
  context: BuildContext,
  source?: string,
): Promise<string[]> {
  const wanted = ["main", source ?? []].flat().map(encodeName);
  const names = listClassFiles(classes)
    .filter((file) => !/\$\d/.test(file))
    .filter((file) => wanted.every((name) => readFileSync(join(classes, file)).includes(name)))
    .map((file) => file.slice(0, -".class".length).replace(/[\\/]/g, "."));
  if (names.length < 2) return names;
  // A class that only calls a `main` also holds that name, so javap has to tell them apart.
  const listings = await describeClasses(classes, names, context);
  return names.filter((_, at) => LISTED_MAIN.test(listings[at] ?? ""));
}

/**
 * Returns the class to run, with its package. A class that is named after its file comes first, and
 * then `Main`. `source` is the name under which the main file was compiled.
 */
export async function chooseClass(
  classes: string,
  main: string,
  source: string,
  context: BuildContext,
): Promise<string> {
  const own = await listMainClasses(classes, context, source);
  const names = own.length > 0 ? own : await listMainClasses(classes, context);
  const findCalled = (simple: string): string | undefined =>
    names.find((name) => name.split(".").at(-1) === simple);
  const file = shortenPath(main);
  const name =
    findCalled(basename(main, ".java")) ??
    findCalled(basename(source, ".java")) ??
    findCalled("Main");
  if (!name && names.length > 1)
    throw new Refusal(
      { kind: "several-main-classes", file, names },
      { kind: "name-the-main-class" },
    );
  const chosen = name ?? names[0];
  if (!chosen) throw new CompileError({ kind: "no-main-method", file });
  if (names.length > 1 || own.length === 0) context.note({ kind: "main-class", name: chosen });
  return chosen;
}

/**
 * Refuses a `main` that the installed Java cannot start. Before Java 25, a `main` that is not
 * `public static` compiles, but does not run.
 */
export async function refuseIfMainIsNewer(
  classes: string,
  name: string,
  main: string,
  context: BuildContext,
): Promise<void> {
  if (USUAL_MAIN.test(readSource(main).replace(TEXT_OR_COMMENT, ""))) return;
  // A class file's version is 44 more than that of the Java that wrote it.
  const classFile = readFileSync(`${join(classes, ...name.split("."))}.class`);
  const installed = classFile.readUInt16BE(6) - 44;
  if (installed >= SIMPLE_MAIN_SINCE) return;
  const [listing = ""] = await describeClasses(classes, [name], context);
  if (!LISTED_MAIN.test(listing) || LISTED_USUAL_MAIN.test(listing)) return;
  throw refuseVersion(
    { kind: "java-main-too-new", file: shortenPath(main), needed: SIMPLE_MAIN_SINCE, installed },
    "  public static void main(String[] args)",
  );
}
