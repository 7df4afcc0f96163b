import { type Dirent, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readStats } from "./paths.ts";
import { Refusal } from "./refusal.ts";
import { decodeKeepingBytes } from "./text.ts";

export interface WalkOptions {
  /**
   * The folders to skip. `node_modules`, Python environments and hidden folders are always skipped.
   */
  readonly skip?: RegExp;
  /** How many folders to go down. */
  readonly depth?: number;
  /** Whether to return the files found so far, if a folder is too large or cannot be read. */
  readonly lenient?: boolean;
}

/** The names of folders that tools make or fetch, which hold none of the user's own code. */
export const TOOL_FOLDERS = /^(target|build|dist|out|obj|vendor|__pycache__|cmake-build-.*)$/;
const SLASH = Buffer.from("/");
const MAX_NAMES = 1_000_000;
const MAX_NAMES_IF_LENIENT = 20_000;

/** Returns the path from the root to each file under it. It follows links, but not in a circle. */
export function walk(
  root: string,
  { skip, depth = Infinity, lenient }: WalkOptions = {},
): string[] {
  const paths: string[] = [];
  const ancestors = new Set<string>();
  let namesLeft = lenient ? MAX_NAMES_IF_LENIENT : MAX_NAMES;

  // Paths are bytes, since a name need not be UTF-8.
  function visit(folder: Buffer, prefix: string): void {
    const { dev, ino } = statSync(folder, { bigint: true });
    const identity = `${dev} ${ino}`;
    if (ancestors.has(identity)) return;
    const entries: Dirent<Buffer>[] = readdirSync(folder, {
      withFileTypes: true,
      encoding: "buffer",
    });
    if (prefix && entries.some(({ name }) => String(name) === "pyvenv.cfg")) return;
    namesLeft -= entries.length;
    if (namesLeft < 0) throw new Refusal({ kind: "too-many-files", path: root });

    const subfolders: [path: Buffer, name: string][] = [];
    for (const entry of entries) {
      const name = decodeKeepingBytes(entry.name);
      if (name.startsWith(".") || name === "node_modules") continue;
      const path = findSubfolder(folder, entry);
      if (!path) paths.push(prefix + name);
      else if (ancestors.size < depth && !skip?.test(name)) subfolders.push([path, name]);
    }
    ancestors.add(identity);
    for (const [path, name] of subfolders) tryVisit(path, `${prefix}${name}/`);
    ancestors.delete(identity);
  }

  function tryVisit(folder: Buffer, prefix: string): void {
    try {
      if (namesLeft >= 0) visit(folder, prefix);
    } catch (error) {
      if (!lenient) throw error;
    }
  }

  tryVisit(Buffer.from(root), "");
  return paths;
}

/** Returns the entry's path if it is a folder or a link to a folder, and otherwise undefined. */
function findSubfolder(parent: Buffer, entry: Dirent<Buffer>): Buffer | undefined {
  if (entry.isFile()) return undefined;
  const path = Buffer.concat([parent, SLASH, entry.name]);
  return entry.isDirectory() || readStats(path)?.isDirectory() ? path : undefined;
}

/** Returns the files under a folder. If the path is no folder, it returns just that path. */
export function listFilesAt(path: string): string[] {
  if (!readStats(path)?.isDirectory()) return [path];
  return walk(path, { lenient: true }).map((file) => join(path, file));
}

/** Finds the folders that hold a file of this name, from here to two folders down. */
export function findFoldersNear(name: string): string[] {
  const files = walk(".", { depth: 2, skip: TOOL_FOLDERS, lenient: true });
  return files
    .filter((path) => basename(path) === name)
    .map(dirname)
    .sort();
}
