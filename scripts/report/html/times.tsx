import type { VNode } from "preact";
import { median } from "../../base/median.ts";
import { LARGE_ACTIONS } from "../../engine/compare.ts";
import { scale } from "../comparisons.ts";
import { type Standing, showMs } from "../standings.ts";
import { Name } from "./name.tsx";

interface Measure {
  readonly title: string;
  readonly method: string;
  of(standing: Standing): number | undefined;
  show(value: number): string;
}

const MEASURES: readonly Measure[] = [
  {
    title: "Start-up",
    method: "The median on a small input, with nothing else running.",
    of: ({ comparison }) => comparison?.startMs,
    show: showMs,
  },
  {
    title: "A large input",
    method: `The median on ${LARGE_ACTIONS.toLocaleString("en")} actions.`,
    of: ({ comparison }) => comparison?.largeMs,
    show: showMs,
  },
  {
    title: "Lines of code",
    method: "Without blank lines and comments.",
    of: ({ comparison }) => comparison?.lines || undefined,
    show: String,
  },
  {
    title: "Time for a case",
    method:
      "The median of the cases that passed. Other cases ran at the same time, so this is rough.",
    of({ results, comparison }) {
      const passes = comparison ? [] : results.filter(({ verdict }) => verdict === "pass");
      return passes.length > 0 ? median(passes.map(({ ms }) => ms)) : undefined;
    },
    show: showMs,
  },
];

export function Times({ standings }: { standings: Standing[] }): VNode | null {
  const measures = MEASURES.filter(({ of }) =>
    standings.some((standing) => of(standing) !== undefined),
  );
  if (measures.length === 0) return null;
  return (
    <section>
      <h2>{standings.some(({ comparison }) => comparison) ? "Speed and size" : "Speed"}</h2>
      <div class="charts">
        {measures.map((measure) => (
          <Chart measure={measure} standings={standings} />
        ))}
      </div>
    </section>
  );
}

function Chart({ measure, standings }: { measure: Measure; standings: Standing[] }): VNode {
  const values = standings.map(measure.of);
  return (
    <figure class="card">
      <figcaption>
        <h3>{measure.title}</h3>
        <p>{measure.method}</p>
      </figcaption>
      {standings.map(({ solution }, at) => {
        const value = values[at];
        if (value === undefined) return null;
        const { part, ratio } = scale(value, values);
        return (
          <div class="bar">
            <span>
              <Name solution={solution} />
            </span>
            <span class="value">
              {measure.show(value)} <small>{ratio}</small>
            </span>
            <i style={{ width: `${Math.max(1, 100 * part).toFixed(1)}%` }} />
          </div>
        );
      })}
    </figure>
  );
}
