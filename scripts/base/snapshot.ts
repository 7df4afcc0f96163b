// Notices that files have changed. An event of the file system only says when to look.

import { dirname } from "node:path";
import { watch as watchFolders } from "chokidar";
import { readStamp } from "./paths.ts";

/** Gives the full paths of some files, as they are now. */
export type ListFiles = () => readonly string[];

/** Some disks send no events, such as those of a network or a virtual machine. */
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

  /** The files that have been written, made or removed since. */
  findChanged(): string[] {
    const files = new Set([...this.#stamps.keys(), ...this.#list()]);
    return [...files].filter((file) => readStamp(file) !== (this.#stamps.get(file) ?? ""));
  }

  /** Aborts at the first change. It stops watching once anything has aborted the controller. */
  abortOnChange(changed: AbortController): void {
    if (changed.signal.aborted || this.#stamps.size === 0) return;
    const look = (): void => {
      if (!changed.signal.aborted && this.findChanged().length > 0) changed.abort();
    };
    const timer = setInterval(look, POLL_MS + this.#stamps.size / 10);
    const folders = new Set([...this.#stamps.keys()].map((file) => dirname(file)));
    // A folder's own events tell of its files, so those need no watchers of their own.
    const ignored = (_: string, stats?: { isFile(): boolean }): boolean => stats?.isFile() === true;
    const watcher = watchFolders([...folders], { depth: 0, ignored })
      .on("raw", look)
      .on("ready", look)
      .on("error", look);
    changed.signal.addEventListener("abort", () => {
      clearInterval(timer);
      void watcher.close();
    });
  }
}
