// The classes that javac has written, and the one that the program starts in.

import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { shortPath } from "../../base/paths.ts";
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

/** Another `java` may be older than this compiler, and refuse its classes. */
export function findBesideJavac(name: string, { tool }: BuildContext): string {
  return findProgram(join(dirname(realpathSync(tool)), name)) ?? name;
}

/** A class file spells each name that it uses after the name's length. */
function spell(name: string): Buffer {
  const bytes = Buffer.from(name);
  return Buffer.from([bytes.length >> 8, bytes.length & 0xff, ...bytes]);
}

function listClassFiles(classes: string): string[] {
  return readdirSync(classes, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".class"),
  );
}

/** Makes stack traces name the user's file, where javac compiled a copy under a name of ours. */
export function restoreSourceName(classes: string, ours: string, theirs: string): void {
  // Java spells a character beyond the first 65,536 in a way of its own.
  if (/[\u{10000}-\u{10ffff}]/u.test(theirs)) return;
  const files = readdirSync(classes, { withFileTypes: true }).filter((entry) => entry.isFile());
  for (const { name } of files) {
    const bytes = readFileSync(join(classes, name));
    const at = bytes.indexOf(spell(ours));
    if (at < 0) continue;
    const rest = bytes.subarray(at + spell(ours).length);
    writeFileSync(join(classes, name), Buffer.concat([bytes.subarray(0, at), spell(theirs), rest]));
  }
}

/** What javap says of each class. It is slow to start. */
async function describeClasses(
  classes: string,
  names: readonly string[],
  context: BuildContext,
): Promise<string[]> {
  const program = findBesideJavac("javap", context);
  return (await context.run([...QUICK_TOOL, "-cp", classes, ...names], { program })).split(/^}/m);
}

/** The classes with a main method: all of them, or those from the source file of this name. */
async function listMainClasses(
  classes: string,
  context: BuildContext,
  source?: string,
): Promise<string[]> {
  const wanted = ["main", source ?? []].flat().map(spell);
  const names = listClassFiles(classes)
    .filter((file) => !/\$\d/.test(file))
    .filter((file) => wanted.every((name) => readFileSync(join(classes, file)).includes(name)))
    .map((file) => file.slice(0, -".class".length).replace(/[\\/]/g, "."));
  if (names.length < 2) return names;
  // A class that only calls a `main` spells the name too.
  const listings = await describeClasses(classes, names, context);
  return names.filter((_, at) => LISTED_MAIN.test(listings[at] ?? ""));
}

/**
 * The class to run, with its package. One that is named after its file wins, and then `Main`.
 * `source` is the name under which the main file was compiled.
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
  const file = shortPath(main);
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

/** An older Java compiles a `main` that is not `public static`, and then cannot start it. */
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
    { kind: "java-main-too-new", file: shortPath(main), needed: SIMPLE_MAIN_SINCE, installed },
    "  public static void main(String[] args)",
  );
}
