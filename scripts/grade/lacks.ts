// Recognizes the errors of a program that works on the student's computer and fails on ours.

import { basename } from "node:path";
import type { Text } from "../messages/message.ts";

interface Lack {
  /**
   * Each pattern matches a tool's error message. Its group, if it has one, names what is missing.
   */
  readonly errors: readonly RegExp[];
  /**
   * Whether a student's typo can cause the same error. If so, the error puts only a zero in doubt.
   */
  readonly mayBeTypo?: boolean;
  describe(name: string): Text;
}

const describeMissing = (name: string): Text => ({
  kind: "needs-what-is-missing",
  name: basename(name),
});

const LACKS: readonly Lack[] = [
  // A file, a package or a command is missing.
  {
    errors: [
      /(?:No module named|Cannot find (?:module|package)|Could not resolve) ["']([^"']+)/,
      /cannot load such file -- (\S+)/,
      /Can't locate (\S+) in @INC/,
      /fatal error: '?([^\s:']+)(?:: No such file|' file not found)/,
      /package (\w+\.[\w.]+) does not exist/,
      /no required module provides package ([^\s;:]+)/,
      /file not found for module `(\w+)`/,
      /Error when reading '([^']+)'/,
    ],
    describe: describeMissing,
  },
  // The program uses a name that only another version of the language, or another runtime, has.
  {
    errors: [
      /cannot import name '(\w+)' from '[\w.]+' \((?:unknown location|.*[\\/][Ll]ib[\\/])/,
      /^AttributeError: module '\w+' has no attribute '(\w+)'$/m,
      /^NameError: name '(raw_input|xrange)' is not defined/m,
      /^TypeError: ((?:Array|Iterator|Map|Math|Object|Promise)\.\w+) is not a function/m,
      /^ReferenceError: (Deno|Bun) is not defined/m,
      /^\S+: (?:line )?\d+: ([\w.+-]+): (?:command )?not found\s*$(?![\s\S])/m,
    ],
    mayBeTypo: true,
    describe: describeMissing,
  },
  // Only the compilers for Windows have these functions and types.
  {
    errors: [
      /(?:undefined reference to|error:[a-z ]*) [`'\u2018]((?:f?s?w?(?:scanf|printf)|str\w+|gets|fopen)_s|_?(?:getche?|itoa|strrev|strupr|strlwr|stricmp|strcmpi)|__int64)['\u2019]/,
    ],
    describe: describeMissing,
  },
  // Visual C++ accepts `void main`, and each compiler's headers include different other headers.
  {
    errors: [
      /main['\u2019] must return ['\u2018]int/,
      /(?:did you forget to|fixable by adding) ['\u2018]#include <(?!iostream|stdio|cstdio)/,
    ],
    describe: () => ({ kind: "may-need-other-compiler" }),
  },
  // Python 3.12 allows any quotes inside an f-string, type parameters, and the `type` statement.
  {
    errors: [
      /^SyntaxError: f-string(?:: unmatched '[[(]'|: expecting '\}'| expression part cannot include)/m,
      /^ +(?:(?:def|class) \w+\[|type \w+\S* = ).*\n.*\nSyntaxError/m,
    ],
    describe: () => ({ kind: "may-need-newer-python" }),
  },
  // Such a program runs only as `python -m package.module`, from the folder above its own.
  {
    errors: [/^ImportError: attempted relative import with no known parent package/m],
    describe: () => ({ kind: "may-start-another-way" }),
  },
  // Windows saves a file in a code page unless it is told otherwise.
  {
    errors: [
      /Non-UTF-8 code starting with|'utf-8' codec can't decode|(?:invalid|illegal) UTF-8 encoding|did not contain valid UTF-8/,
    ],
    mayBeTypo: true,
    describe: () => ({ kind: "saved-in-code-page" }),
  },
  // The sandbox lets a program write only in its own folders, and has no network.
  {
    errors: [/Read-only file system|Network is unreachable/i],
    describe: () => ({ kind: "stopped-by-sandbox" }),
  },
];

/**
 * Returns what this computer lacks, or undefined if the error of a build or a run shows no such
 * thing.
 */
export function findMissingSupport(error: string, isZero: boolean): Text | undefined {
  for (const { errors, mayBeTypo, describe } of LACKS) {
    if (mayBeTypo && !isZero) continue;
    const match = errors.map((pattern) => pattern.exec(error)).find(Boolean);
    if (match) return describe(match[1] ?? "");
  }
  return undefined;
}
