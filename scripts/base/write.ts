import {
  chmodSync,
  copyFileSync,
  type Dirent,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  type Stats,
  statSync,
  unlinkSync,
  type WriteFileOptions,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { isFolder, readStats } from "./paths.ts";
import { isSystemError, Refusal } from "./refusal.ts";

type Content = string | Uint8Array;

/** Does the work, and adds the path to any error. Node's own errors do not always name the file. */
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
 * Copies a file or a folder, and follows links. We do not use Node's own function: in Node 22 on
 * Windows, it writes to the wrong folder if the path is not all ASCII.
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
    // When the disk is full, Node's error names the source. The copy is the file to name.
    const hasNoRoom = isSystemError(error) && /^E(NOSPC|DQUOT|FBIG)$/.test(error.code ?? "");
    throw hasNoRoom ? Object.assign(error, { path: to }) : error;
  }
}

/**
 * Removes a file, a link or a folder, if it exists, and follows no link. We do not use Node's own
 * function: in Node 23 to 24.13.0 on Windows, it fails if the path is not all ASCII.
 */
export function removeAll(path: string | Buffer): void {
  for (const folder of removeFiles(path)) rmdirSync(folder);
}

/** Removes all that is no folder, and returns the folders. Each comes after those inside it. */
export function removeFiles(
  path: string | Buffer,
  kind: Pick<Stats, "isDirectory"> | undefined = lstatSync(path, { throwIfNoEntry: false }),
): (string | Buffer)[] {
  if (!kind?.isDirectory()) {
    if (kind) unlinkSync(path);
    return [];
  }
  // Names are read as bytes, because a program can make a name that is not UTF-8.
  const entries: Dirent<Buffer>[] = readdirSync(path, { withFileTypes: true, encoding: "buffer" });
  const start = Buffer.concat([Buffer.from(path), Buffer.from(sep)]);
  const inner = entries.flatMap((entry) => removeFiles(Buffer.concat([start, entry.name]), entry));
  return [...inner, path];
}

/**
 * Whether the path is a stream, such as /dev/stdout. A stream must be written to and never
 * replaced, even if it leads to a file.
 */
export function isStream(file: string): boolean {
  return /^\/dev\/(std|fd\/)/.test(file) || readStats(file)?.isFile() === false;
}

/**
 * Replaces a file in one step, so that no reader sees it half written. We do not use the package
 * write-file-atomic: on a nearly full disk, it takes a short write for a whole one.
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

/**
 * Throws if `replaceFile` would fail. It writes and removes a trial file, since only that can tell.
 */
export function requireWritable(file: string): void {
  if (!isStream(file)) withDraft(file, "\n", () => {});
}

/** Writes the content to a temporary file beside the target, calls `use`, and then cleans up. */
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

/** Writes all of the files or none of them. It never overwrites a file. */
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
