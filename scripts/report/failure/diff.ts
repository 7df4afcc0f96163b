// Expected lines above actual ones, for a terminal or a log.

import type { Diff, DiffLine, Row } from "../../explain/diff.ts";
import { say, type Words } from "../../messages/message.ts";
import { cutEnd, cutStart, measureWidth } from "../layout.ts";
import type { View } from "../view.ts";
import type { Block } from "./block.ts";

/** Labels and carets show the difference, so the block can be read without colour. */
export function makeDiffBlock(
  stream: "output" | "stderr",
  diff: Diff | undefined,
  { words, paint, columns }: View,
  size: number,
): Block | undefined {
  if (!diff) return undefined;
  const rows = takeNearFirstChange(diff.rows, diff.isAllMissing ? size + 2 : size);
  const numbers = rows.flatMap((row) => Object.values(row)).map((line) => line?.number ?? 0);
  const digits = String(Math.max(...numbers)).length;
  const gutter = (label = "", number: number | "" = ""): string =>
    `  ${label.padEnd(words["expected-label"].length)} ${String(number).padStart(digits)}`;
  const bar = paint("dim", "│");
  const room = columns - gutter().length - " │ ".length;

  function showChanged(label: string, style: "green" | "red", line?: DiffLine): string[] {
    if (!line) return [];
    const text = line.before + paint("inverse", line.differing) + line.after;
    return [`${paint(style, gutter(label, line.number))} ${bar} ${paint(style, text)}`];
  }

  function showRow({ same, ...row }: Row): string[] {
    if (same)
      return [`${paint("dim", gutter("", same.number))} ${bar} ${cutEnd(same.before, room)}`];
    if (!row.expected && !row.actual) return [`${gutter()} ${paint("dim", "┊")}`];
    const [expected, actual] = cutAroundDifference([row.expected, row.actual], room);
    const lines = [
      ...showChanged(words["expected-label"], "green", expected),
      ...showChanged(words["actual-label"], "red", actual),
    ];
    if (!expected || !actual) return lines;
    const carets = paint("red", "^".repeat(measureWidth(actual.differing) || 1));
    return [...lines, `${gutter()} ${bar} ${" ".repeat(measureWidth(actual.before))}${carets}`];
  }

  const heading = describeDiff(stream, diff, words);
  return { title: words[stream], sentences: [heading], code: rows.flatMap(showRow) };
}

/** Returns the sentence that says where a stream first differs. */
export function describeDiff(stream: "output" | "stderr", diff: Diff, words: Words): string {
  if (diff.isAllMissing) return words[`${stream}-is-empty`];
  const expected = say(words, diff.expected);
  const actual = say(words, diff.actual);
  return say(words, { kind: `${stream}-differs-at`, ...diff, expected, actual });
}

/** Takes `size` rows around the first change. The program's next line is always included. */
function takeNearFirstChange(rows: readonly Row[], size: number): readonly Row[] {
  if (rows.length <= size) return rows;
  const first = rows.findIndex(({ expected, actual }) => expected ?? actual);
  const from = Math.max(0, first - Math.floor(size / 2));
  const shown = rows.slice(from, from + size);
  const next = rows.findIndex(({ same, actual }, at) => at >= first && (same ?? actual));
  if (next < from + size) return shown;
  return [...shown, ...(next > from + size ? [{}] : []), ...rows.slice(next, next + 1)];
}

/** Cuts two lines at the same places, so that the caret stays under what it points at. */
function cutAroundDifference(
  lines: (DiffLine | undefined)[],
  room: number,
): (DiffLine | undefined)[] {
  const rests = lines.map((line) => (line ? measureWidth(line.differing + line.after) : 0));
  // A caret may stand just past the end of a line.
  const roomForRest = Math.min(Math.max(1, ...rests), Math.floor(room / 2));
  return lines.map((line) => {
    if (!line) return undefined;
    if (lines.includes(undefined) && line.differing === "")
      return { ...line, before: cutEnd(line.before, room) };
    const before = cutStart(line.before, room - roomForRest);
    const rest = cutEnd(line.differing + line.after, room - measureWidth(before));
    const { length } = line.differing;
    return { ...line, before, differing: rest.slice(0, length), after: rest.slice(length) };
  });
}
