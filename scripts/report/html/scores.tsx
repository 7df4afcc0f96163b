// How pages show scores.

import type { ComponentChildren, VNode } from "preact";
import { isDone, type Score } from "../../engine/standing.ts";
import { Style } from "./styled.tsx";

const BADGE_CSS = `
.badge { display: block; text-align: center; min-width: 2.6rem; border-radius: .4rem; font-size: .85rem; font-weight: 600; line-height: 1.9rem; }
.badge.untried { background: var(--page); color: var(--soft); }
`;

const GRID_CSS = `
.scroll { overflow-x: auto; }
.grid { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
.grid th, .grid td { padding: .5rem 1rem; text-align: start; }
.grid thead th { color: var(--soft); font-size: .85rem; white-space: nowrap; }
.grid tr + tr, .grid thead + tbody { border-top: 1px solid var(--line); }
.grid .stage { width: 3.4rem; padding-inline: .15rem; text-align: center; }
.score { white-space: nowrap; font-weight: 600; }
.legend { display: flex; flex-wrap: wrap; gap: .1rem 1.2rem; margin: .6rem 0 0; padding: 0 .3rem; font-size: .85rem; }
@media (max-width: 46rem) {
  .grid .remark:empty { display: none; }
  .grid, .grid tbody { display: block; }
  .grid thead { display: none; }
  .grid tbody tr { display: flex; flex-wrap: wrap; gap: .25rem; padding: .7rem .8rem; }
  .grid thead + tbody { border: 0; }
  .grid th, .grid td, .grid .stage { padding: 0; }
  .grid th { flex: 1 1 70%; min-width: 0; order: -2; }
  .grid .score { flex: 0 0 27%; order: -1; text-align: end; }
  .grid .stage { flex: 1 1 0; width: auto; min-width: 1.4rem; }
  .grid .remark { flex: 1 1 100%; font-size: .9rem; }
  .grid td.stage::before { content: attr(data-stage); color: var(--soft); font-size: .65rem; }
  .grid .badge { min-width: 0; font-size: .65rem; line-height: 1.6rem; }
}
`;

export function Badge({ score }: { score: Score }): VNode {
  const { kind, text } = describeScore(score);
  return (
    <span class={`badge ${kind}`} dir="ltr">
      <Style css={BADGE_CSS} />
      {text}
    </span>
  );
}

function describeScore(score: Score): Record<"kind" | "text", string> {
  const { passed, failed, total } = score;
  if (isDone(score)) return { kind: "good", text: "✓" };
  if (failed === 0) return { kind: "untried", text: "·" };
  return { kind: passed > 0 ? "some" : "bad", text: `${passed}/${total}` };
}

export function Percent({ percent }: { percent?: number }): VNode {
  return <bdi dir="ltr">{percent === undefined ? "–" : `${percent}%`}</bdi>;
}

interface GridProps {
  readonly headings?: readonly [name: string, score: string, remark: string];
  /** A column is headed by its sign, and a legend names it. */
  readonly stages?: readonly { sign: string | number; name: string }[];
  readonly rows: readonly Row[];
}

type Row = Record<"name" | "score" | "remark", ComponentChildren> & { stages?: readonly Score[] };

/** A table with a row for each solution or student, and a column for each stage. */
export function Grid({ headings, stages = [], rows }: GridProps): VNode {
  return (
    <>
      <Style css={GRID_CSS} />
      <div class="card scroll">
        <table class="grid">
          {headings && (
            <thead>
              <tr>
                <th scope="col">{headings[0]}</th>
                <th scope="col">{headings[1]}</th>
                {stages.map(({ sign, name }) => (
                  <th scope="col" class="stage" title={name}>
                    {sign}
                  </th>
                ))}
                <th scope="col">{headings[2]}</th>
              </tr>
            </thead>
          )}
          <tbody>
            {rows.map((row) => (
              <tr>
                <th scope="row">{row.name}</th>
                <td class="score">{row.score}</td>
                {stages.map(({ sign }, at) => (
                  <td class="stage" data-stage={sign}>
                    {row.stages?.[at] && <Badge score={row.stages[at]} />}
                  </td>
                ))}
                <td class="remark">{row.remark}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="legend">
        {stages.map(({ sign, name }) => (
          <span>
            <b>{sign}</b> <bdi>{name}</bdi>
          </span>
        ))}
      </p>
    </>
  );
}
