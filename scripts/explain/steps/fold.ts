// Fits steps into a number of rows. What says least goes first.

import { nameLine, type Row, type Step } from "./steps.ts";

/** A loop with fewer turns has no middle worth folding. */
const FEWEST_TURNS = 4;
/** A step in the middle that changes an object stays, while this many others can stay too. */
const FEWEST_AT_ENDS = 8;

/** A loop's middle turns always go. Each later cut is made only while the rows are too many. */
export function foldRows(rows: readonly Row[], most: number): Row[] {
  let shown = rows;
  let kept = withoutMiddleTurns(withoutUnfinishedTurns(rows));
  const fold = (): Row[] => foldAllBut(new Set(kept), shown);
  const isTooLong = (): boolean => fold().length > most;

  if (isTooLong()) kept = withoutRepeats(kept, 2);
  if (isTooLong()) kept = withoutRepeats(kept, 1);
  if (isTooLong()) {
    // No fold stands for these, since it would take as much room as they do.
    const last = kept.at(-1);
    const saysLittle = (row: Row): boolean => row.kind === "step" && row !== last && isPassing(row);
    shown = rows.filter((row) => !saysLittle(row));
    kept = kept.filter((step) => !saysLittle(step));
  }
  for (const old of kept.filter(({ hasRunBefore }) => hasRunBefore).slice(0, -1))
    if (isTooLong()) kept = kept.filter((step) => step !== old);

  const all = kept;
  for (let count = most; count >= FEWEST_AT_ENDS && isTooLong(); count--)
    kept = all.filter((step, at) => isAtEnds(at, count, all.length) || changesField(step));
  for (let count = most; count > 0 && isTooLong(); count--)
    kept = all.filter((_, at) => isAtEnds(at, count, all.length));
  return fold();
}

/** The last steps are nearest to the wrong output, so they are two thirds of the `count` that stay. */
function isAtEnds(index: number, count: number, length: number): boolean {
  const head = Math.floor(count / 3);
  return index < head || index >= length - (count - head);
}

function changesField({ changes }: Step): boolean {
  return changes.some(({ name }) => name.includes("."));
}

/** Whether the step has no effect of its own, and only leads on to other steps. */
function isPassing({ text, changes, test, returned }: Step): boolean {
  const hasEffect = changes.length > 0 || test !== undefined || returned !== undefined;
  return !hasEffect && /^return .*\(|[:{]$/.test(text);
}

/** The tracer passed over the end of a long loop, so only its first two turns are worth showing. */
function withoutUnfinishedTurns(rows: readonly Row[]): Step[] {
  const lastGap = rows.findLastIndex(({ kind }) => kind === "fold");
  const visits = new Map<string, number>();
  return rows.flatMap((row, at) => {
    if (row.kind === "fold") return [];
    const count = (visits.get(nameLine(row)) ?? 0) + 1;
    visits.set(nameLine(row), count);
    return at > lastGap || count <= 2 ? row : [];
  });
}

/** Keeps a loop's first turn, its last whole turn, and each turn that goes a new way. */
function withoutMiddleTurns(steps: readonly Step[]): Step[] {
  const starts = findLoop(steps);
  if (!starts) return [...steps];
  const turns = starts.slice(1).map((end, at) => steps.slice(starts[at], end));
  const seen = new Set<string>();
  const kept = turns.filter((turn, at) => {
    const ways = turn.map((step) => `${nameLine(step)} ${step.test}`);
    const isNew = ways.some((way) => !seen.has(way));
    for (const way of ways) seen.add(way);
    return isNew || at === turns.length - 1;
  });
  return [
    ...steps.slice(0, starts[0]),
    ...kept.flatMap(withoutMiddleTurns),
    ...withoutMiddleTurns(steps.slice(starts.at(-1))),
  ];
}

/** Where each turn of the first loop starts. A loop is a line that one call runs again and again. */
function findLoop(steps: readonly Step[]): number[] | undefined {
  const visits = new Map<string, number[]>();
  for (const [at, step] of steps.entries()) {
    const key = `${step.call} ${nameLine(step)}`;
    const places = visits.get(key) ?? [];
    places.push(at);
    visits.set(key, places);
  }
  return [...visits.values()].find(({ length }) => length > FEWEST_TURNS);
}

/** Keeps each line's last step, and with two copies, its first one too. */
function withoutRepeats(steps: readonly Step[], copies: 1 | 2): Step[] {
  const last = new Map(steps.map((step) => [nameLine(step), step]));
  const first = new Map(steps.toReversed().map((step) => [nameLine(step), step]));
  const kept = new Set([...last.values(), ...(copies === 2 ? first.values() : [])]);
  return steps.filter((step) => kept.has(step));
}

/** Each run of other rows becomes one fold, unless it is a single step, which takes no more room. */
function foldAllBut(kept: ReadonlySet<Row>, rows: readonly Row[]): Row[] {
  const folded: Row[] = [];
  let hidden: Row[] = [];
  function closeFold(): void {
    const isCounted = hidden.every(({ kind }) => kind === "step");
    if (hidden.length <= 1) folded.push(...hidden);
    else folded.push({ kind: "fold", count: isCounted ? hidden.length : undefined });
    hidden = [];
  }
  for (const row of rows) {
    if (kept.has(row)) {
      closeFold();
      folded.push(row);
    } else hidden.push(row);
  }
  closeFold();
  return folded;
}
