import {
  chmodSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  statSync,
  unlinkSync,
  type WriteFileOptions,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { isFolder, readStats } from "./paths.ts";
import { isSystemError, Refusal } from "./refusal.ts";

type Content = string | Uint8Array;

/** Does the work, and puts the path on any error. Node does not say which file a write was for. */
function nameInErrors(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw error instanceof Error ? Object.assign(error, { path }) : error;
  }
}

export function write(file: string, content: Content, options?: WriteFileOptions): void {
  nameInErrors(file, () => writeFileSync(file, content, options));
}

export function writeToDescriptor(fd: number, name: string, content: Content): void {
  nameInErrors(name, () => writeFileSync(fd, content));
}

/**
 * Copies a file or a folder, and follows links. Node's own function for this would not do: in
 * Node 22 on Windows, it writes to another folder if a letter of the path is not ASCII.
 */
export function copyAll(from: string, to: string): void {
  mkdirSync(isFolder(from) ? to : dirname(to), { recursive: true });
  if (!isFolder(from)) copyOne(from, to);
  else for (const name of readdirSync(from)) copyAll(join(from, name), join(to, name));
}

function copyOne(from: string, to: string): void {
  try {
    copyFileSync(from, to);
  } catch (error) {
    // Node names the file that it read, even if it was the copy that found no room.
    const hasNoRoom = isSystemError(error) && /^E(NOSPC|DQUOT|FBIG)$/.test(error.code ?? "");
    throw hasNoRoom ? Object.assign(error, { path: to }) : error;
  }
}

/**
 * Removes a file, a link or a folder, if it is there. It follows no link. Node's own function for
 * this would not do: in Node 23 to 24.13.0 on Windows, it fails if the path is not ASCII.
 */
export function removeAll(path: string | Buffer): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isDirectory()) {
    unlinkSync(path);
    return;
  }
  // Names are read as bytes, since a program can make one that is not UTF-8.
  for (const name of readdirSync(path, "buffer"))
    removeAll(Buffer.concat([Buffer.from(path), Buffer.from(sep), name]));
  rmdirSync(path);
}

/** A stream, such as /dev/stdout, must be written to and never replaced, even if it leads to a file. */
export function isStream(file: string): boolean {
  return /^\/dev\/(std|fd\/)/.test(file) || readStats(file)?.isFile() === false;
}

/**
 * The file is never seen half written. write-file-atomic would not do: on a disk that is nearly
 * full, it takes a short write for a whole one.
 */
export function replaceFile(file: string, content: Content): void {
  if (isStream(file)) {
    write(file, content, { flag: "a" });
    return;
  }
  const old = readStats(file);
  withDraft(file, content, (draft, target) => {
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  });
}

/** Fails where `replaceFile` would, and changes nothing. Only trying can tell. */
export function requireWritable(file: string): void {
  if (!isStream(file)) withDraft(file, "\n", () => {});
}

function withDraft(
  file: string,
  content: Content,
  use: (draft: string, target: string) => void,
): void {
  const target = statSync(file, { throwIfNoEntry: false }) ? realpathSync(file) : file;
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}.tmp`);
  nameInErrors(file, () => {
    try {
      writeFileSync(draft, content);
      use(draft, target);
    } finally {
      if (readStats(draft)) unlinkSync(draft);
    }
  });
}

/** Writes all of the files or none, and never over another. */
export function createFiles(folder: string, files: Readonly<Record<string, Content>>): void {
  const paths = Object.keys(files).map((name) => join(folder, name));
  const taken = paths.filter((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken.length > 0) {
    const reasons = taken.map((path) => ({ kind: "already-exists", path }) as const);
    throw new Refusal(...reasons, { kind: "nothing-written" });
  }
  const made: string[] = [];
  try {
    for (const [name, content] of Object.entries(files)) {
      const path = join(folder, name);
      made.push(mkdirSync(dirname(path), { recursive: true }) ?? path);
      write(path, content, { flag: "wx" });
    }
  } catch (error) {
    // A file that was in the way is the user's, so it stays.
    if (isSystemError(error) && error.code === "EEXIST") made.pop();
    for (const path of made) removeAll(path);
    throw error;
  }
}
