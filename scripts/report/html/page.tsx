// One page that is a single file. All text goes in through JSX, which escapes it.

import { hash } from "node:crypto";
import { type ComponentChildren, toChildArray, type VNode } from "preact";
import { render } from "preact-render-to-string";
import { visible } from "../../base/text.ts";
import { say, type Text, type Words } from "../../messages/message.ts";
import type { Solution } from "../../solution/solution.ts";
import { STYLE } from "./style.ts";
import { renderStyled } from "./styled.tsx";

export interface Heading {
  /** The command that made the page. */
  readonly command: string;
  readonly title: string;
  /** Whether the title is a person's name, which keeps its own direction. */
  readonly isName?: boolean;
  readonly summary?: string;
  readonly notes?: readonly Text[];
  /** Whether the page may fetch pictures from the web, as a teacher's task may ask it to. */
  readonly hasWebPictures?: boolean;
  /** The only script that the page may run. It may talk to the page's own server. */
  readonly script?: string;
}

/** A message starts a line of code with this indent. */
const CODE_INDENT = "  ";
/** A page may take about this many bytes. */
const PAGE_BYTES = 4_400_000;

/**
 * Returns how many bytes each solution may take for its failures. Its sources may take as many
 * again.
 */
export function allotBytes(solutions: number): number {
  // Nobody reads more of one solution than an eighth of a full page.
  return PAGE_BYTES / Math.max(8, solutions) / 2;
}

export function renderPage(heading: Heading, words: Words, body: ComponentChildren): string {
  const { command, title, isName, summary, notes = [], hasWebPictures, script } = heading;
  const digest = script && hash("sha256", script, "base64");
  const scripting = digest ? `; script-src 'sha256-${digest}'; connect-src 'self'` : "";
  const pictures = hasWebPictures ? "data: https:" : "data:";
  const { html, css } = renderStyled(body);
  const page = (
    <html lang={words.lang} dir={words.dir}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content={`default-src 'none'; style-src 'unsafe-inline'; img-src ${pictures}${scripting}`}
        />
        <meta name="referrer" content="no-referrer" />
        <link rel="icon" href="data:," />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE + css }} />
      </head>
      <body>
        <header>
          <p class="command">kata {command}</p>
          <h1>{isName ? <bdi>{title}</bdi> : title}</h1>
          <p>{summary && <bdi>{summary}</bdi>}</p>
          <Notes notes={notes} words={words} />
        </header>
        <main dangerouslySetInnerHTML={{ __html: html }} />
        {script && <script dangerouslySetInnerHTML={{ __html: script }} />}
      </body>
    </html>
  );
  return `<!doctype html>\n${render(page)}\n`;
}

export function Notes({ notes, words }: { notes: readonly Text[]; words: Words }): VNode {
  return (
    <>
      {notes.map((note) => (
        <p class="note">
          <Lines text={say(words, note)} />
        </p>
      ))}
    </>
  );
}

/** Sentences as paragraphs. A command, and an indented line of a sentence, is shown as code. */
export function Sentences({ texts, words }: { texts: readonly Text[]; words: Words }): VNode {
  const lines = texts.flatMap((text) => say(words, text).split("\n"));
  return (
    <>
      {lines.map((line) =>
        line.startsWith(CODE_INDENT) ? (
          <pre class="snippet" dir="ltr">
            {line.slice(CODE_INDENT.length)}
          </pre>
        ) : (
          line && <p dir={/\p{Script=Arabic}/u.test(line) ? words.dir : "ltr"}>{line}</p>
        ),
      )}
    </>
  );
}

/** A box that says why something could not be done, so that the reader does not miss it. */
export function Notice({ texts, words }: { texts: readonly Text[]; words: Words }): VNode {
  return (
    <div class="notice">
      <Sentences texts={texts} words={words} />
    </div>
  );
}

/** Each line after the first has its own direction, since it may be code among Arabic sentences. */
export function Lines({ text }: { text: string }): VNode {
  const [first, ...rest] = text.split("\n");
  return (
    <>
      {first}
      {rest.map((line) => (
        <>
          <br />
          <bdi>{line.trim()}</bdi>
        </>
      ))}
    </>
  );
}

/** A titled part of the page. A section with no children is left out. */
export function Section(props: {
  title: string;
  kind?: string;
  children: ComponentChildren;
}): VNode | null {
  if (toChildArray(props.children).length === 0) return null;
  return (
    <section>
      <h2>{props.title}</h2>
      <div class={props.kind}>{props.children}</div>
    </section>
  );
}

/**
 * A solution's name. It is isolated, so that a right-to-left name does not reorder its neighbours.
 */
export function Name({ solution }: { solution: Solution }): VNode {
  const language = solution.language?.name;
  return (
    <span>
      <bdi>{visible(solution.label)}</bdi> {language && <small>{visible(language)}</small>}
    </span>
  );
}
