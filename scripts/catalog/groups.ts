// Sorts a folder's files into cases, and says what is wrong with those that make none.

import { realpathSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { statOf } from "../base/paths.ts";
import { holdsProgram } from "./golden-file.ts";
import { type KattisPart, kattisParts } from "./kattis.ts";
import { LAYOUTS, type Layout, type Role } from "./layouts.ts";

/** The files of one case, as paths in the folder. */
export type Group = Partial<Record<Role, string>>;

export interface Sorted {
  readonly layout: Layout;
  readonly groups: readonly (Group & { readonly in: string })[];
  /** Whether any input has its expected output beside it. */
  readonly hasPair: boolean;
  readonly faults: readonly string[];
  /** Inputs that have no expected output, and may not have been meant as cases. */
  readonly strays: readonly string[];
}

export function sortFiles(folder: string, paths: readonly string[], allowNew: boolean): Sorted {
  const tried: Sorted[] = [];
  for (const layout of LAYOUTS) {
    const sorted = sortBy(layout, folder, paths, allowNew);
    if (sorted.hasPair) return sorted;
    tried.push(sorted);
  }
  return (
    tried.find(({ groups, faults }) => groups.length + faults.length > 0) ??
    (tried.at(-1) as Sorted)
  );
}

function sortBy(
  layout: Layout,
  folder: string,
  paths: readonly string[],
  allowNew: boolean,
): Sorted {
  const partOf = kattisParts();
  const byKey = new Map<string, Group>();
  const groups: Sorted["groups"][number][] = [];
  const [faults, strays]: [string[], string[]] = [[], []];
  const full = (path: string): string => join(folder, path);

  for (const path of paths) {
    const { key, role } = layout.classify(path) ?? {};
    if (key === undefined || !role || partOf(full(path)) === "no cases") continue;
    const group = byKey.get(key) ?? {};
    const rival = group[role];
    if (rival && layout.isSurelyACase(rival) && layout.isSurelyACase(path))
      faults.push(`${full(rival)} and ${full(path)} are the same part of one case: keep one`);
    if (!rival || layout.isSurelyACase(path)) group[role] = path;
    byKey.set(key, group);
  }

  function faultOf(group: Group, part: KattisPart): string | undefined {
    const files = Object.values(group).map(full);
    if (!group.in) return `${files[0]} has no input beside it`;
    const unusable = files.map(whyUnusable).find(Boolean);
    if (unusable) return unusable;
    if (group.out && group.ans && !layout.describe && part !== "cases")
      return `${full(group.in)} has both a .out and a .ans: keep one`;
    if (group.out || group.ans || allowNew) return undefined;
    const output = full(layout.outputFor(group.in));
    return `${full(group.in)} has no expected output: write ${output}, or let --update create it`;
  }

  for (const [key, group] of byKey) {
    if (!group.in && group.hint && byKey.get(key.replace(/\.[a-z]{2}$/, ""))?.in) continue;
    if (group.out && (!group.in || group.ans) && holdsProgram(full(group.out))) delete group.out;
    const files = Object.values(group);
    if (files.length === 0) continue;
    const part = partOf(full(files[0] as string));
    const fault = faultOf(group, part);
    const isMeant =
      isPair(group) || (part !== "beside the data" && files.some(layout.isSurelyACase));
    if (!fault) groups.push(group as Sorted["groups"][number]);
    else if (isMeant) faults.push(fault);
    else if (group.in) strays.push(group.in);
  }
  return { layout, groups, hasPair: [...byKey.values()].some(isPair), faults, strays };
}

function isPair(group: Group): boolean {
  return Boolean(group.in && (group.out || group.ans));
}

/** Opening a named pipe would wait for ever. */
function whyUnusable(file: string): string | undefined {
  if (/\p{Surrogate}/u.test(file)) return `the name of ${file} is not valid UTF-8: rename it`;
  const stats = statOf(file);
  if (!stats) return `${file} cannot be read: it may be a link that leads nowhere`;
  if (stats.isFile() || realpathSync(file) === devNull) return undefined;
  return `${file} is not a regular file, but a named pipe, a socket or a device`;
}
