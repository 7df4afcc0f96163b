// Sorts a folder's files into cases. A file that looks like part of a case is either used, or named
// in a message.

import { join, posix } from "node:path";
import { groupBy } from "../base/lists.ts";
import { showCommand, toFlagWords } from "../base/shell.ts";
import type { Text } from "../messages/message.ts";
import { haveSameBytes, holdsProgram } from "./golden-file.ts";
import {
  chooseLayouts,
  EXTRA,
  isUsual,
  type Naming,
  POLYGON,
  STAGES,
  swapInForOut,
  USUAL_ENDING,
} from "./layouts.ts";
import { findNearMisses } from "./near-misses.ts";
import { findPairs, isAnswer, type Pair, type Reading, readPath } from "./pairs.ts";
import { fillPattern } from "./pattern.ts";

export interface Rules extends Naming {
  /** Whether expected files are about to be written, so that an input need not have one yet. */
  readonly allowNew?: boolean;
  /** Whether a folder that has no expected file at all holds cases that check only the status. */
  readonly allowStatusOnly?: boolean;
}

/** One case's paths in the folder. */
export interface CasePaths {
  readonly name: string;
  readonly input: string;
  readonly output: string;
  /** The case's optional files, by their ending: `err`, `code`, `args`, `hint` or `ar.hint`. */
  readonly extras: Map<string, string>;
}

export interface Sorted {
  readonly cases: readonly CasePaths[];
  /** Whether the cases check only the exit status, and have no expected output. */
  readonly isStatusOnly: boolean;
  /** The files that belong to a case but are not used, such as a second expected output. */
  readonly spares: readonly string[];
  readonly faults: readonly Text[];
  readonly notes: readonly Text[];
  /** Flags that may mend the faults. */
  readonly advice: readonly Text[];
}

/** The state that the steps of the sorting share. Each step adds to `faults` and `leftOut`. */
interface Sorting {
  readonly rules: Rules;
  readonly pairs: readonly Pair[];
  /** Returns the path as the user would type it. */
  toFullPath(path: string): string;
  /** Whether the file is among a Kattis package's data, where the answer is `.ans`. */
  isKattis(path: string): boolean;
  readonly faults: Text[];
  readonly leftOut: Record<"inputs" | "others" | "spares" | "settings", string[]>;
}

/** An input, and where its expected output is or belongs. */
interface Entry {
  readonly input: Reading;
  readonly output: string;
}

const MOST_OFFERS = 3;
/** `kata.json` and `exercise.json` are never inputs, even with `--input json`. */
const OWN_FILE = /(^|\/)(kata|exercise)\.json$/;

export function sortFiles(
  folder: string,
  allPaths: readonly string[],
  rules: Rules,
  isKattis: (path: string) => boolean,
): Sorted {
  const toFullPath = (path: string): string => join(folder, path);
  const layouts = chooseLayouts(rules);
  const paths = allPaths.filter((path) => !STAGES.test(path) && !OWN_FILE.test(path));
  const readings = paths.flatMap((path) => layouts.flatMap((layout) => readPath(path, layout)));
  const pairs = findPairs(readings, layouts);
  const leftOut: Sorting["leftOut"] = { inputs: [], others: [], spares: [], settings: [] };
  const sorting: Sorting = { rules, pairs, toFullPath, isKattis, faults: [], leftOut };

  const paired = new Set(pairs.flatMap(listFiles).map(({ path }) => path));
  const unpaired = readings.filter(({ path }) => !paired.has(path));
  const isStatusOnly = rules.allowStatusOnly === true && pairs.length === 0;
  const choices = [...refuseTwoMeanings(sorting, readings), ...sortSpares(sorting)];
  const cases = nameCases(rules, [
    ...pairs.map(({ input, output }) => ({ input, output: output.path })),
    ...sortUnpaired(sorting, unpaired, new Set(paths), isStatusOnly),
  ]);
  const matched = new Set(readings.map(({ path }) => path));
  const extras = paths.filter((path) => EXTRA.test(path) && !matched.has(path));
  addExtras(sorting, cases, extras);

  // An input that has no expected file here may have one in another layout.
  const settled = new Set(
    sorting.faults.length > 0 || isStatusOnly ? [] : cases.map(({ input }) => input),
  );
  const rest = paths.filter((path) => !paired.has(path) && !settled.has(path) && !EXTRA.test(path));
  const asked = unpaired.filter(({ layout, isInput }) => layout.isGiven && isInput);
  const offers = offerOtherLayouts(sorting, rest, new Set(asked.map(({ path }) => path)));
  const notes: Text[] = [
    ...showLayouts(pairs),
    ...(isStatusOnly && cases.length > 0 ? [{ kind: "status-only", path: folder } as const] : []),
    ...(["inputs", "others", "spares", "settings"] as const)
      .filter((what) => leftOut[what].length > 0)
      .map((what) => ({ kind: `left-out-${what}`, files: leftOut[what] }) as const),
    ...offers,
  ];
  const advice: Text[] =
    choices.length > 0 ? [{ kind: "offer-readings" }, ...new Set(choices)] : offers;
  return { cases, isStatusOnly, spares: leftOut.spares, faults: sorting.faults, notes, advice };
}

