// A run reads its own copy of the input, because a program can write to /dev/stdin. The copy is a
// real file, which unlike a pipe can be opened by that name, and need not be read.

import {
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  lstatSync,
  openSync,
  type Stats,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { readSample } from "../base/read.ts";
import { tryOrUndefined } from "../base/refusal.ts";
import { removeAll, write } from "../base/write.ts";
import { copyFile } from "./copies.ts";

export interface Input {
  /** The path of a file, or the bytes themselves. */
  readonly content: string | Buffer;
  /** What the copy is called. */
  readonly name: string;
}

/** In a command, this word stands for the path of the input's copy. */
const INPUT_WORD = "{input}";

export function namesInput(words: readonly string[]): boolean {
  return words.some((word) => word.includes(INPUT_WORD));
}

export function withInputPath(words: readonly string[], path: string): string[] {
  return words.map((word) => word.replaceAll(INPUT_WORD, () => path));
}

/** An input of up to this size is written over the last one, which is quicker than a new file. */
const SMALL_BYTES = 1 << 16;

/** A folder that holds one input at a time. */
export class InputFolder {
  readonly #folder: string;
  /** The copy, with its stats from when it was made. */
  #last: { readonly file: string; readonly made: Stats } | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Replaces the last input with this one, and returns the path of the copy. */
  write({ content, name }: Input): string {
    const file = join(this.#folder, name);
    const last = this.#last;
    if (last?.file === file && tryOrUndefined(() => overwrite(file, last.made, content)))
      return file;
    if (last) removeAll(last.file);
    removeAll(file);
    if (typeof content === "string") copyFile(content, file);
    else write(file, content, { flag: "wx" });
    this.#last = { file, made: lstatSync(file) };
    return file;
  }
}

/** Returns false for a large input, or if a run has done more to the file than write in it. */
function overwrite(file: string, made: Stats, content: Input["content"]): boolean {
  const bytes = readIfSmall(content);
  // On ext4, a file that has been emptied is written to the disk at once.
  if (!bytes?.length) return false;
  const fd = openSync(file, constants.O_RDWR | constants.O_NOFOLLOW);
  try {
    const { ino, mode, nlink, size } = fstatSync(fd);
    if (ino !== made.ino || mode !== made.mode || nlink !== 1) return false;
    if (size > bytes.length) ftruncateSync(fd, bytes.length);
    return writeSync(fd, bytes) === bytes.length;
  } finally {
    closeSync(fd);
  }
}

function readIfSmall(content: Input["content"]): Buffer | undefined {
  if (typeof content !== "string") return content.length <= SMALL_BYTES ? content : undefined;
  const { head, size } = readSample(content, SMALL_BYTES);
  return head.length === size ? head : undefined;
}
