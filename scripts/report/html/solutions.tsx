// The page of `check`, and the parts that the page of `compare` shares with it.

import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { visible } from "../../base/text.ts";
import { isFailure } from "../../engine/job.ts";
import { isDone, type Standing } from "../../engine/standing.ts";
import { say, type Words } from "../../messages/message.ts";
import type { Solution } from "../../solution/solution.ts";
import { describeBriefly } from "../cells.ts";
import { FAILURES_ON_A_PAGE } from "../detail.ts";
import { isGreen, type Report, showTotals } from "../report.ts";
import { sayOnOneLine, type View } from "../view.ts";
import { FailureView } from "./failures.tsx";
import { allotBytes, type Heading, Name, renderPage, Section } from "./page.tsx";
import { Grid } from "./scores.tsx";
import { readPrograms } from "./sources/program.ts";
import { Programs } from "./sources.tsx";

interface Props {
  readonly report: Report;
  readonly words: Words;
}

export function renderCheckPage(report: Report, { words }: View): string {
  const { standings, exercise } = report;
  // The stages of several exercises have no columns in common.
  const stages = (exercise && standings[0]?.stages) ?? [];
  const rows = standings.map((standing, index) => {
    const { solution, passed, total, firstFailure } = standing;
    const allPass = isDone(standing) ? words["page-all-pass"] : "";
    const text = firstFailure ? sayOnOneLine(words, describeBriefly(firstFailure)) : allPass;
    return {
      name: <Name solution={solution} />,
      score: <bdi dir="ltr">{`${passed} / ${total}`}</bdi>,
      stages: standing.stages,
      remark: <Outcome text={text} standing={standing} index={index} />,
    };
  });
  return renderPage(
    { ...makeHeading(report, words), command: "check", summary: showTotals(report) },
    words,
    <>
      <Section title={words[stages.length > 0 ? "page-stages" : "page-cases"]}>
        <Grid
          headings={[words["page-solution"], words["page-passed"], words["page-first-failure"]]}
          stages={stages.map(({ name }, at) => ({ sign: at + 1, name: visible(name) }))}
          rows={rows}
        />
      </Section>
      <FirstFailures
        report={report}
        showName={(solution) => <Name solution={solution} />}
        words={words}
      />
      <Sources report={report} words={words} />
    </>,
  );
}

export function makeHeading(report: Report, words: Words): Omit<Heading, "command"> {
  const name = report.exercise?.name ?? words["page-your-cases"];
  const title = say(words, {
    kind: "page-title",
    name: visible(name),
    count: report.standings.length,
  });
  return { title, notes: [...report.notes, ...report.faults] };
}

/** If the solution fails, the text links to its failures. `index` is its place in the report. */
export function Outcome(props: { text: string; standing: Standing; index: number }): VNode {
  const { text, standing, index } = props;
  if (standing.firstFailure) return <a href={`#failures-${index}`}>{text}</a>;
  return <span class="fine">{text}</span>;
}

export function Sources({ report, words }: Props): VNode {
  const solutions = report.standings.map(({ solution }) => solution);
  const programs = readPrograms(solutions, report.exercise, words.lang);
  return (
    <Section title={words["page-sources"]}>
      {programs.length > 0 && (
        <Programs programs={programs} isSolved={isGreen(report)} words={words} />
      )}
    </Section>
  );
}

/** A failure that does not fit its solution's share of the page has only its heading. */
export function FirstFailures(props: Props & { showName(solution: Solution): VNode }): VNode {
  const { report, showName, words } = props;
  const { standings, shown } = report;
  const cards = standings.map(({ solution, results }, index) => {
    const failures = results.filter(isFailure);
    let room = allotBytes(standings.length);
    const [first, ...next] = failures.slice(0, FAILURES_ON_A_PAGE).map((result) => {
      const common = { result, words, size: 10 };
      const whole = <FailureView {...common} failure={shown.get(result)?.failure} />;
      if (room > 0) room -= Buffer.byteLength(render(whole));
      return room > 0 ? whole : <FailureView {...common} />;
    });
    if (!first) return null;
    const more = say(words, {
      kind: "page-next-failures",
      count: next.length,
      total: failures.length,
    });
    return (
      <article class="card" id={`failures-${index}`}>
        <h3>{showName(solution)}</h3>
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
