// How suspect each line of a file is, before any edit has been tried.

import { findPlacesInError } from "../errors.ts";
import { firstLine } from "../lines.ts";
import type { Outcome } from "./outcome.ts";
import { type Code, splitWords } from "./tokens.ts";

export interface Clues {
  /** The name, the input and the expected output of each case, as one text. */
  readonly cases: readonly { readonly text: string; readonly fails: boolean }[];
  /** The starter's lines, without their indentation. */
  readonly starterLines: ReadonlySet<string>;
}

/** The words on a line add at most this much to the line's word score. */
const MOST_FROM_WORDS = 2;
const NAMED_BY_ERROR = 4;
const SHARE_FOR_STARTER_LINE = 0.02;

/** Returns the scores, with a line's number as the index. An ordinary line has a score of 1. */
export function scoreLines(code: Code, outcome: Outcome, clues: Clues): number[] {
  const { file, text } = code;
  const lines = ["", ...text.split("\n")];
  const indents = lines.map((line) => line.search(/\S/));
  const byWords = scoreByWords(code, weighWords(outcome, clues));
  const wordScore = (line: number): number => byWords.get(line) ?? 0;
  const inError = findPlacesInError(outcome.stderr, [{ name: file, text }]).map(({ line }) => line);

  return lines.map((source, line) => {
    let score = 1 + 2 * wordScore(line) + (inError.includes(line) ? NAMED_BY_ERROR : 0);
    // Suspect words also count for the lines nearby, and for the lines in the block that they
    // start.
    for (const step of [-2, -1, 1, 2]) score += wordScore(line + step) / Math.abs(step) / 2;
    for (const head of findBlockHeads(indents, line)) score += 2 * wordScore(head);
    return clues.starterLines.has(source.trim()) ? score * SHARE_FOR_STARTER_LINE : score;
  });
}

/**
 * Weighs the words that are more common in failing cases, and the words of the first wrong line.
 */
function weighWords(outcome: Outcome, { cases }: Clues): Map<string, number> {
  const weights = new Map<string, number>();
  function add(text: string, amount: number): void {
    for (const word of new Set(splitWords(text)))
      weights.set(word, (weights.get(word) ?? 0) + amount);
  }
  const failing = cases.filter(({ fails }) => fails).length;
  for (const { text, fails } of cases)
    add(text, fails ? 1 / failing : -1 / (cases.length - failing));
  for (const [word, weight] of weights) if (weight <= 0) weights.delete(word);
  add(`${firstLine(outcome.expected)} ${firstLine(outcome.actual)}`, 1);
  return weights;
}

/** Shares each word's weight among the lines that have the word. */
function scoreByWords({ tokens }: Code, weights: ReadonlyMap<string, number>): Map<number, number> {
  const linesByWord = new Map<string, Set<number>>();
  for (const { kind, text, line } of tokens)
    for (const word of kind === "keyword" ? [] : splitWords(text))
      linesByWord.set(word, (linesByWord.get(word) ?? new Set<number>()).add(line));

  const scores = new Map<number, number>();
  for (const [word, lines] of linesByWord) {
    const share = (weights.get(word) ?? 0) / Math.sqrt(lines.size);
    for (const line of lines)
      scores.set(line, Math.min(MOST_FROM_WORDS, (scores.get(line) ?? 0) + share));
  }
  return scores;
}

/** Finds the first line of each block around a line, such as the line's function and its class. */
function findBlockHeads(indents: readonly number[], line: number): number[] {
  const heads: number[] = [];
  let indent = indents[line] ?? 0;
  for (let above = line - 1; above > 0 && indent > 0; above--) {
    const outer = indents[above] ?? -1;
    if (outer < 0 || outer >= indent) continue;
    heads.push(above);
    indent = outer;
  }
  return heads;
}
