import { copyFileSync, mkdtempSync } from "node:fs";
import { totalmem } from "node:os";
import { basename, delimiter, dirname, join, sep } from "node:path";
import { shortenPath } from "../../base/paths.ts";
import { readSource } from "../../base/read.ts";
import { Refusal } from "../../base/refusal.ts";
import { type Limits, MIB } from "../../base/run.ts";
import { STACK_KIB } from "../../process/start.ts";
import {
  type BuildContext,
  CompileError,
  definesMain,
  type EntryPoint,
  findAbove,
  type Language,
  type Program,
} from "../language.ts";
import {
  chooseClass,
  findBesideJavac,
  QUICK_TOOL,
  refuseIfMainIsNewer,
  restoreSourceName,
} from "./java-classes.ts";
import { DOWNLOAD, refuseIfNewer, TEXT_OR_COMMENT } from "./java-version.ts";

const NOT_UTF_8 = /^(.*\.java):\d+: \w+: unmappable character/m;
/**
 * Matches javac's errors about a file's name. A file must be named after its public class. A file
 * with no class must have a name that a class could have.
 */
const MISNAMED =
  /^(.*\.java):\d+: error: (?:.* is public, should be declared in a file named (.*\.java)|bad file name)/gm;
/** The name of the copy of a file that has no class, if javac refuses the file's own name. */
const COMPACT_NAME = "CompactSourceFile.java";

/** About how much memory the JVM uses beside its heap. */
const JVM_MIB = 48;

const COMPILER_OPTIONS = [
  ...QUICK_TOOL,
  "-J-Duser.language=en",
  ...["-encoding", "UTF-8"],
  // By default, the code for each `+` of strings is made anew in every run.
  "-XDstringConcat=inline",
];

const RUNTIME_OPTIONS = [
  ...["file", "stdin", "stdout", "stderr"].map((name) => `-D${name}.encoding=UTF-8`),
  // Many locales would print 1,5 for 1.5, and refuse to read 1.5.
  "-Duser.language=en",
  "-Duser.country=US",
  // Performance data would be left in the temporary folder by a program that we stop.
  "-XX:-UsePerfData",
  `-Xss${STACK_KIB}k`,
  // With reserved pages, the JVM looks through the whole stack when it overflows. Java 8 has none.
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:StackReservedPages=0",
];

