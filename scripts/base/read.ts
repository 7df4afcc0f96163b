import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { isRefusal, Refusal, tryOrUndefined } from "./refusal.ts";
import { MIB } from "./run.ts";
import { decode, markedEncoding } from "./text.ts";

/** The start of a file that may be huge, and a little about the rest. */
export interface Sample {
  readonly head: Buffer;
  readonly size: number;
  readonly lastByte: number | undefined;
}

export function readSample(file: string, most: number): Sample {
  const fd = openSync(file, "r");
  try {
    const { size } = fstatSync(fd);
    const read = (from: number, length: number): Buffer => {
      const bytes = Buffer.alloc(length);
      return bytes.subarray(0, readSync(fd, bytes, 0, length, from));
    };
    return {
      head: read(0, Math.min(size, most)),
      size,
      lastByte: read(Math.max(0, size - 1), 1)[0],
    };
  } finally {
    closeSync(fd);
  }
}

/** The file's text in UTF-8, however an editor saved it. Only UTF-16 is changed, so bad UTF-8 stays. */
export function readText(file: string, most?: number): Buffer {
  return toUtf8(most ? readSample(file, most).head : readFileSync(file), file);
}

/** The text with LF line ends and no byte order mark. Text that is so already is given back itself. */
export function cleanText(bytes: Buffer, source: string): Buffer {
  const text = toUtf8(bytes, source);
  if (!text.includes("\r\n")) return text;
  // Latin-1 carries every other byte through a string unchanged.
  return Buffer.from(text.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}

function toUtf8(bytes: Buffer, file: string): Buffer {
  const encoding = markedEncoding(bytes);
  if (!encoding) return bytes;
  if (encoding === "utf-8") return bytes.subarray(Buffer.byteLength("\ufeff"));
  if (bytes.length % 2 !== 0) throw new Refusal({ kind: "utf-16-cut-short", file });
  return Buffer.from(decode(bytes));
}

export function readJson(file: string): unknown {
  const text = String(readText(file));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal({ kind: "not-json", file, reason: (error as Error).message });
  }
}

/** The start of a file, in UTF-8. One that cannot be read is for its compiler to complain of. */
export function sourceBytes(file: string): Buffer {
  try {
    return readText(file, MIB);
  } catch (error) {
    if (isRefusal(error)) return Buffer.alloc(0);
    throw error;
  }
}

export function readSource(file: string): string {
  return String(sourceBytes(file));
}

/** Empty if the process has just ended or belongs to another user, or this is not Linux. */
export function readProc(path: string): string {
  return tryOrUndefined(() => readFileSync(`/proc/${path}`, "utf8")) ?? "";
}

/** How a program for Linux, macOS or Windows starts. */
const MAGIC = /^(7f454c46|c[ef]faedfe|cafebabe|4d5a..00)/;

/** Compilers call their output `a.out`, which is also the name of case a's expected text. */
export function isCompiled(start: Buffer): boolean {
  return MAGIC.test(start.toString("hex", 0, 4));
}
