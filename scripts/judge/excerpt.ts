// Short, visible pieces of text that may be huge, binary or hostile.

import { decodeKeepingBytes, visible } from "../../exercises/shared/visible.ts";

const LF = 0x0a;
const WIDEST_LINE = 160;
const INPUT_LINES = 30;
const STDERR_LINES = 15;
const COMPILER_LINES = 60;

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

export function countLineEnds(bytes: Buffer): number {
  let count = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === LF) count++;
  return count;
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

export function excerptInput(input: Buffer): string[] {
  const lines = linesFrom(input, 0, INPUT_LINES);
  const rest = input.subarray(lines.reduce((size, line) => size + line.length, 0));
  const shown = lines.map((line) =>
    showTrailingSpaces(visible(head(line, WIDEST_LINE).replace(/\n$/, ""))),
  );
  return rest.length > 0 ? [...shown, more(countLineEnds(rest.subarray(0, -1)) + 1)] : shown;
}

export function excerptStderr(stderr: Buffer): string[] {
  const start = lineStart(stderr, stderr.length, 3 * STDERR_LINES);
  // Node's own stack frames would push the error's message out of view.
  const lines = linesFrom(stderr, start, Number.POSITIVE_INFINITY)
    .map((line) => asProse(tail(line, 2 * WIDEST_LINE)))
    .filter((line) => line !== "" && !/^\s+at .*\bnode:internal\//.test(line));
  const cut = start > 0 || lines.length > STDERR_LINES;
  return [...(cut ? ["…"] : []), ...lines.slice(-STDERR_LINES)];
}

/** The start, since a compiler's later errors tend to follow from its first. */
export function excerptCompiler(message: string): string[] {
  const lines = message.trimEnd().split("\n");
  const shown = lines
    .slice(0, COMPILER_LINES)
    .map((line) => asProse(head(Buffer.from(line), 4 * WIDEST_LINE)));
  return lines.length > shown.length ? [...shown, more(lines.length - shown.length)] : shown;
}

/** In text that is not compared, tabs and line ends are only layout. */
function asProse(line: string): string {
  return visible(line.trimEnd().replaceAll("\t", "    "));
}

function more(lines: number): string {
  return `… ${lines} more ${lines === 1 ? "line" : "lines"}`;
}
