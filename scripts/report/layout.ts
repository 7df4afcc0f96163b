// Fits text into columns. Only `measureWidth` and `countRows` accept text that has colour.

import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";
import type stringWidth from "string-width";
import type wrapAnsi from "wrap-ansi";

/**
 * These characters are one column wide: ASCII, and the signs that reports are drawn with. They are
 * written as escapes, because a bundle of pure ASCII loads faster.
 */
const NARROW = /^[ -~\xb7\xd7\u2026\u21b5\u2500-\u259f\u2713\u2717]*$/;
const loaded: Record<string, unknown> = {};

/** Loads a package when it is first needed, because loading takes as long as a small check. */
function load<Default>(name: string): Default {
  loaded[name] ??= createRequire(import.meta.url)(name).default;
  return loaded[name] as Default;
}

/** Counts the columns that the text takes up in a terminal. */
export function measureWidth(text: string): number {
  const bare = text.includes("\x1b") ? stripVTControlCharacters(text) : text;
  return NARROW.test(bare) ? bare.length : load<typeof stringWidth>("string-width")(bare);
}

/** How many rows of a terminal the lines take, once the terminal has wrapped them. */
export function countRows(lines: readonly string[], columns: number): number {
  return lines.reduce(
    (rows, line) => rows + Math.max(1, Math.ceil(measureWidth(line) / columns)),
    0,
  );
}

/**
 * Takes as many characters as fit. cli-truncate 4 would miscount emoji, and Arabic with its vowels.
 */
function takeFitting(characters: readonly string[], columns: number): string[] {
  let room = columns;
  const count = characters.findIndex((character) => {
    room -= measureWidth(character);
    return room < 0;
  });
  return characters.slice(0, count < 0 ? undefined : count);
}

export function cutEnd(text: string, columns: number): string {
  if (columns === Infinity || measureWidth(text) <= columns) return text;
  return columns < 1 ? "" : `${takeFitting([...text], columns - 1).join("")}…`;
}

export function cutStart(text: string, columns: number): string {
  if (columns === Infinity || measureWidth(text) <= columns) return text;
  const end = takeFitting([...text].reverse(), columns - 1).reverse();
  return columns < 1 ? "" : `…${end.join("")}`;
}

/** Breaks each line of the text into at most `most` rows, at spaces where it can. */
export function wrap(text: string, columns: number, most = Infinity): string[] {
  return text.split("\n").flatMap((line) => {
    if (columns === Infinity || measureWidth(line) <= columns) return line;
    const indent = /^ {0,8}/.exec(line)?.[0] ?? "";
    const room = Math.max(2, columns - indent.length);
    const rows = load<typeof wrapAnsi>("wrap-ansi")(line, room, { hard: true }).split("\n");
    const kept =
      rows.length > most ? [...rows.slice(0, most - 1), rows.slice(most - 1).join(" ")] : rows;
    return kept.map((row) => indent + cutEnd(row, room));
  });
}

/**
 * Breaks a long command into lines. Each line but the last ends in a backslash, so a shell reads
 * on.
 */
export function wrapCommand(lead: string, words: readonly string[], columns: number): string[] {
  // PowerShell and cmd.exe continue a line with different signs, so on Windows it stays whole.
  if (process.platform === "win32") return [lead + words.join(" ")];
  const more = " \\";
  const [program, ...args] = words;
  const lines: string[] = [];
  let line = lead + program;
  for (const [at, word] of args.entries()) {
    const isLast = at === args.length - 1;
    if (measureWidth(`${line} ${word}`) <= columns - (isLast ? 0 : more.length)) {
      line += ` ${word}`;
    } else {
      lines.push(line + more);
      line = `    ${word}`;
    }
  }
  return [...lines, line];
}
