// Which of a run's steps are about its first wrong output.

import { isOwnStatement, type TracedRow } from "./replay.ts";
import { nameLine, type Row, type Step } from "./steps.ts";
import { findLastName, findNames } from "./values.ts";

/** As counts of printed lines: where the wrong answer starts, and where its wrong line has ended. */
export type Window = Readonly<{ from: number; until: number }>;

export interface Choice {
  readonly earlier: readonly Step[];
  readonly rows: readonly Row[];
  /** Whether the rows start just after the last right answer. Otherwise they start before it. */
  readonly isExact: boolean;
}

const MOST_EARLIER = 4;

/** `outputs` are the counts of printed lines after each write. */
export function chooseSteps(
  all: readonly TracedRow[],
  outputs: readonly number[],
  { from, until }: Window,
): Choice {
  const reached = all.filter(({ printed }) => printed < until);
  // One write may hold both right and wrong lines, and the starter's code may do all the printing.
  const lastWrite = outputs.findLast((lines) => lines <= from) ?? 0;
  const start = Math.min(lastWrite, reached.findLast(isOwnStatement)?.printed ?? 0);
  const inside = reached.filter(({ printed }) => printed >= start);
  const before = reached.slice(0, reached.length - inside.length);
  const linesBefore = new Set(before.filter((row) => row.kind === "step").map(nameLine));
  const rows = keepOwn(inside).map((row) =>
    row.kind === "step" ? { ...row, hasRunBefore: linesBefore.has(nameLine(row)) } : row,
  );
  return { earlier: findSources(before, inside), rows, isExact: start === from };
}

/** A function's first line stays if the learner wrote some of its body, even if the starter gave it. */
function keepOwn(rows: readonly TracedRow[]): Row[] {
  const ownCalls = new Set(rows.filter(isOwnStatement).map(({ call }) => call));
  const kept = rows.filter(
    (row) => row.kind === "fold" || (row.isHeader ? ownCalls.has(row.call) : !row.isGiven),
  );
  const first = kept.findIndex(({ kind }) => kind === "step");
  return first < 0
    ? []
    : kept.filter((row, at) => row.kind !== "fold" || kept[at - 1]?.kind !== "fold");
}

/** The last steps that set a value which a later line names, and the steps that those depend on. */
function findSources(before: readonly TracedRow[], inside: readonly TracedRow[]): Step[] {
  const steps = inside.filter((row) => row.kind === "step");
  const calls = new Set([0, ...steps.map(({ call }) => call)]);
  const wanted = new Set(steps.flatMap(({ text, isHeader }) => (isHeader ? [] : findNames(text))));
  const sources: Step[] = [];
  for (const row of before.toReversed()) {
    // A step that the tracer passed over may have set the value again.
    if (row.kind === "fold" || sources.length === MOST_EARLIER) break;
    if (!isOwnStatement(row)) continue;
    // Another call's own variables have gone, but a part of an object or a global variable lasts.
    const lasting = row.changes.filter(({ name }) => calls.has(row.call) || /[.[]/.test(name));
    const names = lasting.map(findLastName).filter((name) => wanted.has(name));
    if (names.length === 0) continue;
    sources.unshift(row);
    calls.add(row.call);
    for (const name of names) wanted.delete(name);
    for (const name of findNames(row.text)) if (!names.includes(name)) wanted.add(name);
  }
  return sources;
}
