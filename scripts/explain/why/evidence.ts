// Which proofs are good enough to name a line, and which of those lines are named.

import { shortPath } from "../../base/paths.ts";
import type { Place } from "../excerpt.ts";
import { applyEdit, type EditKind } from "./edits/edit.ts";
import type { Proof } from "./judge.ts";
import type { Candidate } from "./queue.ts";

/** Its file is as the user would type it. */
export interface Line extends Place {
  /** The whole lines that the edit takes out, and those that it puts in their place. */
  readonly edit?: Readonly<Record<"removed" | "added", readonly string[]>>;
}

export interface Mend {
  readonly candidate: Candidate;
  readonly proof: Proof;
}

const MOST_LINES = 3;
/** When an edit of another kind mended only some cases, real students often changed another line. */
const KINDS_FOR_PARTIAL_MEND: readonly EditKind[] = ["text", "operator"];

/** Whether the edit does more than happen to fit a case. `failing` is the number of failing cases. */
export function isConvincing({ candidate, proof }: Mend, failing: number): boolean {
  const edits = [...candidate.earlier, candidate.edit];
  if (edits.some(({ isFitted }) => isFitted) && proof.answers < 2) return false;
  if (proof.mended.length === failing) return true;
  return proof.wrongAnew === 0 && edits.every(({ kind }) => KINDS_FOR_PARTIAL_MEND.includes(kind));
}

/** Negative if the first proof is the better one. */
export function compareProofs(one: Proof, other: Proof): number {
  return other.mended.length - one.mended.length || one.othersFailing - other.othersFailing;
}

/** The lines of mends that do equally well. The earlier an edit was tried, the likelier it is. */
export function listLines(mends: readonly Mend[]): Line[] {
  const lines = new Map<string, Line>();
  for (const { edit, earlier } of mends.map(({ candidate }) => candidate)) {
    const { file, text: original } = (earlier[0] ?? edit).code;
    for (const [at, line] of edit.lines.toSorted((a, b) => a - b).entries()) {
      // Two lines that are exchanged share one edit, which goes with the first.
      const change = at === 0 ? findChangedLines(original, applyEdit(edit)) : undefined;
      const text = original.split("\n")[line - 1]?.trim() ?? "";
      const key = `${file}:${line}`;
      if (!lines.has(key)) lines.set(key, { file: shortPath(file), line, text, edit: change });
    }
  }
  return [...lines.values()].slice(0, MOST_LINES);
}

function findChangedLines(before: string, after: string): Line["edit"] {
  const removed = before.split(/\r?\n/);
  const added = after.split(/\r?\n/);
  for (const end of [0, -1]) {
    while (removed.length > 0 && removed.at(end) === added.at(end)) {
      removed.splice(end, 1);
      added.splice(end, 1);
    }
  }
  return { removed, added: added.filter((line) => line.trim() !== "") };
}
