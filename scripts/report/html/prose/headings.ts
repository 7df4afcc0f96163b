// The headings of a Markdown text, as places that a link can lead to.

import MarkdownIt, { type Token } from "markdown-it";

export interface Heading {
  /** The heading's words, without any Markdown. */
  readonly text: string;
  /** GitHub's name for the heading. An author writes it after `#` in a link. */
  readonly slug: string;
  /** The id of the heading's element. A prefix keeps it apart from the page's own ids. */
  readonly id: string;
}

export function findHeadings(markdown: string): Heading[] {
  return markHeadings(new MarkdownIt().parse(markdown, {}));
}

/** Sets an id on each heading among the tokens, and returns the headings. */
export function markHeadings(tokens: readonly Token[]): Heading[] {
  const counts = new Map<string, number>();
  return tokens.flatMap((token, at) => {
    if (token.type !== "heading_open") return [];
    const text = toPlainText(tokens[at + 1]);
    const base = text
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    const earlier = counts.get(base) ?? 0;
    counts.set(base, earlier + 1);
    const slug = earlier > 0 ? `${base}-${earlier}` : base;
    const id = `heading-${slug}`;
    token.attrSet("id", id);
    return { text, slug, id };
  });
}

/** Finds a heading by its words. Letter case and backticks do not count. */
export function findHeading(headings: readonly Heading[], words: string): Heading | undefined {
  const simplify = (text: string): string => text.replaceAll("`", "").trim().toLowerCase();
  return headings.find(({ text }) => simplify(text) === simplify(words));
}

export function toPlainText(inline: Token | undefined): string {
  return inline?.children?.map(({ content }) => content).join("") ?? "";
}
