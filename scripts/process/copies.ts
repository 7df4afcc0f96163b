// Private copies of files. In a copy, each file has its full path again, below the copy's own folder.

import { constants, copyFileSync, lstatSync, mkdirSync, symlinkSync, utimesSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { statOf } from "../base/paths.ts";
import { orNothing } from "../base/refusal.ts";
import { MIB } from "../base/run.ts";
import { write } from "../base/write.ts";
import { discard, scratchFolder, scratchRoot } from "./scratch.ts";

export type Item =
  | { readonly kind: "folder" }
  /** A copy keeps its time, which `make` goes by. */
  | { readonly kind: "file"; readonly time: Date }
  | { readonly kind: "text"; readonly text: string }
  /** `isOwn` leads to the copy of that file, and not to the file. */
  | { readonly kind: "link"; readonly to: string; readonly isOwn?: boolean };

/** By full path. The folders above an item need not be listed. */
export type Contents = Map<string, Item>;

const IS_WINDOWS = process.platform === "win32";
/** A folder's time is set back, so that a change shows even on a disk with a coarse clock. */
const LONG_AGO = new Date("2000-01-01");

export class Copy {
  readonly folder = scratchFolder("copy");
  readonly #stamps = new Map<string, string>();

  constructor(contents: Contents, surroundings: Contents = new Map()) {
    const folders = new Set([this.folder]);
    const makeFolder = (place: string): void => {
      if (folders.has(place)) return;
      makeFolder(dirname(place));
      mkdirSync(place);
      folders.add(place);
    };
    // Folders come first, so that nothing is ever written through a link.
    for (const [path, { kind }] of contents)
      makeFolder(kind === "folder" ? this.placeOf(path) : dirname(this.placeOf(path)));
    for (const [path, item] of [...contents, ...surroundings]) {
      const place = this.placeOf(path);
      try {
        if (!folders.has(place)) this.#add(path, item, place);
      } catch (error) {
        // What the user cannot read, or has just removed, is missing from the copy too.
        const { code = "" } = error as NodeJS.ErrnoException;
        if (contents.get(path) === item && !/^E(NOENT|ACCES|BUSY)$/.test(code)) throw error;
      }
    }
    for (const folder of folders) this.#stamp(folder, LONG_AGO);
  }

  placeOf(path: string): string {
    const original = asOriginal(path);
    return join(this.folder, IS_WINDOWS ? original.replace(":", "") : original).replace(
      /[\\/]$/,
      "",
    );
  }

  isUnchanged(): boolean {
    return [...this.#stamps].every(([place, stamp]) => stampAt(place) === stamp);
  }

  #add(path: string, item: Item, place: string): void {
    if (item.kind === "file") {
      copyFile(path, place);
      this.#stamp(place, item.time);
    } else if (item.kind === "text") {
      write(place, item.text);
      this.#stamp(place, new Date());
    } else if (item.kind === "link") {
      const stats = IS_WINDOWS ? statOf(item.to) : undefined;
      // Windows lets every user link to a folder, by a junction, and few to a file.
      if (!stats?.isFile())
        symlinkSync(item.isOwn ? this.placeOf(item.to) : item.to, place, "junction");
      else if (stats.size < MIB) this.#add(item.to, { kind: "file", time: stats.mtime }, place);
    }
  }

  #stamp(place: string, time: Date): void {
    utimesSync(place, time, time);
    this.#stamps.set(place, stampAt(place));
  }
}

export function copyFile(from: string, to: string): void {
  try {
    // Without the flag, Node empties the new file first, which makes ext4 write it to the disk at once.
    copyFileSync(from, to, constants.COPYFILE_EXCL);
  } catch (error) {
    // Node names the file that it read, also where the copy found no room.
    const isFull = /^E(NOSPC|DQUOT|FBIG)$/.test((error as NodeJS.ErrnoException).code ?? "");
    throw isFull ? Object.assign(error as Error, { path: scratchRoot() }) : error;
  }
}

function stampAt(place: string): string {
  const stats = orNothing(() => lstatSync(place));
  return stats ? [stats.ino, stats.mode, stats.size, stats.mtimeMs, stats.ctimeMs].join(" ") : "";
}

/** Lends each run a copy of its own. One that a run has left unchanged is lent again. */
export class Copies {
  readonly #idle: Copy[] = [];
  readonly #make: () => Copy;

  constructor(make: () => Copy) {
    this.#make = make;
  }

  async lend<T>(use: (copy: Copy) => Promise<T>): Promise<T> {
    const copy = this.#idle.pop() ?? this.#make();
    try {
      return await use(copy);
    } finally {
      if (copy.isUnchanged()) this.#idle.push(copy);
      else discard(copy.folder);
    }
  }

  discard(): void {
    for (const { folder } of this.#idle.splice(0)) discard(folder);
  }
}

/** The text, with each path into a copy turned back into the path that was copied. */
export function asOriginal(text: string): string {
  return text.includes("copy-") ? String(withOriginalPaths(Buffer.from(text))) : text;
}

export function withOriginalPaths(bytes: Buffer): Buffer {
  if (!bytes.includes("copy-") || !bytes.includes(basename(scratchRoot()))) return bytes;
  // As Latin-1, each byte is one character, so bytes that are no text stay as they are.
  const text = bytes.toString("latin1");
  return Buffer.from(text.replace(pathsOfCopies(), IS_WINDOWS ? "$1:" : ""), "latin1");
}

/** A message that quotes a path of Windows may double each backslash. */
const SLASH = String.raw`(?:/|\\{1,2})`;

/** Tools name a file by its full path, by its path from our own folder, or by a URL. */
function pathsOfCopies(): RegExp {
  const root = scratchRoot();
  const inUrl = pathToFileURL(root).pathname.slice(IS_WINDOWS ? 1 : 0);
  const spellings = [root, relative(".", root) || root, inUrl].map((path) =>
    Buffer.from(path)
      .toString("latin1")
      .replace(/\W/g, (sign) => ("\\/".includes(sign) ? SLASH : `\\${sign}`)),
  );
  const drive = IS_WINDOWS ? `${SLASH}(\\w)\\b` : "";
  return new RegExp(`(?:${spellings.join("|")})${SLASH}copy-\\d+${drive}`, "g");
}
