// A low grade needs a fault that is the student's. These are the failures that may be ours.

import { basename } from "node:path";
import { isFailure } from "../engine/job.ts";
import type { Text } from "../messages/message.ts";
import type { SourceFile } from "../solution/code.ts";
import { isRunnable } from "./programs.ts";
import { doesNothing, hasVerdict, passesACase, type Trial } from "./trial.ts";

/** What is known of a program that fails a case, apart from its trial. */
export interface Circumstances {
  /** All files of the submission. */
  readonly files: readonly SourceFile[];
  /** The starter's files that we added. */
  readonly added: readonly string[];
  /** Why the files may be only a part of the student's program, if they may. */
  readonly mayBePart?: Text;
}

/** How tools say that a file, a package or a function is not here. The group is its name. */
const MISSING: readonly RegExp[] = [
  /(?:No module named|Cannot find (?:module|package)|Could not resolve) ["']([^"']+)/,
  /cannot load such file -- (\S+)/,
  /Can't locate (\S+) in @INC/,
  /fatal error: '?([^\s:']+)(?:: No such file|' file not found)/,
  /package (\w+\.[\w.]+) does not exist/,
  /no required module provides package ([^\s;:]+)/,
  /file not found for module `(\w+)`/,
  /Error when reading '([^']+)'/,
  // Python's own library has this name only in another version.
  /cannot import name '(\w+)' from '[\w.]+' \((?:unknown location|.*[\\/][Ll]ib[\\/])/,
  // Only the compilers for Windows have these functions.
  /(?:undefined reference to|undeclared identifier|error:(?: implicit declaration of function)?) [`'\u2018]((?:f?s?w?(?:scanf|printf)|str\w+|gets|fopen)_s|_?(?:getche?|itoa|strrev|strupr|strlwr|stricmp|strcmpi))['\u2019]/,
];

/** Python before 3.12 refuses these f-strings, and later versions accept them. */
const NEWER_F_STRING =
  /^SyntaxError: f-string(?:: unmatched '[[(]'| expression part cannot include)/m;
/** How the sandbox refuses a program that writes outside its folder, or uses the network. */
const SANDBOX = /Read-only file system|Network is unreachable/i;
/** How Java and Go say that two files define the same thing. */
const DEFINED_TWICE = /duplicate class: (\S+)|(\w+) redeclared in this block/;

/** How the files start that people save under the name of a source file. */
const FORMATS: readonly [start: RegExp, format: string][] = [
  [/^\s*\{\s*"(?:cells|metadata|nbformat)"\s*:/, "Jupyter Notebook"],
  [/^\{\\rtf/, "RTF"],
  [/^%PDF-/, "PDF"],
  [/^\s*<(?:!doctype html|html)/i, "HTML"],
  [/^version https:\/\/git-lfs\./, "Git LFS"],
  [/^Python \d[^\n]* on \w+\s+Type "help"/, "Python Shell"],
];

/** Why a program that fails a case gets no grade, if its failures may not be the student's. */
export function findDoubt(trial: Trial, circumstances: Circumstances): Text | undefined {
  const isZero = !passesACase(trial);
  return (
    (isZero ? findOtherFormat(circumstances.files) : undefined) ??
    findLack(trial, circumstances) ??
    findWrongStatus(trial) ??
    (isZero ? findOtherPart(trial, circumstances) : undefined)
  );
}

/** Finds a file that has the name of source code, and holds something else. */
function findOtherFormat(files: readonly SourceFile[]): Text | undefined {
  for (const { name, text } of files.filter(isRunnable)) {
    const format = FORMATS.find(([start]) => start.test(text))?.[1];
    if (format) return { kind: "is-another-format", name, format };
    if (text.includes("\0")) return { kind: "is-not-text", name };
  }
  return undefined;
}

/** A program that fails for what we lack, or for what we added, has not shown that it is wrong. */
function findLack(trial: Trial, { files, added }: Circumstances): Text | undefined {
  const isBuilt = !hasVerdict(trial, "compile-error");
  for (const error of new Set(trial.outcomes.map((outcome) => outcome.error))) {
    const missing = MISSING.map((pattern) => pattern.exec(error)?.[1]).find(Boolean);
    if (missing) return { kind: "needs-what-is-missing", name: basename(missing) };
    if (NEWER_F_STRING.test(error)) return { kind: "may-need-newer-python" };
    if (SANDBOX.test(error)) return { kind: "stopped-by-sandbox" };

    const complaint = isBuilt ? (/^ImportError: .*/m.exec(error)?.[0] ?? "") : error;
    const isBlamed = (file: string): boolean =>
      complaint.includes(basename(file)) || /undefined: |cannot import name/.test(complaint);
    if (added.some(isBlamed)) return { kind: "given-files-do-not-fit" };
    const name = DEFINED_TWICE.exec(complaint)?.slice(1).find(Boolean);
    if (name && files.filter(isRunnable).length > 1) return { kind: "has-two-versions", name };
  }
  return undefined;
}

/** C's `void main` ends with any status, and now and then with 0. */
function findWrongStatus(trial: Trial): Text | undefined {
  const failures = trial.outcomes.filter(({ result }) => isFailure(result));
  const rightOnes = failures.filter(({ hasOnlyWrongStatus }) => hasOnlyWrongStatus);
  const doubt = { kind: "output-right-status-wrong", count: rightOnes.length } as const;
  if (rightOnes.length === 0) return undefined;
  if (!passesACase(trial)) return doubt;
  // A program that passes some cases, and reports an error on others, has a fault of its own.
  if (rightOnes.some(({ error }) => error !== "")) return undefined;
  const passed = trial.outcomes.length - failures.length;
  return rightOnes.length === failures.length || rightOnes.length > passed ? doubt : undefined;
}

/** Files that are no program by themselves may be a part of one whose rest is somewhere else. */
function findOtherPart(trial: Trial, { files, mayBePart }: Circumstances): Text | undefined {
  if (hasVerdict(trial, "compile-error")) return mayBePart;
  if (!doesNothing(trial)) return undefined;
  const names = files.map(({ name }) => name).filter(mayHoldPastedCode);
  return mayBePart ?? (names.length > 0 ? { kind: "may-be-the-work", names } : undefined);
}

function mayHoldPastedCode(name: string): boolean {
  return /\.(txt|html?|docx?|odt|rtf|pdf)$/i.test(name) && !/^(sample|readme)\b/i.test(name);
}
