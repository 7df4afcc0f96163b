// The times and the lengths of the solutions that agree.

import type { VNode } from "preact";
import { type Comparison, TIMED_INPUTS, type TimedInput } from "../../../engine/compare.ts";
import { LARGE_ACTIONS } from "../../../exercise/exercise.ts";
import { say, type Words } from "../../../messages/message.ts";
import type { Solution } from "../../../solution/solution.ts";
import { isTie, showRatio, showTime } from "../../compare/summary.ts";
import { sayOnOneLine } from "../../view.ts";
import { Section } from "../page.tsx";
import { Style } from "../styled.tsx";
import { Owner } from "./owner.tsx";

interface Props {
  readonly comparisons: readonly Comparison[];
  /** All the solutions of the page. */
  readonly among: readonly Solution[];
  readonly words: Words;
}

interface Bar {
  readonly comparison: Comparison;
  /** The length has no unit. A bar is drawn in proportion to the longest bar. */
  readonly length: number;
  readonly value: VNode;
  readonly remark?: string;
}

const CSS = `
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr)); gap: 1rem; align-items: stretch; }
.charts figure { padding: .9rem 1.1rem 1.1rem; }
.charts figure > .note { margin-top: .8rem; font-size: .85rem; }
.bar { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: .15rem 1rem; margin-top: .7rem; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
.bar .value { white-space: nowrap; font-weight: 600; }
.bar > i { grid-column: 1 / -1; height: .4rem; border-radius: .2rem; background: color-mix(in srgb, var(--accent) 55%, var(--card)); }
.bar > small { grid-column: 1 / -1; }
`;

export function Measures({ comparisons, among, words }: Props): VNode | null {
  const agreeing = comparisons.filter(({ firstFailure }) => !firstFailure);
  const hasFailures = agreeing.length < comparisons.length;
  // Our answer's figures alone would tell a learner nothing.
  if (hasFailures && agreeing.every(({ solution }) => solution.role)) return null;
  if (agreeing.length === 0) return null;
  return (
    <Section title={words["page-time-and-length"]} kind="charts">
      <Style css={CSS} />
      {TIMED_INPUTS.map((size) => (
        <TimeChart comparisons={agreeing} among={among} size={size} words={words} />
      ))}
      <LengthChart comparisons={agreeing} among={among} words={words} />
    </Section>
  );
}

function TimeChart({
  comparisons,
  among,
  size,
  words,
}: Props & { size: TimedInput }): VNode | null {
  const isTied = isTie(comparisons, size);
  const bars = comparisons.flatMap((comparison): Bar[] => {
    const { times, peakMib: mib } = comparison;
    const time = times[size];
    if (!time) return [];
    const value = (
      <bdi dir="ltr">
        {showTime(time, isTied)} <small>{showRatio(time)}</small>
      </bdi>
    );
    // Memory is told once, beside the largest input that was timed.
    const isLargest = size === "large" || !times.large;
    const remark = mib && isLargest ? say(words, { kind: "page-peak", mib }) : undefined;
    return [{ comparison, length: time.ratio, value, remark }];
  });
  return (
    <Chart
      title={words[`page-${size}-time`]}
      finding={isTied ? words["page-tie"] : undefined}
      {...{ bars, among, words }}
      method={sayOnOneLine(
        words,
        { kind: isTied ? "page-range-method" : "page-median-method" },
        { kind: `page-${size}-time-method`, count: LARGE_ACTIONS },
      )}
    />
  );
}

function LengthChart({ comparisons, among, words }: Props): VNode | null {
  const bars = comparisons.flatMap((comparison): Bar[] => {
    const { lines } = comparison;
    if (!lines) return [];
    const value = <bdi>{say(words, { kind: "page-lines", count: lines })}</bdi>;
    return [{ comparison, length: lines, value }];
  });
  return (
    <Chart
      title={words["page-length"]}
      {...{ bars, among, words }}
      method={words["page-length-method"]}
    />
  );
}

function Chart(
  props: Omit<Props, "comparisons"> & {
    title: string;
    finding?: string;
    bars: readonly Bar[];
    method: string;
  },
): VNode | null {
  const { title, finding, bars, method, among, words } = props;
  if (bars.length === 0) return null;
  const longest = Math.max(...bars.map(({ length }) => length));
  return (
    <figure class="card">
      <figcaption>
        <h3>{title}</h3>
      </figcaption>
      {bars.map(({ comparison, length, value, remark }) => (
        <div class="bar">
          <Owner solution={comparison.solution} among={among} words={words} />
          <span class="value">{value}</span>
          {bars.length > 1 && <i style={{ width: `${Math.ceil((100 * length) / longest)}%` }} />}
          {remark && <small>{remark}</small>}
        </div>
      ))}
      <p class="note">
        {finding && <b>{finding} </b>}
        {method}
      </p>
    </figure>
  );
}
