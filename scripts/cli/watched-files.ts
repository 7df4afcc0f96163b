// This file decides which changes start a new round of `--watch`.
//
// A change in a source or a case cuts the round short. Any other file beside them may be
// data that the program reads, but it may also be written by the round itself: a log, a build's
// product, or our own output. So those files are looked at only once the round is over.

import { once } from "node:events";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isFolder, readStats } from "../base/paths.ts";
import { Snapshot } from "../base/snapshot.ts";
import { listFilesAt, TOOL_FOLDERS, walk } from "../base/walk.ts";
import type { Solution } from "../solution/solution.ts";
import { type Check, listFilesRead, listPrograms } from "./jobs.ts";
import type { Flags } from "./options.ts";
import { listReportFiles } from "./reports.ts";

/** How long our output may take to reach a file through a pipe, as with `| tee log.txt`. */
const ECHO_MS = 100;

export interface Round {
  /** The next change aborts this signal. */
  readonly signal: AbortSignal;
  /** Whether a file was edited while the round ran, so that its result is already old. */
  isOutdated(): boolean;
  /** Waits until another round is due. Call it when this round is over. */
  waitForChange(): Promise<void>;
}

export class WatchedFiles {
  /** The last checks that were planned. If planning fails, their files are still watched. */
  checks: readonly Check[];
  /** The current folder, which may be deleted and put back. */
  readonly folder = process.cwd();
  readonly #reports: ReadonlySet<string>;
  readonly #imports = new Set<string>();
  /** The files that the last whole round seems to have written itself. They start no new round. */
  #ownWrites: ReadonlySet<string> = new Set();
  /**
   * The files whose edit started this round. They never count as written by the round, because the
   * user may save them again at once.
   */
  #edited: ReadonlySet<string> = new Set();

  constructor(checks: readonly Check[], flags: Flags) {
    this.checks = checks;
    this.#reports = new Set(listReportFiles(flags).map((file) => resolve(file)));
  }

  /**
   * Watches the files that a program imports from outside its folder. Only a build can list them.
   */
  addImports(files: Iterable<string>): void {
    for (const file of files) if (!file.includes("node_modules")) this.#imports.add(file);
  }

  startRound(): Round {
    const changed = new AbortController();
    const { signal } = changed;
    const started = Date.now();
    const { checks } = this;
    const imports = [...this.#imports];
    // A suite's build writes among its sources.
    const buildsInPlace = checks.some(({ suite }) => suite?.hasBuild);
    const sources = new Snapshot(() =>
      buildsInPlace ? [] : this.#withoutReports([...checks.flatMap(listSources), ...imports]),
    );
    sources.abortOnChange(changed);
    const listOthers = (): string[] => this.#listAll().filter((file) => !sources.has(file));
    const others = new Snapshot(listOthers);

    // A file that was first listed during this round has no earlier stamp, so use its change time.
    const findWritten = (): string[] =>
      others
        .findChanged()
        .filter((file) => others.has(file) || (readStats(file)?.ctimeMs ?? 0) >= started);
    const hasEdit = (written: readonly string[]): boolean =>
      written.some((file) => !this.#ownWrites.has(file));

    return {
      signal,
      isOutdated: () => signal.aborted || hasEdit(findWritten()),
      waitForChange: async () => {
        await sleep(ECHO_MS, undefined, { signal }).catch(() => {});
        if (signal.aborted) return;
        const afterRound = new Snapshot(listOthers);
        const written = findWritten();
        if (hasEdit(written)) changed.abort();
        this.#ownWrites = new Set(written.filter((file) => !this.#edited.has(file)));
        if (signal.aborted) return;
        afterRound.abortOnChange(changed);
        await once(signal, "abort");
        this.#edited = new Set(
          afterRound.findChanged().filter((file) => !this.#ownWrites.has(file)),
        );
      },
    };
  }

  #listAll(): string[] {
    const data = [
      ...this.checks.flatMap(listPrograms).flatMap(listData),
      ...this.checks.flatMap(({ folders }) => folders).flatMap(listFilesAt),
    ];
    const sources = this.checks.flatMap(listSources);
    return this.#withoutReports([this.folder, ...sources, ...this.#imports, ...data]);
  }

  #withoutReports(files: readonly string[]): string[] {
    return files
      .map((file) => resolve(this.folder, file))
      .filter((file) => !this.#reports.has(file));
  }
}

/** Lists the files of a check's programs and cases, with any case that was added since. */
function listSources(check: Check): string[] {
  const cases = check.folders.flatMap((folder) =>
    walk(folder, { lenient: true })
      .filter(check.isFixture)
      .map((path) => join(folder, path)),
  );
  return [...cases, ...listFilesRead(check, false)];
}

/**
 * Lists the files in a solution's folder. A single file may lie in a huge folder, so for a file the
 * search goes only one folder down.
 */
function listData({ path }: Solution): string[] {
  if (path === undefined) return [];
  const folder = isFolder(path) ? path : dirname(path);
  const depth = folder === path ? undefined : 1;
  return walk(folder, { depth, skip: TOOL_FOLDERS, lenient: true }).map((name) =>
    join(folder, name),
  );
}
