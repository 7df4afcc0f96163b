// The errors by which a program that is right on the student's computer fails on ours.

import { basename } from "node:path";
import type { Text } from "../messages/message.ts";

interface Lack {
  /** Each pattern is a tool's own words. Its group, if it has one, names what is not here. */
  readonly errors: readonly RegExp[];
  /** Whether a student's own slip gives such an error too. Then it raises doubt only about a zero. */
  readonly mayBeSlip?: boolean;
  describe(name: string): Text;
}

const needs = (name: string): Text => ({ kind: "needs-what-is-missing", name: basename(name) });

const LACKS: readonly Lack[] = [
  // A file, a package or a command.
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
    describe: needs,
  },
  // A name that only another version of the language has, or another runtime.
  {
    errors: [
      /cannot import name '(\w+)' from '[\w.]+' \((?:unknown location|.*[\\/][Ll]ib[\\/])/,
      /^AttributeError: module '\w+' has no attribute '(\w+)'$/m,
      /^NameError: name '(raw_input|xrange)' is not defined/m,
      /^TypeError: ((?:Array|Iterator|Map|Math|Object|Promise)\.\w+) is not a function/m,
      /^ReferenceError: (Deno|Bun) is not defined/m,
      /^\S+: (?:line )?\d+: ([\w.+-]+): (?:command )?not found\s*$(?![\s\S])/m,
    ],
    mayBeSlip: true,
    describe: needs,
  },
  // Only the compilers for Windows have these functions and types.
  {
    errors: [
      /(?:undefined reference to|error:[a-z ]*) [`'\u2018]((?:f?s?w?(?:scanf|printf)|str\w+|gets|fopen)_s|_?(?:getche?|itoa|strrev|strupr|strlwr|stricmp|strcmpi)|__int64)['\u2019]/,
    ],
    describe: needs,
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
    mayBeSlip: true,
    describe: () => ({ kind: "saved-in-code-page" }),
  },
  // The sandbox lets a program write only in its own folders, and has no network.
  {
    errors: [/Read-only file system|Network is unreachable/i],
    describe: () => ({ kind: "stopped-by-sandbox" }),
  },
];

/** Says what this computer lacks, if a build's or a run's error shows that. */
export function findLack(error: string, isZero: boolean): Text | undefined {
  for (const { errors, mayBeSlip, describe } of LACKS) {
    if (mayBeSlip && !isZero) continue;
    const match = errors.map((pattern) => pattern.exec(error)).find(Boolean);
    if (match) return describe(match[1] ?? "");
  }
  return undefined;
}
