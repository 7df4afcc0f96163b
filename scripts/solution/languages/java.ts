import { copyFileSync, mkdtempSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, join, sep } from "node:path";
import { nearest, shortPath } from "../../base/paths.ts";
import { readSource } from "../../base/read.ts";
import { Refusal } from "../../base/refusal.ts";
import { findProgram } from "../../process/find-program.ts";
import { STACK_KIB } from "../../process/start.ts";
import {
  type BuildContext,
  CompileError,
  type EntryPoint,
  type Language,
  type Program,
} from "../language.ts";

/** A compiler runs too briefly to gain from the optimising JIT or a parallel collector. */
const QUICK_COMPILER = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];
const MAIN = /\bvoid\s+main\s*\(/;
const TEXT_OR_COMMENT = /"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[\s\S]*?\*\//g;
const NOT_UTF_8 = /^(.*\.java):\d+: \w+: unmappable character/m;
const MISNAMED =
  /^(.*\.java):\d+: error: .* is public, should be declared in a file named (.*\.java)/gm;

const OPTIONS = [
  ...["file", "stdout", "stderr"].map((name) => `-D${name}.encoding=UTF-8`),
  // Many locales would print 1,5 for 1.5, and refuse to read 1.5.
  "-Duser.language=en",
  "-Duser.country=US",
  // Performance data would be left in the temporary folder by a program that we stop.
  "-XX:-UsePerfData",
  `-Xss${STACK_KIB}k`,
];

export const JAVA: Language = {
  name: "Java",
  extensions: [".java"],
  tools: ["javac"],
  download: "https://dev.java/download/",
  askVersion: ["-version"],
  variables: /^JAVA_HOME$/,
  starter: "Main.java",
  mainPattern: MAIN,
  choosesMain: true,
  compilesSiblings: true,
  dependencies: {
    missing: /package (\w+(?:\.\w+)?)[\w.]* does not exist/,
    fetch: { "pom.xml": "mvn dependency:copy-dependencies" },
  },
  build,
};

async function build(context: BuildContext): Promise<Program> {
  const { root, candidates, out } = context;
  const entry = context.choose(candidates.filter(hasMain));
  const classes = mkdtempSync(join(out, "classes"));
  const compiled = await compile(entry, classes, context);
  // On the student's own Windows it may build. Some versions of javac say this and go on.
  const [, unread] =
    NOT_UTF_8.exec(compiled instanceof CompileError ? compiled.message : compiled.warnings) ?? [];
  if (unread) throw new Refusal({ kind: "java-not-utf-8", file: shortPath(unread) });
  if (compiled instanceof CompileError) throw compiled;

  const sources = packageRoot(entry.main);
  const isMaven = sources.endsWith(join("src", "main", "java"));
  const resources = isMaven ? [join(dirname(sources), "resources"), sources] : [sources];
  const classPath = [classes, librariesOf(entry.main, root), ...resources].join(delimiter);
  const name = await chooseClass(classes, entry.main, compiled.name, context);
  const args = [...OPTIONS, ...(context.asserts ? ["-ea"] : []), "-cp", classPath, name];
  return { program: besideJavac("java", context), args, warnings: compiled.warnings };
}

/**
 * Compiles the files, and follows javac's complaints. A public class gets the file name that it
 * needs. A broken file is left out, and comes back by itself if the program uses it.
 * Gives the name under which the main file was compiled.
 */
async function compile(
  { main, files }: EntryPoint,
  classes: string,
  { root, attempt, leaveOut }: BuildContext,
): Promise<{ name: string; warnings: string } | CompileError> {
  const sourcePath = [packageRoot(main), dirname(main), root].join(delimiter);
  const paths = ["-sourcepath", sourcePath, "-cp", librariesOf(main, root), "-d", classes];
  const flags = [...QUICK_COMPILER, "-J-Duser.language=en", "-encoding", "UTF-8", ...paths];
  const copies = new Map<string, string>();
  const others = files.filter((file) => file !== main && !/Tests?\.java$/.test(file));
  // Of two classes with one name, javac blames the later. Only another program's may be left out.
  const rivals = others.filter(hasMain);
  const given = [main, ...others.filter((file) => !rivals.includes(file)), ...rivals];
  let [sources, first]: [string[], CompileError?] = [given];
  for (;;) {
    const { error, stderr } = await attempt([
      ...flags,
      ...sources.map((file) => copies.get(file) ?? file),
    ]);
    let said = stderr;
    for (const [file, copy] of copies) said = said.replaceAll(copy, file);
    if (!error) {
      leaveOut(given.filter((file) => !sources.includes(file)));
      return { name: basename(copies.get(main) ?? main), warnings: said };
    }
    const misnamed = [...said.matchAll(MISNAMED)].filter(
      ([, file = ""]) => sources.includes(file) && !copies.has(file),
    );
    for (const [, file = "", name = ""] of misnamed) {
      copies.set(file, join(mkdtempSync(`${classes}-source`), name));
      copyFileSync(file, copies.get(file) as string);
    }
    if (misnamed.length > 0) continue;

    const failure = copies.size > 0 ? new CompileError(said.trim()) : error;
    const hasError = (file: string, start = ""): boolean =>
      said
        .split("\n")
        .some((line) => line.startsWith(`${file}:`) && line.includes(`: error: ${start}`));
    const blamed = sources.filter((file) => hasError(file));
    if (blamed.some((file) => !rivals.includes(file) && hasError(file, "duplicate class")))
      return failure;
    // A class that is missing now was in a file that was left out, so that file's error is the cause.
    if (blamed.length === 0 || blamed.includes(main))
      return first && said.includes("cannot find symbol") ? first : failure;
    first ??= failure;
    sources = sources.filter((file) => !blamed.includes(file));
  }
}

function hasMain(file: string): boolean {
  return MAIN.test(readSource(file).replace(TEXT_OR_COMMENT, ""));
}

function librariesOf(main: string, root: string): string {
  const project = dirname(nearest("pom.xml", dirname(main)) ?? join(root, "pom.xml"));
  return [...new Set([root, project])]
    .map((folder) => join(folder, "target", "dependency", "*"))
    .join(delimiter);
}

/** Another `java` may be older than this compiler, and refuse its classes. */
function besideJavac(name: string, { tool }: BuildContext): string {
  return findProgram(join(dirname(realpathSync(tool)), name)) ?? name;
}

/** The folder that the file's package is counted from, where its sibling packages are. */
function packageRoot(file: string): string {
  const name = /^\s*package\s+([\w.]+)/m.exec(readSource(file))?.[1];
  const folders = sep + name?.replaceAll(".", sep);
  const folder = dirname(file);
  return name && folder.endsWith(folders) ? folder.slice(0, -folders.length) : folder;
}

/** The classes with a main method: all of them, or those from the source file of this name. */
async function mainClasses(
  classes: string,
  context: BuildContext,
  source?: string,
): Promise<string[]> {
  // A class file spells each name that it uses after its length.
  const spelled = (name: string): Buffer =>
    Buffer.from([0, Buffer.byteLength(name), ...Buffer.from(name)]);
  const wanted = ["main", source ?? []].flat().map(spelled);
  const files = readdirSync(classes, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".class") && !/\$\d/.test(file))
    .filter((file) => wanted.every((name) => readFileSync(join(classes, file)).includes(name)));
  const names = files.map((file) => file.slice(0, -".class".length).replace(/[\\/]/g, "."));
  if (names.length < 2) return names;
  // A class that only calls a `main` spells the name too. javap can tell, but is slow to start.
  const program = besideJavac("javap", context);
  const listing = await context.run([...QUICK_COMPILER, "-cp", classes, ...names], { program });
  const bodies = listing.split(/^}/m);
  return names.filter((_, at) =>
    / void main\((java\.lang\.String(\[\]|\.\.\.))?\)/.test(bodies[at] ?? ""),
  );
}

/** The class to run, with its package. One that is named after its file wins, and then `Main`. */
async function chooseClass(
  classes: string,
  main: string,
  source: string,
  context: BuildContext,
): Promise<string> {
  const own = await mainClasses(classes, context, source);
  const names = own.length > 0 ? own : await mainClasses(classes, context);
  const called = (simple: string): string | undefined =>
    names.find((name) => name.split(".").at(-1) === simple);
  const file = shortPath(main);
  const name =
    called(basename(main, ".java")) ?? called(basename(source, ".java")) ?? called("Main");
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
