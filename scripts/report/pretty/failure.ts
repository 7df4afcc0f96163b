import { visible } from "../../base/text.ts";
import type { Failure } from "../../engine/result.ts";
import { cutStart, rowsOf, wrap, wrapCommand } from "../layout.ts";
import type { Paste } from "../report.ts";
import { isScreen, LOG, type View } from "../view.ts";
import { CLUES } from "./clues.ts";
import { showDiff } from "./diff.ts";
import { showInput, showNotes, showProse } from "./quote.ts";

const INDENT = "  ";

/** About how many lines each part may take. The largest that fits the screen is used. */
const SIZES = [40, 15, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1];
const SMALLEST_WITH_BLANK_LINES = 7;
/** When even the smallest is too tall, these parts go, in this order. */
const LEAST_NEEDED = ["rerun", "printed", "stderr", "warnings", "notes", "input"] as const;

export function showHeading(title: string, verdict: string, { paint, columns }: View): string {
  const name = cutStart(visible(title), columns - `FAIL : ${verdict}`.length);
  return `${paint("bold", paint("red", "FAIL"))} ${paint("bold", name)}: ${verdict}`;
}

/** All that is known of a failure, or on a screen, as much as fits in the view's rows. */
export function showFailure(failure: Failure, view: View, rerun?: Paste): string[] {
  const inner = { ...view, columns: view.columns - INDENT.length };
  const join = (parts: Record<string, string[]>, isSpaced: boolean): string[] =>
    Object.values(parts)
      .filter((lines) => lines.length > 0)
      .flatMap((lines, at) => [
        ...(isSpaced && at > 0 && !(lines === parts.rerun && failure.hint) ? [""] : []),
        ...lines.map((line) => `${INDENT}${line}`.trimEnd()),
      ]);
  if (!isScreen(view)) return join(partsOf(failure, inner, Infinity, rerun), true);

  const fits = (lines: string[]): boolean => rowsOf(lines, view.columns) <= view.rows;
  for (const size of SIZES) {
    const parts = partsOf(failure, inner, size, rerun);
    const ways = size < SMALLEST_WITH_BLANK_LINES ? [false] : [true, false];
    const lines = ways.map((isSpaced) => join(parts, isSpaced)).find(fits);
    if (lines) return lines;
  }
  const parts = partsOf(failure, inner, 1, rerun);
  for (const name of LEAST_NEEDED) if (!fits(join(parts, false))) parts[name] = [];
  return join(parts, false).slice(0, Math.max(1, view.rows));
}

export function detailsOf(failure: Failure, rerun?: Paste): string {
  return showFailure(failure, LOG, rerun).join("\n");
}

function partsOf(
  failure: Failure,
  view: View,
  size: number,
  rerun?: Paste,
): Record<string, string[]> {
  const { paint, columns } = view;
  const { summary, advice = [], clues = [], hint, notes = [] } = failure;
  const sentence = (text: string): string[] => wrap(visible(text), columns, size + 2);
  const label = (word: string, lines: string[]): string[] =>
    lines.with(0, paint("bold", word) + lines[0]?.slice(word.length));
  // A crash is explained by standard error. Beside a wrong answer, that holds only notes.
  const stderrSize = failure.stdoutDiff ? size - 1 : size + 1;
  return {
    summary: [
      ...sentence(summary).map((line) => paint("yellow", line)),
      ...[...clues.map((clue) => CLUES[clue]), ...advice].flatMap(sentence),
    ],
    remarks: showProse("The checker says", failure.remarks, view, size + 1),
    compiler: showProse("Compiler", failure.compiler, view, size + 4),
    input: showInput(failure.input, view, size),
    diff: showDiff("Output", failure.stdoutDiff, view, size),
    notes: showNotes("In our solution", notes.slice(0, size + 3), view),
    printed: showProse("Output", failure.printed, view, Math.min(size, 5)),
    stderrDiff: showDiff("Standard error", failure.stderrDiff, view, size),
    stderr: showProse("Standard error", failure.stderr, view, stderrSize),
    warnings: showProse("Compiler warnings", failure.warnings, view, Math.min(size + 1, 15)),
    hint: hint ? label("Hint:", sentence(`Hint: ${hint}`)) : [],
    rerun: rerun ? label("Rerun:", wrapCommand("Rerun: ", rerun, columns)) : [],
  };
}
