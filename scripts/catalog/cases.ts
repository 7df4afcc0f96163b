import { join } from "node:path";
import { isFile, isFolder, stampOf } from "../base/paths.ts";
import { readText } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import { quote } from "../base/text.ts";
import { walk } from "../base/walk.ts";
import { someOf } from "../messages/en/grammar.ts";
import type { Text } from "../messages/message.ts";
import type { Exercise } from "./exercise.ts";
import { type Sorted, sortFiles } from "./groups.ts";
import type { Layout } from "./layouts.ts";
import { STAGES_FILE } from "./stages.ts";

/** An input and what is expected for it, in files: a folder's own, or generated ones. */
export interface Case {
  /** Its path in the folder, without the extension. */
  readonly name: string;
  /** Whose reference can explain it. */
  readonly exercise?: Exercise;
  readonly isStrict?: boolean;
  /** From 1. */
  readonly stage?: number;
  readonly inputFile: string;
  readonly outputFile: string;
  readonly errorFile?: string;
  readonly hintFile?: string;
  readonly exitCode: number;
  /** How each of its files was when the case was found. */
  readonly stamps: ReadonlyMap<string, string>;
}

export interface Fixtures {
  readonly cases: readonly Case[];
  /** Sentences about how the folder was understood. */
  readonly notes: readonly Text[];
  /** Every file that was there, whether or not it is part of a case. */
  readonly files: readonly string[];
}

const MOST_FAULTS = 10;
const MOST_HINT_BYTES = 1 << 16;
let collator: Intl.Collator | undefined;

/** Every case under the folder, with 2 before 10. Any broken one refuses them all. */
export function findCases(folder: string, { allowNew = false } = {}): Fixtures {
  if (!isFolder(folder))
    throw new Refusal(`expected a folder of fixtures, but there is none at ${folder}`);
  const files = walk(folder);
  const { layout, groups, faults, strays } = sortFiles(folder, files, allowNew);
  if (faults.length > 0) {
    const more = faults.length > MOST_FAULTS ? [`and ${faults.length - MOST_FAULTS} more`] : [];
    throw new Refusal(...faults.slice(0, MOST_FAULTS), ...more);
  }

  const cases = groups.map((group) => readCase(folder, group, layout));
  cases.sort((one, other) => {
    // Making it takes longer than checking one case does.
    collator ??= new Intl.Collator("en", { numeric: true });
    return collator.compare(one.name, other.name);
  });
  const [first] = groups;
  const notes = [
    first && layout.describe?.(first.in, outputOf(first, layout)),
    strays.length > 0 && `Left out, with no expected output: ${someOf(strays, 3)}.`,
  ];
  return { cases, notes: notes.filter((note) => typeof note === "string"), files };
}

/** An exercise's cases, in the order of its stages. Those that are in no stage come last. */
export function casesOf(exercise: Exercise, options?: Parameters<typeof findCases>[1]): Fixtures {
  const found = findCases(exercise.cases, options);
  const left = new Map(found.cases.map((testCase) => [testCase.name, { ...testCase, exercise }]));
  const staged = exercise.course().stages.flatMap((stage, at) =>
    stage.cases.map((name) => {
      const testCase = left.get(name);
      if (left.delete(name)) return { ...(testCase as Case), stage: at + 1 };
      const file = join(exercise.cases, STAGES_FILE);
      throw new Refusal(`${file} lists ${name}, which is no case, or is listed twice`);
    }),
  );
  return { ...found, cases: [...staged, ...left.values()] };
}

function outputOf(group: Sorted["groups"][number], layout: Layout): string {
  return group.ans ?? group.out ?? layout.outputFor(group.in);
}

function readCase(folder: string, group: Sorted["groups"][number], layout: Layout): Case {
  const [errorFile, codeFile, hintFile] = [group.err, group.code, group.hint].map(
    (path) => path && join(folder, path),
  );
  const [inputFile, outputFile] = [join(folder, group.in), join(folder, outputOf(group, layout))];
  const decisive = [inputFile, outputFile, errorFile, codeFile].filter(
    (file) => file !== undefined,
  );
  const stamps = new Map(decisive.map((file) => [file, stampOf(file)]));

  const code = codeFile ? String(readText(codeFile, 1024)).trim() : "0";
  if (!/^\d+$/.test(code) || Number(code) > 255)
    throw new Refusal(`${codeFile}: expected an exit status from 0 to 255, got ${quote(code)}`);
  const name = layout.caseName(group.in);
  const isStrict = name.startsWith("strict/");
  return {
    name,
    isStrict,
    inputFile,
    outputFile,
    errorFile,
    hintFile,
    exitCode: Number(code),
    stamps,
  };
}

/** In that language, or else as it was written. */
export function readHint({ hintFile }: Case, lang = "en"): string {
  const file = hintFile && [hintFile.replace(/(?=\.\w+$)/, `.${lang}`), hintFile].find(isFile);
  return file ? String(readText(file, MOST_HINT_BYTES)) : "";
}

/** A file of the case that has been written to or removed since the case was found. */
export function changedFile({ stamps }: Case, except: readonly string[] = []): string | undefined {
  for (const [file, stamp] of stamps)
    if (stampOf(file) !== stamp && !except.includes(file)) return file;
  return undefined;
}
