// The page of `compare`: the verdict, any failures, what there is to learn, and last the figures.

import type { VNode } from "preact";
import type { Comparison } from "../../../engine/compare.ts";
import type { Words } from "../../../messages/message.ts";
import type { Solution } from "../../../solution/solution.ts";
import { countAgreeing, listNotes, nameResult } from "../../compare/summary.ts";
import { isGreen, type Report } from "../../report.ts";
import { sayOnOneLine, type View } from "../../view.ts";
import { Notes, renderPage, Section } from "../page.tsx";
import { Grid } from "../scores.tsx";
import { FirstFailures, makeHeading, Outcome, Sources } from "../solutions.tsx";
import { Style } from "../styled.tsx";
import { Measures } from "./measures.tsx";
import { Owner } from "./owner.tsx";
import { readStudy } from "./study.ts";
import { StudyView } from "./study-view.tsx";

const CSS = `
.contents { display: flex; flex-wrap: wrap; gap: .3rem 1.5rem; margin-top: 1.2rem; padding-inline: .3rem; }
.contents a { color: var(--accent); }
`;

export function renderComparisonPage(report: Report<Comparison>, { words }: View): string {
  const { standings, exercise } = report;
  const solutions = standings.map(({ solution }) => solution);
  const showName = (solution: Solution): VNode => (
    <Owner solution={solution} among={solutions} words={words} />
  );
  const rows = standings.map((comparison, index) => ({
    name: showName(comparison.solution),
    score: <Outcome text={words[nameResult(comparison)]} standing={comparison} index={index} />,
    remark: <Notes notes={listNotes(comparison)} words={words} />,
  }));
  const study = isGreen(report) ? readStudy(exercise, solutions, words.lang) : undefined;
  const summary = sayOnOneLine(words, countAgreeing(report));
  return renderPage(
    { ...makeHeading(report, words), command: "compare", summary },
    words,
    <>
      <Section title={words["page-verdict"]}>
        {rows.length > 0 && (
          <>
            <Grid rows={rows} />
            <Notes
              notes={[
                { kind: "agrees-means" },
                { kind: "page-seed-means", seed: report.inputs?.seed ?? 0 },
              ]}
              words={words}
            />
          </>
        )}
      </Section>
      <FirstFailures report={report} showName={showName} words={words} />
      {study?.lesson && study.programs.length > 0 && <Contents words={words} />}
      {study ? (
        <StudyView study={study} words={words} />
      ) : (
        <Sources report={report} words={words} />
      )}
      <div id="the-measures">
        <Measures comparisons={standings} among={solutions} words={words} />
      </div>
    </>,
  );
}

/** A lesson can be several screens long, so the reader is told what follows it. */
function Contents({ words }: { words: Words }): VNode {
  return (
    <nav class="contents">
      <Style css={CSS} />
      <a href="#the-lesson">{words["page-lesson"]}</a>
      <a href="#the-programs">{words["page-programs"]}</a>
      <a href="#the-measures">{words["page-time-and-length"]}</a>
    </nav>
  );
}
