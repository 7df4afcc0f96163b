// Edits that move a statement a few lines up or down, or that change only its indentation in
// Python.

import type { Code } from "../tokens.ts";
import type { Change } from "./edit.ts";
import { statement } from "./patterns.ts";

/** A line that has code, from its first character to after its line end. */
interface Row {
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly indent: string;
  readonly isStatement: boolean;
}

/** How many rows down a statement moves, the likeliest first. A negative distance moves it up. */
const DISTANCES = [0, 1, -1, 2, -2, 3, -3, 4, -4];

export function moveLines(code: Code, mayEdit: (line: number) => boolean): Change[] {
  const rows = listRows(code);
  return rows.flatMap((row, at) => {
    if (!row.isStatement) return [];
    return DISTANCES.flatMap((distance) => {
      // A statement that never ran may belong among nearby statements that did run.
      const around = rows.slice(
        Math.max(0, at + Math.min(distance, -1)),
        at + Math.max(distance, 1) + 1,
      );
      return around.some(({ line }) => mayEdit(line)) ? moveRow(code, rows, at, distance) : [];
    });
  });
}

function listRows(code: Code): Row[] {
  const { text, tokens } = code;
  return tokens.flatMap((token, at) => {
    if (tokens[at - 1]?.line === token.line) return [];
    const start = text.lastIndexOf("\n", token.start) + 1;
    return {
      start,
      end: text.indexOf("\n", token.start) + 1 || text.length,
      line: token.line,
      indent: /^[ \t]*/.exec(text.slice(start, token.start))?.[0] ?? "",
      isStatement: statement(code, at) !== undefined,
    };
  });
}

function moveRow(code: Code, rows: readonly Row[], at: number, distance: number): Change[] {
  const { text, language } = code;
  const row = rows[at];
  const passed = rows[at + distance];
  if (!row || !passed || (distance === 0 && language !== "python")) return [];

  const above = rows[distance > 0 ? at + distance : at + distance - 1];
  const below = rows[distance < 0 ? at + distance : at + distance + 1];
  // In Python, the statement joins the block of the row above it or of the row below it.
  const blocks = [...(above?.isStatement ? [above.indent] : []), below?.indent ?? ""];
  const indents = language === "python" ? blocks : [row.indent];

  const isExchange = Math.abs(distance) === 1 && passed.isStatement && passed.indent === row.indent;
  const weight = isExchange || distance === 0 ? 0.25 : 0.08 / Math.abs(distance);
  const lines = isExchange ? [row.line, passed.line] : [row.line];
  const start = Math.min(row.start, passed.start);
  const end = Math.max(row.end, passed.end);
  return indents.map((indent) => {
    const moved = `${indent}${text.slice(row.start, row.end).trim()}\n`;
    const reordered =
      distance > 0
        ? `${text.slice(row.end, end).trimEnd()}\n${moved}`
        : moved + text.slice(start, row.start);
    return { weight, start, end, text: reordered, lines };
  });
}
