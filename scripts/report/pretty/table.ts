import { cutEnd, cutStart, pad, width } from "../layout.ts";
import type { Style, View } from "../view.ts";

export type Cell = string | readonly [style: Style, text: string];

const WIDEST = 80;
const WIDEST_NAME = 22;
const GAP = "  ";

/** Within 80 columns. The first column holds names, and the last takes the room that is left. */
export function showTable(
  header: readonly string[],
  body: readonly (readonly Cell[])[],
  view: View,
  nameWidth: number = WIDEST_NAME,
): string[] {
  const rows = [header.map((text): Cell => ["bold", text]), ...body];
  const textOf = (cell: Cell = ""): string => (typeof cell === "string" ? cell : cell[1]);
  const widths = header.map((_, at) =>
    rows.reduce((most, row) => Math.max(most, width(textOf(row[at]))), 0),
  );
  const spare = (): number =>
    Math.min(WIDEST, view.columns) -
    widths.reduce((sum, one) => sum + one + GAP.length, -GAP.length);
  const [name = 0, last = 0] = [widths[0], widths.at(-1)];
  widths[0] = Math.max(Math.min(name, nameWidth), Math.min(name, name + spare()));
  widths[widths.length - 1] = Math.max(1, Math.min(last, last + spare()));

  return rows.map((row) =>
    row
      .map((cell, at) => {
        const room = widths[at] ?? 0;
        const text = (at === 0 ? cutStart : cutEnd)(textOf(cell), room);
        return pad(typeof cell === "string" ? text : view.paint(cell[0], text), room);
      })
      .join(GAP)
      .trimEnd(),
  );
}

/** Names without the folders that they all start with. A name never starts a line as `::` would. */
export function shortNames(labels: readonly string[]): string[] {
  let shared = /^.*[\\/](?=.)/.exec(labels[0] ?? "")?.[0] ?? "";
  while (shared && !labels.every((label) => label.startsWith(shared) && label !== shared))
    shared = /^.*[\\/](?=.)/.exec(shared)?.[0] ?? "";
  const isLong = labels.some((label) => width(label) > WIDEST_NAME);
  return labels.map((label) =>
    (isLong ? label.slice(shared.length) : label).replace(/^(?=\s*::)/, "./"),
  );
}
