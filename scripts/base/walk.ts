import { type Dirent, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readStats } from "./paths.ts";
import { Refusal } from "./refusal.ts";
import { decodeKeepingBytes } from "./text.ts";

export interface Route {
  /** Folders to stay out of, beside `node_modules`, Python environments and hidden ones. */
  readonly skip?: RegExp;
  /** How many folders to go down. */
  readonly depth?: number;
  /** Whether to give what can be had, where the folder is too large or cannot be read. */
  readonly lenient?: boolean;
}

/** The folders that tools make and fetch. */
export const NOT_OWN = /^(target|build|dist|out|obj|vendor|__pycache__|cmake-build-.*)$/;
const SLASH = Buffer.from("/");
const MOST_NAMES = 1_000_000;
const MOST_IF_LENIENT = 20_000;

/** The paths of all but folders under the root. It follows links, but not in a circle. */
export function walk(root: string, { skip, depth = Infinity, lenient }: Route = {}): string[] {
  const paths: string[] = [];
  const above = new Set<string>();
  let left = lenient ? MOST_IF_LENIENT : MOST_NAMES;

  // Paths are bytes, since a name need not be UTF-8.
  function visit(folder: Buffer, prefix: string): void {
    const { dev, ino } = statSync(folder, { bigint: true });
    const identity = `${dev} ${ino}`;
    if (above.has(identity)) return;
    const entries: Dirent<Buffer>[] = readdirSync(folder, {
      withFileTypes: true,
      encoding: "buffer",
    });
    if (prefix && entries.some(({ name }) => String(name) === "pyvenv.cfg")) return;
    left -= entries.length;
    if (left < 0) throw new Refusal({ kind: "too-many-files", path: root });

    const below: [path: Buffer, name: string][] = [];
    for (const entry of entries) {
      const name = decodeKeepingBytes(entry.name);
      if (name.startsWith(".") || name === "node_modules") continue;
      const path = entry.isFile() ? undefined : Buffer.concat([folder, SLASH, entry.name]);
      if (!path || !(entry.isDirectory() || readStats(path)?.isDirectory()))
        paths.push(prefix + name);
      else if (above.size < depth && !skip?.test(name)) below.push([path, name]);
    }
    above.add(identity);
    for (const [path, name] of below) enter(path, `${prefix}${name}/`);
    above.delete(identity);
  }

  function enter(folder: Buffer, prefix: string): void {
    try {
      if (left >= 0) visit(folder, prefix);
    } catch (error) {
      if (!lenient) throw error;
    }
  }

  enter(Buffer.from(root), "");
  return paths;
}

/** The file itself, or the files under the folder. */
export function filesAt(path: string): string[] {
  if (!readStats(path)?.isDirectory()) return [path];
  return walk(path, { lenient: true }).map((file) => join(path, file));
}

/** The folders that hold a file of this name, from here to two folders down. */
export function foldersNear(name: string): string[] {
  const files = walk(".", { depth: 2, skip: NOT_OWN, lenient: true });
  return files
    .filter((path) => basename(path) === name)
    .map(dirname)
    .sort();
}
