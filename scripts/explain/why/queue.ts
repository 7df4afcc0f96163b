// Which edit to try next. A line's score comes first from the clues, then from what its edits did.

import { hash } from "node:crypto";
import type { Case } from "../../exercise/cases.ts";
import { applyEdit, type Edit, type Failure } from "./edits/edit.ts";
import { listEdits } from "./edits/edits.ts";
import type { Outcome } from "./outcome.ts";
import { type Clues, scoreLines } from "./suspicion.ts";
import { type Code, readTokens } from "./tokens.ts";

/** A failing case that the search tries to mend. Its edits are tried on this case first. */
export interface Target extends Pick<Failure, "task" | "input"> {
  readonly testCase: Case;
  readonly outcome: Outcome;
  /** The lines that the case ran, by file. If these are not known, every line is edited. */
  readonly linesRun?: ReadonlyMap<string, ReadonlySet<number>>;
}

/** An edit that waits for its try. */
export interface Candidate {
  readonly edit: Edit;
  readonly target: Target;
  /** The edits that were already made to the same line. `edit` is applied on top of these. */
  readonly earlier: readonly Edit[];
  /** How the target ended with only the earlier edits. */
  readonly before: Outcome;
  readonly line: QueuedLine;
}

interface QueuedLine {
  readonly score: number;
  /** What the tries so far have multiplied the score by. */
  factor: number;
  /** The line's untried edits. The likeliest edit is last. */
  readonly waiting: Candidate[];
}

/**
 * After a try, the line's score is multiplied by the factor for the try's effect. A line is suspect
 * if its edit changes the wrong output and keeps the right output.
 * This is mutation-based fault localisation, as in the tool Metallaxis.
 */
const FACTORS = { broken: 0.95, same: 0.85, worse: 0.9, changed: 1.5, further: 3 } as const;
const LARGEST_FACTOR = 4;
const MOST_EDITS_TO_A_LINE = 4;

/**
 * Hands out edits, the likeliest first.
 * The same edited program is never tried twice on a target.
 */
export class EditQueue {
  readonly #files: readonly Code[];
  readonly #clues: Clues;
  readonly #lines: QueuedLine[] = [];
  readonly #tried = new Set<string>();

  constructor(files: readonly Code[], clues: Clues) {
    this.#files = files;
    this.#clues = clues;
  }

  /** Adds all the edits that might mend this failing case. */
  addTarget(target: Target): void {
    const { outcome, linesRun } = target;
    for (const code of this.#files) {
      const lines = scoreLines(code, outcome, this.#clues).map(
        (score): QueuedLine => ({ score, factor: 1, waiting: [] }),
      );
      const didRun = (line: number): boolean =>
        !linesRun || (linesRun.get(code.file)?.has(line) ?? false);
      for (const edit of listEdits(code, { ...target, ...outcome }, didRun)) {
        const line = lines[edit.lines[0] ?? 0];
        line?.waiting.push({ edit, target, earlier: [], before: outcome, line });
      }
      for (const { waiting } of lines) waiting.reverse().sort(byWeight);
      this.#lines.push(...lines.filter(({ waiting }) => waiting.length > 0));
      this.#tried.add(makeKey(target, code.file, code.text));
    }
  }

  get isEmpty(): boolean {
    return this.#lines.every(({ waiting }) => waiting.length === 0);
  }

  /** Takes the likeliest edit out of the queue. */
  take(): Candidate | undefined {
    while (true) {
      let best: QueuedLine | undefined;
      for (const line of this.#lines) {
        if (!best || rate(line) > rate(best)) best = line;
      }
      const candidate = best?.waiting.pop();
      if (!candidate) return undefined;
      const { target, edit } = candidate;
      const key = makeKey(target, edit.code.file, applyEdit(edit));
      if (this.#tried.has(key)) continue;
      this.#tried.add(key);
      return candidate;
    }
  }

  /**
   * Updates the line's score from the outcome of a try. If the edit made more of the output right,
   * but the case still fails, this also queues more edits on top of that edit.
   */
  learn({ edit, target, earlier, before, line }: Candidate, outcome: Outcome): void {
    const effect = findEffect(before, outcome);
    line.factor = Math.min(LARGEST_FACTOR, line.factor * FACTORS[effect]);

    const edits = [...earlier, edit];
    const isNearer = effect === "further" && outcome.verdict !== "pass";
    // An edit that reorders lines is never combined with another, since it moves their numbers.
    if (!isNearer || edit.kind === "order" || edits.length >= MOST_EDITS_TO_A_LINE) return;
    const edited = readTokens(edit.code.file, edit.code.language, applyEdit(edit));
    // Two changes to the logic pass by luck too often. A change to a printed text does not.
    const mayChangeLogic = edits.every(({ kind }) => kind === "text");
    const isSameLine = (number: number): boolean => number === edit.lines[0];
    for (const next of listEdits(edited, { ...target, ...outcome }, isSameLine).reverse()) {
      if (next.kind === "order" || (next.kind !== "text" && !mayChangeLogic)) continue;
      const halved = { ...next, weight: next.weight / 2 };
      line.waiting.push({ edit: halved, target, earlier: edits, before: outcome, line });
    }
    line.waiting.sort(byWeight);
  }
}

function byWeight(one: Candidate, other: Candidate): number {
  return one.edit.weight - other.edit.weight;
}

/** Rates how likely the line's next edit is. A line with no edits left gets the lowest rating. */
function rate({ score, factor, waiting }: QueuedLine): number {
  const next = waiting.at(-1);
  return next ? next.edit.weight * score * factor : -Infinity;
}

function makeKey({ testCase }: Target, file: string, text: string): string {
  return hash("sha1", [testCase.name, file, text].join("\0"));
}

/**
 * Compares a case's outcome before and after an edit.
 * "further" means that more output is right.
 */
function findEffect(before: Outcome, after: Outcome): keyof typeof FACTORS {
  if (after.verdict === "pass") return "further";
  if (after.verdict !== before.verdict && after.verdict !== "wrong-output") return "broken";
  if (after.rightLength > before.rightLength) return "further";
  if (after.rightLength < before.rightLength) return "worse";
  return after.actual === before.actual ? "same" : "changed";
}
