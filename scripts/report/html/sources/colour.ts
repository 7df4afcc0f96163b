// Source code as coloured HTML. highlight.js escapes all the text that it is given.

import hljs from "highlight.js";
import { visible } from "../../../base/text.ts";

/** The words of a comment that has Arabic, after its sign and any `TODO:`. */
const ARABIC_COMMENT =
  /(?<=class="comment">(?:#|\/\/|--) (?:<span class="doctag">\w+:<\/span> )?)[^<\n]*\p{Script=Arabic}[^<\n]*/gu;
const SPAN_TAG = /<span[^>]*>|<\/span>/g;

export const COLOURS_CSS = `
.comment, .meta { color: var(--soft); }
.comment { font-style: italic; }
.comment bdi { font: normal 1.05em/1 system-ui, sans-serif; }
.keyword, .literal { color: var(--keyword); }
.string, .regexp { color: var(--string); }
.number, .symbol { color: var(--number); }
.title, .built_in, .type { color: var(--accent); }
.subst { color: var(--ink); }
`;

/** `language` is a name or a file's extension. Code in an unknown language gets no colours. */
export function colourCode(code: string, language: string): string {
  const { value } = hljs.highlight(code.replaceAll("\r\n", "\n").replace(/[^\t\n]+/g, visible), {
    language: hljs.getLanguage(language) ? language : "plaintext",
    ignoreIllegals: true,
  });
  // Code runs from the left, which would put the parts of an Arabic sentence in the wrong order.
  return value.replaceAll('class="hljs-', 'class="').replace(ARABIC_COMMENT, "<bdi>$&</bdi>");
}

/** Gives whole HTML for each line. A string or a comment that spans lines is reopened on each. */
export function colourLines(code: string, language: string): string[] {
  const openTags: string[] = [];
  return colourCode(code, language)
    .split("\n")
    .map((line) => {
      const opening = openTags.join("");
      for (const [tag] of line.matchAll(SPAN_TAG)) {
        if (tag === "</span>") openTags.pop();
        else openTags.push(tag);
      }
      return opening + line + "</span>".repeat(openTags.length);
    });
}
