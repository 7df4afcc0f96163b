// The type of a language's rule, and helpers for writing the rule's patterns.

import type { Source } from "../../../solution/language.ts";

/**
 * Says what a program can use beyond its input and output. Every pattern has the `g` flag, and a
 * match counts only if it starts in code.
 */
export interface ReachRule {
  /** Matches comments and strings. Such text is skipped only if highlight.js agrees. */
  readonly prose: RegExp;
  /** Matches the words that can do more than read and print, and the words that start an import. */
  readonly forbidden: RegExp;
  /**
   * Matches the uses of a forbidden word that only read the input or print, such as `sys.stdin`.
   */
  readonly harmless?: RegExp;
  /** The imports that can be understood. An import of any other form stays forbidden. */
  readonly imports: Names;
  /** The global names, for a language in which a library can be used without an import. */
  readonly globals?: Names;
  /** Matches the names that the program defines itself. `globals` does not apply to those names. */
  readonly definitions?: RegExp;
  /**
   * The project's files that can bring in more code, each with a pattern that it must not match.
   */
  readonly projectFiles?: Readonly<Record<string, RegExp>>;
}

/** Each name that `pattern` finds must match `allowed`, or must lead to a file of the program. */
export interface Names {
  /** The group that matches holds a name, or several with commas, quotes or spaces between. */
  readonly pattern: RegExp;
  readonly allowed: RegExp;
  /**
   * Lists the paths where the program's own file of this name could be.
   * The paths need not exist.
   */
  locate?(name: string, importer: string, source: Source): string[];
}

/** Turns words with spaces between into a part of a pattern. A word may be a pattern itself. */
export function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join("|")})`;
}

/** Matches a text that is one of these words. */
export function oneOf(words: string): RegExp {
  return new RegExp(`^${anyOf(words)}$`);
}

/** Finds each place where one of these patterns matches. */
export function either(...patterns: (RegExp | string)[]): RegExp {
  const sources = patterns.map((one) => (typeof one === "string" ? one : one.source));
  return new RegExp(sources.join("|"), "gm");
}

/** Matches one of these words, but not as a part of a longer name. */
export function wholeWords(words: string): string {
  return String.raw`\b${anyOf(words)}\b`;
}

/** A string on one line, in double quotes or in single quotes. */
export const QUOTED = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
export const TRIPLE_QUOTED = /"""[\s\S]*?"""|'''[\s\S]*?'''/;
export const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
/** Perl's `$#list` and Ruby's `?#` start no comment. */
export const HASH_COMMENT = /(?<=^|[\s;])#.*/;
