// Another name of the file in place of one that it could be mixed up with.

import { diffChars } from "diff";
import { type Code, splitWords, type Token } from "../tokens.ts";
import { type Change, replaceToken } from "./edit.ts";

interface Name extends Token {
  /** The signs around it, which show whether it is a member, a function or a list. */
  readonly use: string;
  readonly words: readonly string[];
  /** The name without its case, its underscores and its `self.`. */
  readonly letters: string;
}

/** About as many lines as a beginner's function has. */
const NEAR_LINES = 8;
/** How many names before and after one are looked at. */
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

/** How likely it is that the author wrote `name` and meant `other`. */
function weighMixUp(name: Name, other: Name, mayBeTypo: boolean): number {
  const distance = Math.abs(other.line - name.line);
  // In place of `self.health`, a plain `health` means something only near its own uses.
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
