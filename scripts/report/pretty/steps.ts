// A program's steps, for a terminal.

import { visible } from "../../base/text.ts";
import { foldRows } from "../../explain/steps/fold.ts";
import { nameLine, type Row, type Step, type Steps } from "../../explain/steps/steps.ts";
import { say, type Text } from "../../messages/message.ts";
import { cutEnd, cutStart, measureWidth, wrap } from "../layout.ts";
import { describeEffects, describeEnd, describeFold, describeStart, showCode } from "../steps.ts";
import type { View } from "../view.ts";

interface Layout {
  readonly earlier: readonly Step[];
  readonly rows: readonly Row[];
  /** How many lines a step may add below its own, for effects that do not fit beside the code. */
  readonly extraLines: number;
  readonly noteCount: number;
}

const INDENT = "  ";
const GAP = "  ";
const WIDEST_PLACE = 24;
/** The effects line up after code of up to this width. */
const CODE_COLUMN = 40;
/** Where a step must fit on one line, its effects are cut first, down to this width. */
const NARROWEST_EFFECTS = 24;
/** Of two long lines, this much is kept before the first difference. */
const MARGIN = 20;

/** The steps are folded until all the lines fit in `height`. With `Infinity`, every step is shown. */
export function showSteps(steps: Steps, view: View, height: number): string[] {
  return showLayout(steps, fitLayout(steps, view, height), view);
}

/** Whether `showSteps` leaves out steps that it would show with no limit. */
export function isFolded(steps: Steps, view: View, height: number): boolean {
  const { rows } = fitLayout(steps, view, height);
  return steps.rows.some((row) => row.kind === "step" && !rows.includes(row));
}

/** Returns the first layout that fits. The steps of the wrong answer are cut last. */
function fitLayout(steps: Steps, view: View, height: number): Layout {
  let layout: Layout = { ...steps, extraLines: Infinity, noteCount: Infinity };
  if (height === Infinity) return layout;
  layout = { ...layout, rows: foldRows(steps.rows, height) };
  const countExcessRows = (): number => showLayout(steps, layout, view).length - height;
  const cuts: Partial<Layout>[] = [
    { extraLines: 2 },
    { extraLines: 1 },
    { noteCount: 2 },
    { extraLines: 0 },
    { noteCount: 1 },
    ...steps.earlier.map((_, at) => ({ earlier: steps.earlier.slice(at + 1) })),
  ];
  for (const cut of cuts) if (countExcessRows() > 0) layout = { ...layout, ...cut };
  if (countExcessRows() <= 0) return layout;
  return {
    ...layout,
    rows: foldRows(steps.rows, Math.max(2, layout.rows.length - countExcessRows())),
  };
}

function showLayout(steps: Steps, layout: Layout, view: View): string[] {
  const { words, columns, paint } = view;
  const { earlier, rows, extraLines, noteCount } = layout;
  const showText = (text: Text, indent: string, most?: number): string[] =>
    wrap(say(words, text), columns - indent.length, most).map((line) => indent + line);
  const showHeading = (text: Text): string[] => showText(text, "").map((one) => paint("bold", one));
  const showRow = makeRowPainter([...earlier, ...rows], extraLines, view);
  const notes = steps.notes.slice(0, noteCount).flatMap((note) => showText(note, `${INDENT}│ `, 2));
  return [
    ...(earlier.length > 0 ? showHeading({ kind: "steps-earlier" }) : []),
    ...earlier.flatMap(showRow),
    ...showHeading(describeStart(steps)),
    ...rows.flatMap(showRow),
    ...fitEnd(steps, view)
      .flatMap((text) => showText(text, INDENT, 2))
      .map((line) => paint("yellow", line)),
    ...(notes.length > 0 ? showHeading({ kind: "steps-our-state" }) : []),
    ...notes,
  ];
}

/** Two lines that do not fit side by side stand one above the other, cut to where they differ. */
function fitEnd(steps: Steps, { words, columns }: View): readonly Text[] {
  return describeEnd(steps).map((text) => {
    if (typeof text === "string" || text.kind !== "steps-printed") return text;
    if (measureWidth(INDENT + say(words, text)) <= columns) return text;
    const printed = [...visible(String(text.printed))];
    const expected = [...visible(String(text.expected))];
    const room = columns - `${INDENT}It printed: `.length;
    const differsAt = [...printed, ""].findIndex((character, at) => character !== expected[at]);
    const overflow = Math.max(printed.length, expected.length) - room + 1;
    const start = overflow > 1 ? Math.max(0, Math.min(overflow, differsAt - MARGIN)) : 0;
    const cut = (line: readonly string[]): string =>
      cutEnd((start > 0 ? "…" : "") + line.slice(start).join(""), room);
    return { kind: "steps-printed-apart", printed: cut(printed), expected: cut(expected) };
  });
}

/** Returns a function that shows any one of these rows, with the columns lined up. */
function makeRowPainter(
  rows: readonly Row[],
  extraLines: number,
  { words, columns, paint }: View,
): (row: Row) => string[] {
  const steps = rows.filter((row) => row.kind === "step");
  const showPlace = (step: Step): string => cutStart(visible(nameLine(step)), WIDEST_PLACE);
  const placeWidth = Math.max(0, ...steps.map((step) => measureWidth(showPlace(step))));
  const margin = " ".repeat(INDENT.length + placeWidth + GAP.length);
  const room = columns - margin.length;
  const codeWidths = steps.map((step) => measureWidth(showCode(step)));
  const codeColumn = Math.min(CODE_COLUMN, Math.max(0, ...codeWidths));

  return (row) => {
    if (row.kind === "fold") return [margin + paint("dim", say(words, describeFold(row)))];
    const lead = INDENT + paint("dim", pad(showPlace(row), placeWidth)) + GAP;
    const code = showCode(row);
    const effects = describeEffects(row).join("; ");
    if (effects === "") return [lead + cutEnd(code, room)];
    const left = room - measureWidth(effects) - GAP.length;
    if (measureWidth(code) > left && measureWidth(effects) > "false".length && extraLines > 0) {
      const below = wrap(effects, room - 2 * GAP.length, extraLines);
      const indent = margin + GAP + GAP;
      return [lead + cutEnd(code, room), ...below.map((line) => indent + paint("green", line))];
    }
    const codeRoom = Math.max(left, Math.min(measureWidth(code), room - NARROWEST_EFFECTS));
    const padded = pad(cutEnd(code, codeRoom), Math.min(codeColumn, codeRoom)) + GAP;
    return [lead + padded + paint("green", cutEnd(effects, room - measureWidth(padded)))];
  };
}

function pad(text: string, columns: number): string {
  return text + " ".repeat(Math.max(0, columns - measureWidth(text)));
}
