// Makes a fresh copy of one submission's files.

import { existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isFile, isFolder, ZIP } from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import { asRefusal, listReasons, Refusal } from "../base/refusal.ts";
import { MIB } from "../base/run.ts";
import { removeAll } from "../base/write.ts";
import type { Text } from "../messages/message.ts";
import { findLanguage } from "../solution/languages.ts";
import { MANIFEST } from "../solution/manifest.ts";
import { isTest } from "../solution/sources.ts";
import { type Entry, openZip, PACKAGE, SUBMISSION_LIMITS } from "./entries.ts";
import { removeCopyNumber } from "./forms/canvas.ts";
import { getStem, isRunnable, listImports, readSources, showsProject } from "./programs.ts";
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

  /**
   * Replaces each zip with a folder of the same name. A zip beside source files is a backup or
   * data, and stays closed.
   */
  async function expandZips(entries: readonly Entry[], depth: number): Promise<Entry[]> {
    if (depth > SUBMISSION_LIMITS.zips)
      throw new Refusal({ kind: "zips-too-deep", count: SUBMISSION_LIMITS.zips });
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
          : await expandZips(opened.entries, depth + 1);
      all = all.concat(inner.map((entry) => ({ ...entry, path: `${zip.path}/${entry.path}` })));
    }
    return all;
  }

  const all = await expandZips(entries, 0);
  // `pyvenv.cfg` is dropped, so that a student's files in an environment's folder are still found.
  const own = all.filter(({ path }) => !PACKAGE.test(path) && !/(^|\/)pyvenv\.cfg$/.test(path));
  const packages = all.filter(({ path }) => PACKAGE.test(path));
  const problems = new Map<string, Text>();
  for (const entry of own)
    for (const problem of await saveEntry(entry, folder))
      problems.set(JSON.stringify(problem), problem);
  // A package that cannot be copied is ignored. If the program needs it, the program's error says
  // so.
  if (!findExcess(packages)) for (const entry of packages) await saveEntry(entry, folder);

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
  if (entries.length > SUBMISSION_LIMITS.entries)
    return { kind: "too-many-entries", count: SUBMISSION_LIMITS.entries };
  const bytes = entries.reduce((sum, { size }) => sum + size, 0);
  return bytes > SUBMISSION_LIMITS.mib * MIB
    ? { kind: "too-large-unpacked", mib: SUBMISSION_LIMITS.mib }
    : undefined;
}

/** Writes the whole entry. If that fails, it leaves no file behind and returns the reasons. */
async function saveEntry(entry: Entry, folder: string): Promise<readonly Text[]> {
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

/**
 * Renames `player-1.py` to `player.py`, unless that name is taken or the code uses the longer name.
 */
function restoreNames(folder: string): Text[] {
  const files = readSources(folder);
  const names = readdirSync(folder).filter((name) => isFile(join(folder, name)));
  return names.flatMap((from) => {
    const to = removeCopyNumber(from);
    const isTaken = names.some((name) => name !== from && removeCopyNumber(name) === to);
    const isUsed = files.some(({ text }) =>
      findLanguage(from) ? listImports(text).includes(getStem(from)) : text.includes(from),
    );
    // As `random.py`, the file `random-1.py` would hide the module that it imports.
    const hides =
      /\.py$/i.test(to) && listImports(readSource(join(folder, from))).includes(getStem(to));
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
