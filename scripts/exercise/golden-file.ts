// Reads and writes the files that hold the expected output of a case.

import { mkdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { devNull } from "node:os";
import { dirname } from "node:path";
import { isFile, NO_FILE, readStats } from "../base/paths.ts";
import { isCompiled, readSample, readText } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import { MIB } from "../base/run.ts";
import { findMarkedEncoding } from "../base/text.ts";
import { replaceFile } from "../base/write.ts";
import type { Text } from "../messages/message.ts";

const BYTE_ORDER_MARK = Buffer.from("\ufeff");
/** This is twice the highest limit on output, since UTF-16 takes twice as many bytes. */
const MOST_MIB = 512;

export function readGolden(file: string): Buffer {
  if (statSync(file).size <= MOST_MIB * MIB) return readText(file);
  throw new Refusal({ kind: "expected-file-too-large", file, mib: MOST_MIB });
}

/** Writes the file so that `readGolden` returns exactly these bytes. */
export function writeGolden(file: string, bytes: Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  replaceFile(file, encodeGolden(bytes));
}

/**
 * Returns the bytes to store for this output. Reading a file removes one byte order mark, so output
 * that starts like a mark gets an extra mark in front.
 */
export function encodeGolden(bytes: Buffer): Buffer {
  return findMarkedEncoding(bytes) ? Buffer.concat([BYTE_ORDER_MARK, bytes]) : bytes;
}

export function holdsProgram(file: string): boolean {
  return isFile(file) && isCompiled(readSample(file, 4).head);
}

export function haveSameBytes(one: string, other: string): boolean {
  const haveSameSize =
    isFile(one) && isFile(other) && readStats(one)?.size === readStats(other)?.size;
  return haveSameSize && readFileSync(one).equals(readFileSync(other));
}

/**
 * Says why the path cannot be a file of a case, or returns undefined if it can. For example,
 * opening a named pipe would wait for ever.
 */
export function findFileProblem(path: string, stamp: string): Text | undefined {
  if (/\p{Surrogate}/u.test(path)) return { kind: "name-not-utf-8", path };
  if (stamp === "") return { kind: "link-leads-nowhere", path };
  if (stamp === NO_FILE && realpathSync(path) !== devNull) return { kind: "not-a-file", path };
  return undefined;
}
