// highlight.js, with only the grammars that are needed. Loading them all takes 50 ms.

import { createRequire } from "node:module";
import core from "highlight.js/lib/core";
import { findLanguageByName, getLanguageId } from "../solution/languages.ts";

const PLAIN = ["", "text", "txt", "plaintext"];
const load = createRequire(import.meta.url);

/**
 * Returns the code as HTML, with a span for each scope. `language` is a name or a file's extension.
 * Code in an unknown language gets no spans.
 */
export function highlight(code: string, language: string): string {
  const { hljs, name } = loadGrammar(language);
  return hljs.highlight(code, { language: name, ignoreIllegals: true }).value;
}

/** Returns a highlighter that knows the language, and the language's name there. */
function loadGrammar(language: string): { hljs: typeof core; name: string } {
  const ours = findLanguageByName(language);
  const name = PLAIN.includes(language)
    ? "plaintext"
    : ours && getLanguageId(ours).replace("c++", "cpp");
  if (!name) {
    // A loader such as tsx may give the whole library a core of its own.
    const hljs: typeof core = load("highlight.js");
    return { hljs, name: hljs.getLanguage(language) ? language : "plaintext" };
  }
  if (!core.getLanguage(name))
    core.registerLanguage(name, load(`highlight.js/lib/languages/${name}`));
  return { hljs: core, name };
}
