// Takes short pieces out of an input or an output, which may be huge or binary.

import { decodeKeepingBytes } from "../base/text.ts";

export const LF = 0x0a;
const PIECE_BYTES = 600;

/** Returns up to `count` lines from the offset on, each with its line end. */
export function readLinesFrom(bytes: Buffer, offset: number, count: number): Buffer[] {
  const lines: Buffer[] = [];
  for (let start = offset; start < bytes.length && lines.length < count; ) {
    const end = bytes.indexOf(LF, start) + 1 || bytes.length;
    lines.push(bytes.subarray(start, end));
    start = end;
  }
  return lines;
}

/**
 * Finds the start of the line that holds the offset, or of the line that is `above` lines higher.
 */
export function findLineStart(bytes: Buffer, offset: number, above = 0): number {
  const start = bytes.subarray(0, offset).lastIndexOf(LF) + 1;
  return above > 0 && start > 0 ? findLineStart(bytes, start - 1, above - 1) : start;
}

/** Returns the number of the line that holds the offset. The first line is 1. */
export function lineNumber(bytes: Buffer, offset: number): number {
  let number = 1;
  for (let at = 0; at < offset; at++) if (bytes[at] === LF) number++;
  return number;
}

export function countLines(bytes: Buffer): number {
  return bytes.length === 0 ? 0 : lineNumber(bytes, bytes.length - 1);
}

/** Returns the first `most` characters, with "…" after them if there are more. */
export function head(bytes: Buffer, most: number): string {
  const characters = [...decodeKeepingBytes(bytes.subarray(0, 4 * (most + 1)))];
  return characters.slice(0, most).join("") + (characters.length > most ? "…" : "");
}

/** Returns the last `most` characters, with "…" before them if there are more. */
export function tail(bytes: Buffer, most: number): string {
  const characters = [...decodeKeepingBytes(bytes.subarray(-4 * (most + 1)))];
  return (characters.length > most ? "…" : "") + characters.slice(-most).join("");
}

export function showTrailingSpaces(text: string): string {
  return text.replace(/ +$/, (spaces) => "·".repeat(spaces.length));
}

/** Returns the text from the offset on. The text is cut short, so that no pattern is slow on it. */
export function textAt(bytes: Buffer, at: number): string {
  return bytes.toString("utf8", at, at + PIECE_BYTES).replaceAll("\r\n", "\n");
}

export function firstLine(text: string): string {
  return text.split("\n", 1)[0] ?? "";
}
