import { existsSync, lstatSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { tryOrUndefined } from "./refusal.ts";

/** One of these changes whenever a file is written or replaced. */
export const STAMP_FIELDS = ["ino", "mode", "size", "mtimeMs", "ctimeMs"] as const;
/** The stamp of anything that exists, and is not a plain file. */
export const NO_FILE = "no file";
export const ZIP = /\.zip$/i;

/** Returns undefined if the path cannot be reached, for any reason. */
export function readStats(path: string | Buffer): Stats | undefined {
  return tryOrUndefined(() => statSync(path, { throwIfNoEntry: false }));
}

export function isFile(path: string): boolean {
  return readStats(path)?.isFile() === true;
}

export function isFolder(path: string): boolean {
  return readStats(path)?.isDirectory() === true;
}

export function isLink(path: string): boolean {
  const stats = tryOrUndefined(() => lstatSync(path, { throwIfNoEntry: false }));
  return stats?.isSymbolicLink() === true;
}

/** Returns the names in a folder, or an empty list if the folder cannot be read. */
export function listNames(folder: string): string[] {
  return tryOrUndefined(() => readdirSync(folder)) ?? [];
}

/**
 * Returns the file's stamp: a text that changes when the file is written, replaced, made or
 * removed.
 */
export function readStamp(file: string): string {
  const stats = readStats(file);
  if (!stats) return "";
  return stats.isFile() ? STAMP_FIELDS.map((field) => stats[field]).join(" ") : NO_FILE;
}

export function isInside(folder: string, path: string): boolean {
  const relativePath = relative(folder, path);
  return relativePath.split(sep)[0] !== ".." && !isAbsolute(relativePath);
}

/**
 * Returns a relative path if the file is inside the folder. Otherwise it returns the path
 * unchanged.
 */
export function shortenPath(file: string, folder: string = process.cwd()): string {
  return isInside(folder, file) ? relative(folder, file) || "." : file;
}

/** Finds the file of this name in the folder, or else in the nearest folder above. */
export function findNearest(name: string, folder: string): string | undefined {
  const here = resolve(folder);
  if (isFile(join(here, name))) return join(here, name);
  return dirname(here) === here ? undefined : findNearest(name, dirname(here));
}

/** Returns the absolute path, with all links followed. The path need not exist yet. */
export function resolveRealPath(folder: string): string {
  const path = resolve(folder);
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(resolveRealPath(dirname(path)), basename(path));
}
