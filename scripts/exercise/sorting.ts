// Sorts a folder's files into cases. Each file that looks like part of one is used, or is named.

import { join } from "node:path";
import { groupBy } from "../base/lists.ts";
import { flagWords, showCommand } from "../base/shell.ts";
import type { Text } from "../messages/message.ts";
import { haveSameBytes, holdsProgram } from "./golden-file.ts";
import {
  EXTRA,
  extensionOf,
  isNumbered,
  isUsual,
  PLAIN_ENDING,
  readingsOf,
  roleOf,
  USUAL_ENDING,
} from "./layouts.ts";
import { type Pair, pairUp, type Rules, singlesOf } from "./pairs.ts";

/** Paths in the folder. The extras go by extension: `err`, `code`, `hint`, `ar.hint`. */
export type Paths = { name: string; input: string; output: string; extras: Map<string, string> };
type LeftOut = "inputs" | "others" | "spares" | "settings";

const stem = (path: string): string => path.replace(/\.[^./]*$/, "");

/** `isKattis` says whether a file is among a Kattis package's data, where the answer is `.ans`. */
export function sortFiles(
  folder: string,
  paths: readonly string[],
  rules: Rules,
  isKattis: (path: string) => boolean,
): { cases: Paths[]; faults: Text[]; notes: Text[]; advice: Text[] } {
  const full = (path: string): string => join(folder, path);
  const rest = new Set(paths.filter((path) => !EXTRA.test(path)));
  const pairs = pairUp([...rest], rules);
  const outputs = new Map(pairs.map(({ input, output }) => [input.path, output.path]));
  const hasUsual = [...outputs].some(([input, output]) => isUsual(input, output));
  const faults: Text[] = [];
  const left: Record<LeftOut, string[]> = { inputs: [], others: [], spares: [], settings: [] };

  for (const { input, output, spares, isDoubtful } of pairs) {
    for (const { path } of [input, output, ...spares]) rest.delete(path);
    if (isDoubtful)
      faults.push({ kind: "input-or-output", path: full(output.path), input: full(input.path) });
    for (const { path, role } of spares) {
      const [one, other] = [full(output.path), full(path)];
      // A program may have left an `out` or a `LOG.OUT` there.
      const isRival = (role === "ans" || isUsual(input.path, path)) && !/\.[A-Z]+$/.test(path);
      if (holdsProgram(other)) continue;
      if (!isRival || isKattis(path) || haveSameBytes(one, other)) left.spares.push(path);
      else faults.push({ kind: "two-expected-files", input: full(input.path), one, other });
    }
  }

  /** A file that lacks a part is a broken case if it is named as the folder's cases are. */
  function leaveOut(path: string, isLikeTheRest: boolean, output?: string): void {
    const isBroken =
      ((hasUsual || pairs.length === 0) && USUAL_ENDING.test(path)) ||
      (!hasUsual && isLikeTheRest && isNumbered(path));
    if (!isBroken) (output ? left.inputs : left.others).push(path);
    else if (!output) faults.push({ kind: "case-has-no-input", path: full(path) });
    else faults.push({ kind: "case-has-no-output", input: full(path), output: full(output) });
  }

  const taken = new Set(paths);
  for (const { file, output: like, isLikeTheRest } of singlesOf([...rest], pairs, rules)) {
    const { path, layout } = file;
    const output = isKattis(path) ? like?.replace(/\.out$/, ".ans") : like;
    // `10` and `notes-in-brief.txt` become new cases only among others like them.
    const isChance = !isLikeTheRest && (layout.alone || (layout.rank > 3 && !isNumbered(path)));
    if (!output && holdsProgram(full(path))) rest.delete(path);
    else if (!output || !rules.allowNew || isChance) leaveOut(path, isLikeTheRest, output);
    else if (taken.has(output))
      faults.push({ kind: "expected-file-taken", input: full(path), output: full(output) });
    else {
      taken.add(output);
      outputs.set(path, output);
    }
  }

  const cases = named(outputs, rules);
  // An extra is named after its case, its input or its expected output.
  const owners = new Map(
    (["output", "input", "name"] as const).flatMap((part) =>
      cases.map((one) => [part === "name" ? one.name : stem(one[part]), one] as const),
    ),
  );
  for (const path of paths.filter((path) => EXTRA.test(path))) {
    const isTranslated = /\.[a-z]{2}\.hint$/.test(path) && !owners.has(stem(path));
    const name = isTranslated ? stem(stem(path)) : stem(path);
    const [key, extras] = [path.slice(name.length + 1).toLowerCase(), owners.get(name)?.extras];
    const isSetting = key === "args" || key === "env";
    if (isSetting && !extras) continue;
    if (!extras) leaveOut(path, false);
    else if (isSetting) left.settings.push(path);
    else if (extras.has(key)) left.spares.push(path);
    else extras.set(key, path);
  }

  const all = { ...left, extension: missedInputs([...rest]) };
  const notes = (Object.keys(all) as (keyof typeof all)[]).flatMap((what): Text[] =>
    all[what].length > 0 ? [{ kind: `left-out-${what}`, files: all[what] }] : [],
  );
  const flags = flagWords({ input: [...new Set(all.extension.map(extensionOf))] });
  const advice: Text[] = flags.length > 0 ? [{ kind: "offer-input" }, showCommand(flags)] : [];
  return { cases, faults, notes: [...examplesOf(pairs), ...notes, ...advice], advice };
}

/** Inputs that --input would find: with expected files such as `1.out`, or else of their own kind. */
function missedInputs(paths: readonly string[]): string[] {
  const isKnown = (path: string): boolean => !!roleOf(extensionOf(path));
  const [known, others] = [paths.filter(isKnown), paths.filter((path) => !isKnown(path))];
  return [...groupBy(others, extensionOf)]
    .flatMap(([extension, files]) =>
      extension ? pairUp([...files, ...known], { inputs: [extension] }) : [],
    )
    .filter(({ input, output }) => readingsOf(input.path).length === 0 || isKnown(output.path))
    .filter(({ input }) => !isKnown(input.path))
    .map(({ input }) => input.path);
}

/** `a.in` and `a.inp` would both be called `a`, so the longer one keeps its extension. */
function named(outputs: ReadonlyMap<string, string>, { inputs }: Rules): Paths[] {
  const cases = new Map<string, Paths>();
  for (const [input, output] of [...outputs].sort(([a], [b]) => a.length - b.length)) {
    const isGiven = inputs?.includes(extensionOf(input)) && !roleOf(extensionOf(input));
    const short = isGiven || isUsual(input, output) ? stem(input) : input.replace(PLAIN_ENDING, "");
    const name = cases.has(short) ? input : short;
    cases.set(name, { name, input, output, extras: new Map() });
  }
  return [...cases.values()];
}

/** One example of each layout, but for the usual one. */
function examplesOf(pairs: readonly Pair[]): Text[] {
  const unusual = pairs.filter(({ input, output }) => !isUsual(input.path, output.path));
  const firsts = new Map(unusual.reverse().map((pair) => [pair.input.layout, pair]));
  return [...firsts.values()].map(({ input, output }) => ({
    kind: "layout",
    input: input.path,
    output: output.path,
  }));
}
