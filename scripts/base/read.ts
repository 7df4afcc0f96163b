import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { isRefusal, Refusal, tryOrUndefined } from "./refusal.ts";
import { MIB } from "./run.ts";
import { decode, findMarkedEncoding } from "./text.ts";

/** The first bytes of a file that may be huge, with the file's size and its last byte. */
export interface Sample {
  readonly head: Buffer;
  readonly size: number;
  readonly lastByte: number | undefined;
}

export function readSample(file: string, maxBytes: number): Sample {
  const fd = openSync(file, "r");
  try {
    const { size } = fstatSync(fd);
    const read = (from: number, length: number): Buffer => {
      const bytes = Buffer.alloc(length);
      return bytes.subarray(0, readSync(fd, bytes, 0, length, from));
    };
    return {
      head: read(0, Math.min(size, maxBytes)),
      size,
      lastByte: read(Math.max(0, size - 1), 1)[0],
    };
  } finally {
    closeSync(fd);
  }
}

/**
 * Returns the file's text in UTF-8, with no byte order mark. Only UTF-16 is converted, so bytes
 * that are not valid UTF-8 stay as they are.
 */
export function readText(file: string, maxBytes?: number): Buffer {
  return toUtf8(maxBytes ? readSample(file, maxBytes).head : readFileSync(file), file);
}

/**
 * Returns the text with LF line ends and no byte order mark. If the text is clean already, the same
 * buffer is returned.
 */
export function cleanText(bytes: Buffer, source: string): Buffer {
  const text = toUtf8(bytes, source);
  if (!text.includes("\r\n")) return text;
  // Latin-1 carries every other byte through a string unchanged.
  return Buffer.from(text.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}

function toUtf8(bytes: Buffer, file: string): Buffer {
  const encoding = findMarkedEncoding(bytes);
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
    if (!(error instanceof SyntaxError)) throw error;
    throw new Refusal({ kind: "not-json", file, reason: error.message });
  }
}

/**
 * Returns the first MiB of a source file, in UTF-8. If the file cannot be read, the result is
 * empty, and the compiler will report the problem.
 */
export function readSourceBytes(file: string): Buffer {
  try {
    return readText(file, MIB);
  } catch (error) {
    if (isRefusal(error)) return Buffer.alloc(0);
    throw error;
  }
}

export function readSource(file: string): string {
  return String(readSourceBytes(file));
}

/**
 * Reads a file in `/proc`. The text is empty if the process has just ended or belongs to another
 * user, or if this system is not Linux.
 */
export function readProc(path: string): string {
  return tryOrUndefined(() => readFileSync(`/proc/${path}`, "utf8")) ?? "";
}

/** The first bytes, in hex, of a compiled program for Linux, macOS or Windows. */
const EXECUTABLE_START = /^(7f454c46|c[ef]faedfe|cafebabe|4d5a..00)/;

/**
 * Whether these bytes start a compiled program. A name cannot tell: `a.out` is a compiler's output,
 * and also the expected output of a case called `a`.
 */
export function isCompiled(start: Buffer): boolean {
  return EXECUTABLE_START.test(start.toString("hex", 0, 4));
}