export const JAVA: Language = {
  name: "Java",
  extensions: [".java"],
  tools: ["javac"],
  download: DOWNLOAD,
  askVersion: ["-version"],
  variables: /^JAVA_HOME$/,
  wrongVersion:
    /^\S.*: error: .* (a preview (feature|API)|not supported in -source)|class file has wrong version/m,
  starter: "Main.java",
  mainPattern: /\bvoid\s+main\s*\(/,
  notCode: TEXT_OR_COMMENT,
  choosesMain: true,
  compilesSiblings: true,
  dependencies: {
    missing: /package (\w+(?:\.\w+)?)[\w.]* does not exist/,
    fetch: { "pom.xml": "mvn dependency:copy-dependencies" },
  },
  build,
};

async function build(context: BuildContext): Promise<Program> {
  const { candidates, out } = context;
  const entry = context.choose(candidates.filter(hasMain));
  const classes = mkdtempSync(join(out, "classes"));
  const compiled = await compile(entry, classes, context);
  // A file that is not UTF-8 may build on the student's own Windows, so it is refused and does not
  // fail. Some versions of javac only warn of such a file.
  const [, unreadable] =
    NOT_UTF_8.exec(compiled instanceof CompileError ? compiled.message : compiled.warnings) ?? [];
  if (unreadable) throw new Refusal({ kind: "java-not-utf-8", file: shortenPath(unreadable) });
  if (compiled instanceof CompileError) {
    await refuseIfNewer(compiled, context);
    throw compiled;
  }

  const sources = findPackageRoot(entry.main);
  const isMaven = sources.endsWith(join("src", "main", "java"));
  const resources = isMaven ? [join(dirname(sources), "resources"), sources] : [sources];
  const classPath = [classes, listLibraries(entry.main, context), ...resources].join(delimiter);
  const name = await chooseClass(classes, entry.main, compiled.name, context);
  await refuseIfMainIsNewer(classes, name, entry.main, context);
  if (compiled.name === COMPACT_NAME)
    restoreSourceName(classes, COMPACT_NAME, basename(entry.main));
  return {
    program: findBesideJavac("java", context),
    args: [...RUNTIME_OPTIONS, ...(context.asserts ? ["-ea"] : []), "-cp", classPath, name],
    argsFor: fitHeap,
    outOfMemory: /^Exception in thread .* java\.lang\.OutOfMemoryError: Java heap space/m,
    warnings: compiled.warnings,
  };
}

/**
 * Returns the flags that fit the heap into the memory limit. Without them, the JVM sizes its heap
 * by the machine's memory, and lets garbage fill it.
 */
function fitHeap({ memory }: Limits): string[] {
  if (!memory) return [];
  const room = Math.min(memory, totalmem() / MIB);
  // The collector's own tables grow with the heap.
  const heap = Math.max(room - JVM_MIB - room / 64, room / 2, 8);
  // This collector has the least memory of its own. A small nursery leaves room for one large array.
  return ["-XX:+UseSerialGC", `-Xmx${Math.floor(heap)}m`, `-Xmn${Math.ceil(heap / 20)}m`];
}

/**
 * Compiles the files, and tries again after errors that it can mend. A misnamed file is copied
 * under the name that its public class needs. A broken file is left out, and javac finds that file
 * by itself if the program uses it. Returns the name under which the main file was compiled.
 */
async function compile(
  { main, files }: EntryPoint,
  classes: string,
  context: BuildContext,
): Promise<{ name: string; warnings: string } | CompileError> {
  const { root, attempt, leaveOut } = context;
  const sourcePath = [findPackageRoot(main), dirname(main), root].join(delimiter);
  const paths = ["-sourcepath", sourcePath, "-cp", listLibraries(main, context), "-d", classes];
  const flags = [...COMPILER_OPTIONS, ...paths];
  const copies = new Map<string, string>();
  const others = files.filter((file) => file !== main && !/Tests?\.java$/.test(file));
  // If two classes have the same name, javac blames the later file. Other programs come last, since
  // only their files may be left out for that reason.
  const otherPrograms = others.filter(hasMain);
  const given = [main, ...others.filter((file) => !otherPrograms.includes(file)), ...otherPrograms];
  let sources = given;
  let firstFailure: CompileError | undefined;
  for (;;) {
    const { error, stderr } = await attempt([
      ...flags,
      ...sources.map((file) => copies.get(file) ?? file),
    ]);
    let output = stderr;
    for (const [file, copy] of copies) output = output.replaceAll(copy, file);
    if (!error) {
      leaveOut(given.filter((file) => !sources.includes(file)));
      return { name: basename(copies.get(main) ?? main), warnings: output };
    }
    const misnamed = [...output.matchAll(MISNAMED)].filter(
      ([, file = ""]) => sources.includes(file) && !copies.has(file),
    );
    for (const [, file = "", name = COMPACT_NAME] of misnamed) {
      const copy = join(mkdtempSync(`${classes}-source`), basename(name));
      copyFileSync(file, copy);
      copies.set(file, copy);
    }
    if (misnamed.length > 0) continue;

    const failure = copies.size > 0 ? new CompileError(output.trim()) : error;
    const hasError = (file: string, start = ""): boolean =>
      output
        .split("\n")
        .some((line) => line.startsWith(`${file}:`) && line.includes(`: error: ${start}`));
    const blamed = sources.filter((file) => hasError(file));
    if (blamed.some((file) => !otherPrograms.includes(file) && hasError(file, "duplicate class")))
      return failure;
    // A class that is missing now was in a file that was left out, so that file's error is the cause.
    if (blamed.length === 0 || blamed.includes(main))
      return firstFailure && output.includes("cannot find symbol") ? firstFailure : failure;
    firstFailure ??= failure;
    sources = sources.filter((file) => !blamed.includes(file));
  }
}

function hasMain(file: string): boolean {
  return definesMain(JAVA, readSource(file));
}

/** Returns a class path with the jars that Maven has fetched for the project. */
function listLibraries(main: string, context: BuildContext): string {
  const { root } = context;
  const manifest = findAbove("pom.xml", dirname(main), context);
  return [...new Set([root, manifest ? dirname(manifest) : root])]
    .map((folder) => join(folder, "target", "dependency", "*"))
    .join(delimiter);
}

/** Returns the folder where the file's package path starts. The other packages are there too. */
function findPackageRoot(file: string): string {
  const name = /^\s*package\s+([\w.]+)/m.exec(readSource(file))?.[1];
  const folders = sep + name?.replaceAll(".", sep);
  const folder = dirname(file);
  return name && folder.endsWith(folders) ? folder.slice(0, -folders.length) : folder;
}
