// An exercise's task as a page, for an editor that cannot show its Markdown or its direction.

import MarkdownIt from "markdown-it";
import type { Words } from "../../messages/message.ts";
import { htmlPage } from "./page.tsx";

const STYLE = `
body { max-width: 52rem; line-height: 1.7; }
main :is(p, ul, ol, pre, table, blockquote) { margin: .8rem 0; }
main h3 { margin-top: 1.5rem; }
main a { color: var(--accent); }
main pre { border: 1px solid var(--line); border-radius: .5rem; background: var(--card); font-size: .85rem; }
main table { display: block; overflow-x: auto; border-collapse: collapse; }
main :is(th, td) { padding: .35rem .7rem; border: 1px solid var(--line); text-align: start; }
main th, main :not(pre) > code { background: var(--card); }
code { font-family: var(--mono); }
pre, code { direction: ltr; }
:not(pre) > code { display: inline-block; max-width: 100%; padding: 0 .25em; border-radius: .25em; font-size: .88em; line-height: 1.4; }
td > code { white-space: pre; }
[dir="ltr"] h1 { unicode-bidi: plaintext; }
`;

/** `words` are those of the task's own language. Any HTML in the task stays text. */
export function taskPage(markdown: string, name: string, words: Words): string {
  const [heading = "", title = name] = /^# (.*)\r?\n/.exec(markdown) ?? [];
  const html = new MarkdownIt().render(markdown.slice(heading.length));
  return htmlPage(
    { command: `start ${name}`, title },
    words,
    <>
      <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      {/* A teacher's README.md may be in any language. */}
      <div dir={words.dir === "ltr" ? "auto" : "rtl"} dangerouslySetInnerHTML={{ __html: html }} />
    </>,
  );
}
