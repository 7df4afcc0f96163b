import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, extname, join, parse, resolve } from "node:path";
import { orList } from "../../exercises/shared/fields.ts";
import { Refusal } from "../base/refusal.ts";
import type { Exercise } from "../catalog/exercises.ts";
import { shellWord } from "../cli/invocation.ts";
import { findProgram } from "../process/find-program.ts";
import type { Command } from "../process/launch.ts";
import { LANGUAGES, type Language, type Source } from "./languages.ts";

interface Named {
  readonly label: string;
  /** How to name it again on the command line. The reference needs no words. */
  readonly words: readonly string[];
}

export interface SourceSolution extends Named {
  readonly language: Language;
  readonly tool: string;
  readonly source: Source;
  readonly isFolder: boolean;
}

export type Solution = SourceSolution | (Named & { readonly command: Command });

/** The solutions on a command line. Whatever is missing is refused before anything is built. */
export function findSolutions(paths: readonly string[], command?: readonly string[]): Solution[] {
  const solutions: Solution[] = [...new Set(paths)].map(fromPath);
  return command ? [...solutions, fromCommand(command)] : solutions;
}

export function referenceSolution({ main }: Exercise): Solution {
  return { ...fromPath(main), label: "reference", words: [] };
}

export function isReference(solution: Solution): boolean {
  return solution.words.length === 0;
}

function fromCommand(words: readonly string[]): Solution {
  const [program, ...args] = words;
  if (!program) throw new Refusal("expected a command after --, got nothing");
  if (!findProgram(program)) {
    const why = existsSync(program)
      ? "it is not executable, or needs ./ before its name"
      : "not found";
    throw new Refusal(`cannot run the command ${shellWord(program)}: ${why}`);
  }
  return {
    label: words.map(shellWord).join(" "),
    words: ["--", ...words],
    command: { program, args },
  };
}

function fromPath(path: string): SourceSolution {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Refusal(`there is no file or folder ${path} (a command goes after --)`);
  const isFolder = stats.isDirectory();
  const main = isFolder ? findMain(path) : resolve(path);
  const language = languageOf(main);
  if (!language) {
    const known = orList(LANGUAGES.flatMap(({ extensions }) => extensions));
    throw new Refusal(`expected a file ending in ${known}, got ${path} (a command goes after --)`);
  }
  const tool = language.tools.map(findProgram).find(Boolean);
  if (!tool) {
    const tools = orList(language.tools);
    throw new Refusal(
      `${path} needs the ${language.name} toolchain, but ${tools} is not on the PATH`,
    );
  }
  const folder = dirname(main);
  const files = isFolder ? filesIn(folder).filter((file) => languageOf(file) === language) : [main];
  const isGoModule = isFolder && existsSync(join(folder, "go.mod"));
  const source = { folder, main, files, isGoModule };
  return { label: path, words: [path], language, tool, source, isFolder };
}

function findMain(folder: string): string {
  const mains = filesIn(folder).filter(
    (file) => /^main$/i.test(parse(file).name) && languageOf(file),
  );
  const [main] = mains;
  if (main && mains.length === 1) return main;
  const found = mains.map((file) => parse(file).base).join(" and ") || "none";
  throw new Refusal(
    `expected one main file, such as main.py, in the folder ${folder}, got ${found}`,
  );
}

function filesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .map((name) => resolve(folder, name));
}

function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(file)));
}
