// Decides which edits prove enough to name their line, and lists the lines to name.

import { shortenPath } from "../../base/paths.ts";
import type { Place } from "../excerpt.ts";
import { applyEdit, type EditKind } from "./edits/edit.ts";
import type { Proof } from "./judge.ts";
import type { Candidate } from "./queue.ts";

/** A line where an edit mends the program. `file` is a path as the user would type it. */
export interface Line extends Place {
  /** The whole lines that the edit takes out, and the lines that the edit puts in. */
  readonly edit?: Readonly<Record<"removed" | "added", readonly string[]>>;
}

/** An edit that makes a failing case pass, with the results of the edited program on all cases. */
export interface Mend {
  readonly candidate: Candidate;
  readonly proof: Proof;
}

const MOST_LINES = 3;
/**
 * An edit that mends only some cases is trusted only if it is of these kinds. For the other kinds,
 * real students often went on to change a different line.
 */
const KINDS_FOR_PARTIAL_MEND: readonly EditKind[] = ["text", "operator"];

/** Whether a part of the edit was taken from one case's answer. */
export function isFitted({ earlier, edit }: Candidate): boolean {
  return [...earlier, edit].some((one) => one.isFitted);
}

/** Whether the edit mends enough to be trusted. `failing` is the number of failing cases. */
export function isConvincing({ candidate, proof }: Mend, failing: number): boolean {
  const edits = [...candidate.earlier, candidate.edit];
  if (proof.mended.length === failing) return true;
  return proof.wrongAnew === 0 && edits.every(({ kind }) => KINDS_FOR_PARTIAL_MEND.includes(kind));
}

/** Returns a negative number if the first proof is better, and 0 if both are equally good. */
export function compareProofs(one: Proof, other: Proof): number {
  return other.mended.length - one.mended.length || one.othersFailing - other.othersFailing;
}

/**
 * Lists the lines of equally good mends.
 * The mends come in the order of trying, likeliest first.
 */
export function listLines(mends: readonly Mend[]): Line[] {
  const lines = new Map<string, Line>();
  for (const { edit, earlier } of mends.map(({ candidate }) => candidate)) {
    const { file, text: original } = (earlier[0] ?? edit).code;
    for (const [at, line] of edit.lines.toSorted((a, b) => a - b).entries()) {
      // Two lines that are exchanged share one edit, which is shown with the first line.
      const change = at === 0 ? findChangedLines(original, applyEdit(edit)) : undefined;
      const text = original.split("\n")[line - 1]?.trim() ?? "";
      const key = `${file}:${line}`;
      if (!lines.has(key)) lines.set(key, { file: shortenPath(file), line, text, edit: change });
    }
  }
  return [...lines.values()].slice(0, MOST_LINES);
}

function findChangedLines(before: string, after: string): Line["edit"] {
  const removed = before.split(/\r?\n/);
  const added = after.split(/\r?\n/);
  while (removed.length > 0 && removed[0] === added[0]) {
    removed.shift();
    added.shift();
  }
  while (removed.length > 0 && removed.at(-1) === added.at(-1)) {
    removed.pop();
    added.pop();
  }
  return { removed, added: added.filter((line) => line.trim() !== "") };
}
