// A fresh copy of one submission's files.

import { existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isFile, isFolder } from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import { asRefusal, listReasons, Refusal } from "../base/refusal.ts";
import { MIB } from "../base/run.ts";
import { removeAll } from "../base/write.ts";
import type { Text } from "../messages/message.ts";
import { findLanguage } from "../solution/languages.ts";
import { MANIFEST } from "../solution/manifest.ts";
import { isTest } from "../solution/sources.ts";
import { type Entry, MOST, openZip, PACKAGE, ZIP } from "./entries.ts";
import { removeCopyNumber } from "./forms/canvas.ts";
import { isRunnable, listImports, readSources, showsProject, stem } from "./programs.ts";
import type { Submission } from "./submissions.ts";

const MOST_PROBLEMS = 5;

export interface Unpacked {
  /** Whether nothing at all was handed in. */
  readonly isEmpty: boolean;
  /** Why some files are not in the copy. */
  readonly problems: readonly Text[];
  readonly notes: readonly Text[];
}

export async function unpack({ form, entries }: Submission, folder: string): Promise<Unpacked> {
  const listed: Entry[] = [];

  /** A folder of a zip's own name takes its place. Beside source files, a zip is a backup or data. */
  async function open(entries: readonly Entry[], depth: number): Promise<Entry[]> {
    if (depth > MOST.zips) throw new Refusal({ kind: "zips-too-deep", count: MOST.zips });
    const own = entries.filter(({ path }) => !PACKAGE.test(path));
    const excess = findExcess([...listed, ...own]);
    if (excess) throw new Refusal(excess);
    listed.push(...own);
    if (own.some(({ path }) => findLanguage(path) && !isTest(path))) return [...entries];
    const zips = own.filter((one) => ZIP.test(one.path) && !one.isFolder && !one.problem);
    let all = entries.filter((entry) => !zips.includes(entry));
    for (const zip of zips) {
      const opened = await openZip(zip, zip.path).catch(asRefusal);
      const inner =
        opened instanceof Refusal
          ? [{ ...zip, problem: opened.reasons }]
          : await open(opened.entries, depth + 1);
      all = all.concat(inner.map((entry) => ({ ...entry, path: `${zip.path}/${entry.path}` })));
    }
    return all;
  }

  const all = await open(entries, 0);
  // Without this file, what a student keeps in an environment's folder is found like any other work.
  const own = all.filter(({ path }) => !PACKAGE.test(path) && !/(^|\/)pyvenv\.cfg$/.test(path));
  const packages = all.filter(({ path }) => PACKAGE.test(path));
  const problems = new Map<string, Text>();
  for (const entry of own)
    for (const problem of await save(entry, folder)) problems.set(JSON.stringify(problem), problem);
  // Packages never cost a grade. If the program needs one that is not there, it says so.
  if (!findExcess(packages)) for (const entry of packages) await save(entry, folder);

  const renamed = form?.numbersCopies ? restoreNames(folder) : [];
  const isGarbled = listed.some((entry) => entry.isGarbled);
  const hasFiles = all.some(({ path, isFolder }) => !isFolder && !/^\.(git)?keep$/.test(path));
  return {
    isEmpty: problems.size === 0 && !hasFiles,
    problems: [...problems.values()].slice(0, MOST_PROBLEMS),
    notes: isGarbled ? [{ kind: "names-not-utf-8" }, ...renamed] : renamed,
  };
}

function findExcess(entries: readonly Entry[]): Text | undefined {
  if (entries.length > MOST.entries) return { kind: "too-many-entries", count: MOST.entries };
  const bytes = entries.reduce((sum, { size }) => sum + size, 0);
  return bytes > MOST.mib * MIB ? { kind: "too-large-unpacked", mib: MOST.mib } : undefined;
}

/** Writes the whole entry, or else leaves nothing and gives the reason. */
async function save(entry: Entry, folder: string): Promise<readonly Text[]> {
  const { path, problem, isFolder, mode = 0 } = entry;
  if (problem) return problem;
  const file = join(folder, path);
  if (!isFolder && existsSync(file)) return [{ kind: "name-is-used-twice", name: path }];
  try {
    mkdirSync(isFolder ? file : dirname(file), { recursive: true });
    if (!isFolder)
      await writeFile(file, entry.read(), { flag: "wx", mode: mode & 0o100 ? 0o755 : 0o644 });
    return [];
  } catch (error) {
    if (isFile(file)) removeAll(file);
    return listReasons(error);
  }
}

/** `player-1.py` is `player.py` again, unless that name is taken, or the code uses the longer one. */
function restoreNames(folder: string): Text[] {
  const files = readSources(folder);
  const names = readdirSync(folder).filter((name) => isFile(join(folder, name)));
  return names.flatMap((from) => {
    const to = removeCopyNumber(from);
    const isTaken = names.some((name) => name !== from && removeCopyNumber(name) === to);
    const isUsed = files.some(({ text }) =>
      findLanguage(from) ? listImports(text).includes(stem(from)) : text.includes(from),
    );
    // As `random.py`, the file `random-1.py` would hide the module that it imports.
    const hides =
      /\.py$/i.test(to) && listImports(readSource(join(folder, from))).includes(stem(to));
    if (to === from || isTaken || isUsed || hides) return [];
    renameSync(join(folder, from), join(folder, to));
    return { kind: "read-under-own-name", from, to };
  });
}

/** Goes into a folder that only wraps the project, as a zip often has one. */
export function findProject(folder: string): string {
  const names = readdirSync(folder).filter((name) => !name.startsWith(".") && !PACKAGE.test(name));
  const holdsCode = (name: string): boolean =>
    isFolder(join(folder, name))
      ? readSources(join(folder, name)).some(isRunnable) || isFile(join(folder, name, MANIFEST))
      : isRunnable({ name, text: readSource(join(folder, name)) });
  const [only = "", other] = names.some(showsProject) ? [] : names.filter(holdsCode);
  return only && !other && isFolder(join(folder, only)) ? findProject(join(folder, only)) : folder;
}
