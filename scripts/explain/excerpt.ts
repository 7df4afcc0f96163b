// The lines of an input, or of what a program or a compiler said, that are worth showing.

import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Sample } from "../base/read.ts";
import { decodeKeepingBytes, visible } from "../base/text.ts";
import { countLines, head, LF, lineStart, linesFrom, showTrailingSpaces } from "./lines.ts";

/** A line of a solution's source. The file is its path from the solution's folder. */
export type Place = Readonly<{ file: string; line: number; text: string }>;

/** Its text is safe to show. */
export interface ExcerptLine {
  readonly number: number;
  readonly text: string;
  /** What a page shows, where `text` was cut for a terminal. */
  readonly whole?: string;
}

export interface Excerpt {
  readonly lines: readonly ExcerptLine[];
  /** How many lines there are in all. Of a huge input, that is not known. */
  readonly total: number;
  /** The number of the line that matters most. Where room is short, those nearest to it stay. */
  readonly focus?: number;
  /** Where several lines matter, the first of them. `focus` is then the last. */
  readonly focusFrom?: number;
  /** Every line, uncut. If they need more bytes than this, the start, the focus and the end. */
  whole?(room: number): readonly ExcerptLine[];
}

/** How many characters of one line, or of one part of a difference, a page holds. */
export const WIDEST_ON_A_PAGE = 2000;
const WIDEST_INPUT = 160;
const WIDEST_PROSE = 400;
const INPUT_LINES = 30;
/** Of a long input, the first lines usually set the scene. */
const OPENING_LINES = 8;
/** How far from an error's name the lines are kept. */
const REACH = 60;
/** About what a line takes on a page, beside its text. */
const MARKUP_BYTES = 50;

/** What runtimes and compilers say about themselves, which looks like a broken installation. */
const NOISE =
  /^\s+at .*\bnode:internal\/|^#\d+ .*\(dart:|^# command-line-arguments|AOT (compilation|kernel dill) failed|^Node\.js v/;

export function isNoise(text: string): boolean {
  return NOISE.test(text);
}

export function excerptInput(sample: Sample, focus?: number, focusFrom?: number): Excerpt {
  const { head: bytes, size } = sample;
  const isWhole = bytes.length === size;
  function show(line: Buffer, widest: number): string {
    const text = showTrailingSpaces(visible(head(line, widest).replace(/\n$/, "")));
    return isWhole && line.at(-1) !== LF ? `${text}<no line end>` : text;
  }
  const upTo = Math.max(INPUT_LINES, (focus ?? 0) + 2);
  const lines = linesFrom(bytes, 0, upTo).flatMap((line, at): ExcerptLine[] => {
    if (at >= OPENING_LINES && at < upTo - INPUT_LINES + OPENING_LINES) return [];
    const whole = line.length > WIDEST_INPUT && { whole: show(line, WIDEST_ON_A_PAGE) };
    return [{ number: at + 1, text: show(line, WIDEST_INPUT), ...whole }];
  });
  return { lines, total: isWhole ? countLines(bytes) : Infinity, focus, focusFrom };
}

/** The lines around an offset in what a program said. The paths of those folders go unsaid. */
export function excerptAround(bytes: Buffer, at: number, folders: readonly string[] = []): Excerpt {
  const start = lineStart(bytes, at, REACH);
  const above = countLines(bytes.subarray(0, start));
  const near = linesFrom(bytes, start, 2 * REACH).map((line, index) => ({
    number: above + index + 1,
    text: asProse(head(line, WIDEST_PROSE), folders),
  }));
  return {
    lines: near.filter(({ text }) => !isNoise(text)),
    total: countLines(bytes),
    focus: countLines(bytes.subarray(0, lineStart(bytes, at))) + 1,
    whole: (room) =>
      readWithin(bytes, at, room).map(({ number, text }) => ({
        number,
        text: asProse(text, folders),
      })),
  };
}

/** The first lines of what a compiler or a checker said. */
export function excerptStart(text: Buffer | string, folders?: readonly string[]): Excerpt {
  const { lines, total, whole } = excerptAround(Buffer.from(text), 0, folders);
  return { lines, total: total > 2 * REACH ? total : lines.length, focus: 1, whole };
}

/** The lines that fit the room: those at the start, those around the offset, and those at the end. */
function readWithin(bytes: Buffer, at: number, room: number): ExcerptLine[] {
  const total = countLines(bytes);
  const fits = bytes.length + total * MARKUP_BYTES <= room;
  const share = fits ? Infinity : Math.floor(room / 4);
  const texts = new Map<number, string>();

  /** Reads from the line that holds the offset, down or up, until one share is used. */
  function read(offset: number, step: 1 | -1): void {
    let start = lineStart(bytes, Math.min(offset, bytes.length - 1));
    let number = countLines(bytes.subarray(0, start)) + 1;
    for (let left = share; left > 0 && number >= 1 && number <= total; number += step) {
      const end = bytes.indexOf(LF, start) + 1 || bytes.length;
      const line = bytes.subarray(start, end);
      texts.set(number, keepEnds(line, share));
      left -= line.length + MARKUP_BYTES;
      start = step > 0 ? end : lineStart(bytes, Math.max(0, start - 1));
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

/** A line of more than so many bytes loses its middle. */
function keepEnds(line: Buffer, most: number): string {
  if (line.length <= most) return decodeKeepingBytes(line);
  const half = Math.floor(most / 2);
  const ends = [line.subarray(0, half), line.subarray(-half)];
  // A character that the cut has split is dropped.
  return ends.map((end) => String(end).replace(/^\ufffd+|\ufffd+$/g, "")).join(" … ");
}

/** In text that is not compared, tabs are only layout. */
function asProse(line: string, folders: readonly string[]): string {
  let text = line.trimEnd().replaceAll("\t", "    ");
  for (const folder of folders.filter(({ length }) => length > 1))
    text = text.replaceAll(`${pathToFileURL(folder)}/`, "").replaceAll(folder + sep, "");
  return visible(text);
}
