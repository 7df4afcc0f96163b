// The parts that reports for a terminal are made of.

import { quoteCommand } from "../../base/shell.ts";
import { isDone, type Score } from "../../engine/standing.ts";
import { say, type Text } from "../../messages/message.ts";
import { cutEnd, cutStart, width, wrap, wrapCommand } from "../layout.ts";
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
    return isBrief && words.dir === "ltr" && width(joined) <= columns ? joined : lines;
  });
}

/** The groups that have any lines, with a blank line between. */
export function paragraphs(...groups: readonly (readonly string[])[]): string[] {
  return groups
    .filter((lines) => lines.length > 0)
    .flatMap((lines, at) => (at > 0 ? ["", ...lines] : lines));
}

/** A sign for each stage, which reads as well without colour. */
export function showStages(stages: readonly Score[], paint: Paint): string {
  const sign = (score: Score): string =>
    isDone(score) ? paint("green", "✓") : score.failed > 0 ? paint("red", "✗") : paint("dim", "·");
  return `[${stages.map(sign).join("")}]`;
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
    rows.reduce((most, row) => Math.max(most, width(toText(row[at]))), 0),
  );
  const spare = (): number =>
    Math.min(WIDEST, view.columns) -
    widths.reduce((sum, one) => sum + one + GAP.length, -GAP.length);
  const name = widths[0] ?? 0;
  const last = widths.at(-1) ?? 0;
  widths[0] = Math.max(Math.min(name, WIDEST_NAME), Math.min(name, name + spare()));
  widths[widths.length - 1] = Math.max(1, Math.min(last, last + spare()));

  return rows.map((row) =>
    row
      .map((cell, at) => {
        const room = widths[at] ?? 0;
        const text = (at === 0 ? cutStart : cutEnd)(toText(cell), room);
        const painted = typeof cell === "string" ? text : view.paint(cell[0], text);
        return painted + " ".repeat(Math.max(0, room - width(text)));
      })
      .join(GAP)
      .trimEnd()
      // GitHub would take a line that starts with `::` for a command.
      .replace(/^(?=\s*::)/, "./"),
  );
}
