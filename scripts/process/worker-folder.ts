// A worker's own folders: the home and temporary folders, and the files of a run's streams.

import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  unlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { isFolder, isInside, listNames } from "../base/paths.ts";
import { tryOrUndefined } from "../base/refusal.ts";
import { removeAll, write } from "../base/write.ts";
import { InputFolder } from "./input.ts";
import type { Mounts, Writable } from "./mounts.ts";
import { scratchFolder } from "./scratch.ts";
import { Stamps } from "./stamps.ts";

export class WorkerFolder {
  readonly path = scratchFolder("worker");
  readonly home = join(this.path, "home");
  readonly temporary = join(this.path, "tmp");
  /** HackerRank's templates write their answer to the file that `$OUTPUT_PATH` names. */
  readonly outputFile = join(this.path, "output", "output");
  readonly pipePaths = [join(this.path, "stdout"), join(this.path, "stderr")] as const;
  readonly inputs = join(this.path, "input");
  /**
   * The folders that a run may write in. A sandbox mounts each apart, so none can be replaced by a
   * link.
   */
  readonly writable: readonly Writable[];
  input = new InputFolder(this.inputs);
  #stamps = new Stamps();

  constructor(isSandboxed: boolean) {
    const own = [this.home, this.temporary, dirname(this.outputFile)].map((folder) => ({ folder }));
    // Many programs write in /tmp or /dev/shm, and never ask where the temporary folder is.
    const shared = [
      { folder: join(this.path, "system-tmp"), at: "/tmp" },
      { folder: join(this.path, "shm"), at: "/dev/shm" },
    ];
    this.writable = isSandboxed ? [...own, ...shared] : own;
    this.#makeFolders();
  }

  /**
   * bubblewrap makes a place in the sandbox's /tmp for each path that it mounts there. We make them
   * first, or they would look like the work of a run.
   */
  prepareMountPoints(mounts: Mounts, writable: readonly Writable[]): void {
    const top = join(this.path, "system-tmp");
    const paths = [...mounts.paths, ...writable.map(({ folder, at = folder }) => at)];
    const parents = new Set<string>();
    for (const path of paths.filter((path) => path.startsWith("/tmp/"))) {
      const point = join(top, path.slice("/tmp/".length));
      mkdirSync(isFolder(path) ? point : dirname(point), { recursive: true });
      if (!isFolder(path)) write(point, "");
      for (let above = dirname(point); isInside(top, above); above = dirname(above))
        parents.add(above);
    }
    for (const folder of parents) this.#stamps.add(folder);
  }

  isUnchanged(): boolean {
    return this.#stamps.isUnchanged();
  }

  restore(): void {
    for (const { folder } of this.writable) removeAll(folder);
    removeAll(this.inputs);
    this.input = new InputFolder(this.inputs);
    this.#stamps = new Stamps();
    this.#makeFolders();
  }

  /**
   * Returns what the run wrote to `outputFile`, and removes the file. A link or a pipe is ignored.
   */
  takeOutput(most: number): Buffer | undefined {
    const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
    const fd = existsSync(this.outputFile)
      ? tryOrUndefined(() => openSync(this.outputFile, flags))
      : undefined;
    if (fd === undefined) return undefined;
    try {
      const stats = fstatSync(fd);
      if (!stats.isFile()) return undefined;
      const bytes = Buffer.alloc(Math.min(stats.size, most));
      return bytes.subarray(0, readSync(fd, bytes));
    } finally {
      closeSync(fd);
      const folder = dirname(this.outputFile);
      tryOrUndefined(() => unlinkSync(this.outputFile));
      if (listNames(folder).length === 0) this.#stamps.add(folder);
    }
  }

  #makeFolders(): void {
    mkdirSync(this.inputs);
    for (const { folder } of this.writable) {
      mkdirSync(folder);
      this.#stamps.add(folder);
    }
  }
}
