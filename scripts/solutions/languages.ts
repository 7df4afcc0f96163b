import { join } from "node:path";
import type { Command } from "../process/launch.ts";
import { findMainClass } from "./java.ts";

export interface Source {
  readonly folder: string;
  readonly main: string;
  /** The main file alone, or for a folder, all its files in the language. */
  readonly files: readonly string[];
  readonly isGoModule: boolean;
}

/** What a language has to work with while it builds a solution. */
export interface Workshop extends Source {
  /** An empty folder for what is built. */
  readonly out: string;
  /** Runs the language's tool and returns what it prints. If it fails, so does the build. */
  tool(...args: string[]): Promise<string>;
}

export interface Built extends Command {
  /** Files that went into it, which may lie outside the solution's folder. */
  readonly imports?: readonly string[];
}

export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Any one of these programs will do. */
  readonly tools: readonly string[];
  build(workshop: Workshop): Promise<Built>;
}

/** Prints the real interpreter too, since a version manager's shim is slower than most cases. */
const PYTHON_SYNTAX_CHECK = `
import sys
sys.tracebacklimit = 0
for path in sys.argv[1:]:
    compile(open(path, "rb").read(), path, "exec")
sys.stdout.buffer.write(sys.executable.encode())`;

const JAVA_IN_UTF8 = ["file", "stdout", "stderr"].map((name) => `-D${name}.encoding=UTF-8`);

/** A language whose tool, given these arguments, writes an executable. */
function native(argsFor: (source: Source, executable: string) => string[]): Language["build"] {
  return async (workshop) => {
    const program = join(workshop.out, process.platform === "win32" ? "main.exe" : "main");
    await workshop.tool(...argsFor(workshop, program));
    return { program, args: [] };
  };
}

export const LANGUAGES: readonly Language[] = [
  {
    name: "TypeScript",
    extensions: [".ts", ".mts", ".cts"],
    tools: [process.execPath],
    build: async ({ main, out }) => (await import("./typescript.ts")).bundle(main, out),
  },
  {
    name: "JavaScript",
    extensions: [".js", ".mjs", ".cjs"],
    tools: [process.execPath],
    async build({ main, tool }) {
      await tool("--check", main);
      return { program: process.execPath, args: [main] };
    },
  },
  {
    name: "Python",
    extensions: [".py"],
    tools: ["python3", "python"],
    async build({ main, files, tool }) {
      const program = await tool("-c", PYTHON_SYNTAX_CHECK, ...files);
      return { program, args: ["-B", "-X", "utf8", main] };
    },
  },
  {
    name: "Go",
    extensions: [".go"],
    tools: ["go"],
    build: native(({ files, isGoModule }, executable) => {
      const sources = isGoModule ? ["."] : files.filter((file) => !file.endsWith("_test.go"));
      return ["build", "-buildvcs=false", "-o", executable, ...sources];
    }),
  },
  {
    name: "Dart",
    extensions: [".dart"],
    tools: ["dart"],
    build: native(({ main }, executable) => ["compile", "exe", "-o", executable, main]),
  },
  {
    name: "Rust",
    extensions: [".rs"],
    tools: ["rustc"],
    build: native(({ main }, executable) => [
      "-O",
      "--edition=2021",
      "--crate-name=main",
      "-o",
      executable,
      main,
    ]),
  },
  {
    name: "C",
    extensions: [".c"],
    tools: ["cc", "gcc", "clang"],
    build: native(({ files }, executable) => ["-O2", "-o", executable, ...files, "-lm"]),
  },
  {
    name: "C++",
    extensions: [".cpp", ".cc", ".cxx"],
    tools: ["c++", "g++", "clang++"],
    build: native(({ files }, executable) => ["-O2", "-std=c++20", "-o", executable, ...files]),
  },
  {
    name: "Java",
    extensions: [".java"],
    tools: ["javac"],
    async build({ folder, main, files, out, tool }) {
      await tool("-encoding", "UTF-8", "-sourcepath", folder, "-d", out, ...files);
      // Performance data would be left in the temporary folder by a program that we stop.
      const options = [...JAVA_IN_UTF8, "-XX:-UsePerfData", "-cp", out];
      return { program: "java", args: [...options, findMainClass(out, main)] };
    },
  },
];