function listFiles({ input, output, spares }: Pair): Reading[] {
  return [input, output, ...spares];
}

/** Returns a line that shows the flags for reading a folder in this one way. */
function showFlags(input: string, expected: string): string {
  return showCommand(toFlagWords({ input, expected }));
}

/**
 * Adds a fault for each file that could belong to two cases. Returns the flags for each meaning.
 */
function refuseTwoMeanings(sorting: Sorting, readings: readonly Reading[]): string[] {
  const { pairs, rules, toFullPath, faults } = sorting;
  const choices: string[] = [];
  const uses = pairs.flatMap((pair) => listFiles(pair).map(({ path }) => ({ path, pair })));
  for (const [path, own] of groupBy(uses, ({ path }) => path)) {
    if (own.length === 1) continue;
    faults.push({ kind: "two-readings", path: toFullPath(path) });
    choices.push(...own.map(({ pair }) => showFlags(pair.input.spelling, pair.output.spelling)));
  }
  if (!rules.allowNew || faults.length > 0) return choices;

  // A new input has no expected file yet, so --update could take it for one and overwrite it.
  const inputs = new Map(readings.filter(({ isInput }) => isInput).map((one) => [one.path, one]));
  for (const { input, output } of pairs) {
    const asInput = inputs.get(output.path);
    if (!asInput) continue;
    faults.push({
      kind: "input-or-output",
      path: toFullPath(output.path),
      input: toFullPath(input.path),
    });
    choices.push(showFlags(input.spelling, output.spelling));
    choices.push(showFlags(asInput.spelling, spellNewOutput(asInput)));
  }
  return choices;
}

/**
 * Adds a fault for a case whose expected files disagree. Returns the flags that choose each file.
 */
function sortSpares({ pairs, toFullPath, isKattis, faults, leftOut }: Sorting): string[] {
  const choices: string[] = [];
  for (const { input, output, spares } of pairs)
    for (const spare of spares.filter(({ path }) => !holdsProgram(toFullPath(path)))) {
      const one = toFullPath(output.path);
      const other = toFullPath(spare.path);
      // A program may have left an `out1.txt` or a `LOG.OUT` there.
      const isRival = isAnswer(spare) || spare.spelling === "*.out";
      if (!isRival || isKattis(spare.path) || haveSameBytes(one, other))
        leftOut.spares.push(spare.path);
      else {
        faults.push({ kind: "two-expected-files", input: toFullPath(input.path), one, other });
        choices.push(...[output, spare].map(({ spelling }) => showFlags(input.spelling, spelling)));
      }
    }
  return choices;
}

