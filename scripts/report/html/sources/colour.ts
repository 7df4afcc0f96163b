// Source code as coloured HTML. highlight.js escapes all the text that it is given.

import { visible } from "../../../base/text.ts";
import { highlight } from "../../../explain/highlight.ts";

/** The words of a comment that has Arabic, after its sign and any `TODO:`. */
const ARABIC_COMMENT =
  /(?<=class="comment">(?:#|\/\/|--) (?:<span class="doctag">\w+:<\/span> )?)[^<\n]*\p{Script=Arabic}[^<\n]*/gu;
const SPAN_TAG = /<span[^>]*>|<\/span>/g;
/** A line of up to this length fits even a phone, so it needs no markup for wrapping. */
const SHORT_LINE = 32;
/** A deeper indent would leave a phone no room for the code. */
const DEEPEST_INDENT = 24;
const TAB = "    ";

export const CODE_CSS = `
.code, .snippet { list-style: none; white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4; }
:is(.code, .snippet) li { --hang: calc(var(--indent, 0ch) + 4ch); padding-left: calc(var(--gutter, 0ch) + var(--hang)); text-indent: calc(-1 * var(--hang)); }
:is(.code, .snippet) .indent { white-space: pre; }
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
function colourCode(code: string, language: string): string {
  const html = highlight(code.replaceAll("\r\n", "\n").replace(/[^\t\n]+/g, visible), language);
  // Code runs from the left, which would put the parts of an Arabic sentence in the wrong order.
  return html.replaceAll('class="hljs-', 'class="').replace(ARABIC_COMMENT, "<bdi>$&</bdi>");
}

/**
 * Returns complete HTML for each line. A string or a comment that spans lines is reopened on each
 * line.
 */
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

/**
 * Returns an item for a list of class `code` or `snippet`, from a line's text and its coloured
 * HTML. The rest of a wrapped line is indented further than its start, so that the code keeps its
 * shape.
 */
export function drawLine(text: string, html: string, isDiffering = false): string {
  const mark = isDiffering ? ' class="differs"' : "";
  const indent = /^[ \t]*/.exec(text)?.[0].replaceAll("\t", TAB).length;
  // Without a line end in it, a blank line would be lost when the code is copied.
  if (!indent || indent > DEEPEST_INDENT || text.length <= SHORT_LINE)
    return `<li${mark}>${html || "\n"}</li>`;
  // The span keeps the browser from wrapping straight after the indent.
  const content = html.replace(/^((?:<[^>]*>)*)([ \t]+)/, '$1<span class="indent">$2</span>');
  return `<li${mark} style="--indent:${indent}ch">${content}</li>`;
}
