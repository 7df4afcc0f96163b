import type { VNode } from "preact";
import { visible } from "../../base/text.ts";
import { agreement } from "../comparisons.ts";
import type { Report } from "../report.ts";
import { firstFailure, inFewWords, isDone, type Score, type Standing } from "../standings.ts";
import { Name } from "./name.tsx";

/** The solutions against the stages. */
export function Grid({ report, standings }: { report: Report; standings: Standing[] }): VNode {
  const { stages, comparing } = report;
  return (
    <section>
      <h2>{stages.length > 0 ? "Stages" : "Cases"}</h2>
      <div class="card scroll">
        <table class="grid">
          <thead>
            <tr>
              <th scope="col">Solution</th>
              {stages.map(({ name }, at) => (
                <th scope="col" class="stage" title={name}>
                  {at + 1}
                </th>
              ))}
              <th scope="col">Passed</th>
              <th scope="col">{comparing ? "Generated inputs" : "First failure"}</th>
            </tr>
          </thead>
          <tbody>
            {standings.map((standing, at) => (
              <tr>
                <th scope="row">
                  <Name solution={standing.solution} />
                </th>
                {standing.stages.map((score, at) => (
                  <td class="stage" data-stage={at + 1}>
                    <Mark score={score} />
                  </td>
                ))}
                <td class="score">
                  {standing.passed} / {standing.total}
                </td>
                <td class={comparing ? "verdict generated" : "verdict"}>
                  <Verdict standing={standing} anchor={`#failures-${at}`} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ol class="legend">
        {stages.map(({ name }) => (
          <li>{name}</li>
        ))}
      </ol>
    </section>
  );
}

function Mark({ score }: { score: Score }): VNode {
  const { passed, failed, total } = score;
  if (isDone(score)) return <span class="mark good">✓</span>;
  if (failed === 0)
    return (
      <span class="mark" title="not run">
        ·
      </span>
    );
  return (
    <span class={passed > 0 ? "mark some" : "mark bad"}>
      {passed}/{total}
    </span>
  );
}

function Verdict({ standing, anchor }: { standing: Standing; anchor: string }): VNode {
  const { comparison } = standing;
  const failure = firstFailure(standing);
  if (failure)
    return <a href={anchor}>{comparison ? agreement(comparison) : visible(inFewWords(failure))}</a>;
  return (
    <span class="fine">
      {comparison ? agreement(comparison) : isDone(standing) ? "all pass" : ""}
    </span>
  );
}
