// What `why` found, for a person.

import { visible } from "../../base/text.ts";
import type { Line, Why } from "../../explain/why/search.ts";
import type { Kind } from "../../explain/why/table.ts";
import type { Message } from "../../messages/message.ts";
import type { Offer } from "../report.ts";
import { page, type View } from "../view.ts";
import { paragraphs, showOffers, showSentences } from "./parts.ts";

export function prettyWhy(
  why: Why,
  { offers, showsEdits }: { offers: readonly Offer[]; showsEdits?: boolean },
  view: View,
): string {
  const { before, after } = sentencesOf(why);
  const code = (sign: string, text: string): string =>
    `    ${sign} ${visible(text.replaceAll("\t", "    "))}`;
  const showLine = ({ file, line, text, edit }: Line): string[] => [
    `  ${view.paint("bold", `${visible(file)}:${line}`)}`,
    ...(showsEdits && edit
      ? [
          ...edit.removed.map((text) => view.paint("red", code("-", text))),
          ...edit.added.map((text) => view.paint("green", code("+", text))),
        ]
      : [code("│", text)]),
  ];
  const found = [...showSentences(before, view), ...why.lines.flatMap(showLine)];
  return page(paragraphs(found, [...showSentences(after, view), ...showOffers(offers, view)]));
}

/** The lines that were found are shown between the two. */
export function sentencesOf(why: Why): Record<"before" | "after", Message[]> {
  const { failing: total, mended, lines, buildError, cutBy } = why;
  if (buildError)
    return { before: [{ kind: lines.length > 0 ? "why-build-line" : "why-no-build" }], after: [] };
  if (total === 0) return { before: [{ kind: "why-nothing-fails" }], after: [] };

  const cut: Message[] = cutBy ? [{ kind: `why-cut-by-${cutBy}` }] : [];
  if (lines.length > 0) {
    const kind = lines.length > 1 ? "why-lines" : "why-line";
    const rest: Message[] = [{ kind: "why-not-all", count: total - mended }, ...cut];
    return { before: [{ kind, mended, total }], after: mended < total ? rest : [] };
  }
  const tried = Object.entries(why.tried) as [Kind, number][];
  const count = tried.reduce((sum, [, count]) => sum + count, 0);
  const kinds = tried.map(([kind, count]): Message => ({ kind: `why-tried-${kind}`, count }));
  return {
    before: [{ kind: "why-no-line", count }, ...kinds],
    after: [...cut, { kind: "why-cannot-find" }],
  };
}
