// The pane of the live page that says how the solution is doing.

import type { VNode } from "preact";
import { MIB } from "../../base/run.ts";
import type { Result } from "../../engine/job.ts";
import type { Words } from "../../messages/message.ts";
import type { Study } from "../html/compare/study.ts";
import { FoldedStudy } from "../html/compare/study-view.tsx";
import { Command, FailureView } from "../html/failures.tsx";
import { Notes, Notice } from "../html/page.tsx";
import type { Heading } from "../html/prose/headings.ts";
import { Style } from "../html/styled.tsx";
import { isGreen, type Offer, type Report, type Shown } from "../report.ts";
import { sayOnOneLine } from "../view.ts";
import { Course } from "./course.tsx";

const CSS = `
#report > article > .failure:first-child { border-top: 0; }
#report > .note { padding-inline: .3rem; font-size: .88rem; }
#why { border-top: 1px solid var(--line); }
#why-summary { font-weight: 600; }
#line { padding: 0 1rem 1rem; font-size: .92rem; }
.next { padding: .75rem 1rem 1rem; font-size: .92rem; }
.next h2 { margin: 0; font-size: 1rem; }
.next > .note { padding: 0; }
.next p:not(.note) { margin-top: .75rem; }
`;

/** This many lines of a long text are in sight, and the rest are folded. */
const LINES_IN_SIGHT = 10;

interface Props {
  readonly report: Report;
  /** The headings of the task, which the stages link to. */
  readonly headings: readonly Heading[];
  /** The learner's program beside ours, once it passes. */
  readonly study?: Study;
  readonly words: Words;
}

export function ResultPane({ report, headings, study, words }: Props): VNode {
  const { standings, shown, notes, faults } = report;
  // The page holds the comparison itself, so it offers no command that makes one.
  const offers = report.offers.filter(({ what }) => what.kind !== "offer-page");
  const [standing] = standings;
  const result = standing?.firstFailure;
  // A program that could not be run says nothing of how far the learner has come.
  const hasRun = standing?.results.some(({ testCase }) => testCase);
  return (
    <>
      <Style css={CSS} />
      {faults.length > 0 && <Notice texts={faults} words={words} />}
      {standing && hasRun && <Course standing={standing} headings={headings} words={words} />}
      {result && <FirstFailure result={result} shown={shown.get(result)} words={words} />}
      {study && <FoldedStudy study={study} words={words} />}
      {isGreen(report) && offers.length > 0 && <NextSteps offers={offers} words={words} />}
      <Notes notes={notes} words={words} />
    </>
  );
}

function FirstFailure(props: { result: Result; shown?: Shown; words: Words }): VNode {
  const { result, shown, words } = props;
  if (shown && result.verdict === "error")
    return <Notice texts={[...shown.failure.summary, ...shown.failure.advice]} words={words} />;
  return (
    <article class="card">
      <FailureView
        result={result}
        failure={shown?.failure}
        // Each save checks again, so the command for that is left out.
        commands={shown?.commands.filter(({ title }) => title !== "rerun")}
        size={LINES_IN_SIGHT}
        room={MIB}
        words={words}
      />
      {!shown?.failure.isUnwritten && (
        <details id="why">
          <summary id="why-summary">{words["live-why"]}</summary>
          <div id="line" aria-live="polite" />
        </details>
      )}
    </article>
  );
}

function NextSteps({ offers, words }: { offers: readonly Offer[]; words: Words }): VNode {
  return (
    <article class="card next">
      <h2>{words["live-next"]}</h2>
      <p class="note">{words["live-new-terminal"]}</p>
      {offers.map(({ what, command }) => (
        <>
          <p>{sayOnOneLine(words, what)}</p>
          <Command words={command} />
        </>
      ))}
    </article>
  );
}
