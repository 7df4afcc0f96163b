// Private copies of files. In a copy, each file has its full path again, below the copy's own folder.

import { constants, copyFileSync, mkdirSync, rmdirSync, symlinkSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { readStats } from "../base/paths.ts";
import { MIB } from "../base/run.ts";
import { removeAll, write } from "../base/write.ts";
import { scratchPath, scratchRoot } from "./scratch.ts";
import { Stamps } from "./stamps.ts";

export type Item =
  | { readonly kind: "folder" }
  /** A copied file keeps its modification time, because `make` depends on that. */
  | { readonly kind: "file"; readonly time: Date }
  | { readonly kind: "text"; readonly text: string }
  /** With `isOwn`, the link leads to the copy of that file, and not to the file. */
  | { readonly kind: "link"; readonly to: string; readonly isOwn?: boolean };

/** The items of a copy, by their original full paths. Parent folders need not be listed. */
export type Contents = Map<string, Item>;

const IS_WINDOWS = process.platform === "win32";
const NO_CHANGES: Contents = new Map();

export class Copy {
  readonly folder = scratchPath("copy");
  readonly #contents: Contents;
  readonly #surroundings: Contents;
  readonly #folders = new Set<string>();
  #stamps = new Stamps();
  #changes = NO_CHANGES;
  /** The folders that were made only for the current changes, outermost first. */
  #addedFolders: string[] = [];

  /** `surroundings` are optional links. If one of them cannot be made, the copy goes without it. */
  constructor(contents: Contents, surroundings: Contents = new Map()) {
    this.#contents = contents;
    this.#surroundings = surroundings;
    this.#fill();
  }

  locate(path: string): string {
    const original = asOriginal(path);
    const place = join(this.folder, IS_WINDOWS ? original.replace(":", "") : original);
    return place.replace(/[\\/]$/, "");
  }

  isUnchanged(): boolean {
    return this.#stamps.isUnchanged();
  }

  /** Makes the copy anew, in the same place. */
  restore(): void {
    removeAll(this.folder);
    this.#folders.clear();
    this.#stamps = new Stamps();
    this.#changes = NO_CHANGES;
    this.#addedFolders = [];
    this.#fill();
  }

  /** Swaps these files in, and takes back the changes of the last call. The copy must be unchanged. */
  change(changes: Contents = NO_CHANGES): void {
    if (changes === this.#changes) return;
    const paths = [...new Set([...this.#changes.keys(), ...changes.keys()])];
    for (const place of paths.map((path) => this.locate(path))) {
      if (!this.#folders.has(place)) removeAll(place);
      this.#stamps.delete(place);
    }
    for (const folder of this.#addedFolders.reverse()) {
      rmdirSync(folder);
      this.#folders.delete(folder);
      this.#stamps.delete(folder);
    }
    const wanted: Contents = new Map();
    for (const path of paths) {
      const item = changes.get(path) ?? this.#contents.get(path);
      if (item) wanted.set(path, item);
    }
    this.#addedFolders = this.#makeFolders(wanted);
    this.#addItems(wanted);
    this.#changes = changes;
  }

  #fill(): void {
    mkdirSync(this.folder);
    this.#folders.add(this.folder);
    this.#makeFolders(this.#contents);
    this.#makeFolders(new Map([...this.#surroundings].filter(([, { kind }]) => kind === "folder")));
    this.#addItems(new Map([...this.#surroundings, ...this.#contents]));
  }

  /**
   * Makes the folders, and returns the new ones. They come first, so no file is written through a
   * link.
   */
  #makeFolders(contents: Contents): string[] {
    const made: string[] = [];
    const makeFolder = (place: string): void => {
      if (this.#folders.has(place)) return;
      makeFolder(dirname(place));
      mkdirSync(place);
      this.#folders.add(place);
      made.push(place);
    };
    for (const [path, { kind }] of contents)
      makeFolder(kind === "folder" ? this.locate(path) : dirname(this.locate(path)));
    return made;
  }

  #addItems(contents: Contents): void {
    for (const [path, item] of contents) {
      const place = this.locate(path);
      try {
        if (!this.#folders.has(place)) this.#addItem(path, item, place);
      } catch (error) {
        // A file that the user cannot read, or has just removed, is left out of the copy.
        const { code = "" } = error as NodeJS.ErrnoException;
        const isOptional = this.#surroundings.get(path) === item;
        if (!isOptional && !/^E(NOENT|ACCES|BUSY)$/.test(code)) throw error;
      }
    }
    for (const folder of this.#folders) this.#stamps.add(folder);
  }

  #addItem(path: string, item: Item, place: string): void {
    if (item.kind === "file") {
      copyFile(path, place);
      this.#stamps.add(place, item.time);
    } else if (item.kind === "text") {
      write(place, item.text);
      this.#stamps.add(place, new Date());
    } else if (item.kind === "link") {
      const stats = IS_WINDOWS ? readStats(item.to) : undefined;
      // Windows lets every user link to a folder, but not to a file. So a small file is copied
      // there.
      if (!stats?.isFile())
        symlinkSync(item.isOwn ? this.locate(item.to) : item.to, place, "junction");
      else if (stats.size < MIB) this.#addItem(item.to, { kind: "file", time: stats.mtime }, place);
    }
  }
}

export function copyFile(from: string, to: string): void {
  try {
    // Without the flag, Node empties the new file first, which makes ext4 write it to the disk at once.
    copyFileSync(from, to, constants.COPYFILE_EXCL);
  } catch (error) {
    // Node's error names the source file, even when the full disk is that of the copy.
    const isFull = /^E(NOSPC|DQUOT|FBIG)$/.test((error as NodeJS.ErrnoException).code ?? "");
    throw isFull ? Object.assign(error as Error, { path: scratchRoot() }) : error;
  }
}

/** Returns the text with each path inside a copy replaced by the original path. */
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

/**
 * Matches the start of a path inside a copy: in full, relative to the current folder, or as a URL.
 */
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
