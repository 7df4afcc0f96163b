// What `why` found, for a person.

import { visible } from "../../base/text.ts";
import type { Line, Why } from "../../explain/why/search.ts";
import type { Text } from "../../messages/message.ts";
import type { Offer } from "../report.ts";
import { isScreen, joinLines, type View } from "../view.ts";
import { paragraphs, showOffers, showSentences } from "./parts.ts";
import { isFolded, showSteps } from "./steps.ts";

export interface WhyDisplay {
  readonly offers: readonly Offer[];
  /** These notes follow the steps, or stand in their place. */
  readonly notes: readonly Text[];
  /** This offer is made only if some steps had to be left out. */
  readonly allStepsOffer: Offer;
  readonly showsEdits?: boolean;
  readonly showsAllSteps?: boolean;
}

/** A log gets as many steps as a small terminal does. */
const LOG_ROWS = 22;
/** However long the rest of the report is, the steps get this many rows. */
const LEAST_STEP_ROWS = 8;

export function renderWhy(why: Why, display: WhyDisplay, view: View): string {
  const { offers, notes, allStepsOffer, showsEdits = false, showsAllSteps } = display;
  // The command prints a refusal to standard error, as every command does.
  const { before, after } = why.refusal ? { before: [], after: [] } : describeFindings(why);
  const top = [
    ...showSentences(before, view),
    ...why.lines.flatMap((line) => showLine(line, showsEdits, view)),
  ];
  const bottom = [...showSentences([...after, ...notes], view), ...showOffers(offers, view)];
  const { steps } = why;
  if (!steps) return joinLines(paragraphs(top, bottom));

  /** How many rows are left for the steps, after one for the blank line beside them. */
  function countFreeRows(below: readonly string[]): number {
    if (showsAllSteps) return Infinity;
    const refusalRows = showSentences(why.refusal ?? [], view).length;
    const rows = (isScreen(view) ? view.rows : LOG_ROWS) - refusalRows;
    return Math.max(LEAST_STEP_ROWS, rows - paragraphs(top, below).length - 1);
  }
  if (isFolded(steps, view, countFreeRows(bottom)))
    bottom.push(...showOffers([allStepsOffer], view));
  return joinLines(paragraphs(top, showSteps(steps, view, countFreeRows(bottom)), bottom));
}

function showLine({ file, line, text, edit }: Line, showsEdit: boolean, view: View): string[] {
  const showCode = (sign: string, code: string): string =>
    `    ${sign} ${visible(code.replaceAll("\t", "    "))}`;
  const place = `  ${view.paint("bold", `${visible(file)}:${line}`)}`;
  if (!showsEdit || !edit) return [place, showCode("│", text)];
  return [
    place,
    ...edit.removed.map((code) => view.paint("red", showCode("-", code))),
    ...edit.added.map((code) => view.paint("green", showCode("+", code))),
  ];
}

/** Returns the sentences that stand before and after the lines that were found. */
export function describeFindings(why: Why): Record<"before" | "after", readonly Text[]> {
  const { failing: total, mended, lines, buildError, cutBy, refusal, isUnrepeatable } = why;
  if (buildError)
    return { before: [{ kind: lines.length > 0 ? "why-build-line" : "why-no-build" }], after: [] };
  if (total === 0) return { before: [{ kind: "why-nothing-fails" }], after: [] };
  if (refusal) return { before: [], after: refusal };
  if (isUnrepeatable)
    return { before: [{ kind: "why-unrepeatable" }, { kind: "why-may-vary" }], after: [] };
  if (lines.length === 0)
    return { before: [{ kind: cutBy ? `why-no-line-by-${cutBy}` : "why-no-line" }], after: [] };

  const kind = lines.length > 1 ? "why-lines" : "why-line";
  const after: Text[] = mended < total ? [{ kind: "why-not-all", count: total - mended }] : [];
  return { before: [{ kind, mended, total }], after };
}
