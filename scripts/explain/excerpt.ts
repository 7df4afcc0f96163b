// The lines of an input, or of what a program or a compiler said, that are worth showing.

import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Sample } from "../base/read.ts";
import { decodeKeepingBytes, visible } from "../base/text.ts";
import { countLines, findLineStart, head, LF, readLinesFrom, showTrailingSpaces } from "./lines.ts";

/** A line of a solution's source. The file is its path from the solution's folder. */
export type Place = Readonly<{ file: string; line: number; text: string }>;

/** A numbered line whose hidden characters are spelled out, so that its text is safe to show. */
export interface ExcerptLine {
  readonly number: number;
  readonly text: string;
  /** The longer text that a page shows. It is absent unless `text` was cut for a terminal. */
  readonly whole?: string;
}

export interface Excerpt {
  readonly lines: readonly ExcerptLine[];
  /** How many lines there are in all. The total is infinite for an input too large to read. */
  readonly total: number;
  /** The number of the line that matters most. If room is short, the lines near it stay. */
  readonly focus?: number;
  /** If several lines matter, this is the first of those lines, and `focus` is the last. */
  readonly focusFrom?: number;
  /** Returns every line, uncut. If `room` bytes are too few, returns the start, focus and end. */
  whole?(room: number): readonly ExcerptLine[];
}

/** How many characters of one line, or of one part of a difference, a page holds. */
export const WIDEST_ON_A_PAGE = 2000;
const WIDEST_INPUT = 160;
const WIDEST_MESSAGE = 400;
const INPUT_LINES = 30;
/** The first lines of a long input are always shown, because they usually hold the set-up. */
const OPENING_LINES = 8;
/** This many lines are kept on each side of an error's name. */
const CONTEXT_LINES = 60;
/** The HTML around each line of a page takes about this many bytes. */
const MARKUP_BYTES = 50;

/**
 * Matches what runtimes and compilers say about themselves.
 * A learner takes it for a broken tool.
 */
const NOISE =
  /^\s+at .*\bnode:internal\/|^#\d+ .*\(dart:|^# command-line-arguments|AOT (compilation|kernel dill) failed|^Node\.js v/;

export function isNoise(text: string): boolean {
  return NOISE.test(text);
}

/** Keeps the opening lines of an input, and the lines that lead up to the focus. */
export function excerptInput(sample: Sample, focus?: number, focusFrom?: number): Excerpt {
  const { head: bytes, size } = sample;
  const isWhole = bytes.length === size;
  function show(line: Buffer, widest: number): string {
    const text = showTrailingSpaces(visible(head(line, widest).replace(/\n$/, "")));
    return isWhole && line.at(-1) !== LF ? `${text}<no line end>` : text;
  }
  const upTo = Math.max(INPUT_LINES, (focus ?? 0) + 2);
  const lines = readLinesFrom(bytes, 0, upTo).flatMap((line, at): ExcerptLine[] => {
    const isInMiddle = at >= OPENING_LINES && at < upTo - (INPUT_LINES - OPENING_LINES);
    if (isInMiddle) return [];
    const whole = line.length > WIDEST_INPUT && { whole: show(line, WIDEST_ON_A_PAGE) };
    return [{ number: at + 1, text: show(line, WIDEST_INPUT), ...whole }];
  });
  return { lines, total: isWhole ? countLines(bytes) : Infinity, focus, focusFrom };
}

/** Keeps the lines around an offset in a program's output, without the paths of `folders`. */
export function excerptAround(bytes: Buffer, at: number, folders: readonly string[] = []): Excerpt {
  const start = findLineStart(bytes, at, CONTEXT_LINES);
  const above = countLines(bytes.subarray(0, start));
  const near = readLinesFrom(bytes, start, 2 * CONTEXT_LINES).map((line, index) => ({
    number: above + index + 1,
    text: tidyLine(head(line, WIDEST_MESSAGE), folders),
  }));
  return {
    lines: near.filter(({ text }) => !isNoise(text)),
    total: countLines(bytes),
    focus: countLines(bytes.subarray(0, findLineStart(bytes, at))) + 1,
    whole: (room) =>
      readWithin(bytes, at, room).map(({ number, text }) => ({
        number,
        text: tidyLine(text, folders),
      })),
  };
}

/** Keeps the first lines of what a compiler or a checker said. */
export function excerptStart(text: Buffer | string, folders?: readonly string[]): Excerpt {
  const { lines, total, whole } = excerptAround(Buffer.from(text), 0, folders);
  return { lines, total: total > 2 * CONTEXT_LINES ? total : lines.length, focus: 1, whole };
}

/**
 * Reads all lines if they fit in `room` bytes.
 * Otherwise reads the start, the offset and the end.
 */
function readWithin(bytes: Buffer, at: number, room: number): ExcerptLine[] {
  const total = countLines(bytes);
  const fits = bytes.length + total * MARKUP_BYTES <= room;
  const share = fits ? Infinity : Math.floor(room / 4);
  const texts = new Map<number, string>();

  /** Reads from the line that holds the offset, down or up, until one share is used. */
  function read(offset: number, step: 1 | -1): void {
    let start = findLineStart(bytes, Math.min(offset, bytes.length - 1));
    let number = countLines(bytes.subarray(0, start)) + 1;
    for (let left = share; left > 0 && number >= 1 && number <= total; number += step) {
      const end = bytes.indexOf(LF, start) + 1 || bytes.length;
      const line = bytes.subarray(start, end);
      texts.set(number, keepEnds(line, share));
      left -= line.length + MARKUP_BYTES;
      start = step > 0 ? end : findLineStart(bytes, Math.max(0, start - 1));
    }
  }

  read(0, 1);
  if (!fits) {
    read(at, -1);
    read(at, 1);
    read(bytes.length, -1);
  }
  const lines = [...texts].map(([number, text]) => ({ number, text }));
  return lines.sort((one, other) => one.number - other.number);
}

/** Drops the middle of a line that has more than `most` bytes. */
function keepEnds(line: Buffer, most: number): string {
  if (line.length <= most) return decodeKeepingBytes(line);
  const half = Math.floor(most / 2);
  const ends = [line.subarray(0, half), line.subarray(-half)];
  // A character that the cut has split is dropped.
  return ends.map((end) => String(end).replace(/^\ufffd+|\ufffd+$/g, "")).join(" … ");
}

/**
 * Prepares a line that is only read and not compared, so its tabs and last spaces do not matter.
 */
function tidyLine(line: string, folders: readonly string[]): string {
  let text = line.trimEnd().replaceAll("\t", "    ");
  for (const folder of folders.filter(({ length }) => length > 1))
    text = text.replaceAll(`${pathToFileURL(folder)}/`, "").replaceAll(folder + sep, "");
  return visible(text);
}
