// The parts that reports for a terminal are made of.

import { quoteCommand } from "../../base/shell.ts";
import { isDone, type Score } from "../../engine/standing.ts";
import { say, type Text } from "../../messages/message.ts";
import { cutEnd, cutStart, measureWidth, wrap, wrapCommand } from "../layout.ts";
import type { Offer, Report } from "../report.ts";
import type { Paint, Style, View } from "../view.ts";

export type Cell = string | readonly [style: Style, text: string];

const WIDEST = 80;
const WIDEST_NAME = 22;
const GAP = "  ";

export function showSentences(sentences: readonly Text[], { words, columns }: View): string[] {
  return sentences.flatMap((sentence) => wrap(say(words, sentence), columns));
}

export function showUpdates({ results }: Report, { words }: View): string[] {
  return results.flatMap(({ updated = [] }) =>
    updated.map((path) => say(words, { kind: "updated", path })),
  );
}

export function showOffers(offers: readonly Offer[], view: View): string[] {
  const { words, paint, columns } = view;
  return offers.flatMap(({ what, command, isBrief }) => {
    const typed = wrapCommand("  ", quoteCommand(command), columns);
    const lines = [...showSentences([what], view), ...typed.map((line) => paint("bold", line))];
    const joined = lines.join("");
    return isBrief && words.dir === "ltr" && measureWidth(joined) <= columns ? joined : lines;
  });
}

/** Joins the groups that have any lines, with a blank line between them. */
export function paragraphs(...groups: readonly (readonly string[])[]): string[] {
  return groups
    .filter((lines) => lines.length > 0)
    .flatMap((lines, at) => (at > 0 ? ["", ...lines] : lines));
}

/** Shows a sign for each stage. The signs can be read without colour. */
export function showStages(stages: readonly Score[], paint: Paint): string {
  function showSign(score: Score): string {
    if (isDone(score)) return paint("green", "✓");
    return score.failed > 0 ? paint("red", "✗") : paint("dim", "·");
  }
  return `[${stages.map(showSign).join("")}]`;
}

/** The table fits 80 columns. Its first column holds names, and the last takes the room that is left. */
export function showTable(
  header: readonly string[],
  body: readonly Cell[][],
  view: View,
): string[] {
  const rows = [header.map((text): Cell => ["bold", text]), ...body];
  const toText = (cell: Cell = ""): string => (typeof cell === "string" ? cell : cell[1]);
  const widths = header.map((_, at) =>
    rows.reduce((most, row) => Math.max(most, measureWidth(toText(row[at]))), 0),
  );
  const countSpareColumns = (): number =>
    Math.min(WIDEST, view.columns) -
    widths.reduce((sum, one) => sum + one + GAP.length, -GAP.length);
  const name = widths[0] ?? 0;
  const last = widths.at(-1) ?? 0;
  // If the table is too wide, long names are cut first, and then the last column.
  widths[0] = Math.max(Math.min(name, WIDEST_NAME), Math.min(name, name + countSpareColumns()));
  widths[widths.length - 1] = Math.max(1, Math.min(last, last + countSpareColumns()));

  return rows.map((row) =>
    row
      .map((cell, at) => {
        const room = widths[at] ?? 0;
        const text = (at === 0 ? cutStart : cutEnd)(toText(cell), room);
        const painted = typeof cell === "string" ? text : view.paint(cell[0], text);
        return painted + " ".repeat(Math.max(0, room - measureWidth(text)));
      })
      .join(GAP)
      .trimEnd()
      // GitHub would take a line that starts with `::` for a command.
      .replace(/^(?=\s*::)/, "./"),
  );
}
