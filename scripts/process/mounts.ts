// What a program in a sandbox sees of the disk. Nothing is visible unless a rule shows it.

import { lstatSync, realpathSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { isFolder, isInside, listNames } from "../base/paths.ts";
import { tryOrUndefined } from "../base/refusal.ts";

/** If several of these paths hold a file, the deepest decides. For equal paths, `hidden` wins. */
export interface Visibility {
  readonly readable: readonly string[];
  readonly hidden: readonly string[];
}

/** A folder that the program may write in, and where the program finds it. */
export interface Writable {
  readonly folder: string;
  readonly at?: string;
}

/** The system's programs, libraries and settings. The last four hold some systems' packages. */
export const SYSTEM_FOLDERS: readonly string[] = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/sys/devices/system/cpu"],
  ...["/nix/store", "/gnu/store", "/snap", "/home/linuxbrew/.linuxbrew"],
];

/**
 * A sandbox never sees the host's versions of these folders. `/run` holds sockets to its services.
 */
const NEVER_SHOWN = ["/proc", "/dev", "/tmp", "/run"];

interface Rule {
  /** A real path, with no link in it. */
  readonly path: string;
  readonly isReadable: boolean;
}

/** Answers what a `Visibility` shows, and turns it into bubblewrap's arguments. */
export class Mounts {
  /** The rules that change what is visible, from the shallowest path to the deepest. */
  readonly #rules: Rule[] = [];
  /** The readable paths that lead through a link, each with its real path. */
  readonly #links = new Map<string, string>();

  constructor({ readable, hidden }: Visibility) {
    const wanted = new Map<string, boolean>();
    for (const path of readable) {
      const real = findRealPath(path);
      if (real) wanted.set(real, true);
      if (real && real !== path) this.#links.set(path, real);
    }
    for (const path of [...hidden, ...NEVER_SHOWN]) {
      const real = findRealPath(path);
      if (real && real !== "/") wanted.set(real, false);
    }
    for (const [path, isReadable] of [...wanted].sort(([a], [b]) => a.length - b.length))
      if (this.#shows(path) !== isReadable) this.#rules.push({ path, isReadable });
  }

  /** The paths on which something is mounted. */
  get paths(): string[] {
    return this.#rules.map(({ path }) => path);
  }

  /** Whether a program in the sandbox could read the file that this path leads to. */
  mayRead(path: string): boolean {
    const real = findRealPath(path);
    return real !== undefined && this.#shows(real);
  }

  /**
   * Returns bubblewrap's arguments. It mounts in their order, so a parent folder must come first.
   */
  toArguments(writable: readonly Writable[]): string[] {
    const shown = this.#rules.filter(({ path }) => !["/proc", "/dev", "/tmp"].includes(path));
    const masks = shown.filter(({ path, isReadable }) => !isReadable && isFolder(path));
    const mounts: [at: string, words: string[]][] = [
      ["/proc", ["--proc", "/proc"]],
      ["/dev", ["--dev", "/dev"]],
    ];
    for (const rule of shown) {
      const { path, isReadable } = rule;
      const source = isReadable ? path : devNull;
      mounts.push([path, masks.includes(rule) ? ["--tmpfs", path] : ["--ro-bind", source, path]]);
    }
    for (const { folder, at = folder } of writable) mounts.push([at, ["--bind", folder, at]]);
    mounts.sort(([a], [b]) => a.length - b.length);

    // The folders that bubblewrap makes in memory become read-only, or they would keep files
    // between runs.
    const inMemory = ["/", "/dev", ...masks.map(({ path }) => path)];
    return [
      ...mounts.flatMap(([, words]) => words),
      ...this.#missingLinks().flatMap(([path, real]) => ["--symlink", real, path]),
      ...inMemory.flatMap((path) => ["--remount-ro", path]),
    ];
  }

  #shows(path: string): boolean {
    return this.#rules.findLast((rule) => isInside(rule.path, path))?.isReadable ?? false;
  }

  /**
   * Returns the links that the sandbox must make. A link inside a visible folder exists already.
   */
  #missingLinks(): [path: string, real: string][] {
    const paths = [...this.#links.keys()];
    return [...this.#links].filter(
      ([path]) =>
        !this.#shows(path) && !paths.some((other) => other !== path && isInside(other, path)),
    );
  }
}

function findRealPath(path: string): string | undefined {
  return tryOrUndefined(() => realpathSync.native(path));
}

let secrets: string[] | undefined;

/** Lists the settings that only root may read, such as `/etc/shadow`. A teacher may be root. */
export function findSystemSecrets(): string[] {
  if (process.getuid?.() !== 0) return [];
  const folders = ["/etc", "/etc/ssh", "/etc/ssl"];
  const paths = folders.flatMap((folder) => listNames(folder).map((name) => join(folder, name)));
  const READABLE_BY_ALL = 0o004;
  secrets ??= paths.filter((path) => !(lstatSync(path).mode & READABLE_BY_ALL));
  return secrets;
}
