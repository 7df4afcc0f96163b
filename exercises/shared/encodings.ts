import { isUtf8 } from "node:buffer";
import { InputError } from "./input-error.ts";
import { decodeKeepingBytes, quote } from "./visible.ts";

/**
 * Input is cut into lines before it is decoded, so that a bad byte is blamed on its own line.
 * Until then it is held as a string of code units, in which line ends and lengths are exact.
 */
export interface Encoding {
  readonly byteOrderMark: Buffer;
  readonly bytesPerUnit: number;
  toUnits(bytes: Buffer): string;
  toText(units: string): string;
}

const UTF8: Encoding = {
  byteOrderMark: Buffer.of(0xef, 0xbb, 0xbf),
  bytesPerUnit: 1,
  toUnits: (bytes) => bytes.toString("latin1"),
  toText(units) {
    if (!/[\x80-\xff]/.test(units)) return units;
    const bytes = Buffer.from(units, "latin1");
    if (isUtf8(bytes)) return bytes.toString();
    throw new InputError(
      "UTF-8 text",
      quote(decodeKeepingBytes(bytes)),
      "these bytes are not valid UTF-8 (Windows-1252?); save the file as UTF-8",
    );
  },
};

const UTF16_LE: Encoding = {
  byteOrderMark: Buffer.of(0xff, 0xfe),
  bytesPerUnit: 2,
  toUnits: (bytes) => bytes.toString("utf16le"),
  toText(units) {
    if (!/\p{Surrogate}/u.test(units)) return units;
    throw new InputError("UTF-16 text", quote(units), "these bytes are not valid UTF-16");
  },
};

const UTF16_BE: Encoding = {
  ...UTF16_LE,
  byteOrderMark: Buffer.of(0xfe, 0xff),
  toUnits: (bytes) => Buffer.from(bytes).swap16().toString("utf16le"),
};

const ENCODINGS = [UTF8, UTF16_LE, UTF16_BE];

/** Whether these first bytes are too few to tell a byte order mark from text. */
export function couldBecomeMark(start: Buffer): boolean {
  return ENCODINGS.some(
    ({ byteOrderMark: mark }) => start.length < mark.length && startsWith(mark, start),
  );
}

/** The encoding that the first bytes announce, and the bytes after the announcement. */
export function detectEncoding(bytes: Buffer): [Encoding, Buffer] {
  const marked = ENCODINGS.find(({ byteOrderMark }) => startsWith(bytes, byteOrderMark));
  return marked ? [marked, bytes.subarray(marked.byteOrderMark.length)] : [UTF8, bytes];
}

function startsWith(bytes: Buffer, start: Buffer): boolean {
  return bytes.subarray(0, start.length).equals(start);
}
