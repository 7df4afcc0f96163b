// A fresh copy of one submission's files.

import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isFile, isFolder } from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import { asRefusal, Refusal, reasonsOf } from "../base/refusal.ts";
import { MIB } from "../base/run.ts";
import type { Text } from "../messages/message.ts";
import type { SourceFile } from "../solution/code.ts";
import { languageOf } from "../solution/languages.ts";
import { MANIFEST } from "../solution/manifest.ts";
import type { Submission } from "./download.ts";
import { type Entry, MOST, openZip, PACKAGE } from "./entries.ts";
import { withoutCopyNumber } from "./forms.ts";
import { filesWithText, importsOf, isATest, showsProject, stemOf, ZIP } from "./programs.ts";

const MOST_PROBLEMS = 5;

export interface Unpacked {
  /** Whether nothing at all was handed in. */
  readonly isEmpty: boolean;
  /** Why some of it is not in the copy. */
  readonly problems: readonly Text[];
  readonly notes: readonly Text[];
}

export async function unpack({ student, entries }: Submission, folder: string): Promise<Unpacked> {
  const listed: Entry[] = [];

  /** A folder of a zip's own name takes its place. Beside source files, a zip is a backup or data. */
  async function open(entries: readonly Entry[], depth: number): Promise<Entry[]> {
    if (depth > MOST.zips) throw new Refusal({ kind: "zips-too-deep", count: MOST.zips });
    const own = entries.filter(({ path }) => !PACKAGE.test(path));
    const excess = excessOf([...listed, ...own]);
    if (excess) throw new Refusal(excess);
    listed.push(...own);
    if (own.some(({ path: name }) => languageOf(name) && !isATest({ name, text: "" })))
      return [...entries];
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
  if (!excessOf(packages)) for (const entry of packages) await save(entry, folder);

  const renamed = student.form === "Canvas" ? restoreNames(folder) : [];
  const isGarbled = listed.some((entry) => entry.isGarbled);
  const hasFiles = all.some(({ path, isFolder }) => !isFolder && !/^\.(git)?keep$/.test(path));
  return {
    isEmpty: problems.size === 0 && !hasFiles,
    problems: [...problems.values()].slice(0, MOST_PROBLEMS),
    notes: isGarbled ? [{ kind: "names-not-utf-8" }, ...renamed] : renamed,
  };
}

function excessOf(entries: readonly Entry[]): Text | undefined {
  if (entries.length > MOST.entries) return { kind: "too-many-entries", count: MOST.entries };
  const bytes = entries.reduce((sum, { size }) => sum + size, 0);
  return bytes > MOST.mib * MIB ? { kind: "too-large-unpacked", mib: MOST.mib } : undefined;
}

/** Gives the reason, if it cannot. Half a file is never left. */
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
    if (isFile(file)) rmSync(file);
    return reasonsOf(error);
  }
}

/** `player-1.py` is `player.py` again, unless that name is taken, or the code uses the longer one. */
function restoreNames(folder: string): Text[] {
  const files = filesWithText(folder);
  const names = readdirSync(folder).filter((name) => isFile(join(folder, name)));
  return names.flatMap((from) => {
    const to = withoutCopyNumber(from);
    const isTaken = names.some((name) => name !== from && withoutCopyNumber(name) === to);
    const isUsed = files.some(({ text }) =>
      languageOf(from) ? importsOf(text).includes(stemOf(from)) : text.includes(from),
    );
    // As `random.py`, the file `random-1.py` would hide the module that it imports.
    const hides =
      /\.py$/i.test(to) && importsOf(readSource(join(folder, from))).includes(stemOf(to));
    if (to === from || isTaken || isUsed || hides) return [];
    renameSync(join(folder, from), join(folder, to));
    return { kind: "read-under-own-name", from, to };
  });
}

/** Goes into a folder that only wraps the project, as a zip often has one. */
export function projectIn(folder: string): string {
  const names = readdirSync(folder).filter((name) => !name.startsWith(".") && !PACKAGE.test(name));
  const holdsCode = (name: string): boolean =>
    isFolder(join(folder, name))
      ? filesWithText(join(folder, name)).some(isRunnable) || isFile(join(folder, name, MANIFEST))
      : isRunnable({ name, text: readSource(join(folder, name)) });
  const [only = "", other] = names.some(showsProject) ? [] : names.filter(holdsCode);
  return only && !other && isFolder(join(folder, only)) ? projectIn(join(folder, only)) : folder;
}

function isRunnable({ name, text }: SourceFile): boolean {
  return Boolean(languageOf(name)) || text.startsWith("#!");
}
