// A program's steps, for a page.

import type { VNode } from "preact";
import { foldRows } from "../../explain/steps/fold.ts";
import { nameLine, type Row, type Steps } from "../../explain/steps/steps.ts";
import { say, type Words } from "../../messages/message.ts";
import { describeEffects, describeEnd, describeFold, describeStart, showCode } from "../steps.ts";
import { Lines, Sentences } from "./page.tsx";
import { Style } from "./styled.tsx";

const MOST_ROWS = 30;

const CSS = `
.steps h4 { margin: .9rem 0 .3rem; font-size: 1rem; overflow-wrap: anywhere }
.steps p { margin: .4rem 0; white-space: pre-wrap; overflow-wrap: anywhere }
.steps ol { margin: 0; padding: .2rem .6rem; list-style: none; background: var(--well); border-radius: .4rem; font: .85rem/1.5 var(--mono) }
.steps li { display: flex; flex-wrap: wrap; gap: 0 1.5ch; padding: .2rem 0; overflow-wrap: anywhere }
.steps li + li { border-top: 1px solid var(--line) }
.steps li > * { min-width: 0 }
.steps li code { flex: 1 1 auto; padding: 0; background: none; font: inherit }
.steps .place, .steps .fold { color: var(--soft) }
.steps .effects { margin-left: auto; color: var(--accent); white-space: pre-wrap }
.steps summary { margin: .4rem 0; color: var(--soft); cursor: pointer }
`;

type Props<More> = Readonly<More & { words: Words }>;

export function StepsTable({ steps, words }: Props<{ steps: Steps }>): VNode {
  const { earlier, rows, notes } = steps;
  const folded = foldRows(rows, MOST_ROWS);
  return (
    <div class="steps">
      <Style css={CSS} />
      {earlier.length > 0 && <h4>{words["steps-earlier"]}</h4>}
      {earlier.length > 0 && <Rows rows={earlier} words={words} />}
      <h4>
        <Lines text={say(words, describeStart(steps))} />
      </h4>
      <Rows rows={folded} words={words} />
      {folded.length < rows.length && (
        <details>
          <summary>{words["steps-show-all"]}</summary>
          <Rows rows={rows} words={words} />
        </details>
      )}
      <Sentences texts={describeEnd(steps)} words={words} />
      {notes.length > 0 && <h4>{words["steps-our-state"]}</h4>}
      {notes.length > 0 && (
        <blockquote>
          <Lines text={notes.map((note) => say(words, note)).join("\n")} />
        </blockquote>
      )}
    </div>
  );
}

function Rows({ rows, words }: Props<{ rows: readonly Row[] }>): VNode {
  return (
    <ol dir="ltr">
      {rows.map((row) =>
        row.kind === "fold" ? (
          <li class="fold">
            <bdi>{say(words, describeFold(row))}</bdi>
          </li>
        ) : (
          <li>
            <span class="place">{say(words, nameLine(row))}</span>
            <code>{showCode(row)}</code>
            <span class="effects">{describeEffects(row).join("\n")}</span>
          </li>
        ),
      )}
    </ol>
  );
}
