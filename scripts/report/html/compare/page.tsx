// The page of `compare`: the verdict, any failures, what there is to learn, and last the figures.

import type { Comparison } from "../../../engine/compare.ts";
import { countAgreeing, listNotes, nameResult } from "../../compare/summary.ts";
import { isGreen, type Report } from "../../report.ts";
import { inOneLine, type View } from "../../view.ts";
import { htmlPage, Name, Notes, Section } from "../page.tsx";
import { Grid } from "../scores.tsx";
import { FirstFailures, makeHeading, Outcome, Sources } from "../solutions.tsx";
import { Measures } from "./measures.tsx";
import { readStudy } from "./study.ts";
import { StudyView } from "./study-view.tsx";

export function comparisonPage(report: Report<Comparison>, { words }: View): string {
  const { standings, exercise } = report;
  const rows = standings.map((comparison, index) => ({
    name: <Name solution={comparison.solution} />,
    score: <Outcome text={words[nameResult(comparison)]} standing={comparison} index={index} />,
    remark: <Notes notes={listNotes(comparison)} words={words} />,
  }));
  const solutions = standings.map(({ solution }) => solution);
  const summary = inOneLine(words, countAgreeing(report));
  return htmlPage(
    { ...makeHeading(report, words), command: "compare", summary },
    words,
    <>
      <Section title={words["page-verdict"]}>{rows.length > 0 && <Grid rows={rows} />}</Section>
      <FirstFailures report={report} words={words} />
      {isGreen(report) ? (
        <StudyView study={readStudy(exercise, solutions, words.lang)} words={words} />
      ) : (
        <Sources report={report} words={words} />
      )}
      <Measures comparisons={standings} words={words} />
    </>,
  );
}
