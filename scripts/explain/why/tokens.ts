// A file as tokens. highlight.js knows each language's strings, comments and keywords.

import { createRequire } from "node:module";
import hljs from "highlight.js/lib/core";
import { idOf, LANGUAGES } from "../../solution/languages.ts";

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
  /** As `idOf` gives it. */
  readonly language: string;
  readonly text: string;
  readonly tokens: readonly Token[];
  /** For each opening bracket, the index of the one that closes it. */
  readonly closers: ReadonlyMap<number, number>;
}

/** An object's own field counts as one name, since it is often mixed up with a plain one. */
const NAME = /(?:self\.|this\.|\$#?|@)?[\p{L}_][\p{L}\d_]*/uy;
const NUMBER = /\d\w*(?:\.\d\w*)?/y;
const SIGN =
  /[=!]==|\.\.[.=]?|[-=]>|::|:=|\+\+|--|\?\.|(?:\/\/|~\/|\*\*|&&|\|\||\?\?|<<|>>|[-+*/%<>=!^&|])=?|\S/uy;
/** The scopes that say what all the text inside them is, but for another of these. */
const OUTER = /^(comment|string|regexp|subst|params)$/;
const DECLARES =
  /^(let|const|var|final|my|our|mut|def|fn|func|function|sub|class|struct|enum|type|interface|define|auto|void|int|long|short|char|float|double|bool|boolean|unsigned)$/;
const PART = /<span class="(?:hljs-)?([^" ]*)[^>]*>|<\/span>|[^<]+/g;
const IMPORTS = /^(import|from|package|using|use|require|module|#include)\b/;

export function readTokens(file: string, language: string, text: string): Code {
  const scopes = scopesOf(text, language);
  const tokens: Token[] = [];
  const [closers, open] = [new Map<number, number>(), [] as number[]];
  for (let [start, line] = [0, 1]; start < text.length; ) {
    const [kind, word] = tokenAt(text, scopes, start, tokens.at(-1), line);
    if (kind === "sign" && "([{".includes(word)) open.push(tokens.length);
    if (kind === "sign" && ")]}".includes(word)) closers.set(open.pop() ?? -1, tokens.length);
    if (kind) tokens.push({ kind, text: word, start, end: start + word.length, line });
    line += word.split("\n").length - 1;
    start += word.length;
  }
  return { file, language, text, tokens, closers };
}

function tokenAt(
  text: string,
  scopes: readonly string[],
  start: number,
  last: Token | undefined,
  line: number,
): [kind: Token["kind"] | undefined, word: string] {
  const scope = scopes[start];
  const take = (pattern: RegExp): string | undefined =>
    Object.assign(pattern, { lastIndex: start }).exec(text)?.[0];
  if (scope === "comment" || scope === "string" || scope === "regexp") {
    let end = start;
    while (scopes[end] === scope) end++;
    return [scope === "comment" ? undefined : "text", text.slice(start, end)];
  }
  const before = last?.line === line ? last : undefined;
  const rest = before ? "" : (take(/[^\n;({]*/y) ?? "");
  const skipped = take(/\s+/y) ?? (IMPORTS.test(rest) ? rest : undefined);
  if (skipped) return [undefined, skipped];
  const [name, number] = [take(NAME), take(NUMBER)];
  if (!name) return number ? ["number", number] : ["sign", take(SIGN) as string];
  if (scope === "keyword" && before?.text !== "." && !name.includes(".")) return ["keyword", name];
  const isDeclared = scope === "params" || DECLARES.test(before?.text ?? "");
  return [isDeclared ? "declared" : "name", name];
}

/** The scope of each character. */
function scopesOf(text: string, language: string): string[] {
  // Loading all of its languages takes as long as several tries do.
  const [load, id] = [createRequire(import.meta.url), language.replace("c++", "cpp")];
  const isOurs = LANGUAGES.some((one) => idOf(one) === language);
  if (isOurs) hljs.registerLanguage(id, load(`highlight.js/lib/languages/${id}`));
  else load("highlight.js");
  const { value } = hljs.highlight(text, { language: hljs.getLanguage(id) ? id : "plaintext" });
  const [scopes, stack]: [string[], string[]] = [[], []];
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
