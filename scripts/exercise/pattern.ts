// A pattern for the path of a case's file, such as `*.json` or `in/*.txt`. The `*` stands for the
// case's name, and `{a,b}` for either word. It fits at any depth, in upper or lower case.

import { Refusal } from "../base/refusal.ts";

export interface Pattern {
  /** The pattern as it was written, such as `*.{out,ans}`. */
  readonly text: string;
  readonly regex: RegExp;
}

/** A path that fits a pattern, in its parts. */
export interface Match {
  readonly path: string;
  /** The folders before the pattern's own. */
  readonly above: string;
  /** The folders between the pattern's own and the file, as `group/` is in `in/group/a.txt`. */
  readonly below: string;
  /** What the `*` stands for. */
  readonly name: string;
  /** The pattern with each choice spelled as in this path, such as `*.ans`. */
  readonly spelling: string;
}

const CHOICE = /\{([^{}]*)\}/g;

/** Reads what a user wrote. An extension, such as `json` or `live.out`, is short for `*.json`. */
export function readPatternText(written: string): string {
  const isExtension = !/[*/\\]/.test(written);
  const path = written.replaceAll("\\", "/").replace(/^\.\//, "");
  const text = isExtension ? `*.${written.replace(/^\./, "")}` : path;
  const isPath = text.split("/").every((part) => part !== "" && !part.endsWith("."));
  const hasPlainChoices = !/[{}]/.test(text.replace(/\{[^{}*/]*\}/g, ""));
  if (text.split("*").length === 2 && isPath && hasPlainChoices) return text;
  throw new Refusal({ kind: "expected-pattern" });
}

/** Compiles a pattern. `names` is a regular expression for what the `*` may stand for. */
export function compilePattern(text: string, names = "[^/]*"): Pattern {
  const [before = "", after = ""] = text.split("*");
  const folders = before.slice(0, before.lastIndexOf("/") + 1);
  const groups = [
    "(?:[^/]*/)*?",
    toRegex(folders),
    folders ? "(?:[^/]*/)*" : "",
    toRegex(before.slice(folders.length)),
    names,
    toRegex(after),
  ];
  return { text, regex: new RegExp(`^${groups.map((group) => `(${group})`).join("")}$`, "i") };
}

function toRegex(text: string): string {
  return text
    .replace(/[\\^$.+?()[\]|]/g, "\\$&")
    .replace(CHOICE, (_, words: string) => `(?:${words.replaceAll(",", "|")})`);
}

export function matchPattern({ regex }: Pattern, path: string): Match | undefined {
  const found = regex.exec(path);
  if (!found) return undefined;
  const [, above = "", folders, below = "", start, name = "", end] = found;
  return { path, above, below, name, spelling: `${folders}${start}*${end}` };
}

/**
 * Returns the path that the pattern gives to the case of this match. It takes the first word of
 * each choice.
 */
export function fillPattern(text: string, { above, below, name }: Match): string {
  const plain = text.replace(CHOICE, (_, words: string) => words.replace(/,.*/, ""));
  const [before = "", after = ""] = plain.split("*");
  const fileStart = before.lastIndexOf("/") + 1;
  return above + before.slice(0, fileStart) + below + before.slice(fileStart) + name + after;
}
