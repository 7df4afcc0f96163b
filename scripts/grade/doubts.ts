// A student gets a low grade only for their own fault. This file finds failures that may be ours.

import { basename } from "node:path";
import { isFailure } from "../engine/job.ts";
import type { Text } from "../messages/message.ts";
import type { SourceFile } from "../solution/code.ts";
import { findLanguage } from "../solution/languages.ts";
import { findMissingSupport } from "./lacks.ts";
import { isRunnable } from "./programs.ts";
import { doesNothing, hasVerdict, passesACase, type Trial } from "./trial.ts";

/** The facts about a failing program that its trial does not hold. */
export interface Circumstances {
  /** All files of the submission. */
  readonly files: readonly SourceFile[];
  /** The starter's files that we added. */
  readonly added: readonly string[];
  /**
   * The reason to think that the files are only a part of the student's program, if there is one.
   */
  readonly mayBePart?: Text;
}

/** How Java and Go say that two files define the same thing. */
const DEFINED_TWICE = /duplicate class: (\S+)|(\w+) redeclared in this block/;

/** C++ leaves it undefined what a function does if it lacks a `return`, so compilers differ. */
const NO_RETURN = /no return statement in function returning non-void|does not return a value \[/;
/** A line in which a runtime says that it could not open a file. */
const NOT_FOUND = /^.{0,400}No such file or directory.{0,400}/im;

/** People save these formats under the name of a source file. Each is known by how it starts. */
const FORMATS: readonly [start: RegExp, format: string][] = [
  [/^\s*\{\s*"(?:cells|metadata|nbformat)"\s*:/, "Jupyter Notebook"],
  [/^\{\\rtf/, "RTF"],
  [/^%PDF-/, "PDF"],
  [/^\s*<(?:!doctype html|html)/i, "HTML"],
  [/^version https:\/\/git-lfs\./, "Git LFS"],
  [/^Python \d[^\n]* on \w+\s+Type "help"/, "Python Shell"],
];

/** Returns the reason to give no grade, or undefined if the failures are surely the student's. */
export function findDoubt(trial: Trial, circumstances: Circumstances): Text | undefined {
  const { files } = circumstances;
  const isZero = !passesACase(trial);
  const errors = [...new Set(trial.outcomes.map(({ error }) => error))];
  const doubts = [
    isZero && findOtherFormat(files),
    ...errors.map((error) => findMissingSupport(error, isZero)),
    findClash(trial, circumstances),
    findMisplacedFile(errors, files),
    findWrongStatus(trial),
    isZero && NO_RETURN.test(trial.warnings ?? "") && ({ kind: "lacks-a-return" } as const),
    isZero && findOtherPart(trial, circumstances),
  ];
  return doubts.find(Boolean) || undefined;
}

/** Finds a file that has the name of source code, and holds something else. */
function findOtherFormat(files: readonly SourceFile[]): Text | undefined {
  for (const { name, text } of files.filter(isRunnable)) {
    const format = FORMATS.find(([start]) => start.test(text))?.[1];
    if (format) return { kind: "is-another-format", name, format };
    if (text.includes("\0") || text.includes("\x1a")) return { kind: "is-not-text", name };
    if (!findLanguage(name) && text.includes("\r\n"))
      return { kind: "has-windows-line-ends", name };
  }
  return undefined;
}

/** Finds a failure that comes from a file that we added, or from two versions of one file. */
function findClash(trial: Trial, { files, added }: Circumstances): Text | undefined {
  const isBuilt = !hasVerdict(trial, "compile-error");
  for (const { error } of trial.outcomes) {
    const complaint = isBuilt ? (/^ImportError: .*/m.exec(error)?.[0] ?? "") : error;
    const isBlamed = (file: string): boolean =>
      complaint.includes(basename(file)) || /undefined: |cannot import name/.test(complaint);
    if (added.some(isBlamed)) return { kind: "given-files-do-not-fit" };
    const name = DEFINED_TWICE.exec(complaint)?.slice(1).find(Boolean);
    if (name && files.filter(isRunnable).length > 1) return { kind: "has-two-versions", name };
  }
  return undefined;
}

/**
 * Finds a data file that the program failed to open. A path that works on the student's Windows may
 * have backslashes, letters in another case, or a drive.
 */
function findMisplacedFile(
  errors: readonly string[],
  files: readonly SourceFile[],
): Text | undefined {
  const lines = errors.flatMap((error) => NOT_FOUND.exec(error)?.[0].toLowerCase() ?? []);
  const data = files.filter((file) => !isRunnable(file)).map(({ name }) => name);
  const name = data.find((path) =>
    lines.some((line) => line.includes(basename(path).toLowerCase())),
  );
  return name === undefined ? undefined : { kind: "own-file-not-found", name };
}

/** Finds a program whose only fault is its exit status. In C, `void main` ends with any status. */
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
