// A small edit of one file, and what it is made from.

import type { Code, Token } from "../tokens.ts";

export type EditKind = "operator" | "number" | "name" | "text" | "order" | "dropped" | "added";

/** A new text for the characters from `start` to `end`. */
export interface Change {
  /** How often such a change is the right one. 1 is very often. */
  readonly weight: number;
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** The line that changes, or the two lines that are exchanged. */
  readonly lines: readonly number[];
  /** Whether the new text was worked out from one case's answer, and so is bound to fit that case. */
  readonly isFitted?: boolean;
}

export interface Edit extends Change {
  readonly code: Code;
  readonly kind: EditKind;
}

/** What an edit may take its numbers and its words from. */
export interface Failure {
  readonly task: string;
  readonly input: string;
  /** Both outputs, from the start of the first line where they differ. */
  readonly expected: string;
  readonly actual: string;
}

export type Choice = Pick<Change, "weight" | "text" | "isFitted">;

/** More choices for one token would only keep the other places waiting. */
const MOST_CHOICES = 7;

/** The whole text of the edited file. */
export function applyEdit({ code, start, end, text }: Edit): string {
  return code.text.slice(0, start) + text + code.text.slice(end);
}

/** Puts each of the likeliest few choices in place of the token. */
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
