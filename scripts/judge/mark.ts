import { characterSize, visible } from "../../exercises/shared/visible.ts";
import { head, showTrailingSpaces, tail } from "./excerpt.ts";

/** A visible line in three parts. The middle one is where it differs from its partner. */
export interface Marked {
  readonly before: string;
  readonly marked: string;
  readonly after: string;
}

/** A pair of lines longer than this many bytes is cut down to the difference and its margins. */
const LONG_LINE = 120;
const MARGIN = 30;

/** The number of bytes that both start with, in whole characters. */
export function commonPrefix(one: Buffer, other: Buffer): number {
  let size = 0;
  while (size < one.length && one[size] === other[size]) size++;
  const back = [1, 2, 3].find((back) =>
    [one, other].some((bytes) => characterSize(bytes, size - back) > back),
  );
  return size - (back ?? 0);
}

function commonSuffix(one: Buffer, other: Buffer): number {
  let size = 0;
  while (size < one.length && one[one.length - 1 - size] === other[other.length - 1 - size]) size++;
  while (size > 0 && isContinuation(one[one.length - size])) size--;
  return size;
}

function isContinuation(byte = 0): boolean {
  return byte >> 6 === 0b10;
}

/** A line with no partner is shown whole, with nothing marked. */
export function markLine(line: Buffer, partner: Buffer | undefined): Marked {
  const [text, other] = [withoutLineEnd(line), withoutLineEnd(partner ?? line)];
  const noLineEnd = text.length === line.length ? "<no line end>" : "";
  if (!partner || line.equals(partner)) {
    const shown = showTrailingSpaces(visible(head(text, LONG_LINE)));
    return { before: shown + noLineEnd || (partner ? "" : "<blank line>"), marked: "", after: "" };
  }

  const start = commonPrefix(text, other);
  const end = text.length - commonSuffix(text.subarray(start), other.subarray(start));
  const most = Math.max(text.length, other.length) > LONG_LINE ? MARGIN : LONG_LINE;
  const before = visible(tail(text.subarray(0, start), most));
  const marked = visible(head(text.subarray(start, end), most));
  const after = visible(head(text.subarray(end), most));
  if (text.equals(other)) return { before, marked: noLineEnd, after };

  const shown = showTrailingSpaces(before + marked.replace(/^ +$/, showTrailingSpaces) + after);
  return {
    before: shown.slice(0, before.length),
    marked: shown.slice(before.length, before.length + marked.length),
    after: shown.slice(before.length + marked.length) + noLineEnd,
  };
}

function withoutLineEnd(line: Buffer): Buffer {
  return line.at(-1) === 0x0a ? line.subarray(0, -1) : line;
}
