// Expected lines above actual ones, with the difference marked in the text itself.

import type { VNode } from "preact";
import type { Diff, DiffLine, Row } from "../../explain/diff.ts";
import type { Words } from "../../messages/message.ts";
import { Listing } from "./listing.tsx";
import { Style } from "./styled.tsx";

const CSS = `
.difference .row > b { order: -1; flex: none; width: 4.5rem; font: 600 .72rem/1.24rem system-ui, sans-serif; user-select: none; }
.difference .expected { --side: var(--good); background: var(--good-fill); }
.difference .actual { --side: var(--bad); background: var(--bad-fill); }
.difference :is(.expected, .actual) > b { color: var(--side); }
.difference .same { color: var(--soft); }
.difference .actual + .expected { margin-top: .3rem; }
.difference .gap { padding-left: 5rem; line-height: 1; }
.difference mark { border-radius: .15rem; background: var(--side); color: var(--card); font-weight: 700; print-color-adjust: exact; }
/* An empty mark shows the place where the other line has more. */
.difference mark:empty { padding-inline: 1.5px; }
`;

export function Difference({ diff, words }: { diff: Diff; words: Words }): VNode {
  const numbers = diff.rows.flatMap(({ same, expected, actual }) =>
    [same, expected, actual].map((line) => line?.number ?? 0),
  );
  return (
    <div class="difference">
      <Listing lastNumber={Math.max(0, ...numbers)}>
        {diff.rows.map((row) => showRow(row, words))}
      </Listing>
      <Style css={CSS} />
    </div>
  );
}

function showRow({ same, expected, actual }: Row, words: Words): VNode {
  if (same) return showLine(same, "same", "");
  if (!expected && !actual) return <div class="gap">⋮</div>;
  const isPair = expected !== undefined && actual !== undefined;
  return (
    <>
      {expected && showLine(expected, "expected", words["page-expected"], isPair)}
      {actual && showLine(actual, "actual", words["page-actual"], isPair)}
    </>
  );
}

function showLine(line: DiffLine, side: string, label: string, hasPartner = false): VNode {
  const { before, differing, after } = line.whole ?? line;
  return (
    <div class={`row ${side}`} data-number={line.number}>
      <b>{label}</b>
      <code>
        {before}
        {(hasPartner || differing) && <mark>{differing}</mark>}
        {after}
      </code>
    </div>
  );
}
