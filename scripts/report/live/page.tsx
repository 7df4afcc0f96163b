// The page beside the editor: a bar, and two panes that each scroll by themselves.

import type { ComponentChildren, VNode } from "preact";
import type { Words } from "../../messages/message.ts";
import { Command } from "../html/failures.tsx";
import { renderPage, Sentences } from "../html/page.tsx";
import { renderStyled, Style } from "../html/styled.tsx";
import { isGreen, type Report } from "../report.ts";
import { SCRIPT } from "./script.ts";
import type { Parts } from "./server.ts";

/**
 * The window alone decides the size of each pane, so nothing that a save changes can move the task.
 * A pane that is shown alone covers the other pane, which keeps its size and its scroll position.
 */
const CSS = `
body:has(.live) { max-width: none; padding: 0; }
body:has(.live) > header { display: none; }
.live { display: grid; grid-template: "bar" 2.9rem "result" minmax(0, 11fr) "task" minmax(0, 9fr) / minmax(0, 1fr); height: 100dvh; }
.live > nav { grid-area: bar; display: flex; gap: .7rem; align-items: center; padding: 0 .75rem; border-bottom: 1px solid var(--line); background: var(--card); white-space: nowrap; }
.live > nav > p { flex: 1; }
.live .status { padding: .28rem .7rem; border-radius: 1rem; font-size: .88rem; font-weight: 600; }
.live .views { display: flex; padding: 2px; border-radius: .5rem; background: var(--tint); font-size: .85rem; }
.live .views label { padding: .15rem .6rem; border-radius: .4rem; color: var(--soft); cursor: pointer; }
.live .views input { position: absolute; opacity: 0; }
.live .views label:has(:checked) { background: var(--card); color: var(--ink); box-shadow: 0 1px 2px #0002; }
.live .views label:has(:focus-visible) { outline: 2px solid var(--accent); }
.pane { container-type: inline-size; position: relative; overflow-y: scroll; overscroll-behavior: contain; outline-offset: -2px; }
.pane > div { max-width: 46rem; margin-inline: auto; }
#result { grid-area: result; padding: .75rem; background: var(--page); overflow-anchor: none; }
#result > div:has(#study[open]) { max-width: none; }
#task-pane { grid-area: task; padding: 0 clamp(1rem, 2.5vw, 2rem) 2rem; border-top: 2px solid var(--line); background: var(--card); scroll-padding-top: .75rem; }
#task { padding-top: 1rem; }
#task .prose { --card: var(--well); }
#task :target { margin-inline: -.5rem; padding: .1rem .5rem; border-radius: .4rem; background: var(--accent-fill); }
#task :is(h2, h3, h4, h5, h6):not(:target) { padding-block: .1rem; }
#report { display: grid; grid-template-columns: minmax(0, 1fr); gap: .75rem; transition: opacity .15s; }
.live:has(#state .some) #report { opacity: .5; transition-delay: .4s; }
.live:has(#view-result:checked) #result, .live:has(#view-task:checked) #task-pane { grid-area: 2 / 1 / -1 / -1; border: 0; }
.live:has(#view-result:checked) #task-pane, .live:has(#view-task:checked) #result { visibility: hidden; }
.if-stopped, .stopped #state { display: none; }
.stopped span.if-stopped { display: inline; }
.stopped div.if-stopped { display: block; position: sticky; top: 0; z-index: 1; margin-bottom: .75rem; box-shadow: 0 2px 10px #0002; }
.stopped .live #report { opacity: .5; }
@media (min-width: 56rem) {
  .live { grid-template: "bar bar" 2.9rem "task result" minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr); }
  #task-pane { border-top: 0; border-inline-end: 1px solid var(--line); }
  #result { padding: 1rem; }
}
`;

const VIEWS = ["task", "both", "result"] as const;

export interface Frame {
  readonly title: string;
  /** The command that starts the page again, and the folder to type it in. */
  readonly restart: Readonly<{ command: readonly string[]; folder: string }>;
}

export function renderLivePage({ title, restart }: Frame, parts: Parts, words: Words): string {
  return renderPage(
    { command: "open", title, hasWebPictures: true, script: SCRIPT },
    words,
    <div class="live">
      <Style css={CSS} />
      <nav>
        <p role="status">
          <span id="state" dangerouslySetInnerHTML={{ __html: parts.state }} />
          <span class="if-stopped status bad">{words["live-has-stopped"]}</span>
        </p>
        <div class="views" role="radiogroup" aria-label={words["live-views"]}>
          {VIEWS.map((view) => (
            <label>
              <input type="radio" name="view" id={`view-${view}`} checked={view === "both"} />
              {words[`live-${view}`]}
            </label>
          ))}
        </div>
      </nav>
      <Pane id="result" label={words["live-result"]}>
        <div class="if-stopped notice">
          <Sentences texts={[{ kind: "live-stopped", folder: restart.folder }]} words={words} />
          <Command words={restart.command} />
        </div>
        <div id="report" dangerouslySetInnerHTML={{ __html: parts.report }} />
      </Pane>
      <Pane id="task-pane" label={words["live-task"]}>
        <div id="task" dangerouslySetInnerHTML={{ __html: parts.task }} />
      </Pane>
    </div>,
  );
}

/** A part is sent to a page that is already open, so it carries its own styles. */
export function renderPart(content: ComponentChildren): string {
  const { html, css } = renderStyled(content);
  return css ? `<style>${css}</style>${html}` : html;
}

function Pane(props: { id: string; label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a pane scrolls by itself, so keys must reach it
    <section id={props.id} class="pane" tabIndex={0} aria-label={props.label}>
      {props.children}
    </section>
  );
}

/** Shows whether the solution passes. If there is no report, a check is still running. */
export function State({ report, words }: { report?: Report; words: Words }): VNode {
  if (!report) return <span class="status some">{words["live-checking"]}</span>;
  if (isGreen(report)) return <span class="status good">{words["live-passes"]}</span>;
  return <span class="status bad">{words["live-fails"]}</span>;
}
