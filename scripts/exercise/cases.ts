// Finds the cases in a folder, and reads the files of each case.

import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { split } from "shlex";
import { isFile, isFolder, readStamp } from "../base/paths.ts";
import { cleanText, readSample, readText, type Sample } from "../base/read.ts";
import { Refusal, tryOrUndefined } from "../base/refusal.ts";
import { walk } from "../base/walk.ts";
import type { Text } from "../messages/message.ts";
import type { Exercise } from "./exercise.ts";
import { findFileProblem } from "./golden-file.ts";
import { makePackageFinder, type Package, type PackageCase, type PackagePart } from "./kattis.ts";
import { STAGES } from "./layouts.ts";
import type { Settings } from "./settings.ts";
import { type CasePaths, type Rules, sortFiles } from "./sorting.ts";
import { STAGES_FILE } from "./stages.ts";

/** The files of one case: an input, and what is expected for it. They may be generated files. */
export interface CaseFiles {
  /** The case's name, which is usually its path in the folder, without the extension. */
  readonly name: string;
  /** The exercise that the case belongs to. Its reference helps to explain a failure. */
  readonly exercise?: Exercise;
  readonly isStrict?: boolean;
  /** The number of the case's stage, counted from 1. */
  readonly stage?: number;
  readonly inputFile: string;
  /** Whether programs get the input as clean text, and not as the bytes that were saved. */
  readonly isInputText?: boolean;
  /** The case's arguments, which follow the program's own. */
  readonly args?: readonly string[];
  readonly outputFile: string;
  /** Whether standard output goes unchecked. The `outputFile` then does not exist. */
  readonly isStatusOnly?: boolean;
  /** The expected files that another case also uses, through a link. Only `--update` sets this. */
  readonly sharedFiles?: readonly string[];
  readonly errorFile?: string;
  readonly hintFile?: string;
  /** Translations of the hint, by language. */
  readonly hintFiles?: Readonly<Record<string, string>>;
  readonly kattis?: PackageCase;
  readonly exitCode: number;
  /** The stamp of each file when the case was found. A later change of a file changes its stamp. */
  readonly stamps: ReadonlyMap<string, string>;
  /** The input and the expected output of a generated case. A run then reads neither file. */
  readonly inMemory?: Readonly<Record<"input" | "expected", Buffer>>;
}

export type Case = Omit<CaseFiles, "kattis"> & Settings;

export interface Fixtures {
  readonly cases: readonly CaseFiles[];
  /** Sentences about how the folder was understood. */
  readonly notes: readonly Text[];
  /** Every file that was there, whether or not it is part of a case. */
  readonly files: readonly string[];
  /** Every file that a check of these cases may read, except for a validator's own files. */
  readonly caseFiles: readonly string[];
}

export interface CaseRules extends Rules {
  /** The exit status of a case that has no `.code`. */
  readonly exit?: number;
}

const MOST_FAULTS = 10;
const MOST_HINT_BYTES = 1 << 16;
const MOST_ARGS_BYTES = 1 << 16;
let collator: Intl.Collator | undefined;

/**
 * Finds every case under the folder, in natural order, so that 2 comes before 10. Refuses the whole
 * folder if any case is broken.
 */
export function findCases(folder: string, rules: CaseRules = {}): Fixtures {
  if (!isFolder(folder)) throw new Refusal({ kind: "no-folder-of-cases", path: folder });
  const files = walk(folder);
  const findPackage = makePackageFinder(folder);
  // Patterns that the user gave say which files are cases, even in a package.
  const findPart = (path: string): PackagePart => {
    const part = findPackage(join(folder, path));
    return part === "no case" && rules.input && rules.expected ? undefined : part;
  };
  const paths = files.filter((path) => findPart(path) !== "no case");
  const sorted = sortFiles(folder, paths, rules, (path) => findPart(path) !== undefined);
  const used = sorted.cases.flatMap(({ input, output, extras }) => [
    input,
    output,
    ...extras.values(),
  ]);
  const present = new Set(paths);
  const stamps = new Map<string, string>();
  const unusable = used.flatMap((path) => {
    const file = join(folder, path);
    const stamp = readStamp(file);
    stamps.set(file, stamp);
    return (present.has(path) && findFileProblem(file, stamp)) || [];
  });
  const faults = [...sorted.faults, ...unusable];
  if (faults.length > 0) {
    const count = faults.length - MOST_FAULTS;
    const more: Text[] = count > 0 ? [{ kind: "more-faults", count }] : [];
    throw new Refusal(...faults.slice(0, MOST_FAULTS), ...more, ...sorted.advice);
  }

  const defaults = { exitCode: rules.exit ?? 0, isStatusOnly: sorted.isStatusOnly };
  const cases = sorted.cases.map((paths) => {
    const part = findPart(paths.input);
    return readCase(folder, paths, stamps, defaults, part === "no case" ? undefined : part);
  });
  cases.sort((one, other) => {
    // Making a collator takes longer than checking one case, and one case needs none.
    collator ??= new Intl.Collator("en", { numeric: true });
    return collator.compare(one.name, other.name);
  });
  const strayInputs = files.filter((path) => findPart(path) === "no case" && path.endsWith(".in"));
  const leftOut: Text[] =
    strayInputs.length > 0 ? [{ kind: "left-out-of-package", files: strayInputs }] : [];
  const filesToRead = [...used, ...sorted.spares, ...files.filter((path) => STAGES.test(path))];
  const packages = [...new Set(cases.flatMap(({ kattis }) => kattis?.from ?? []))];
  const caseFiles = [
    ...filesToRead.map((path) => join(folder, path)),
    ...packages.flatMap(({ files }) => [...files.keys()]),
  ];
  return { cases, notes: [...sorted.notes, ...leftOut], files, caseFiles };
}

