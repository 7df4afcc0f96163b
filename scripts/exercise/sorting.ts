// Sorts a folder's files into cases. Each file that looks like part of one is used, or is named.

import { join, posix } from "node:path";
import { groupBy } from "../base/lists.ts";
import { flagWords, showCommand } from "../base/shell.ts";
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
  /** By extension: `err`, `code`, `args`, `hint`, `ar.hint`. */
  readonly extras: Map<string, string>;
}

export interface Sorted {
  readonly cases: readonly CasePaths[];
  /** Whether no case has an expected output, or needs one. */
  readonly isStatusOnly: boolean;
  /** The files that a case has, and does not use. */
  readonly spares: readonly string[];
  readonly faults: readonly Text[];
  readonly notes: readonly Text[];
  /** Flags that may mend the faults. */
  readonly advice: readonly Text[];
}

/** What each step of the sorting knows, and what it adds to. */
interface Sorting {
  readonly rules: Rules;
  readonly pairs: readonly Pair[];
  /** Gives the path as the user would type it. */
  full(path: string): string;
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
/** Our own files are no inputs, even with `--input json`. */
const OWN_FILE = /(^|\/)(kata|exercise)\.json$/;

export function sortFiles(
  folder: string,
  allPaths: readonly string[],
  rules: Rules,
  isKattis: (path: string) => boolean,
): Sorted {
  const full = (path: string): string => join(folder, path);
  const layouts = chooseLayouts(rules);
  const paths = allPaths.filter((path) => !STAGES.test(path) && !OWN_FILE.test(path));
  const readings = paths.flatMap((path) => layouts.flatMap((layout) => readPath(path, layout)));
  const pairs = findPairs(readings, layouts);
  const leftOut: Sorting["leftOut"] = { inputs: [], others: [], spares: [], settings: [] };
  const sorting: Sorting = { rules, pairs, full, isKattis, faults: [], leftOut };

  const paired = new Set(pairs.flatMap(listFiles).map(({ path }) => path));
  const unpaired = readings.filter(({ path }) => !paired.has(path));
  const isStatusOnly = rules.allowStatusOnly === true && pairs.length === 0;
  const choices = [...refuseTwoMeanings(sorting, readings), ...sortSpares(sorting)];
  const cases = nameCases(rules, [
    ...pairs.map(({ input, output }) => ({ input, output: output.path })),
    ...sortUnpaired(sorting, unpaired, new Set(paths), isStatusOnly),
  ]);
  const read = new Set(readings.map(({ path }) => path));
  const extras = paths.filter((path) => EXTRA.test(path) && !read.has(path));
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

/** The flags that read a folder in this one way, as a line to show. */
function showFlags(input: string, expected: string): string {
  return showCommand(flagWords({ input, expected }));
}

/** Refuses each file that could belong to two cases. Gives the flags for each meaning. */
function refuseTwoMeanings(sorting: Sorting, readings: readonly Reading[]): string[] {
  const { pairs, rules, full, faults } = sorting;
  const choices: string[] = [];
  const uses = pairs.flatMap((pair) => listFiles(pair).map(({ path }) => ({ path, pair })));
  for (const [path, own] of groupBy(uses, ({ path }) => path)) {
    if (own.length === 1) continue;
    faults.push({ kind: "two-readings", path: full(path) });
    choices.push(...own.map(({ pair }) => showFlags(pair.input.spelling, pair.output.spelling)));
  }
  if (!rules.allowNew || faults.length > 0) return choices;

  // A new input has no expected file yet, so --update could take it for one and overwrite it.
  const inputs = new Map(readings.filter(({ isInput }) => isInput).map((one) => [one.path, one]));
  for (const { input, output } of pairs) {
    const asInput = inputs.get(output.path);
    if (!asInput) continue;
    faults.push({ kind: "input-or-output", path: full(output.path), input: full(input.path) });
    choices.push(showFlags(input.spelling, output.spelling));
    choices.push(showFlags(asInput.spelling, spellNewOutput(asInput)));
  }
  return choices;
}

/** Refuses a case whose expected files disagree. Gives the flags that choose each. */
function sortSpares({ pairs, full, isKattis, faults, leftOut }: Sorting): string[] {
  const choices: string[] = [];
  for (const { input, output, spares } of pairs)
    for (const spare of spares.filter(({ path }) => !holdsProgram(full(path)))) {
      const one = full(output.path);
      const other = full(spare.path);
      // A program may have left an `out1.txt` or a `LOG.OUT` there.
      const isRival = isAnswer(spare) || spare.spelling === "*.out";
      if (!isRival || isKattis(spare.path) || haveSameBytes(one, other))
        leftOut.spares.push(spare.path);
      else {
        faults.push({ kind: "two-expected-files", input: full(input.path), one, other });
        choices.push(...[output, spare].map(({ spelling }) => showFlags(input.spelling, spelling)));
      }
    }
  return choices;
}

/** A file with no partner is a broken case if it is named as the others are, or as the user said. */
function sortUnpaired(
  sorting: Sorting,
  unpaired: readonly Reading[],
  taken: Set<string>,
  isStatusOnly: boolean,
): Entry[] {
  const { pairs, rules, full, faults, leftOut } = sorting;
  const spell = ({ layout, spelling }: Reading): string => layout.input.regex.source + spelling;
  const inUse = new Set(pairs.flatMap(({ input, output }) => [spell(input), spell(output)]));
  const layoutsInUse = new Set(pairs.map(({ input }) => input.layout));
  const isLikeTheRest = (file: Reading): boolean =>
    inUse.has(spell(file)) || (layoutsInUse.has(file.layout) && /\d/.test(file.name));
  // With --input alone, the expected files are still a guess.
  const isAskedFor = ({ layout, isInput }: Reading): boolean =>
    layout.isGiven === true && (isInput || rules.expected !== undefined);
  const isUsualStray = makeStrayTest(pairs);
  const placeOutput = makeOutputPlacer(sorting);

  const entries: Entry[] = [];
  for (const [path, readings] of groupBy(unpaired, ({ path }) => path)) {
    readings.sort((one, other) => other.spelling.length - one.spelling.length);
    const sure = readings.find(isAskedFor) ?? readings.find(isLikeTheRest);
    const file = sure ?? readings[0];
    const isByChance = file.layout === POLYGON && !sure && !/(^|\/)(\d{2,3}|\d+\.a)$/.test(path);
    if (isByChance || (!file.isInput && holdsProgram(full(path)))) continue;
    const isBroken = sure !== undefined || pairs.length === 0 || isUsualStray(path);
    if (!file.isInput) {
      if (isBroken) faults.push({ kind: "case-has-no-input", path: full(path) });
      else leftOut.others.push(path);
      continue;
    }
    if (!isBroken && (!rules.allowNew || file.layout === POLYGON)) {
      leftOut.inputs.push(path);
      continue;
    }
    const output = placeOutput(file);
    const files = { input: full(path), output: full(output) };
    if (!rules.allowNew && !isStatusOnly) faults.push({ kind: "case-has-no-output", ...files });
    else if (taken.has(output)) faults.push({ kind: "expected-file-taken", ...files });
    taken.add(output);
    // A broken case is kept too, so that its other files are not said to have no input.
    entries.push({ input: file, output });
  }
  return entries;
}

/** Among `.in` and `.out` files, any of the usual endings belongs to a case. */
function makeStrayTest(pairs: readonly Pair[]): (path: string) => boolean {
  const isUsualFolder =
    pairs.length === 0 || pairs.some(({ input, output }) => isUsual(input.path, output.path));
  return (path) => isUsualFolder && USUAL_ENDING.test(path);
}

/** A new expected file is named like those in its own folder, or else like any, with `out` first. */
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

/** Of two cases that would have one name, the one with the longer path is called by that path. */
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

/** An extra file is named after its case, its input or its expected output. The longest name wins. */
function addExtras(sorting: Sorting, cases: readonly CasePaths[], paths: readonly string[]): void {
  const { pairs, full, faults, leftOut } = sorting;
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
    else if (isUsualStray(path)) faults.push({ kind: "case-has-no-input", path: full(path) });
    else leftOut.others.push(path);
  }
}

/** One example of each layout that was guessed, but for the usual one. */
function showLayouts(pairs: readonly Pair[]): Text[] {
  const guessed = pairs.filter(
    ({ input, output }) => !input.layout.isGiven && !isUsual(input.path, output.path),
  );
  return [...groupBy(guessed, ({ input }) => input.layout.input.regex.source).values()].map(
    ([{ input, output }]) => ({ kind: "layout", input: input.path, output: output.path }),
  );
}

/** Gives the flags for files that may be cases in another layout, and refuses those that surely are. */
function offerOtherLayouts(
  sorting: Sorting,
  paths: readonly string[],
  inputs: ReadonlySet<string>,
): Text[] {
  const { rules, full, faults } = sorting;
  if (rules.expected !== undefined) return [];
  const texts = paths.filter((path) => !path.endsWith(".out") || !holdsProgram(full(path)));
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
