// Chooses the steps of a run that led to the run's first wrong output.

import { isOwnStatement, type TracedRow } from "./replay.ts";
import { type Change, nameLine, type Row, type Step } from "./steps.ts";
import { findLastName, findNames } from "./values.ts";

/**
 * A part of a run.
 * `from` lines were printed before the wrong answer, and line `until` is wrong.
 */
export type Window = Readonly<{ from: number; until: number }>;

export interface Choice {
  readonly earlier: readonly Step[];
  readonly rows: readonly Row[];
  /** Whether the rows start just after the last right answer. Otherwise the rows start earlier. */
  readonly isExact: boolean;
}

const MOST_SOURCES = 4;
const MOST_EARLIER = 10;
/** Matches an update that reads a variable and also changes it, such as `+=` or `list.append(`. */
const UPDATE = /[-+*/%|&]=|\+\+|--|^\w+\.\w+\(/;
const OWN_FIELD = /\b(self|this)\./;

/**
 * Chooses the steps inside the window, and a few earlier steps that those depend on.
 * `outputs` holds the number of lines that had been printed after each write.
 */
export function chooseSteps(
  all: readonly TracedRow[],
  outputs: readonly number[],
  window: Window,
  wrongLine?: string,
): Choice {
  const reached = all.filter(({ printed }) => printed < window.until);
  // One write may hold both right and wrong lines, and the starter's code may do all the printing.
  const lastWrite = outputs.findLast((lines) => lines <= window.from) ?? 0;
  const printed = Math.min(lastWrite, reached.findLast(isOwnStatement)?.printed ?? 0);
  const first = reached.filter((row) => row.printed < printed).length;
  const isExact = printed === window.from;

  const collected = findCollected(reached, window, wrongLine);
  const isCollected = collected !== undefined && (!isExact || collected.end <= first);
  const { start, end } = isCollected ? collected : { start: first, end: reached.length };
  const before = reached.slice(0, start);
  const inside = reached.slice(start, end);

  const linesBefore = new Set(before.filter((row) => row.kind === "step").map(nameLine));
  const rows = dropGivenLines(inside).map((row) =>
    row.kind === "step" ? { ...row, hasRunBefore: linesBefore.has(nameLine(row)) } : row,
  );
  return { earlier: chooseEarlier(before, inside), rows, isExact: isExact || isCollected };
}

/**
 * Many programs collect their lines in a list, and print the list at the end. Finds the range of
 * rows after the step that added the last right line, up to the step that added the wrong line.
 */
function findCollected(
  rows: readonly TracedRow[],
  { from, until }: Window,
  wrongLine?: string,
): { start: number; end: number } | undefined {
  const findAdded = (row: TracedRow | undefined, index: number): Change | undefined =>
    row?.kind === "step"
      ? row.changes.find(({ name, before }) => before === undefined && name.endsWith(`[${index}]`))
      : undefined;
  const last = rows.findLastIndex((row) => {
    const text = findAdded(row, until - 1)?.after;
    // A recorded string has quotes around it, and a recorded number has none.
    return text !== undefined && (text === wrongLine || text.slice(1, -1) === wrongLine);
  });
  const name = findAdded(rows[last], until - 1)?.name.replace(/\d+\]$/, `${from - 1}]`);
  if (name === undefined) return undefined;
  const previous = rows
    .slice(0, last)
    .findLastIndex((row) => findAdded(row, from - 1)?.name === name);
  return from > 0 && previous < 0 ? undefined : { start: previous + 1, end: last + 1 };
}

/**
 * Chooses the earlier steps that set the values in use. If the window only reads an object's
 * fields, the mistake may be in the previous action, so a short previous action is added whole.
 */
function chooseEarlier(before: readonly TracedRow[], inside: readonly TracedRow[]): Step[] {
  const own = inside.filter(isOwnStatement);
  const isOnlyReading =
    own.some(({ text }) => OWN_FIELD.test(text)) &&
    own.every(({ changes }) => changes.every(({ name }) => !name.includes(".")));
  const last = before.findLast(isOwnStatement)?.printed;
  const action = isOnlyReading
    ? dropGivenLines(before.filter(({ printed }) => printed === last))
    : [];
  const isShort = action.length <= MOST_EARLIER && action.every(({ kind }) => kind === "step");
  const chosen = new Set([...findSources(before, inside), ...(isShort ? action : [])]);
  return before.filter((row) => row.kind === "step").filter((step) => chosen.has(step));
}

/**
 * Drops the lines that the starter gave, but keeps the header of a function with the learner's
 * code.
 */
function dropGivenLines(rows: readonly TracedRow[]): Row[] {
  const ownCalls = new Set(rows.filter(isOwnStatement).map(({ call }) => call));
  const kept = rows.filter(
    (row) => row.kind === "fold" || (row.isHeader ? ownCalls.has(row.call) : !row.isGiven),
  );
  if (!kept.some(({ kind }) => kind === "step")) return [];
  // Two folds in a row become one fold.
  return kept.filter((row, at) => row.kind !== "fold" || kept[at - 1]?.kind !== "fold");
}

/**
 * Walks back from the window, and finds the last step that set each value which a later step reads.
 */
function findSources(before: readonly TracedRow[], inside: readonly TracedRow[]): Step[] {
  const steps = inside.filter((row) => row.kind === "step");
  const calls = new Set([0, ...steps.map(({ call }) => call)]);
  const wanted = findNamesRead(steps);
  const sources: Step[] = [];
  for (const row of before.toReversed()) {
    // A step that the tracer passed over may have set the value again.
    if (row.kind === "fold" || sources.length === MOST_SOURCES) break;
    if (!isOwnStatement(row)) continue;
    // Another call's own variables have gone, but a part of an object or a global variable lasts.
    const lasting = row.changes.filter(({ name }) => calls.has(row.call) || /[.[]/.test(name));
    const names = lasting.map(findLastName).filter((name) => wanted.has(name));
    if (names.length === 0) continue;
    sources.unshift(row);
    calls.add(row.call);
    for (const name of names) wanted.delete(name);
    for (const name of findNamesRead([row])) wanted.add(name);
  }
  return sources;
}

/** Finds the names that these steps read before any of these steps has set the name. */
function findNamesRead(steps: readonly Step[]): Set<string> {
  const read = new Set<string>();
  const written = new Set<string>();
  for (const { text, changes } of steps) {
    const names = findNames(text);
    const targets = changes.map(({ name }) => name);
    const isOnlySet = (name: string): boolean =>
      targets.includes(name) &&
      names.indexOf(name) === names.lastIndexOf(name) &&
      !UPDATE.test(text);
    for (const name of names) if (!written.has(name) && !isOnlySet(name)) read.add(name);
    for (const name of targets) written.add(name);
  }
  return read;
}
