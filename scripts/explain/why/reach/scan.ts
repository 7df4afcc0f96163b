// Finds the words of one file that a language's rule asks about.

import { findScopes } from "../tokens.ts";
import type { ReachRule } from "./rule.ts";

export interface Use {
  readonly word: string;
  readonly offset: number;
}

export interface Scan {
  readonly forbidden: readonly Use[];
  readonly imports: readonly Use[];
  readonly globals: readonly Use[];
  readonly definitions: readonly string[];
}

/** Matches the code that a string may hold, as in `f"{code}"` or Perl's `"$list[code]"`. */
const SLOT = /\{[^}]*\}?|(?<=[\w>])\[[^\]]*\]?/g;
const STRING_START = /^["'`]/;

export function scanSource(text: string, language: string, rule: ReachRule): Scan {
  const isPassedOver = markProse(text, language, rule.prose);
  const findAll = (pattern?: RegExp): RegExpExecArray[] =>
    pattern ? [...text.matchAll(pattern)].filter(({ index }) => !isPassedOver[index]) : [];

  const imports = findAll(rule.imports.pattern);
  const globals = findAll(rule.globals?.pattern);
  const definitions = findAll(rule.definitions);
  for (const { index, 0: allowed } of [...imports, ...findAll(rule.harmless)])
    isPassedOver.fill(true, index, index + allowed.length);
  return {
    forbidden: findAll(rule.forbidden).map(({ index, 0: word }) => ({ word, offset: index })),
    imports: imports.flatMap(listNames),
    globals: globals.flatMap(listNames),
    definitions: definitions.flatMap(listNames).map(({ word }) => word),
  };
}

/**
 * Says for each character whether it is in a comment or in the fixed text of a string.
 * Neither highlight.js nor a pattern reads every program rightly, so a character is code if either
 * one takes it for code.
 */
function markProse(text: string, language: string, prose: RegExp): boolean[] {
  const marks = new Array<boolean>(text.length).fill(false);
  for (const { index, 0: part } of text.matchAll(prose)) {
    marks.fill(true, index, index + part.length);
    for (const slot of STRING_START.test(part) ? part.matchAll(SLOT) : [])
      marks.fill(false, index + slot.index, index + slot.index + slot[0].length);
  }
  const scopes = findScopes(text, language);
  return marks.map((isProse, at) => isProse && /^(comment|string)$/.test(scopes[at] ?? ""));
}

/** Lists the names in the group that matched. */
function listNames(match: RegExpExecArray): Use[] {
  const list = match.slice(1).find((group) => group !== undefined) ?? "";
  const start = match.index + match[0].lastIndexOf(list);
  return [...list.matchAll(/[^\s,"]+/g)].map(({ index, 0: word }) => ({
    word,
    offset: start + index,
  }));
}
