// Selects the cases that a check runs, from an exercise or from the folders that the user named.

import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { groupBy } from "../base/lists.ts";
import { isFile, resolveRealPath } from "../base/paths.ts";
import { Misuse, Refusal, tryOrUndefined } from "../base/refusal.ts";
import { quote } from "../base/text.ts";
import type { Text } from "../messages/message.ts";
import {
  type Case,
  type CaseFiles,
  type CaseInput,
  type CaseRules,
  type Fixtures,
  findCases,
  loadCases,
  prepareInput,
  readArgs,
} from "./cases.ts";
import type { Exercise } from "./exercise.ts";
import { makeFixtureTest, type Naming } from "./layouts.ts";
import { type Asked, applySettings } from "./settings.ts";
import type { Stage } from "./stages.ts";

export interface Choice extends Asked, Naming {
  readonly exit?: number;
  /** The suite whose cases these are. If it has a `case` filter, `--case` chooses only among those. */
  readonly suite?: { readonly name: string; readonly case?: readonly string[] };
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
  /**
   * The exercise's stages. The list is empty if the chosen cases do not show a learner's progress.
   */
  readonly stages: readonly Stage[];
  /** Where the cases were found. */
  readonly folders: readonly string[];
  /** Whether a file at this path in one of the folders would be read with the cases. */
  isFixture(path: string): boolean;
  /** Returns the text for `--case` that selects only this case. */
  wordFor(testCase: Case): string;
}

/** No case matches what was asked for. */
export class NoneSelected extends Misuse {}

export function selectCases(exercise: Exercise | undefined, choice: Choice): Selection {
  const { fixtures, update } = choice;
  const course = exercise && !fixtures ? exercise.course(choice.lang).stages : [];
  requireStages(choice.stage ?? [], course, exercise?.name ?? "");

  const named = fixtures ?? [exercise?.cases ?? ""];
  const folders = [...new Map(named.map((folder) => [resolve(folder), folder])).values()];
  const groups = folders.map((folder) => {
    const found =
      exercise && !fixtures
        ? loadCases(exercise, { allowNew: update })
        : findCases(folder, toRules(choice));
    // An empty folder among several would pass unnoticed.
    if (found.cases.length === 0) throw refuseEmptyFolder(folder, found, choice);
    const prefix = folders.length > 1 ? folder.replace(/[\\/]*$/, "/") : (choice.prefix ?? "");
    // On Node 20, an object that starts with a spread takes more memory, so `exercise` comes first.
    const cases = found.cases.map((one) => ({ exercise, ...one, name: prefix + one.name }));
    return { ...found, cases };
  });
  const distinct = dropRepeatedCases(groups.flatMap(({ cases }) => cases));
  if (update) protectInputs(distinct);
  const all = update ? markSharedFiles(distinct) : distinct;

  const wanted = all.filter((testCase) => isSelected(testCase, choice));
  const chosen = wanted.filter(({ isStrict }) => choice.strict || !isStrict);
  const leftOut: Text[] = chosen.length < wanted.length ? [{ kind: "strict-left-out" }] : [];
  const texts = choice.case ?? choice.suite?.case;
  const none: Text = texts
    ? { kind: "no-such-case", words: texts.map(quote) }
    : { kind: "no-case-in", names: folders };
  if (chosen.length === 0) throw new NoneSelected(none, ...leftOut);
  const { cases, notes } = applySettings(chosen, choice, exercise);
  return {
    cases,
    stages: choice.case ? [] : course,
    folders,
    caseFiles: groups.flatMap(({ caseFiles }) => caseFiles),
    // An exercise always leaves out `strict/`, but in a user's own folder that could be a surprise.
    notes: [...groups.flatMap(({ notes }) => notes), ...notes, ...(fixtures ? leftOut : [])],
    isFixture: makeFixtureTest(choice),
    // The name 1 would select the case 10 too.
    wordFor: ({ name, inputFile }) =>
      all.some((other) => other.name !== name && other.name.includes(name))
        ? inputFile
        : qualify(name, choice),
  };
}

/** Refuses a stage's number that the exercise of this name does not have. */
function requireStages(numbers: readonly number[], course: readonly Stage[], name: string): void {
  const stage = numbers.find((number) => number > course.length);
  if (stage === undefined) return;
  if (course.length === 0) throw new NoneSelected({ kind: "no-stages" });
  throw new NoneSelected({ kind: "no-such-stage", name, stages: course.length, stage });
}

