// What a private copy of a folder holds.

import { existsSync, lstatSync, realpathSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { isFolder, isInside, namesIn, statOf } from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import { MIB } from "../base/run.ts";
import { asOriginal, type Contents, type Item } from "../process/copies.ts";
import { scratchRoot } from "../process/scratch.ts";
import { languageOf } from "./languages.ts";

/** More would take too long to copy, and to look through after each run. */
export const MOST_COPIED = { files: 1000, mib: 64 } as const;
/** A folder above that holds more names than this has only those linked that a program can want. */
const CROWD = 500;
const LOOKED_FOR_ABOVE = "node_modules package.json tsconfig.json go.mod Cargo.toml .venv";

export interface Folder {
  readonly root: string;
  /** The program's own files, which are copied whatever else is. */
  readonly needed: readonly string[];
  /** The cases' files and folders, as full paths. */
  readonly without: ReadonlySet<string>;
  /** Whether a build will write in the copy, and so must not reach a cache through a link. */
  readonly isForBuild?: boolean;
}

/** All that is in the folder. If that is too much, the deepest part is linked and not copied. */
export function contentsOf(folder: Folder): { contents: Contents; isWhole: boolean } {
  const { root, needed, without, isForBuild } = folder;
  const contents: Contents = new Map([[root, { kind: "folder" }]]);
  const real = realpathSync(root);
  let [files, bytes, isWhole] = [0, 0, true];

  function itemAt(path: string): Item | undefined {
    const isNeeded = needed.some((file) => `${file}${sep}`.startsWith(`${path}${sep}`));
    const isCase = without.has(path) || without.has(real + path.slice(root.length));
    if (!isNeeded && (isCase || path === scratchRoot())) return undefined;
    if (!isNeeded && !isWhole) return { kind: "link", to: path };
    const stats = statOf(path);
    if (!stats?.isFile() && !stats?.isDirectory()) return undefined;
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
      const to = realpathSync(path);
      if (isInside(real, to))
        return { kind: "link", to: join(root, relative(real, to)), isOwn: true };
      // A source's imports are looked for beside its real place.
      if (stats.isDirectory() ? !isNeeded : languageOf(path)) return { kind: "link", to };
    }
    if (!isNeeded && stats.isDirectory()) {
      const isCache = existsSync(join(path, "CACHEDIR.TAG"));
      if (isInstalled(path) || (isCache && !isForBuild)) return { kind: "link", to: path };
      if (isCache) return undefined;
    }
    bytes += stats.size;
    isWhole &&= ++files <= MOST_COPIED.files && bytes <= MOST_COPIED.mib * MIB;
    if (!isNeeded && !isWhole) return { kind: "link", to: path };
    return stats.isFile() ? { kind: "file", time: stats.mtime } : { kind: "folder" };
  }

  // The loop also meets the folders that it adds.
  for (const [parent, { kind }] of contents) {
    for (const name of kind === "folder" ? namesIn(parent) : []) {
      const item = itemAt(join(parent, name));
      if (item) contents.set(join(parent, name), item);
    }
  }
  return { contents, isWhole };
}

/** Packages and history, which are large, and which a program only reads. */
function isInstalled(folder: string): boolean {
  return (
    /[\\/](node_modules|site-packages|vendor|\.git)$/.test(folder) ||
    ["pyvenv.cfg", "conda-meta"].some((name) => existsSync(join(folder, name)))
  );
}

/** Links to what lies beside the folder and above it, so that `../shared` is found from a copy. */
export function surroundingsOf({ root, needed, without }: Folder): Contents {
  const contents: Contents = new Map();
  let place = asOriginal(root);
  for (let real = realpathSync(place); dirname(place) !== place; ) {
    [place, real] = [dirname(place), dirname(real)];
    // Beside a student's submission lie those of the others, and the cases.
    const names = real === scratchRoot() ? [] : namesIn(real);
    const wanted = names.length > CROWD && LOOKED_FOR_ABOVE + needed.map(readSource);
    for (const name of wanted ? names.filter((name) => wanted.includes(name)) : names) {
      const [path, to] = [join(place, name), join(real, name)];
      if (!without.has(path)) contents.set(path, { kind: "link", to });
    }
  }
  return contents;
}

/** What a build made at this path, which may be a folder. */
export function builtAt(path: string): Contents {
  if (isFolder(path)) return contentsOf({ root: path, needed: [], without: new Set() }).contents;
  return new Map([[path, { kind: "file", time: new Date() }]]);
}
