import { basename, extname, posix } from "node:path";
import { isFile } from "../base/paths.ts";
import { readSample } from "../base/read.ts";
import { decode } from "../base/text.ts";
import type { Language } from "./language.ts";
import { C, CPP } from "./languages/c.ts";
import { DART } from "./languages/dart.ts";
import { ELM } from "./languages/elm.ts";
import { GO } from "./languages/go.ts";
import { JAVA } from "./languages/java.ts";
import { JAVASCRIPT, TYPESCRIPT } from "./languages/node.ts";
import { PERL } from "./languages/perl.ts";
import { PYTHON } from "./languages/python.ts";
import { RUBY } from "./languages/ruby.ts";
import { RUST } from "./languages/rust.ts";

const FIRST_LINE = /^#![ \t]*(\S+)[ \t]*(.*)/;

export const LANGUAGES: readonly Language[] = [
  TYPESCRIPT,
  JAVASCRIPT,
  PYTHON,
  GO,
  DART,
  ELM,
  RUST,
  C,
  CPP,
  JAVA,
  PERL,
  RUBY,
];

/** Case does not count, as in `MAIN.C`. But `main.C` is C++ to GCC, and C to Windows' compilers. */
export function findLanguage(file: string): Language | undefined {
  if (/[a-z].*\.C$/.test(basename(file))) return undefined;
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));
}

/** The language's name on a command line, and in `answers/`. */
export function getLanguageId({ name }: Language): string {
  return name.toLowerCase();
}

/** By its name, or by the extension of its files. */
export function languageNamed(word: string): Language | undefined {
  const id = word.toLowerCase();
  return LANGUAGES.find((language) => getLanguageId(language) === id) ?? findLanguage(`a.${id}`);
}

/**
 * The language that a file's `#!` line names. The line is read here and not by the system, so the
 * file need not be executable, and may have been saved on Windows.
 */
export function languageByFirstLine(file: string): Language | undefined {
  const [, path, rest = ""] =
    (isFile(file) && FIRST_LINE.exec(decode(readSample(file, 512).head))) || [];
  if (!path) return undefined;
  const words = rest.split(/[ \t]+/).filter(Boolean);
  const [program = path, ...args] =
    posix.basename(path) === "env" ? words.filter((word) => word !== "-S") : [path, ...words];
  const name = posix.basename(program);
  return {
    name,
    extensions: [],
    tools: [...new Set([program, name])],
    build: async ({ tool, main }) => ({ program: tool, args: [...args, main] }),
  };
}
