// Fits a Markdown table to its room. Where its columns cannot stand side by side, each row becomes
// a short list, in which every cell has the name of its column.

import type { Token } from "markdown-it";
import { toPlainText } from "./headings.ts";

/** A column of sentences is hard to read if it is narrower than this many characters. */
const NARROWEST_SENTENCE = 10;
const CHARACTER_REM = 0.55;
const PADDING_REM = 1.1;

/** Prepares the tables among the tokens, and returns the style sheet that each table needs. */
export function fitTables(tokens: readonly Token[]): string[] {
  return tokens.flatMap((table, start) => {
    if (table.type !== "table_open") return [];
    const end = tokens.findIndex(({ type }, at) => at > start && type === "table_close");
    const columns = labelCells(tokens.slice(start, end));
    const rem = Math.ceil(columns.reduce((sum, cells) => sum + measureColumn(cells), 0));
    table.attrSet("class", `needs-${rem}`);
    return stackBelow(rem);
  });
}

/** Labels each cell with the name of its column, and returns the texts of each column. */
function labelCells(tokens: readonly Token[]): string[][] {
  const columns: string[][] = [];
  let index = 0;
  for (const [at, token] of tokens.entries()) {
    if (token.type === "tr_open") index = 0;
    if (token.type === "th_open") columns.push([toPlainText(tokens[at + 1])]);
    if (token.type !== "td_open") continue;
    const column = columns[index++] ?? [];
    token.attrSet("data-column", column[0] ?? "");
    column.push(toPlainText(tokens[at + 1]));
  }
  return columns;
}

/** Returns the least width of a column, in rem, at which no word has to be broken. */
function measureColumn(cells: readonly string[]): number {
  const lengths = cells.flatMap((cell) => [
    Math.min(cell.length, NARROWEST_SENTENCE),
    ...cell.split(" ").map(({ length }) => length),
  ]);
  return lengths.reduce((most, length) => Math.max(most, length), 0) * CHARACTER_REM + PADDING_REM;
}

function stackBelow(rem: number): string {
  const table = `.prose .needs-${rem}`;
  return `
@container (width < ${rem}rem) {
  ${table}, ${table} :is(tbody, tr) { display: block; }
  ${table} thead { display: none; }
  ${table} tr { margin-top: .5rem; padding: .45rem .7rem; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); }
  ${table} td { display: flow-root; padding: .12rem 0; padding-inline-start: 6.5rem; border: 0; overflow-wrap: anywhere; }
  ${table} td::before { content: attr(data-column); float: inline-start; width: 6rem; margin: .2rem 0 0; margin-inline-start: -6.5rem; color: var(--soft); font-size: .78rem; line-height: 1.3; }
}`;
}
