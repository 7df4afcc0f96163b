// Edits that replace a name with another name of the same file, if the two are easy to mix up.

import { diffChars } from "diff";
import { type Code, splitWords, type Token } from "../tokens.ts";
import { type Change, replaceToken } from "./edit.ts";

interface Name extends Token {
  /** The signs around the name, which show whether the name is a member, a function or a list. */
  readonly use: string;
  readonly words: readonly string[];
  /** The name without its case, its underscores and its `self.`. */
  readonly letters: string;
}

/** A beginner's function has about this many lines. */
const NEAR_LINES = 8;
/** This many names on each side of a name are considered as its replacement. */
const NEAR_NAMES = 200;
const LEAST_WEIGHT = 0.03;

/** Tries the names that are used in the same way, and are near or spelled alike. */
export function changeNames({ tokens }: Code, mayEdit: (line: number) => boolean): Change[] {
  const names = listNames(tokens);
  const counts = new Map<string, number>();
  for (const { text } of names) counts.set(text, (counts.get(text) ?? 0) + 1);

  return names.flatMap((name, at) => {
    if (name.kind === "declared" || !mayEdit(name.line)) return [];
    const mayBeTypo = counts.get(name.text) === 1 && name.letters.length > 3;
    const choices = names
      .slice(Math.max(0, at - NEAR_NAMES), at + NEAR_NAMES)
      .filter(({ use }) => use === name.use)
      .map((other) => ({ text: other.text, weight: weighMixUp(name, other, mayBeTypo) }))
      .filter(({ weight }) => weight > LEAST_WEIGHT);
    return replaceToken(name, choices);
  });
}

function listNames(tokens: readonly Token[]): Name[] {
  return tokens.flatMap((token, at) => {
    if (token.kind !== "name" && token.kind !== "declared") return [];
    const before = /^(\.|->)$/.exec(tokens[at - 1]?.text ?? "")?.[0] ?? "";
    const after = /^[([.]$/.exec(tokens[at + 1]?.text ?? "")?.[0] ?? "";
    const words = splitWords(token.text.replace(/^\w+\./, ""));
    return { ...token, use: `${before} ${after}`, words, letters: words.join("") };
  });
}

/** Estimates how likely it is that the author wrote `name` and meant `other`. */
function weighMixUp(name: Name, other: Name, mayBeTypo: boolean): number {
  const distance = Math.abs(other.line - name.line);
  // A plain `health` is a local variable, so it can replace `self.health` only in the same
  // function.
  if (distance > NEAR_LINES && name.text.endsWith(`.${other.text}`)) return 0;
  if (other.letters === name.letters || (mayBeTypo && isTypo(name.letters, other.letters)))
    return 0.6;
  const sharesWord = other.words.some((word) => name.words.includes(word));
  return 0.6 / (4 + distance) + (sharesWord ? 0.15 : 0);
}

function isTypo(written: string, meant: string): boolean {
  const maxEditLength = 2;
  if (Math.abs(written.length - meant.length) > maxEditLength) return false;
  return diffChars(written, meant, { maxEditLength }) !== undefined;
}
