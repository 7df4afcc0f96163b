// highlight.js, with only the grammars that are needed. Loading them all takes 50 ms.

import { createRequire } from "node:module";
import hljs from "highlight.js/lib/core";
import { findLanguageByName, getLanguageId } from "../solution/languages.ts";

const PLAIN = ["", "text", "txt", "plaintext"];
const load = createRequire(import.meta.url);

/**
 * Returns the code as HTML, with a span for each scope. `language` is a name or a file's extension.
 * Code in an unknown language gets no spans.
 */
export function highlight(code: string, language: string): string {
  return hljs.highlight(code, { language: loadGrammar(language), ignoreIllegals: true }).value;
}

/** Loads the grammar, and returns its name. */
function loadGrammar(language: string): string {
  const ours = findLanguageByName(language);
  const name = PLAIN.includes(language)
    ? "plaintext"
    : ours && getLanguageId(ours).replace("c++", "cpp");
  if (!name) {
    load("highlight.js");
    return hljs.getLanguage(language) ? language : "plaintext";
  }
  if (!hljs.getLanguage(name))
    hljs.registerLanguage(name, load(`highlight.js/lib/languages/${name}`));
  return name;
}
