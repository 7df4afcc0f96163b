// A failure as lines of text, for a log, a field or a screen.

import { visible } from "../../base/text.ts";
import type { Failure } from "../../explain/explain.ts";
import { countRows, cutStart, wrap } from "../layout.ts";
import type { Shown } from "../report.ts";
import { createLogView, type View } from "../view.ts";
import type { Block } from "./block.ts";
import { type Blocks, GUTTER, putBehindBar, SMALLEST_SIZE, toBlocks } from "./blocks.ts";

const INDENT = "  ";

/** Scripts read this line, so it is the same in every language. */
export function showHeading(title: string, verdict: string, { paint, columns }: View): string {
  const name = cutStart(visible(title), columns - `FAIL : ${verdict}`.length);
  return `${paint("bold", paint("red", "FAIL"))} ${paint("bold", name)}: ${verdict}`;
}

/**
 * Lays out a failure at the largest size that fits the view's rows. A log has room for any size.
 */
export function showFailure(failure: Failure, view: View, commands?: Shown["commands"]): string[] {
  const inner = { ...view, columns: view.columns - INDENT.length };
  for (let size = Infinity; ; size = Math.min(size, view.rows) - 1) {
    const lines = showBlocks(toBlocks(failure, inner, size, commands), inner, size);
    if (countRows(lines, view.columns) <= view.rows) return lines;
    if (size <= SMALLEST_SIZE) return lines.slice(0, Math.max(1, view.rows));
  }
}

/** Returns the whole failure as one text, without colour. */
export function formatDetails({ failure, commands }: Shown, { words }: View): string {
  return showFailure(failure, createLogView(words), commands).join("\n");
}

/** Blank lines stand between the blocks only where the size has no limit. */
function showBlocks(blocks: Blocks, view: View, size: number): string[] {
  // The hint and the commands after it are one paragraph.
  const names = Object.keys(blocks);
  const ending = names.slice(names.indexOf("hint")).filter((name) => blocks[name]);
  return Object.entries(blocks).flatMap(([name, block]) => {
    const lines = block ? showBlock(block, view, size) : [];
    const isJoined = ["summary", "advice", ...ending.slice(1)].includes(name);
    const space = size === Infinity && lines.length > 0 && !isJoined ? [""] : [];
    const painted = name === "summary" ? lines.map((line) => view.paint("yellow", line)) : lines;
    return [...space, ...painted.map((line) => `${INDENT}${line}`.trimEnd())];
  });
}

function showBlock(
  { title, sentences = [], notes = [], code = [] }: Block,
  view: View,
  size: number,
): string[] {
  const { paint, columns } = view;
  const lines = [
    ...sentences.flatMap((sentence) => wrap(sentence, columns, Math.max(3, size + 2))),
    ...notes
      .flatMap((note) => wrap(note, columns - GUTTER, 2))
      .map((line) => putBehindBar(view, line)),
    ...code,
  ];
  const [first] = lines;
  return title && first?.startsWith(title)
    ? lines.with(0, paint("bold", title) + first.slice(title.length))
    : lines;
}
