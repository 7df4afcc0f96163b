// Looks at files again and again. Unlike the system's events, that survives a folder being
// replaced, and works on every kind of disk.

import { basename, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isFolder, stampOf, statOf } from "../base/paths.ts";
import { walk } from "../base/walk.ts";
import { isFixture } from "../catalog/layouts.ts";
import { namedFiles, type Solution } from "../solutions/solution.ts";
import { NOT_OWN } from "../solutions/sources.ts";

/** Lists the files to watch, as they are now. */
export type FileList = () => readonly string[];

const QUICKEST_MS = 30;
/** The pause between looks is at least this many times as long as a look takes. */
const REST = 20;

const HEADERS_AND_MANIFESTS = /\.(h|hpp|mod|toml)$|^(kata|package|tsconfig)\.json$|^pubspec\.yaml$/;
/** What a command tends to write, which must not set off another check. */
const LEAVINGS = /^(|\.(txt|log|out|tmp|o|hi|class|exe|pyc))$/;

function filesUnder(
  folder: string,
  matters: (path: string) => boolean,
  depth?: number,
  skip?: RegExp,
): string[] {
  return walk(folder, { depth, skip, lenient: true })
    .filter(matters)
    .map((path) => join(folder, path));
}

/** `known` are the files of the cases that have been found, whatever their names. */
export function fixturesIn(folder: string, known: ReadonlySet<string>): FileList {
  const matters = (path: string): boolean =>
    isFixture(path) || path === "stages.json" || known.has(join(folder, path));
  return () => filesUnder(folder, matters);
}

export function sourcesOf(solution: Solution): FileList {
  if (solution.kind === "source" || solution.kind === "reference" || solution.kind === "answer") {
    const { source, language } = solution;
    const matters = (path: string): boolean =>
      language.extensions.includes(extname(path)) || HEADERS_AND_MANIFESTS.test(basename(path));
    return () => [
      source.main,
      ...filesUnder(source.root, matters, source.isFolder ? undefined : 0, NOT_OWN),
    ];
  }
  const { path } = solution;
  const named = solution.kind === "command" ? namedFiles(solution.command) : [];
  if (path === undefined) return () => named;
  const matters = (file: string): boolean => !LEAVINGS.test(extname(file));
  return () => [
    ...named,
    ...(isFolder(path) ? filesUnder(path, matters, undefined, NOT_OWN) : [path]),
  ];
}

/** Calls back once, when any of the listed files differs from what it is now. */
export function onChange(listFiles: FileList, changed: AbortController): void {
  const look = (): string =>
    listFiles()
      .map((file) => `${file} ${stampOf(file)}`)
      .join("\n");
  const before = look();
  void (async () => {
    for (let cost = 0; !changed.signal.aborted; ) {
      await sleep(Math.max(QUICKEST_MS, REST * cost));
      const started = performance.now();
      if (!changed.signal.aborted && look() !== before) changed.abort();
      cost = performance.now() - started;
    }
  })();
}

export function changedSince(time: number, files: readonly string[]): boolean {
  return files.some((file) => (statOf(file)?.ctimeMs ?? 0) >= time);
}
