// A small edit of one file, and the facts about a failure that edits are made from.

import type { Code, Token } from "../tokens.ts";

export type EditKind = "operator" | "number" | "name" | "text" | "order" | "dropped" | "added";

/** A new text for the characters from `start` to `end`. */
export interface Change {
  /** How likely this change is to be the fix. A heavier change is tried first, and 1 is heavy. */
  readonly weight: number;
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** The line that changes, or the two lines that are exchanged. */
  readonly lines: readonly number[];
  /**
   * Whether the new text was taken from one case's answer.
   * Passing that case then proves nothing.
   */
  readonly isFitted?: boolean;
}

export interface Edit extends Change {
  readonly code: Code;
  readonly kind: EditKind;
}

/** What an edit may take its numbers and its words from. */
export interface Failure {
  /** The text that describes the exercise to the learner. */
  readonly task: string;
  readonly input: string;
  /** Both outputs, from the start of the first line where they differ. */
  readonly expected: string;
  readonly actual: string;
}

export type Choice = Pick<Change, "weight" | "text" | "isFitted">;

/** The search has little time, so one token must not use up the tries that other tokens need. */
const MOST_CHOICES = 7;

/** Returns the whole text of the edited file. */
export function applyEdit({ code, start, end, text }: Edit): string {
  return code.text.slice(0, start) + text + code.text.slice(end);
}

/**
 * Returns a change for each of the likeliest few choices, which puts that choice in the token's
 * place.
 */
export function replaceToken(token: Token, choices: readonly Choice[]): Change[] {
  const { start, end, line } = token;
  const changes = new Map<string, Change>();
  for (const choice of choices.toSorted((a, b) => b.weight - a.weight)) {
    if (changes.size === MOST_CHOICES) break;
    if (choice.text !== token.text && !changes.has(choice.text))
      changes.set(choice.text, { ...choice, start, end, lines: [line] });
  }
  return [...changes.values()];
}
