// The pages of `check` and `compare`.

import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { visible } from "../../base/text.ts";
import type { Comparison } from "../../engine/compare.ts";
import { isFailure } from "../../engine/job.ts";
import { isDone, type Standing } from "../../engine/standing.ts";
import { LARGE_ACTIONS, pageOf } from "../../exercise/exercise.ts";
import { say, type Words } from "../../messages/message.ts";
import { agreement, howManyAgree, inFewWords, notesOn, ratioOf, showMs } from "../cells.ts";
import { FAILURES_ON_A_PAGE } from "../formats.ts";
import { isGreen, lastLine, type Report } from "../report.ts";
import { inOneLine, type View } from "../view.ts";
import { Explained } from "./failures.tsx";
import { Markdown } from "./markdown.tsx";
import { type Heading, htmlPage, Name, Notes, Section, shareOfPage } from "./page.tsx";
import { Grid } from "./scores.tsx";
import { differences, sources } from "./sources.tsx";

export function checkPage(report: Report, { words }: View): string {
  const { standings, exercise } = report;
  // The stages of several exercises have no columns in common.
  const stages = (exercise && standings[0]?.stages) ?? [];
  const rows = standings.map((standing, at) => {
    const { solution, passed, total, firstFailure } = standing;
    const allPass = isDone(standing) ? words["page-all-pass"] : "";
    const text = firstFailure ? inOneLine(words, inFewWords(firstFailure)) : allPass;
    return {
      name: <Name solution={solution} />,
      score: <bdi dir="ltr">{`${passed} / ${total}`}</bdi>,
      stages: standing.stages,
      remark: outcome(text, standing, at),
    };
  });
  return htmlPage(
    { ...headingOf(report, words), command: "check", summary: lastLine(report) },
    words,
    <>
      <Section title={words[stages.length > 0 ? "page-stages" : "page-cases"]}>
        <Grid
          headings={[words["page-solution"], words["page-passed"], words["page-first-failure"]]}
          stages={stages.map(({ name }, at) => ({ sign: at + 1, name: visible(name) }))}
          rows={rows}
        />
      </Section>
      {firstFailures(report, words)}
      {sources(report, words)}
    </>,
  );
}

export function comparisonPage(report: Report<Comparison>, { words }: View): string {
  const { standings, exercise } = report;
  const rows = standings.map((comparison, at) => ({
    name: <Name solution={comparison.solution} />,
    score: outcome(words[agreement(comparison)], comparison, at),
    remark: <Notes notes={notesOn(comparison)} words={words} />,
  }));
  // It gives the answer away, so it is for those who have found theirs.
  const lesson = exercise && isGreen(report) && pageOf(exercise.lessons, words.lang);
  const summary = inOneLine(words, howManyAgree(report));
  return htmlPage(
    { ...headingOf(report, words), command: "compare", summary },
    words,
    <>
      <Section title={words["page-generated"]}>
        <Grid rows={rows} />
      </Section>
      {firstFailures(report, words)}
      {differences(report, words) ?? sources(report, words)}
      <Section title={words["page-speed"]} kind="charts">
        {chart(standings, "startMs", words)}
        {chart(standings, "largeMs", words)}
      </Section>
      {lesson && (
        <section class="card">
          <Markdown {...lesson} words={words} />
        </section>
      )}
    </>,
  );
}

function headingOf(report: Report, words: Words): Omit<Heading, "command"> {
  const name = report.exercise?.name ?? words["page-your-cases"];
  const title = say(words, {
    kind: "page-title",
    name: visible(name),
    count: report.standings.length,
  });
  return { title, notes: [...report.notes, ...report.faults] };
}

/** If the solution fails, the text leads to its failures. */
function outcome(text: string, { firstFailure }: Standing, at: number): VNode {
  return firstFailure ? <a href={`#failures-${at}`}>{text}</a> : <span class="fine">{text}</span>;
}

/** A failure that does not fit its solution's share of the page has only its heading. */
function firstFailures({ standings, shown }: Report, words: Words): VNode {
  const cards = standings.map(({ solution, results }, at) => {
    const failures = results.filter(isFailure);
    let room = shareOfPage(standings.length);
    const [first, ...next] = failures.slice(0, FAILURES_ON_A_PAGE).map((result) => {
      const props = { result, words, size: 10 };
      const whole = <Explained {...props} failure={shown.get(result)?.failure} />;
      if (room > 0) room -= Buffer.byteLength(render(whole));
      return room > 0 ? whole : <Explained {...props} />;
    });
    if (!first) return null;
    const more = say(words, {
      kind: "page-next-failures",
      count: next.length,
      total: failures.length,
    });
    return (
      <article class="card" id={`failures-${at}`}>
        <h3>
          <Name solution={solution} />
        </h3>
        {first}
        {next.length > 0 && (
          <details>
            <summary>{more}</summary>
            {next}
          </details>
        )}
      </article>
    );
  });
  return (
    <Section title={words["page-failures"]} kind="failures">
      {cards}
    </Section>
  );
}

function chart(all: readonly Comparison[], key: "startMs" | "largeMs", words: Words): VNode | null {
  const times = all.flatMap((one) => one[key] ?? []);
  if (times.length === 0) return null;
  const name = key === "startMs" ? "page-start-up" : "page-large";
  return (
    <figure class="card">
      <figcaption>
        <h3>{words[name]}</h3>
        <p>{inOneLine(words, { kind: `${name}-method`, count: LARGE_ACTIONS })}</p>
      </figcaption>
      {all.map(({ solution, [key]: ms, largeMs, peakMib }) => {
        if (ms === undefined) return null;
        // Memory is told once, beside the largest input that was timed.
        const mib = (key === "largeMs" || !largeMs) && peakMib;
        return (
          <div class="bar">
            <Name solution={solution} />
            <span class="value" dir="ltr">
              {showMs(ms)} <small>{ratioOf(ms, times)}</small>
            </span>
            <i style={{ width: `${Math.ceil((100 * ms) / Math.max(...times))}%` }} />
            {mib ? <small>{say(words, { kind: "page-peak", mib })}</small> : null}
          </div>
        );
      })}
    </figure>
  );
}