/** Returns an exercise's cases in the order of its stages. Cases that are in no stage come last. */
export function loadCases(exercise: Exercise, rules?: Rules): Fixtures {
  const found = findCases(exercise.cases, rules);
  const left = new Map(
    found.cases.map((one) => [one.name, { ...one, exercise, isInputText: !one.isStrict }]),
  );
  const staged = exercise.course().stages.flatMap((stage, at) =>
    stage.cases.map((name) => {
      const testCase = left.get(name);
      left.delete(name);
      if (testCase) return { ...testCase, stage: at + 1 };
      const file = join(exercise.cases, STAGES_FILE);
      const names = found.cases.map((one) => one.name);
      if (names.includes(name)) throw new Refusal({ kind: "stage-case-twice", file, name });
      throw new Refusal(
        { kind: "stage-case-unknown", file, name },
        { kind: "names-of-cases", names },
      );
    }),
  );
  return { ...found, cases: [...staged, ...left.values()] };
}

function readCase(
  folder: string,
  { name, input, output, extras }: CasePaths,
  allStamps: ReadonlyMap<string, string>,
  defaults: Pick<CaseFiles, "exitCode" | "isStatusOnly">,
  from?: Package,
): CaseFiles {
  const inputFile = join(folder, input);
  const outputFile = join(folder, output);
  const paths = [...extras].map(([key, path]) => [key.replace(".hint", ""), join(folder, path)]);
  const others: Record<string, string> = Object.fromEntries(paths);
  const { err: errorFile, code: codeFile, args: argsFile, hint: hintFile, ...hintFiles } = others;
  const filesToStamp = [inputFile, outputFile, errorFile, codeFile, argsFile].filter(
    (file) => file !== undefined,
  );
  const stamps = new Map(filesToStamp.map((file) => [file, allStamps.get(file) ?? ""]));
  return {
    name,
    isStrict: name.startsWith("strict/"),
    inputFile,
    outputFile,
    errorFile,
    hintFile,
    hintFiles,
    kattis: from && { from, args: from.validatorArgsFor(inputFile) },
    args: argsFile ? readArgs(argsFile) : from?.solutionArgsFor(inputFile),
    exitCode: codeFile ? readExitCode(codeFile) : defaults.exitCode,
    isStatusOnly: defaults.isStatusOnly,
    stamps,
  };
}

function readExitCode(file: string): number {
  const text = String(readText(file, 1024)).trim();
  if (/^\d+$/.test(text) && Number(text) <= 255) return Number(text);
  throw new Refusal({ kind: "not-an-exit-status", file, text });
}

/** Reads a `.args` file, and splits it into words as a shell would. No word is expanded. */
export function readArgs(file: string): string[] {
  if (statSync(file).size > MOST_ARGS_BYTES) throw new Refusal({ kind: "args-too-long", file });
  const text = String(cleanText(readFileSync(file), file));
  const words = tryOrUndefined(() => split(text));
  if (!words || words.some((word) => word.includes("\0")))
    throw new Refusal({ kind: "not-arguments", file });
  return words;
}

/** The input and the arguments for one run of a case. */
export interface CaseInput {
  /** The input's file, or its clean text if that differs from the file. */
  readonly input: string | Buffer;
  readonly inputName: string;
  readonly args: readonly string[];
}

export function prepareInput(
  testCase: Pick<CaseFiles, "inputFile" | "isInputText" | "args" | "inMemory">,
): CaseInput {
  if (testCase.inMemory) return { input: testCase.inMemory.input, inputName: "input", args: [] };
  const { inputFile, isInputText, args = [] } = testCase;
  const asSaved = { input: inputFile, inputName: basename(inputFile), args };
  if (!isInputText || !isFile(inputFile)) return asSaved;
  const bytes = readFileSync(inputFile);
  const text = cleanText(bytes, inputFile);
  return text === bytes ? asSaved : { ...asSaved, input: text };
}

/** Returns the first `most` bytes of the input, as a program gets them. */
export function sampleInput(testCase: CaseFiles, most: number): Sample {
  const { input } = prepareInput(testCase);
  if (typeof input === "string") return readSample(input, most);
  return { head: input.subarray(0, most), size: input.length, lastByte: input.at(-1) };
}

/** Reads the case's hint in that human language, or else the untranslated hint. */
export function readHint({ hintFile, hintFiles }: CaseFiles, lang = "en"): string {
  const file = hintFiles?.[lang] ?? hintFile;
  return file ? String(readText(file, MOST_HINT_BYTES)) : "";
}

/**
 * Returns a file of the case that was changed or removed after the case was found, or undefined.
 */
export function findChangedFile(
  { stamps }: CaseFiles,
  except: readonly string[] = [],
): string | undefined {
  for (const [file, stamp] of stamps)
    if (readStamp(file) !== stamp && !except.includes(file)) return file;
  return undefined;
}
