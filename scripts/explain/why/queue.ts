// Which edit to try next. A line's score comes first from the clues, then from what its edits did.

import { hash } from "node:crypto";
import type { Case } from "../../exercise/cases.ts";
import { applyEdit, type Edit, type Failure } from "./edits/edit.ts";
import { listEdits } from "./edits/edits.ts";
import type { Outcome } from "./outcome.ts";
import { type Clues, scoreLines } from "./suspicion.ts";
import { type Code, readTokens } from "./tokens.ts";

/** A failing case that edits are made for, and tried on first. */
export interface Target extends Pick<Failure, "task" | "input"> {
  readonly testCase: Case;
  readonly outcome: Outcome;
  /** The lines that the case ran, by file. If they are not known, every line is edited. */
  readonly linesRun?: ReadonlyMap<string, ReadonlySet<number>>;
}

/** An edit that waits for its try. */
export interface Candidate {
  readonly edit: Edit;
  readonly target: Target;
  /** The edits to the same line that this one is added to. */
  readonly earlier: readonly Edit[];
  /** How the target ended with only those edits. */
  readonly before: Outcome;
  readonly line: QueuedLine;
}

interface QueuedLine {
  readonly score: number;
  /** What the tries so far have multiplied the score by. */
  factor: number;
  /** The likeliest is last. */
  readonly waiting: Candidate[];
}

/** As in Metallaxis, a line is suspect if editing it changes what is wrong, and leaves what is right. */
const FACTORS = { broken: 0.95, same: 0.85, earlier: 0.9, changed: 1.5, further: 3 } as const;
const LARGEST_FACTOR = 4;
const MOST_EDITS_TO_A_LINE = 4;

/** Gives the likeliest edit that is left, again and again. No target gets the same program twice. */
export class EditQueue {
  readonly #files: readonly Code[];
  readonly #clues: Clues;
  readonly #lines: QueuedLine[] = [];
  readonly #tried = new Set<string>();

  constructor(files: readonly Code[], clues: Clues) {
    this.#files = files;
    this.#clues = clues;
  }

  addTarget(target: Target): void {
    const { outcome, linesRun } = target;
    for (const code of this.#files) {
      const lines = scoreLines(code, outcome, this.#clues).map(
        (score): QueuedLine => ({ score, factor: 1, waiting: [] }),
      );
      const didRun = (line: number): boolean => !linesRun || !!linesRun.get(code.file)?.has(line);
      for (const edit of listEdits(code, { ...target, ...outcome }, didRun)) {
        const line = lines[edit.lines[0] ?? 0];
        line?.waiting.push({ edit, target, earlier: [], before: outcome, line });
      }
      for (const { waiting } of lines) waiting.reverse().sort(byWeight);
      this.#lines.push(...lines.filter(({ waiting }) => waiting.length > 0));
      this.#tried.add(identify(target, code.file, code.text));
    }
  }

  get isEmpty(): boolean {
    return this.#lines.every(({ waiting }) => waiting.length === 0);
  }

  /** Takes the likeliest edit out of the queue. */
  take(): Candidate | undefined {
    while (true) {
      let best: QueuedLine | undefined;
      for (const line of this.#lines) if (!best || rate(line) > rate(best)) best = line;
      const candidate = best?.waiting.pop();
      if (!candidate) return undefined;
      const { target, edit } = candidate;
      const key = identify(target, edit.code.file, applyEdit(edit));
      if (this.#tried.has(key)) continue;
      this.#tried.add(key);
      return candidate;
    }
  }

  /** An edit that gets further, and still fails, is followed by more edits to its line. */
  learn({ edit, target, earlier, before, line }: Candidate, outcome: Outcome): void {
    const effect = findEffect(before, outcome);
    line.factor = Math.min(LARGEST_FACTOR, line.factor * FACTORS[effect]);

    const edits = [...earlier, edit];
    const isNearer = effect === "further" && outcome.verdict !== "pass";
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

/** How likely the line's next edit is. A line that has none left comes after all others. */
function rate({ score, factor, waiting }: QueuedLine): number {
  const next = waiting.at(-1);
  return next ? next.edit.weight * score * factor : -Infinity;
}

function identify({ testCase }: Target, file: string, text: string): string {
  return hash("sha1", [testCase.name, file, text].join("\0"));
}

function findEffect(before: Outcome, after: Outcome): keyof typeof FACTORS {
  if (after.verdict === "pass") return "further";
  if (after.verdict !== before.verdict && after.verdict !== "wrong-output") return "broken";
  if (after.rightLength > before.rightLength) return "further";
  if (after.rightLength < before.rightLength) return "earlier";
  return after.actual === before.actual ? "same" : "changed";
}
