// A run reads its own copy of the input, because a program can write to /dev/stdin. The copy is a
// real file, which unlike a pipe can be opened by that name, and need not be read.

import { join } from "node:path";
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

/** A folder that holds one input at a time. */
export class InputFolder {
  readonly #folder: string;
  #file: string | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Replaces the last input with this one, and returns the path of the copy. */
  write({ content, name }: Input): string {
    if (this.#file) removeAll(this.#file);
    this.#file = join(this.#folder, name);
    if (typeof content === "string") copyFile(content, this.#file);
    else write(this.#file, content, { flag: "wx" });
    return this.#file;
  }
}
