// Edits that replace a number in the program with another number.

import { firstLine } from "../../lines.ts";
import type { Code, Token } from "../tokens.ts";
import { type Change, type Choice, type Failure, replaceToken } from "./edit.ts";

/** Tries one more, one less, the task's and the file's numbers, and numbers that fit the answer. */
export function changeNumbers(tokens: readonly Token[], code: Code, failure: Failure): Change[] {
  const inTask = findNumbers(failure.task);
  const inFile = code.tokens.filter(isPlainNumber).map(({ text }) => Number(text));
  const known = new Set([...inFile, ...inTask]);
  const expected = findNumbers(firstLine(failure.expected));
  const printed = findNumbers(firstLine(failure.actual));
  const at = expected.findIndex((number, index) => number !== printed[index]);
  const right = expected[at] ?? Number.NaN;
  const wrong = printed[at] ?? Number.NaN;

  return tokens.filter(isPlainNumber).flatMap((token) => {
    const old = Number(token.text);
    // If the old number is a term or a factor of the wrong answer, one of these makes the answer
    // right.
    const fitting = [
      old + right - wrong,
      old - right + wrong,
      (old * right) / wrong,
      (old * wrong) / right,
    ].filter(Number.isSafeInteger);

    function weigh(other: number): Choice {
      const isNeighbour = Math.abs(other - old) === 1;
      const fits = fitting.includes(other);
      const likeness = (Math.min(old, other) + 1) / (Math.max(old, other) + 1);
      return {
        text: String(other),
        weight:
          (isNeighbour ? 0.4 : 0) + (fits ? 0.25 : 0) + (known.has(other) ? 0.2 * likeness : 0),
        isFitted: fits && !isNeighbour && !inTask.includes(other),
      };
    }
    return replaceToken(token, [old + 1, old - 1, ...fitting, ...known].map(weigh));
  });
}

function isPlainNumber({ kind, text }: Token): boolean {
  return kind === "number" && Number(text) >= 0;
}

function findNumbers(text: string): number[] {
  return (text.match(/\d+(\.\d+)?/g) ?? []).map(Number);
}
