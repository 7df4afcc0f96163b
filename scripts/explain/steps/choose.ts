// Which of a run's steps are about its first wrong output.

import { isOwnStatement, type TracedRow } from "./replay.ts";
import { type Change, nameLine, type Row, type Step } from "./steps.ts";
import { findLastName, findNames } from "./values.ts";

/** As counts of printed lines: where the wrong answer starts, and where its wrong line has ended. */
export type Window = Readonly<{ from: number; until: number }>;

export interface Choice {
  readonly earlier: readonly Step[];
  readonly rows: readonly Row[];
  /** Whether the rows start just after the last right answer. Otherwise they start before it. */
  readonly isExact: boolean;
}

const MOST_SOURCES = 4;
const MOST_EARLIER = 10;
/** An operator that reads the variable that it sets, or a method that changes it. */
const UPDATE = /[-+*/%|&]=|\+\+|--|^\w+\.\w+\(/;
const OWN_FIELD = /\b(self|this)\./;

/** `outputs` are the counts of printed lines after each write. */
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
  const isCollected = collected && (!isExact || collected.end <= first);
  const { start, end } = isCollected ? collected : { start: first, end: reached.length };
  const before = reached.slice(0, start);
  const inside = reached.slice(start, end);

  const linesBefore = new Set(before.filter((row) => row.kind === "step").map(nameLine));
  const rows = keepOwn(inside).map((row) =>
    row.kind === "step" ? { ...row, hasRunBefore: linesBefore.has(nameLine(row)) } : row,
  );
  return { earlier: chooseEarlier(before, inside), rows, isExact: isExact || Boolean(isCollected) };
}

/**
 * Many programs collect their lines in a list, and print it at the end. Then the steps that matter
 * lie between the one that added the last right line, and the one that added the wrong line.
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
    return text !== undefined && [text, text.slice(1, -1)].includes(wrongLine ?? "\n");
  });
  const name = findAdded(rows[last], until - 1)?.name.replace(/\d+\]$/, `${from - 1}]`);
  if (name === undefined) return undefined;
  const previous = rows
    .slice(0, last)
    .findLastIndex((row) => findAdded(row, from - 1)?.name === name);
  return from > 0 && previous < 0 ? undefined : { start: previous + 1, end: last + 1 };
}

/** Steps that only read an object's fields may show a mistake that the action before them made. */
function chooseEarlier(before: readonly TracedRow[], inside: readonly TracedRow[]): Step[] {
  const own = inside.filter(isOwnStatement);
  const isOnlyReading =
    own.some(({ text }) => OWN_FIELD.test(text)) &&
    own.every(({ changes }) => changes.every(({ name }) => !name.includes(".")));
  const last = before.findLast(isOwnStatement)?.printed;
  const action = isOnlyReading ? keepOwn(before.filter(({ printed }) => printed === last)) : [];
  const isShort = action.length <= MOST_EARLIER && action.every(({ kind }) => kind === "step");
  const chosen = new Set([...findSources(before, inside), ...(isShort ? action : [])]);
  return before.filter((row) => row.kind === "step").filter((step) => chosen.has(step));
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

/** The names that these steps use before they have set them. */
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
