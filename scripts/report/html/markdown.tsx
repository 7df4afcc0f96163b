// An exercise's own pages, for an editor that cannot show their Markdown or their direction.

import { pathToFileURL } from "node:url";
import MarkdownIt, { type MarkdownIt as Parser, type Token } from "markdown-it";
import type { VNode } from "preact";
import type { Words } from "../../messages/message.ts";
import { renderPage } from "./page.tsx";
import { markHeadings } from "./prose/headings.ts";
import { allowPictureTags, type LinkToFile, resolveLinks } from "./prose/links.ts";
import { fitTables } from "./prose/tables.ts";
import { Style } from "./styled.tsx";

const CSS = `
body:has(main > .prose) { max-width: 52rem; }
section.card:has(> .prose) { margin-top: 2.2rem; padding: 1rem 1.4rem; }
.prose { container-type: inline-size; line-height: 1.7; overflow-wrap: break-word; }
.prose :is(p, ul, ol, pre, table, blockquote) { margin: .8rem 0; }
.prose :is(ul, ol) { padding-inline-start: 1.7rem; }
.prose h1 { font-size: 1.6rem; }
.prose h3 { margin-top: 1.5rem; }
.prose h4 { margin-top: 1.2rem; }
.prose a { color: var(--accent); }
.prose img { max-width: 100%; border-radius: .3rem; background: #fff; }
.prose pre { border: 1px solid var(--line); border-radius: .5rem; background: var(--card); font-size: .85rem; }
.prose table { border-collapse: collapse; font-size: .9rem; line-height: 1.5; }
.prose :is(th, td) { padding: .35rem .5rem; border: 1px solid var(--line); text-align: start; vertical-align: top; }
.prose th { background: var(--card); }
.prose :is(pre, code) { direction: ltr; font-family: var(--mono); }
.prose :not(pre) > code { display: inline-block; max-width: 100%; padding: 0 .25em; border-radius: .25em; background: var(--tint); font-size: .88em; line-height: 1.4; white-space: pre-wrap; }
.prose :not(pre) > code.word { display: inline; unicode-bidi: isolate; }
`;

interface Props {
  readonly text: string;
  readonly lang: string;
  /** The file that holds the text. Its pictures and links are found from there. */
  readonly file?: string;
  readonly words: Words;
  readonly linkToFile?: LinkToFile;
  /**
   * A plugin may change how the text is parsed or rendered. Links are resolved after its core
   * rules.
   */
  readonly plugin?: (markdown: Parser) => void;
}

/** Any HTML in the text stays text. A teacher's README.md may be in any language. */
export function Markdown({ text, lang, file, words, linkToFile, plugin }: Props): VNode {
  const markdown = new MarkdownIt().use(allowPictureTags);
  plugin?.(markdown);
  const tokens = markdown.parse(text, {});
  resolveLinks(tokens, { file, headings: markHeadings(tokens), linkToFile });
  markSingleWords(tokens);
  const sheets = [CSS, ...fitTables(tokens)];
  const isRightToLeft = lang === words.lang && words.dir === "rtl";
  return (
    <>
      {sheets.map((css) => (
        <Style css={css} />
      ))}
      <div
        class="prose"
        lang={lang}
        dir={isRightToLeft ? "rtl" : "auto"}
        dangerouslySetInnerHTML={{ __html: markdown.renderer.render(tokens, markdown.options, {}) }}
      />
    </>
  );
}

/**
 * Code in a sentence is a box, so that a line end never splits it among right-to-left words. A
 * single word needs no box, and without one it stays beside its brackets.
 */
function markSingleWords(tokens: readonly Token[]): void {
  for (const token of tokens.flatMap(({ children }) => children ?? []))
    if (token.type === "code_inline" && /^\w+$/.test(token.content)) token.attrSet("class", "word");
}

/** Renders the page that `start` saves. `words` must be in the task's own language. */
export function renderTaskPage(text: string, name: string, words: Words, file?: string): string {
  const [heading = "", title = name] = /^# (.*)\r?\n/.exec(text) ?? [];
  return renderPage(
    { command: `start ${name}`, title, isName: true, hasWebPictures: true },
    words,
    <Markdown
      text={text.slice(heading.length)}
      lang={words.lang}
      file={file}
      words={words}
      linkToFile={(path) => pathToFileURL(path).href}
    />,
  );
}
