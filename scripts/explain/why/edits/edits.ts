// Every small edit of a file: the table's rows, and the edits that depend on the file or the
// failure.

import type { Code } from "../tokens.ts";
import type { Change, Edit, EditKind, Failure } from "./edit.ts";
import { moveLines } from "./moves.ts";
import { changeNames } from "./names.ts";
import { changeNumbers } from "./numbers.ts";
import { findStarts, rewrite } from "./patterns.ts";
import { ROWS, type Row } from "./table.ts";
import { changeFormats, changeTexts } from "./texts.ts";

export type LineFilter = (line: number) => boolean;

/** Lists the edits to the lines that `mayEdit` accepts. */
export function listEdits(code: Code, failure: Failure, mayEdit: LineFilter = () => true): Edit[] {
  const tokens = code.tokens.filter(({ line }) => mayEdit(line));
  const strings = tokens.filter(({ kind }) => kind === "text");
  const editable = [...code.tokens.keys()].filter((at) => mayEdit(code.tokens[at]?.line ?? 0));
  const starts = findStarts(code, editable);
  const label = (kind: EditKind, changes: readonly Change[]): Edit[] =>
    changes.map((change) => ({ ...change, code, kind }));
  return [
    ...label("text", changeTexts(strings, failure)),
    ...label("text", changeFormats(strings, code.language, failure)),
    ...label("number", changeNumbers(tokens, code, failure)),
    ...label("name", changeNames(code, mayEdit)),
    ...label("order", moveLines(code, mayEdit)),
    ...ROWS.flatMap(({ kind, rows }) => label(kind, applyRows(code, kind, rows, starts))),
  ];
}

function applyRows(
  code: Code,
  kind: EditKind,
  rows: readonly Row[],
  starts: ReadonlyMap<string, readonly number[]>,
): Change[] {
  const linesWithText = new Set(
    code.tokens.filter((token) => token.kind === "text").map(({ line }) => line),
  );
  const changes: Change[] = [];
  for (const [usualWeight, pattern, into, languages] of rows) {
    if (languages && !languages.split(" ").includes(code.language)) continue;
    const parts = pattern.split(" ");
    const choices = into.split(" | ");
    for (const at of starts.get(parts[0] ?? "") ?? []) {
      const { start = 0, line = 0 } = code.tokens[at] ?? {};
      // A wrong value can also be put right where it is printed, but the mistake is not there.
      const weight = kind === "added" && linesWithText.has(line) ? usualWeight / 3 : usualWeight;
      for (const { end, text } of rewrite(code, at, parts, choices))
        changes.push({ weight, start, end, text, lines: [line] });
    }
  }
  return changes;
}
