// Short pieces of text that may be huge or binary.

import { decodeKeepingBytes } from "../base/text.ts";

export const LF = 0x0a;

/** Up to `count` lines from the offset on, each with its line end. */
export function linesFrom(bytes: Buffer, offset: number, count: number): Buffer[] {
  const lines: Buffer[] = [];
  for (let start = offset; start < bytes.length && lines.length < count; ) {
    const end = bytes.indexOf(LF, start) + 1 || bytes.length;
    lines.push(bytes.subarray(start, end));
    start = end;
  }
  return lines;
}

/** Where the line that holds the offset starts, or the one `above` lines higher. */
export function lineStart(bytes: Buffer, offset: number, above = 0): number {
  const start = bytes.subarray(0, offset).lastIndexOf(LF) + 1;
  return above > 0 && start > 0 ? lineStart(bytes, start - 1, above - 1) : start;
}

/** The number of the line that holds the offset, from 1. */
export function lineNumber(bytes: Buffer, offset: number): number {
  let number = 1;
  for (let at = 0; at < offset; at++) if (bytes[at] === LF) number++;
  return number;
}

export function countLines(bytes: Buffer): number {
  return bytes.length === 0 ? 0 : lineNumber(bytes, bytes.length - 1);
}

export function head(bytes: Buffer, most: number): string {
  const characters = [...decodeKeepingBytes(bytes.subarray(0, 4 * (most + 1)))];
  return characters.slice(0, most).join("") + (characters.length > most ? "…" : "");
}

export function tail(bytes: Buffer, most: number): string {
  const characters = [...decodeKeepingBytes(bytes.subarray(-4 * (most + 1)))];
  return (characters.length > most ? "…" : "") + characters.slice(-most).join("");
}

export function showTrailingSpaces(text: string): string {
  return text.replace(/ +$/, (spaces) => "·".repeat(spaces.length));
}

/** The text from the offset on, cut so short that no pattern can take long on it. */
export function textAt(bytes: Buffer, at: number): string {
  return bytes.toString("utf8", at, at + 600).replaceAll("\r\n", "\n");
}

export function firstLine(text: string): string {
  return text.split("\n", 1)[0] ?? "";
}
