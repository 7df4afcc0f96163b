// What a private copy of a folder holds.

import { existsSync, lstatSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import {
  isFolder,
  isInside,
  isLink,
  listNames,
  readStats,
  resolveRealPath,
} from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import { MIB } from "../base/run.ts";
import { asOriginal, type Contents, type Item } from "../process/copies.ts";
import { scratchRoot } from "../process/scratch.ts";
import { findLanguage } from "./languages.ts";

/** A larger folder would take too long to copy, and to check for changes after each run. */
export const MOST_COPIED = { files: 1000, mib: 64 } as const;
/** A folder above with more names than this is linked whole only if the program may need it. */
const CROWD = 500;
const LONG_LIST = 500;
/** Matches the ways in which code names the folder above. */
const GOES_UP = /(?<!\.)\.\.[\\/"'`]|parent|pardir|dirname|\bDir\(/i;
/** Matches the files that tools look for by themselves in the folders above. */
const LOOKED_FOR_ABOVE =
  /^(\..*|node_modules|(package|tsconfig)\.json|go\.(mod|work)|Cargo\.toml)$/;

export interface Folder {
  readonly root: string;
  /** The program's own files, which are copied whatever else is. */
  readonly needed: readonly string[];
  /** The cases' files and folders, which are neither copied nor linked. See `spellPaths`. */
  readonly without: ReadonlySet<string>;
  /**
   * Folders that are copied if they are inside the root, but get no link if they are outside it.
   */
  readonly unlinked?: ReadonlySet<string>;
  /** Whether a build will write in the copy, and so must not reach a cache through a link. */
  readonly isForBuild?: boolean;
  /** Whether all of the folder is copied, however large it is. */
  readonly isUnlimited?: boolean;
}

/** Returns every full spelling of these paths: as given, and with their links resolved. */
export function spellPaths(paths: readonly string[] = []): Set<string> {
  const realFolders = new Map<string, string>();
  const spellings = new Set<string>();
  for (const path of paths.map((given) => resolve(given))) {
    const folder = dirname(path);
    const realFolder = realFolders.get(folder) ?? resolveRealPath(folder);
    realFolders.set(folder, realFolder);
    spellings.add(path).add(join(realFolder, basename(path)));
    // Looking at each of many thousand files is slow. So in a long list, only likely folders are
    // resolved.
    const mayBeLink = !/\.\w+$/.test(path) || paths.length < LONG_LIST;
    if (mayBeLink && isLink(path)) spellings.add(resolveRealPath(path));
  }
  return spellings;
}

/**
 * Plans the copy of a folder. If the folder is too large, its deepest part is linked and not
 * copied.
 */
export function planContents(folder: Folder): { contents: Contents; isWhole: boolean } {
  const { root, needed, without, isForBuild, isUnlimited } = folder;
  const contents: Contents = new Map([[root, { kind: "folder" }]]);
  const realRoot = realpathSync(root);
  const isCase = (path: string): boolean =>
    without.has(path) || without.has(realRoot + path.slice(root.length));
  let files = 0;
  let bytes = 0;
  let isWhole = true;

  function holdsOnlyCases(path: string): boolean {
    const paths = listNames(path).map((name) => join(path, name));
    return paths.length > 0 && paths.every((inner) => isCase(inner) || isCaseFolder(inner));
  }

  function isCaseFolder(path: string): boolean {
    return (
      lstatSync(path, { throwIfNoEntry: false })?.isDirectory() === true && holdsOnlyCases(path)
    );
  }

  function planLink(path: string, isNeeded: boolean): Item | "copy" | undefined {
    const to = realpathSync(path);
    if (!isNeeded && (without.has(to) || folder.unlinked?.has(to))) return undefined;
    if (isInside(realRoot, to))
      return { kind: "link", to: join(root, relative(realRoot, to)), isOwn: true };
    // A link to a source stays a link, because that source imports the files beside its real place.
    const staysLink = isFolder(path) ? !isNeeded : findLanguage(path) !== undefined;
    return staysLink ? { kind: "link", to } : "copy";
  }

  function planItem(path: string): Item | undefined {
    const isNeeded = needed.some((file) => `${file}${sep}`.startsWith(`${path}${sep}`));
    if (!isNeeded && (isCase(path) || path === scratchRoot())) return undefined;
    if (!isNeeded && !isWhole) return { kind: "link", to: path };
    const stats = readStats(path);
    if (!stats?.isFile() && !stats?.isDirectory()) return undefined;
    if (isLink(path)) {
      const link = planLink(path, isNeeded);
      if (link !== "copy") return link;
    }
    if (!isNeeded && stats.isDirectory()) {
      const isCache = existsSync(join(path, "CACHEDIR.TAG"));
      if (isInstalled(path) || (isCache && !isForBuild)) return { kind: "link", to: path };
      if (isCache || (without.size > 0 && holdsOnlyCases(path))) return undefined;
    }
    files++;
    bytes += stats.size;
    isWhole &&= isUnlimited || (files <= MOST_COPIED.files && bytes <= MOST_COPIED.mib * MIB);
    if (!isNeeded && !isWhole) return { kind: "link", to: path };
    return stats.isFile() ? { kind: "file", time: stats.mtime } : { kind: "folder" };
  }

  // A loop over a Map also visits the entries that are added during the loop.
  for (const [parent, { kind }] of contents) {
    for (const name of kind === "folder" ? listNames(parent) : []) {
      const item = planItem(join(parent, name));
      if (item) contents.set(join(parent, name), item);
    }
  }
  return { contents: withOwnPackages(contents, root), isWhole };
}

/**
 * Whether the folder holds packages or git's history. These are large, and a program only reads
 * them.
 */
function isInstalled(folder: string): boolean {
  return (
    /[\\/](node_modules|site-packages|vendor|\.git)$/.test(folder) ||
    ["pyvenv.cfg", "conda-meta"].some((name) => existsSync(join(folder, name)))
  );
}

/**
 * A workspace has links in `node_modules` to its own packages. These must lead to the copy, or a
 * module would load twice. So such a `node_modules` becomes a folder with a link for each package.
 */
function withOwnPackages(contents: Contents, root: string): Contents {
  const realRoot = realpathSync(root);

  function listPackages(place: string, real: string): [string, Item][] {
    return listNames(real).flatMap((name): [string, Item][] => {
      const path = join(place, name);
      const to = join(real, name);
      if (name.startsWith("@")) return [[path, { kind: "folder" }], ...listPackages(path, to)];
      const target = isLink(to) ? resolveRealPath(to) : to;
      const way = relative(realRoot, target);
      const isOwn = isInside(realRoot, target) && !way.includes("node_modules");
      return [[path, isOwn ? { kind: "link", to: join(root, way), isOwn } : { kind: "link", to }]];
    });
  }

  for (const [path, item] of [...contents]) {
    if (item.kind !== "link" || item.isOwn || basename(path) !== "node_modules") continue;
    const packages = listPackages(path, item.to);
    if (!packages.some(([, one]) => one.kind === "link" && one.isOwn)) continue;
    contents.set(path, { kind: "folder" });
    for (const [inner, one] of packages) contents.set(inner, one);
  }
  return contents;
}

/**
 * Plans links to everything beside the folder and above it, so that `../shared` works from a copy.
 */
export function planSurroundings(folder: Folder): Contents {
  const { root, without, unlinked } = folder;
  const contents: Contents = new Map();
  let goesUp: boolean | undefined;
  let place = asOriginal(root);
  let real = realpathSync(place);
  // We stop below kata's temporary folder, which holds the other students' submissions and the
  // cases.
  while (dirname(place) !== place && dirname(real) !== scratchRoot()) {
    place = dirname(place);
    real = dirname(real);
    let names = listNames(real);
    if (names.length > CROWD) goesUp ??= mayGoUp(folder);
    if (names.length > CROWD && !goesUp)
      names = names.filter((name) => LOOKED_FOR_ABOVE.test(name));
    for (const name of names) {
      const path = join(place, name);
      const to = join(real, name);
      const isLeftOut = [path, to].some((one) => without.has(one) || unlinked?.has(one));
      if (!isLeftOut) contents.set(path, { kind: "link", to });
    }
  }
  return withOwnPackages(contents, asOriginal(root));
}

function mayGoUp(folder: Folder): boolean {
  const { contents } = planContents(folder);
  return [...contents].some(
    ([path, { kind }]) => kind === "file" && GOES_UP.test(readSource(path)),
  );
}

/** Lists the file or the folder that a build made at this path. */
export function listBuilt(path: string): Contents {
  if (!isFolder(path)) return new Map([[path, { kind: "file", time: new Date() }]]);
  return planContents({ root: path, needed: [], without: new Set(), isUnlimited: true }).contents;
}
