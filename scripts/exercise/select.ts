// Which cases a check runs: an exercise's or those of some folders, and of those, the ones asked for.

import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { groupBy } from "../base/lists.ts";
import { isFile, realPath } from "../base/paths.ts";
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
import { type Asked, settle } from "./settings.ts";
import type { Stage } from "./stages.ts";

export interface Choice extends Asked, Naming {
  readonly exit?: number;
  /** The suite whose cases these are. `case` is the suite's own key, which `--case` cannot widen. */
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
  /** None, where the cases say nothing of how far a solution has come. */
  readonly stages: readonly Stage[];
  /** Where the cases were found. */
  readonly folders: readonly string[];
  /** Whether a file at this path in one of the folders would be read with the cases. */
  isFixture(path: string): boolean;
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
  const groups = folders.map((folder) => {
    const found =
      exercise && !fixtures
        ? loadCases(exercise, { allowNew: update })
        : findCases(folder, toRules(choice));
    // An empty folder among several would pass unnoticed.
    if (found.cases.length === 0) throw noCasesIn(folder, found, choice);
    const start = folders.length > 1 ? folder.replace(/[\\/]*$/, "/") : prefix;
    // With the spread first, Node 20 would keep a hidden class for each case.
    const cases = found.cases.map((one) => ({ exercise, ...one, name: start + one.name }));
    return { ...found, cases };
  });
  const seen = new Set<string>();
  const distinct = groups
    .flatMap(({ cases }) => cases)
    .filter(({ inputFile }) => seen.size < seen.add(resolve(inputFile)).size);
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
  const { cases, notes } = settle(chosen, choice, exercise);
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

function toRules({ input, expected, exit, update, suite }: Choice): CaseRules {
  // A suite is run again and again, so --update must not change what kind of suite it is.
  const allowStatusOnly =
    exit !== undefined && expected === undefined && (!update || suite !== undefined);
  return { input, expected, exit, allowNew: update, allowStatusOnly };
}

/** The name that `--case` looks in. In a suite, it starts with the suite's. */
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

/** The input of the case that the text names, or else of the file that it names. */
export function findInput(text: string, findExercise: () => Exercise | undefined): CaseInput {
  const isPath = isFile(text);
  const listCases = (): readonly CaseFiles[] => {
    const exercise = findExercise();
    return exercise ? loadCases(exercise).cases : [];
  };
  if (isPath) {
    // A file can be run whether or not there is a sound exercise around.
    const own = tryOrUndefined(listCases)?.find(
      ({ inputFile }) => resolve(inputFile) === resolve(text),
    );
    const argsFile = text.replace(/(\.[^./\\]*)?$/, ".args");
    if (own) return prepareInput(own);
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

/** Writing to a file that two cases share would change the right answer of both. */
function markSharedFiles(cases: readonly CaseFiles[]): CaseFiles[] {
  const users = groupBy(cases.flatMap(listExpectedFiles), realPath);
  const isShared = (file: string): boolean => (users.get(realPath(file))?.length ?? 0) > 1;
  return cases.map((one) => ({ ...one, sharedFiles: listExpectedFiles(one).filter(isShared) }));
}

/** The files that `--update` may write for a case. */
export function listExpectedFiles(
  testCase: Pick<CaseFiles, "outputFile" | "errorFile" | "isStatusOnly">,
): string[] {
  const { outputFile, errorFile, isStatusOnly } = testCase;
  return [...(isStatusOnly ? [] : [outputFile]), ...(errorFile ? [errorFile] : [])];
}

function noCasesIn(folder: string, { files, notes }: Fixtures, { input }: Naming): Refusal {
  return new Refusal(
    { kind: "no-case-in", names: [folder] },
    files.length > 0 ? { kind: "folder-holds", names: files } : { kind: "it-is-empty" },
    ...notes,
    input ? { kind: "no-file-fits", names: input } : { kind: "ways-to-name-cases" },
  );
}
