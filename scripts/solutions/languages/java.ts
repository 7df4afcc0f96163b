import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, join, sep } from "node:path";
import { findProgram } from "../../process/find-program.ts";
import { CompileError, type Language } from "../language.ts";

/** How a class file spells a method named `main`: the name, after its length. */
const MAIN_METHOD = "\x00\x04main";

/** A compiler runs too briefly to gain from the optimising JIT or a parallel collector. */
const QUICK_COMPILER = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];

const OPTIONS = [
  ...["file", "stdout", "stderr"].map((name) => `-D${name}.encoding=UTF-8`),
  // Many locales would print 1,5 for 1.5, and refuse to read 1.5.
  "-Duser.language=en",
  "-Duser.country=US",
  // Performance data would be left in the temporary folder by a program that we stop.
  "-XX:-UsePerfData",
];

export const JAVA: Language = {
  name: "Java",
  extensions: [".java"],
  tools: ["javac"],
  starter: "Main.java",
  printsNote: 'System.err.println("text");',
  mainPattern: /\bvoid\s+main\s*\(/,
  compilesSiblings: true,
  dependencies: {
    missing: /package (\w+(?:\.\w+)?)[\w.]* does not exist/,
    fetch: { "pom.xml": "mvn dependency:copy-dependencies" },
  },
  async build({ root, main, files, out, tool, run }) {
    const classPath = [out, join(root, "target", "dependency", "*")].join(delimiter);
    const sourcePath = [packageRoot(main), dirname(main), root].join(delimiter);
    const paths = ["-sourcepath", sourcePath, "-cp", classPath, "-d", out];
    const sources = files.filter((file) => file === main || !/Tests?\.java$/.test(file));
    await run([...QUICK_COMPILER, "-encoding", "UTF-8", ...paths, ...sources]);
    // Another `java` may be older than this compiler, and refuse its classes.
    const program = findProgram(join(dirname(realpathSync(tool)), "java")) ?? "java";
    return { program, args: [...OPTIONS, "-cp", classPath, findMainClass(out, main)] };
  },
};

/** The folder that the file's package is counted from, where its sibling packages are. */
function packageRoot(file: string): string {
  const name = /^\s*package\s+([\w.]+)/m.exec(readFileSync(file, "utf8"))?.[1];
  const folders = sep + name?.replaceAll(".", sep);
  const folder = dirname(file);
  return name && folder.endsWith(folders) ? folder.slice(0, -folders.length) : folder;
}

/** The class to run, with its package. It need not be named after its file, but that one wins. */
function findMainClass(classes: string, mainFile: string): string {
  const names = readdirSync(classes, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".class"))
    .filter((file) => readFileSync(join(classes, file)).includes(MAIN_METHOD))
    .map((file) => file.slice(0, -".class".length));
  const name = names.find((name) => basename(name) === basename(mainFile, ".java")) ?? names[0];
  if (!name) throw new CompileError(`${mainFile}: no class has a main method`);
  return name.replace(/[\\/]/g, ".");
}