/**
 * Sorts the files that have no partner, and returns the cases among them. Such a file is a broken
 * case if it is named like the other cases, or fits the user's pattern. Otherwise it is left out.
 * `taken` has the paths that a new expected file may not have.
 */
function sortUnpaired(
  sorting: Sorting,
  unpaired: readonly Reading[],
  taken: Set<string>,
  isStatusOnly: boolean,
): Entry[] {
  if (unpaired.length === 0) return [];
  const { pairs, rules, toFullPath, faults, leftOut } = sorting;
  const toKey = ({ layout, spelling }: Reading): string => layout.input.regex.source + spelling;
  const inUse = new Set(pairs.flatMap(({ input, output }) => [toKey(input), toKey(output)]));
  const layoutsInUse = new Set(pairs.map(({ input }) => input.layout));
  const isLikeTheRest = (file: Reading): boolean =>
    inUse.has(toKey(file)) || (layoutsInUse.has(file.layout) && /\d/.test(file.name));
  // With --input alone, the expected files are still a guess.
  const isAskedFor = ({ layout, isInput }: Reading): boolean =>
    layout.isGiven === true && (isInput || rules.expected !== undefined);
  const isUsualStray = makeStrayTest(pairs);
  const placeOutput = makeOutputPlacer(sorting);

  const entries: Entry[] = [];
  for (const [path, readings] of groupBy(unpaired, ({ path }) => path)) {
    readings.sort((one, other) => other.spelling.length - one.spelling.length);
    const certain = readings.find(isAskedFor) ?? readings.find(isLikeTheRest);
    const file = certain ?? readings[0];
    const fitsByChance =
      file.layout === POLYGON && !certain && !/(^|\/)(\d{2,3}|\d+\.a)$/.test(path);
    if (fitsByChance || (!file.isInput && holdsProgram(toFullPath(path)))) continue;
    const isBroken = certain !== undefined || pairs.length === 0 || isUsualStray(path);
    if (!file.isInput) {
      if (isBroken) faults.push({ kind: "case-has-no-input", path: toFullPath(path) });
      else leftOut.others.push(path);
      continue;
    }
    if (!isBroken && (!rules.allowNew || file.layout === POLYGON)) {
      leftOut.inputs.push(path);
      continue;
    }
    const output = placeOutput(file);
    const files = { input: toFullPath(path), output: toFullPath(output) };
    if (!rules.allowNew && !isStatusOnly) faults.push({ kind: "case-has-no-output", ...files });
    else if (taken.has(output)) faults.push({ kind: "expected-file-taken", ...files });
    taken.add(output);
    // A broken case is kept too, so that its other files are not said to have no input.
    entries.push({ input: file, output });
  }
  return entries;
}

/**
 * Returns a function that says whether a file with no partner must be part of a case. In a folder
 * of `.in` and `.out` files, that is true of every file with a usual ending.
 */
function makeStrayTest(pairs: readonly Pair[]): (path: string) => boolean {
  const isUsualFolder =
    pairs.length === 0 || pairs.some(({ input, output }) => isUsual(input.path, output.path));
  return (path) => isUsualFolder && USUAL_ENDING.test(path);
}

/**
 * Returns a function that chooses the path of an input's new expected file. The file is named like
 * the expected files in its own folder, or else like those in any folder. `out` wins over `ans`.
 */
function makeOutputPlacer({ pairs, isKattis }: Sorting): (input: Reading) => string {
  const listKeys = ({ path, spelling }: Reading): string[] => [
    `${posix.dirname(path)}\0${spelling}`,
    spelling,
  ];
  const models = new Map<string, Reading>();
  for (const { input, output } of pairs)
    for (const key of listKeys(input))
      if (!models.has(key) || !isAnswer(output)) models.set(key, output);

  return (input) => {
    const [model] = listKeys(input).flatMap((key) => models.get(key) ?? []);
    const spelling = model?.spelling ?? spellNewOutput(input);
    const isAns = spelling === "*.out" && isKattis(input.path);
    return fillPattern(isAns ? "*.ans" : spelling, input);
  };
}

