// A file as tokens. highlight.js knows each language's strings, comments and keywords.

import { createRequire } from "node:module";
import hljs from "highlight.js/lib/core";
import { getLanguageId, LANGUAGES } from "../../solution/languages.ts";

export interface Token {
  /** A `declared` name is being brought in. A `text` is a string, up to any code inside it. */
  readonly kind: "name" | "declared" | "keyword" | "number" | "text" | "sign";
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

export interface Code {
  readonly file: string;
  /** As `getLanguageId` gives it. */
  readonly language: string;
  readonly text: string;
  readonly tokens: readonly Token[];
  /** For each opening bracket, the index of the one that closes it. */
  readonly closers: ReadonlyMap<number, number>;
}

/** A file that is larger was not written by hand. */
export const LARGEST_FILE = 100_000;

/** An object's own field counts as one name, since it is often mixed up with a plain one. */
const NAME = /(?:self\.|this\.|\$#?|@)?[\p{L}_][\p{L}\d_]*/uy;
const NUMBER = /\d\w*(?:\.\d\w*)?/y;
const SIGN =
  /[=!]==|\.\.[.=]?|[-=]>|::|:=|\+\+|--|\?\.|(?:\/\/|~\/|\*\*|&&|\|\||\?\?|<<|>>|[-+*/%<>=!^&|])=?|\S/uy;
/** The innermost of these scopes decides what a character is. */
const OUTER = /^(comment|string|regexp|subst|params)$/;
const DECLARES =
  /^(let|const|var|final|my|our|mut|def|fn|func|function|sub|class|struct|enum|type|interface|define|auto|void|int|long|short|char|float|double|bool|boolean|unsigned)$/;
const PART = /<span class="(?:hljs-)?([^" ]*)[^>]*>|<\/span>|[^<]+/g;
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

/** The words in a name or a text, in lower case: `maxHealth` has `max` and `health`. */
export function splitWords(text: string): string[] {
  return (text.match(/\p{Lu}?\p{Ll}+|\p{L}+/gu) ?? []).map((word) => word.toLowerCase());
}

/** Spaces, comments and imports have no kind, since no edit changes them. */
function readToken(
  text: string,
  scopes: readonly string[],
  start: number,
  last: Token | undefined,
  line: number,
): { kind?: Token["kind"]; word: string } {
  const scope = scopes[start];
  const take = (pattern: RegExp): string | undefined =>
    Object.assign(pattern, { lastIndex: start }).exec(text)?.[0];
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

/** For each character, whether it is in a comment, a string or a keyword, by highlight.js's names. */
export function findScopes(text: string, language: string): string[] {
  const { value } = hljs.highlight(text, { language: loadGrammar(language) });
  const scopes: string[] = [];
  const stack: string[] = [];
  for (const [part, opened] of value.matchAll(PART)) {
    if (opened !== undefined) stack.push(opened);
    else if (part === "</span>") stack.pop();
    else {
      const outer = stack.findLast((scope) => OUTER.test(scope)) ?? "";
      const isKeyword = /^(keyword|type)$/.test(stack.at(-1) ?? "") && outer !== "comment";
      const { length } = part.replace(/&[^;]+;/g, "&");
      for (let at = 0; at < length; at++) scopes.push(isKeyword ? "keyword" : outer);
    }
  }
  return scopes;
}

/** Gives the grammar's name. To load every grammar takes as long as several tries do. */
function loadGrammar(language: string): string {
  const name = language.replace("c++", "cpp");
  if (hljs.getLanguage(name)) return name;
  const load = createRequire(import.meta.url);
  if (LANGUAGES.some((one) => getLanguageId(one) === language))
    hljs.registerLanguage(name, load(`highlight.js/lib/languages/${name}`));
  else load("highlight.js");
  return hljs.getLanguage(name) ? name : "plaintext";
}
