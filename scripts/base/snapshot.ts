// This file notices that files have changed. It compares their stamps, and uses the file system's
// events only to know when to compare.

import { dirname } from "node:path";
import { watch as watchFolders } from "chokidar";
import { readStamp } from "./paths.ts";

/** A function that returns the full paths of the files to watch, as they are now. */
export type ListFiles = () => readonly string[];

/** Files are also checked this often, because network and virtual disks may send no events. */
const POLL_MS = 400;

/** The state of some files at one moment. */
export class Snapshot {
  readonly #list: ListFiles;
  readonly #stamps: ReadonlyMap<string, string>;

  constructor(list: ListFiles) {
    this.#list = list;
    this.#stamps = new Map(list().map((file) => [file, readStamp(file)]));
  }

  has(file: string): boolean {
    return this.#stamps.has(file);
  }

  /** Returns the files that have been written, made or removed since the snapshot. */
  findChanged(): string[] {
    const files = new Set([...this.#stamps.keys(), ...this.#list()]);
    return [...files].filter((file) => readStamp(file) !== (this.#stamps.get(file) ?? ""));
  }

  /** Aborts the controller at the first change. Watching stops when the controller is aborted. */
  abortOnChange(changed: AbortController): void {
    if (changed.signal.aborted || this.#stamps.size === 0) return;
    const checkForChange = (): void => {
      if (!changed.signal.aborted && this.findChanged().length > 0) changed.abort();
    };
    const timer = setInterval(checkForChange, POLL_MS + this.#stamps.size / 10);
    const folders = new Set([...this.#stamps.keys()].map((file) => dirname(file)));
    // A folder's events cover its files, so the files need no watchers of their own.
    const ignored = (_: string, stats?: { isFile(): boolean }): boolean => stats?.isFile() === true;
    const watcher = watchFolders([...folders], { depth: 0, ignored })
      .on("raw", checkForChange)
      .on("ready", checkForChange)
      .on("error", checkForChange);
    changed.signal.addEventListener("abort", () => {
      clearInterval(timer);
      void watcher.close();
    });
  }
}