function spellNewOutput({ layout, spelling }: Reading): string {
  return layout.isGiven || layout === POLYGON ? layout.expected.text : swapInForOut(spelling);
}

/**
 * Names the cases. If two would get the same name, the case with the longer path is named by that
 * whole path.
 */
function nameCases({ expected }: Rules, entries: readonly Entry[]): CasePaths[] {
  function shorten({ input, output }: Entry): string {
    const { path, layout, above, below, name } = input;
    if (expected !== undefined) return name ? above + below + name : dropExtension(path);
    const isPlain = isUsual(path, output) || /\.txt$/i.test(path) || layout.isGiven;
    return isPlain ? dropExtension(path) : path;
  }
  const cases = new Map<string, CasePaths>();
  for (const entry of entries.toSorted((a, b) => a.input.path.length - b.input.path.length)) {
    const input = entry.input.path;
    const name = cases.has(shorten(entry)) ? input : shorten(entry);
    cases.set(name, { name, input, output: entry.output, extras: new Map() });
  }
  return [...cases.values()];
}

function dropExtension(path: string): string {
  return path.replace(/\.[^./]*$/, "");
}

/**
 * Adds each optional file to its case. Such a file is named after the case, its input or its
 * expected output. If a case has two files of one kind, the longer name wins.
 */
function addExtras(sorting: Sorting, cases: readonly CasePaths[], paths: readonly string[]): void {
  const { pairs, toFullPath, faults, leftOut } = sorting;
  const isUsualStray = makeStrayTest(pairs);
  const owners = new Map([
    ...cases.map((one) => [dropExtension(one.output), one] as const),
    ...cases.map((one) => [dropExtension(one.input), one] as const),
    ...cases.map((one) => [one.name, one] as const),
  ]);
  for (const path of paths.toSorted((one, other) => other.length - one.length)) {
    const stem = dropExtension(path);
    const isTranslated = /\.[a-z]{2}\.hint$/.test(path) && !owners.has(stem);
    const name = isTranslated ? dropExtension(stem) : stem;
    const key = path.slice(name.length + 1).toLowerCase();
    const extras = owners.get(name)?.extras;
    if (key === "env") leftOut.settings.push(...(extras ? [path] : []));
    else if (extras?.has(key)) leftOut.spares.push(path);
    else if (extras) extras.set(key, path);
    else if (isUsualStray(path)) faults.push({ kind: "case-has-no-input", path: toFullPath(path) });
    else leftOut.others.push(path);
  }
}

/** Returns a note with one example of each layout that was guessed, except for the usual layout. */
function showLayouts(pairs: readonly Pair[]): Text[] {
  const guessed = pairs.filter(
    ({ input, output }) => !input.layout.isGiven && !isUsual(input.path, output.path),
  );
  return [...groupBy(guessed, ({ input }) => input.layout.input.regex.source).values()].map(
    ([{ input, output }]) => ({ kind: "layout", input: input.path, output: output.path }),
  );
}

/**
 * Returns the flags for files that may be cases in another layout. Adds a fault if some of the
 * files surely are cases.
 */
function offerOtherLayouts(
  sorting: Sorting,
  paths: readonly string[],
  inputs: ReadonlySet<string>,
): Text[] {
  const { rules, toFullPath, faults } = sorting;
  if (rules.expected !== undefined) return [];
  const texts = paths.filter((path) => !path.endsWith(".out") || !holdsProgram(toFullPath(path)));
  const misses = findNearMisses(texts, inputs);
  if (misses.length === 0) return [];
  if (faults.length === 0 && misses.some(({ isSure }) => isSure))
    faults.push({ kind: "not-all-cases-read" });
  const lines = new Set(misses.map(({ patterns }) => showFlags(patterns.input, patterns.expected)));
  return [
    { kind: "other-layout", files: misses.map(({ input }) => input) },
    ...[...lines].slice(0, MOST_OFFERS),
  ];
}
