import { existsSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { tryOrUndefined } from "./refusal.ts";

/** Nothing, for a path that cannot be reached for any reason. */
export function readStats(path: string | Buffer): Stats | undefined {
  return tryOrUndefined(() => statSync(path, { throwIfNoEntry: false }));
}

export function isFile(path: string): boolean {
  return readStats(path)?.isFile() === true;
}

export function isFolder(path: string): boolean {
  return readStats(path)?.isDirectory() === true;
}

/** None, for a folder that cannot be read for any reason. */
export function listNames(folder: string): string[] {
  return tryOrUndefined(() => readdirSync(folder)) ?? [];
}

/** A text that changes whenever the file is written to, replaced, made or removed. */
export function readStamp(file: string): string {
  const stats = readStats(file);
  return stats && !stats.isFile() ? "no file" : toStamp(stats);
}

/** The stamp of whatever has these stats, which may be a folder or a link. Empty if nothing does. */
export function toStamp(stats: Stats | undefined): string {
  return stats ? [stats.ino, stats.mode, stats.size, stats.mtimeMs, stats.ctimeMs].join(" ") : "";
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Relative if the file is inside the folder, absolute otherwise. */
export function shortPath(file: string, folder: string = process.cwd()): string {
  return isInside(folder, file) ? relative(folder, file) || "." : file;
}

/** The file of this name in the folder, or else in the nearest folder above. */
export function nearest(name: string, folder: string): string | undefined {
  const here = resolve(folder);
  if (isFile(join(here, name))) return join(here, name);
  return dirname(here) === here ? undefined : nearest(name, dirname(here));
}

/** The path without its links. It need not exist yet. */
export function realPath(folder: string): string {
  const path = resolve(folder);
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}
