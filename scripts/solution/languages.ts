// The table of programming languages, and the ways to find the language of a file.

import { basename, extname, join, posix } from "node:path";
import { HOME } from "../base/home.ts";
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

/** This folder has a plain starter for each language of the table, under the language's ID. */
export const PLAIN_STARTERS = join(HOME, "scripts", "starters");

const SHEBANG = /^#![ \t]*(\S+)[ \t]*(.*)/;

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

/**
 * Finds a file's language by its extension, in upper or lower case, as in `MAIN.C`. Returns
 * undefined for `main.C`, which is C++ to GCC but C to the compilers of Windows.
 */
export function findLanguage(file: string): Language | undefined {
  if (/[a-z].*\.C$/.test(basename(file))) return undefined;
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));
}

/** Returns the language's name as it is written on a command line and in `answers/`. */
export function getLanguageId({ name }: Language): string {
  return name.toLowerCase();
}

/** Finds a language by its name, or by the extension of its files. */
export function findLanguageByName(word: string): Language | undefined {
  const id = word.toLowerCase();
  return LANGUAGES.find((language) => getLanguageId(language) === id) ?? findLanguage(`a.${id}`);
}

/**
 * Returns the language that a file's `#!` line names. We read the line ourselves, so the file need
 * not be executable, and may have Windows line ends.
 */
export function findLanguageByShebang(file: string): Language | undefined {
  if (!isFile(file)) return undefined;
  const [, path, rest = ""] = SHEBANG.exec(decode(readSample(file, 512).head)) ?? [];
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
