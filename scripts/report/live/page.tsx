// The page beside the editor: the task, and how the solution is doing.

import type { VNode } from "preact";
import { quoteCommand } from "../../base/shell.ts";
import { visible } from "../../base/text.ts";
import { isDone, passesStages, type Standing } from "../../engine/standing.ts";
import type { Page } from "../../exercise/exercise.ts";
import type { Why } from "../../explain/why/search.ts";
import type { Text, Words } from "../../messages/message.ts";
import { Explained } from "../html/failures.tsx";
import { Markdown } from "../html/markdown.tsx";
import { htmlPage, Notes, Raw } from "../html/page.tsx";
import { Badge } from "../html/scores.tsx";
import { sentencesOf } from "../pretty/why.ts";
import { isGreen, type Report } from "../report.ts";
import { inOneLine } from "../view.ts";

/** It swaps parts in place, so the reader keeps their place on the page, and their focus. */
const SCRIPT = `
const changes = new EventSource("changes");
const lost = (isLost) => document.body.classList.toggle("stopped", isLost);
changes.onerror = () => lost(true);
changes.onmessage = ({ data }) => {
  lost(false);
  const focused = document.activeElement.id;
  for (const [id, html] of Object.entries(JSON.parse(data))) {
    const part = document.getElementById(id);
    if (part) part.innerHTML = html;
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
};
addEventListener("toggle", ({ target }) => {
  if (target.id === "why" && target.open) fetch("why", { method: "POST" });
}, true);
`;

/** `parts` have been rendered by the components below. */
export function livePage(
  task: Page,
  name: string,
  parts: Readonly<Record<string, string>>,
  words: Words,
): string {
  const pane = (id: "result" | "task", content: VNode): VNode => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by itself, so keys must reach it
    <section id={id} tabIndex={0} aria-label={words[`live-${id}`]}>
      {content}
    </section>
  );
  return htmlPage(
    { command: "open", title: name, script: SCRIPT },
    words,
    <div class="live">
      <nav>
        <p role="status">
          <Raw id="state" html={parts.state} />
          <span class="gone bad">
            {words["live-stopped"]} <code dir="ltr">kata open</code>
          </span>
        </p>
        <a href="#result">{words["live-result"]}</a>
        <a href="#task">{words["live-task"]}</a>
      </nav>
      {pane("result", <Raw id="report" html={parts.report} />)}
      {pane("task", <Markdown {...task} words={words} />)}
    </div>,
  );
}

/** With no report, a check is running. */
export function State({ report, words }: { report?: Report; words: Words }): VNode {
  if (!report) return <span class="some">{words["live-checking"]}</span>;
  const isRight = isGreen(report);
  return (
    <span class={isRight ? "good" : "bad"}>{words[isRight ? "live-passes" : "live-fails"]}</span>
  );
}

export function ResultPane({ report, words }: { report: Report; words: Words }): VNode {
  const { standings, shown, notes, faults, offers } = report;
  const [standing] = standings;
  const result = standing?.firstFailure;
  const { failure, commands = [] } = (result && shown.get(result)) ?? {};
  return (
    <>
      {standing && <Stages standing={standing} words={words} />}
      {faults.length > 0 && (
        <div class="card failure">
          <Notes notes={faults} words={words} />
        </div>
      )}
      {result && (
        <article class="card">
          <h3>{words["page-first-failure"]}</h3>
          <Explained
            result={result}
            failure={failure}
            commands={commands.slice(1)}
            size="whole"
            words={words}
          />
          <details id="why" hidden={failure?.isUnwritten}>
            <summary id="why-summary">{words["live-why"]}</summary>
            <div id="line" class="failure" aria-live="polite" />
          </details>
        </article>
      )}
      {isGreen(report) && (
        <article class="card next">
          <h3>{words["live-next"]}</h3>
          <p class="note">{words["live-new-terminal"]}</p>
          {offers.map(({ what, command }) => (
            <div class="failure">
              <p>{inOneLine(words, what)}</p>
              <pre class="screen" dir="ltr">
                {quoteCommand(command).join(" ")}
              </pre>
            </div>
          ))}
        </article>
      )}
      <Notes notes={notes} words={words} />
    </>
  );
}

export function mayGoOn({ lines, cutBy }: Why): boolean {
  return lines.length === 0 && cutBy === "time";
}

/** Finding the fix is the lesson, so the edit is folded away once more. */
export function FoundLine({ why, words }: { why: Why; words: Words }): VNode {
  const { before, after } = sentencesOf(why);
  const code = (lines: readonly string[], kind = ""): VNode | false =>
    lines.length > 0 && (
      <pre class={`screen ${kind}`} dir="ltr">
        {lines.map((line) => visible(line.replaceAll("\t", "    "))).join("\n")}
      </pre>
    );
  return (
    <>
      <Notes notes={before.slice(0, 1)} words={words} />
      {why.lines.map(({ file, line, text, edit }) => (
        <div>
          <p>
            <b>{inOneLine(words, { kind: "your-code", file, line })}</b>
          </p>
          {code([text])}
          {edit && (
            <details>
              <summary>{words["live-edit"]}</summary>
              <p>{words["live-before"]}</p>
              {code(edit.removed, "removed")}
              <p>{words["live-after"]}</p>
              {code(edit.added, "added")}
            </details>
          )}
        </div>
      ))}
      <Notes notes={mayGoOn(why) ? [{ kind: "live-search-longer" }] : after} words={words} />
    </>
  );
}

function Stages({ standing, words }: { standing: Standing; words: Words }): VNode {
  const { stages, stage = 0, passed, total } = standing;
  const { needs, name = "", ...score } = { passed, total, ...stages[stage - 1] };
  const [isPast, praise] = [passesStages(standing), stages.findLast(isDone)?.praise];
  const summary: Text = isPast
    ? { kind: "all-stages-pass", stages: stages.length }
    : {
        ...score,
        kind: stage > 0 ? "at-stage" : "reached-cases",
        stage,
        stages: stages.length,
        name,
      };
  const notes: Text[] = [
    ...(praise?.split("\n") ?? []),
    ...(needs && !isPast ? [{ kind: "stage-needs", needs } as const] : []),
  ];
  return (
    <div class="card course">
      <h3>{inOneLine(words, summary)}</h3>
      <ol>
        {stages.map((one) => (
          <li>
            <Badge score={one} /> <bdi>{visible(one.name)}</bdi>
          </li>
        ))}
      </ol>
      <Notes notes={notes} words={words} />
    </div>
  );
}
