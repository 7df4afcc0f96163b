// Which cases a check runs: an exercise's or those of some folders, and of those, the ones asked for.

import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { isFile } from "../base/paths.ts";
import { Misuse, orNothing, Refusal } from "../base/refusal.ts";
import { quote } from "../base/text.ts";
import type { Text } from "../messages/message.ts";
import {
  type Case,
  type CaseFiles,
  type CaseInput,
  casesOf,
  type Fixtures,
  findCases,
  prepareInput,
} from "./cases.ts";
import type { Exercise } from "./exercise.ts";
import { type Asked, settle } from "./settings.ts";
import type { Stage } from "./stages.ts";

export interface Choice extends Asked {
  /** Further extensions of inputs. */
  readonly input?: readonly string[];
  readonly case?: readonly string[];
  readonly stage?: readonly number[];
  readonly strict?: boolean;
  readonly update?: boolean;
  readonly lang?: string;
  /** What each case's name starts with. */
  readonly prefix?: string;
}

export interface Selection extends Omit<Fixtures, "cases" | "files"> {
  readonly cases: readonly Case[];
  /** None, where the cases say nothing of how far a solution has come. */
  readonly stages: readonly Stage[];
  /** Where the cases were found. */
  readonly folders: readonly string[];
  /** The text for `--case` that selects this case alone. */
  wordFor(testCase: Case): string;
}

/** No case matches what was asked for. */
export class NoneSelected extends Misuse {}

export function selectCases(exercise: Exercise | undefined, choice: Choice): Selection {
  const { fixtures, update, prefix = "" } = choice;
  const course = exercise && !fixtures ? exercise.course(choice.lang).stages : [];
  const stage = choice.stage?.find((stage) => stage > course.length);
  if (stage && course.length === 0) throw new NoneSelected({ kind: "no-stages" });
  const name = exercise?.name ?? "";
  if (stage) throw new NoneSelected({ kind: "no-such-stage", name, stages: course.length, stage });

  const folders = [
    ...new Map((fixtures ?? [exercise?.cases ?? ""]).map((one) => [resolve(one), one])).values(),
  ];
  const suites = folders.map((folder) => {
    const found = fixtures
      ? findCases(folder, { allowNew: update, inputs: choice.input })
      : casesOf(exercise as Exercise, { allowNew: update });
    // An empty one among several would pass unnoticed.
    if (found.cases.length === 0) throw noCasesIn(folder, found);
    const start = folders.length > 1 ? folder.replace(/[\\/]*$/, "/") : prefix;
    // With the spread first, Node 20 would keep a hidden class for each case.
    const cases = found.cases.map((one) => ({ exercise, ...one, name: start + one.name }));
    return { ...found, cases };
  });
  const seen = new Set<string>();
  const all = suites
    .flatMap(({ cases }) => cases)
    .filter(({ inputFile }) => seen.size < seen.add(resolve(inputFile)).size);
  if (update) protectInputs(all);

  const wanted = all.filter((testCase) => isSelected(testCase, choice));
  const chosen = wanted.filter(({ isStrict }) => choice.strict || !isStrict);
  const leftOut: Text[] = chosen.length < wanted.length ? [{ kind: "strict-left-out" }] : [];
  const none: Text = choice.case
    ? { kind: "no-such-case", words: choice.case.map(quote) }
    : { kind: "no-case-in", names: folders };
  if (chosen.length === 0) throw new NoneSelected(none, ...leftOut);
  const { cases, notes } = settle(chosen, choice, exercise);
  return {
    cases,
    stages: choice.case ? [] : course,
    folders,
    caseFiles: suites.flatMap(({ caseFiles }) => caseFiles),
    // For an exercise that is the rule, but in a user's own folder it could be a surprise.
    notes: [...suites.flatMap(({ notes }) => notes), ...notes, ...(fixtures ? leftOut : [])],
    // The name 1 would select the case 10 too.
    wordFor: ({ name, inputFile }) =>
      all.some((other) => other.name !== name && other.name.includes(name)) ? inputFile : name,
  };
}

function isSelected({ name, inputFile, stage = 0 }: CaseFiles, choice: Choice): boolean {
  const isNamed = (text: string): boolean =>
    name.includes(text) || resolve(text) === resolve(inputFile);
  return (choice.case?.some(isNamed) ?? true) && (choice.stage?.includes(stage) ?? true);
}

/** The file of this name, or else the input of the one case that has this text in its name. */
export function inputNamed(text: string, find: () => Exercise | undefined): string {
  if (isFile(text)) return text;
  const exercise = find();
  const cases = exercise ? casesOf(exercise).cases.filter(({ name }) => name.includes(text)) : [];
  const [one, other] = cases.some(({ name }) => name === text)
    ? cases.filter(({ name }) => name === text)
    : cases;
  if (other) throw new Misuse({ kind: "several-cases", names: cases.map(({ name }) => name) });
  if (one) return one.inputFile;
  throw new Misuse({ kind: "no-such-case", words: [quote(text)] }, { kind: "no-such-path-either" });
}

/** The input of the case that the text names, or else of the file that it names. */
export function findInput(text: string, findExercise: () => Exercise | undefined): CaseInput {
  const isPath = isFile(text);
  const listCases = (): readonly CaseFiles[] => {
    const exercise = findExercise();
    return exercise ? casesOf(exercise).cases : [];
  };
  if (isPath) {
    // A file can be run whether or not there is a sound exercise around.
    const own = orNothing(listCases)?.find(({ inputFile }) => resolve(inputFile) === resolve(text));
    return prepareInput(own ?? { inputFile: text });
  }
  const cases = listCases().filter(({ name }) => name.includes(text));
  const exact = cases.filter(({ name }) => name === text);
  const [one, other] = exact.length > 0 ? exact : cases;
  if (other) throw new Misuse({ kind: "several-cases", names: cases.map(({ name }) => name) });
  if (one) return prepareInput(one);
  throw new Misuse({ kind: "no-such-case", words: [quote(text)] }, { kind: "no-such-path-either" });
}

/** A link can make one file both, and so can two folders of which one holds the other. */
function protectInputs(cases: readonly CaseFiles[]): void {
  const inputs = new Map(cases.map(({ inputFile }) => [realpathSync.native(inputFile), inputFile]));
  for (const output of cases.flatMap(({ outputFile, errorFile = "" }) => [outputFile, errorFile])) {
    const input = isFile(output) && inputs.get(realpathSync.native(output));
    if (input) throw new Refusal({ kind: "expected-file-is-input", input, output });
  }
}

function noCasesIn(folder: string, { files, notes }: Fixtures): Refusal {
  return new Refusal(
    { kind: "no-case-in", names: [folder] },
    files.length > 0 ? { kind: "folder-holds", names: files } : { kind: "it-is-empty" },
    ...notes,
    { kind: "ways-to-name-cases" },
  );
}
