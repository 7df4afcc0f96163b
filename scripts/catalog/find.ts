import { readdirSync, realpathSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { quote } from "../../exercises/shared/visible.ts";
import { Refusal } from "../base/refusal.ts";
import { readGolden } from "./golden-file.ts";

export interface Case {
  /** Its path in the folder, without the extension. */
  readonly name: string;
  readonly isStrict: boolean;
  readonly inputFile: string;
  readonly outputFile: string;
  readonly errorFile?: string;
  readonly exitCode: number;
  readonly hint?: string;
}

export const FIXTURE_EXTENSIONS = [".in", ".out", ".ans", ".err", ".code", ".hint"];
const MOST_FAULTS = 10;

/** Every case under the folder, with 2 before 10. Any broken one refuses them all. */
export function findCases(folder: string, { allowNew = false } = {}): Case[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Refusal(`expected a folder of fixtures, but there is none at ${folder}`);
  }
  const found = new Map<string, string[]>();
  for (const path of walk(folder)) {
    const extension = extname(path);
    if (!FIXTURE_EXTENSIONS.includes(extension)) continue;
    const name = path.slice(0, -extension.length);
    found.set(name, [...(found.get(name) ?? []), extension]);
  }

  const faults = [...found].flatMap(
    ([name, has]) => faultOf(join(folder, name), has, allowNew) ?? [],
  );
  if (faults.length > 0) {
    const more = faults.length > MOST_FAULTS ? [`and ${faults.length - MOST_FAULTS} more`] : [];
    throw new Refusal(...faults.slice(0, MOST_FAULTS), ...more);
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  return [...found]
    .sort(([one], [other]) => compare(one, other))
    .map(([name, has]) => readCase(name, join(folder, name), has));
}

/** Follows links, but not in a circle. */
function* walk(folder: string, prefix = "", above: readonly string[] = []): Generator<string> {
  const real = realpathSync(folder);
  if (above.includes(real)) return;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    const path = join(folder, entry.name);
    const target = entry.isSymbolicLink() ? statSync(path, { throwIfNoEntry: false }) : entry;
    if (target?.isDirectory()) yield* walk(path, `${prefix}${entry.name}/`, [...above, real]);
    else yield prefix + entry.name;
  }
}

function faultOf(stem: string, has: readonly string[], allowNew: boolean): string | undefined {
  const outputs = has.filter((extension) => extension === ".out" || extension === ".ans");
  if (!has.includes(".in")) return `${stem}${has[0]} has no input: expected ${stem}.in`;
  if (outputs.length > 1) return `${stem}.in has both a .out and a .ans: keep one`;
  if (outputs.length === 0 && !allowNew) {
    return `${stem}.in has no expected output: write ${stem}.out, or let --update create it`;
  }
  return undefined;
}

function readCase(name: string, stem: string, has: readonly string[]): Case {
  const text = (extension: string): string | undefined =>
    has.includes(extension) ? String(readGolden(stem + extension)).trim() : undefined;
  const code = text(".code") ?? "0";
  if (!/^\d+$/.test(code) || Number(code) > 255) {
    throw new Refusal(`${stem}.code: expected an exit status from 0 to 255, got ${quote(code)}`);
  }
  return {
    name,
    isStrict: name.startsWith("strict/"),
    inputFile: `${stem}.in`,
    outputFile: stem + (has.includes(".ans") ? ".ans" : ".out"),
    errorFile: has.includes(".err") ? `${stem}.err` : undefined,
    exitCode: Number(code),
    hint: text(".hint")?.replace(/\s*\n\s*/g, " "),
  };
}