/** Keeps the first case of each input file. A case is found twice if one folder lies in another. */
function dropRepeatedCases(cases: readonly CaseFiles[]): CaseFiles[] {
  const byInput = groupBy(cases, ({ inputFile }) => resolve(inputFile));
  return [...byInput.values()].map(([first]) => first);
}

function toRules({ input, expected, exit, update, suite }: Choice): CaseRules {
  // A suite that checks only exit statuses must stay so, even under --update.
  const allowStatusOnly =
    exit !== undefined && expected === undefined && (!update || suite !== undefined);
  return { input, expected, exit, allowNew: update, allowStatusOnly };
}

/**
 * Returns the name that `--case` searches in. In a suite, that name starts with the suite's name.
 */
function qualify(name: string, { suite }: Choice): string {
  return suite ? `${suite.name}/${name}` : name;
}

function isSelected({ name, inputFile, stage = 0 }: CaseFiles, choice: Choice): boolean {
  const isNamed = (text: string): boolean =>
    qualify(name, choice).includes(text) || resolve(text) === resolve(inputFile);
  return (
    (choice.suite?.case?.some((text) => name.includes(text)) ?? true) &&
    (choice.case?.some(isNamed) ?? true) &&
    (choice.stage?.includes(stage) ?? true)
  );
}

/** Returns the input that the text names. The text is a file's path, or a part of a case's name. */
export function findInput(text: string, findExercise: () => Exercise | undefined): CaseInput {
  const listCases = (): readonly CaseFiles[] => {
    const exercise = findExercise();
    return exercise ? loadCases(exercise).cases : [];
  };
  if (isFile(text)) {
    // A file can be used as input even if the exercise around it is broken.
    const own = tryOrUndefined(listCases)?.find(
      ({ inputFile }) => resolve(inputFile) === resolve(text),
    );
    if (own) return prepareInput(own);
    const argsFile = text.replace(/(\.[^./\\]*)?$/, ".args");
    return prepareInput({ inputFile: text, args: isFile(argsFile) ? readArgs(argsFile) : [] });
  }
  const cases = listCases().filter(({ name }) => name.includes(text));
  const exact = cases.filter(({ name }) => name === text);
  const [one, other] = exact.length > 0 ? exact : cases;
  if (other) throw new Misuse({ kind: "several-cases", names: cases.map(({ name }) => name) });
  if (one) return prepareInput(one);
  throw new Misuse({ kind: "no-such-case", words: [quote(text)] }, { kind: "no-such-path-either" });
}

/** Refuses an expected file that is also an input, through a link or through nested folders. */
function protectInputs(cases: readonly CaseFiles[]): void {
  const inputs = new Map(cases.map(({ inputFile }) => [realpathSync.native(inputFile), inputFile]));
  for (const output of cases.flatMap(listExpectedFiles)) {
    const input = isFile(output) && inputs.get(realpathSync.native(output));
    if (input) throw new Refusal({ kind: "expected-file-is-input", input, output });
  }
}

/** Sets `sharedFiles`. Writing to a file that two cases share would change the answer of both. */
function markSharedFiles(cases: readonly CaseFiles[]): CaseFiles[] {
  const users = groupBy(cases.flatMap(listExpectedFiles), resolveRealPath);
  const isShared = (file: string): boolean => (users.get(resolveRealPath(file))?.length ?? 0) > 1;
  return cases.map((one) => ({ ...one, sharedFiles: listExpectedFiles(one).filter(isShared) }));
}

/** Lists the files that `--update` may write for a case. */
export function listExpectedFiles(
  testCase: Pick<CaseFiles, "outputFile" | "errorFile" | "isStatusOnly">,
): string[] {
  const { outputFile, errorFile, isStatusOnly } = testCase;
  return [...(isStatusOnly ? [] : [outputFile]), ...(errorFile ? [errorFile] : [])];
}

function refuseEmptyFolder(folder: string, { files, notes }: Fixtures, { input }: Naming): Refusal {
  return new Refusal(
    { kind: "no-case-in", names: [folder] },
    files.length > 0 ? { kind: "folder-holds", names: files } : { kind: "it-is-empty" },
    ...notes,
    input ? { kind: "no-file-fits", names: input } : { kind: "ways-to-name-cases" },
  );
}
