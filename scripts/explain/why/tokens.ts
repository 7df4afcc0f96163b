// A file as tokens. highlight.js knows each language's strings, comments and keywords.

import { highlight } from "../highlight.ts";

export interface Token {
  /**
   * `declared` is a name in its declaration.
   * `text` is a string, up to any code inside the string.
   */
  readonly kind: "name" | "declared" | "keyword" | "number" | "text" | "sign";
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

export interface Code {
  readonly file: string;
  /** The language's id, from `getLanguageId`. */
  readonly language: string;
  readonly text: string;
  readonly tokens: readonly Token[];
  /** Maps the index of each opening bracket to the index of its closing bracket. */
  readonly closers: ReadonlyMap<number, number>;
}

/** A file with more bytes than this was not written by hand. */
export const LARGEST_FILE = 100_000;

/** `self.health` counts as one name, because learners often mix it up with a plain `health`. */
const NAME = /(?:self\.|this\.|\$#?|@)?[\p{L}_][\p{L}\d_]*/uy;
const NUMBER = /\d\w*(?:\.\d\w*)?/y;
const SIGN =
  /[=!]==|\.\.[.=]?|[-=]>|::|:=|\+\+|--|\?\.|(?:\/\/|~\/|\*\*|&&|\|\||\?\?|<<|>>|[-+*/%<>=!^&|])=?|\S/uy;
/** The innermost of these scopes decides what a character is. */
const MAIN_SCOPE = /^(comment|string|regexp|subst|params)$/;
const DECLARES =
  /^(let|const|var|final|my|our|mut|def|fn|func|function|sub|class|struct|enum|type|interface|define|auto|void|int|long|short|char|float|double|bool|boolean|unsigned)$/;
/** Matches one piece of highlight.js's HTML: an opening tag, a closing tag, or the text between. */
const HTML_PIECE = /<span class="(?:hljs-)?([^" ]*)[^>]*>|<\/span>|[^<]+/g;
const IMPORTS = /^(import|from|package|using|use|require|module|#include)\b/;

export function readTokens(file: string, language: string, text: string): Code {
  const scopes = findScopes(text, language);
  const tokens: Token[] = [];
  const closers = new Map<number, number>();
  const open: number[] = [];
  let line = 1;
  for (let start = 0; start < text.length; ) {
    const { kind, word } = readToken(text, scopes, start, tokens.at(-1), line);
    if (kind === "sign" && "([{".includes(word)) open.push(tokens.length);
    if (kind === "sign" && ")]}".includes(word)) closers.set(open.pop() ?? -1, tokens.length);
    if (kind) tokens.push({ kind, text: word, start, end: start + word.length, line });
    line += word.split("\n").length - 1;
    start += word.length;
  }
  return { file, language, text, tokens, closers };
}

/** Splits a name or a text into lower-case words: `maxHealth` has `max` and `health`. */
export function splitWords(text: string): string[] {
  return (text.match(/\p{Lu}?\p{Ll}+|\p{L}+/gu) ?? []).map((word) => word.toLowerCase());
}

/**
 * Reads the token at `start`.
 * Spaces, comments and imports get no kind, as no edit changes them.
 */
function readToken(
  text: string,
  scopes: readonly string[],
  start: number,
  last: Token | undefined,
  line: number,
): { kind?: Token["kind"]; word: string } {
  const scope = scopes[start];
  function take(pattern: RegExp): string | undefined {
    pattern.lastIndex = start;
    return pattern.exec(text)?.[0];
  }
  if (scope === "comment" || scope === "string" || scope === "regexp") {
    let end = start;
    while (scopes[end] === scope) end++;
    return { kind: scope === "comment" ? undefined : "text", word: text.slice(start, end) };
  }
  const before = last?.line === line ? last : undefined;
  const rest = before ? "" : (take(/[^\n;({]*/y) ?? "");
  const skipped = take(/\s+/y) ?? (IMPORTS.test(rest) ? rest : undefined);
  if (skipped) return { word: skipped };
  const number = take(NUMBER);
  if (number) return { kind: "number", word: number };
  const name = take(NAME);
  if (!name) return { kind: "sign", word: take(SIGN) ?? text.charAt(start) };
  if (scope === "keyword" && before?.text !== "." && !name.includes("."))
    return { kind: "keyword", word: name };
  const isDeclared = scope === "params" || DECLARES.test(before?.text ?? "");
  return { kind: isDeclared ? "declared" : "name", word: name };
}

/** Returns highlight.js's scope for each character, such as "comment", "string" or "keyword". */
export function findScopes(text: string, language: string): string[] {
  const scopes: string[] = [];
  const stack: string[] = [];
  for (const [part, opened] of highlight(text, language).matchAll(HTML_PIECE)) {
    if (opened !== undefined) stack.push(opened);
    else if (part === "</span>") stack.pop();
    else {
      const outer = stack.findLast((scope) => MAIN_SCOPE.test(scope)) ?? "";
      const isKeyword = /^(keyword|type)$/.test(stack.at(-1) ?? "") && outer !== "comment";
      const { length } = part.replace(/&[^;]+;/g, "&");
      for (let at = 0; at < length; at++) scopes.push(isKeyword ? "keyword" : outer);
    }
  }
  return scopes;
}
