// Fits steps into a number of rows. The steps that tell the learner least are left out first.

import { nameLine, type Row, type Step } from "./steps.ts";

/** A loop with fewer turns has no middle worth folding. */
const FEWEST_TURNS = 4;
/**
 * Steps in the middle that change an object are kept only while this many steps fit at the ends.
 */
const FEWEST_AT_ENDS = 8;

/** Always folds a loop's middle turns. Then makes more cuts, until `most` rows are enough. */
export function foldRows(rows: readonly Row[], most: number): Row[] {
  let shown = rows;
  let kept = withoutMiddleTurns(withoutUnfinishedTurns(rows));
  const fold = (): Row[] => foldAllBut(new Set(kept), shown);
  const isTooLong = (): boolean => fold().length > most;

  if (isTooLong()) kept = withoutRepeats(kept, 2);
  if (isTooLong()) kept = withoutRepeats(kept, 1);
  if (isTooLong()) {
    // These steps are dropped without a fold, because a fold would take as much room as they do.
    const last = kept.at(-1);
    const saysLittle = (row: Row): boolean =>
      row.kind === "step" && row !== last && onlyLeadsOn(row);
    shown = rows.filter((row) => !saysLittle(row));
    kept = kept.filter((step) => !saysLittle(step));
  }
  const repeated = kept.filter(({ hasRunBefore }) => hasRunBefore).slice(0, -1);
  for (const oldest of repeated) {
    if (isTooLong()) kept = kept.filter((step) => step !== oldest);
  }

  const all = kept;
  for (let count = most; count >= FEWEST_AT_ENDS && isTooLong(); count--)
    kept = all.filter((step, at) => isAtEnds(at, count, all.length) || changesField(step));
  for (let count = most; count > 0 && isTooLong(); count--)
    kept = all.filter((_, at) => isAtEnds(at, count, all.length));
  return fold();
}

/**
 * Whether a step is among the `count` steps that stay at the two ends. Two thirds of those are at
 * the far end, because the last steps are nearest to the wrong output.
 */
function isAtEnds(index: number, count: number, length: number): boolean {
  const head = Math.floor(count / 3);
  return index < head || index >= length - (count - head);
}

function changesField({ changes }: Step): boolean {
  return changes.some(({ name }) => name.includes("."));
}

/** Whether the step has no effect of its own, and only leads on to other steps. */
function onlyLeadsOn({ text, changes, test, returned }: Step): boolean {
  const hasEffect = changes.length > 0 || test !== undefined || returned !== undefined;
  return !hasEffect && /^return .*\(|[:{]$/.test(text);
}

/**
 * Keeps only the first two turns of a loop that was too long for the tracer to record to its end.
 */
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

/** Keeps a loop's first turn, its last whole turn, and each turn that takes a new branch. */
function withoutMiddleTurns(steps: readonly Step[]): Step[] {
  const starts = findLoop(steps);
  if (!starts) return [...steps];
  const turns = starts.slice(1).map((end, at) => steps.slice(starts[at], end));
  const seen = new Set<string>();
  const kept = turns.filter((turn, at) => {
    const branches = turn.map((step) => `${nameLine(step)} ${step.test}`);
    const isNew = branches.some((branch) => !seen.has(branch));
    for (const branch of branches) seen.add(branch);
    return isNew || at === turns.length - 1;
  });
  return [
    ...steps.slice(0, starts[0]),
    ...kept.flatMap(withoutMiddleTurns),
    ...withoutMiddleTurns(steps.slice(starts.at(-1))),
  ];
}

/**
 * Finds where each turn of the first loop starts.
 * A loop is a line that one call runs many times.
 */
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

/** Keeps the last step of each line. If `copies` is 2, also keeps the first step of each line. */
function withoutRepeats(steps: readonly Step[], copies: 1 | 2): Step[] {
  const last = new Map(steps.map((step) => [nameLine(step), step]));
  const first = new Map(steps.toReversed().map((step) => [nameLine(step), step]));
  const kept = new Set([...last.values(), ...(copies === 2 ? first.values() : [])]);
  return steps.filter((step) => kept.has(step));
}

/** Replaces each group of rows that are not kept with one fold. A single row stays as it is. */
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
