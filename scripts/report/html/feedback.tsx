// One student's page. The page gets no data about other students, and none of our source code.

import type { VNode } from "preact";
import { visible } from "../../base/text.ts";
import { isFailure } from "../../engine/job.ts";
import { isDone } from "../../engine/standing.ts";
import type { Grade, Graded } from "../../grade/grade.ts";
import type { Grading, Part } from "../../grade/grading.ts";
import { say, type Text, type Words } from "../../messages/message.ts";
import { showName } from "../cells.ts";
import { countPart, listNotes, listReasons, toPercent } from "../gradebook.ts";
import { sayOnOneLine, type View } from "../view.ts";
import { FEEDBACK_CSS, GRADING_CSS } from "./class-style.ts";
import { FailureView } from "./failures.tsx";
import { renderPage, Section } from "./page.tsx";
import { Badge, Percent } from "./scores.tsx";
import { showSourceCard } from "./sources.tsx";
import { Style } from "./styled.tsx";

export function renderFeedbackPage(
  { grade, feedback: { shown, sources } }: Graded,
  { exercise, parts }: Grading,
  { words }: View,
): string {
  const percent = toPercent(grade);
  const notes = [...listReasons(grade, words), ...listNotes(grade, words)];
  const { passed = 0, total = 0, results = [] } = grade.standing ?? {};
  const kind = percent === 100 ? "feedback-all-pass" : "feedback-score";
  const score: Text[] = [{ kind, passed, total }, { kind: "feedback-what-is-a-case" }];
  const summary = sayOnOneLine(words, { kind: "feedback-for", name: exercise.name });
  const others = results.filter((result) => isFailure(result) && !shown.has(result));
  return renderPage(
    { command: "grade", title: showName(grade.student.name), isName: true, summary },
    words,
    <div class="feedback">
      <Style css={GRADING_CSS} />
      <Style css={FEEDBACK_CSS} />
      <section class="card result">
        {percent !== undefined && (
          <strong class={percent === 100 ? "fine" : undefined}>
            <Percent percent={percent} />
          </strong>
        )}
        <div>
          {percent !== undefined && <p>{sayOnOneLine(words, ...score)}</p>}
          {notes.length > 0 && <p class="note">{notes.join(" ")}</p>}
          {percent === undefined && <p>{words["feedback-ask-teacher"]}</p>}
        </div>
      </section>
      <Section
        title={words[parts[0]?.number ? "page-stages" : "page-cases"]}
        kind="card rows parts"
      >
        {percent !== undefined && parts.map((part) => showPartRow(part, grade, words))}
      </Section>
      <Section title={words["feedback-to-fix"]} kind="failures">
        {[...shown].map(([result, failure]) => {
          const part = parts.find(({ cases }) => cases.some((one) => one === result.testCase));
          return (
            <article class="card">
              <h3>{part ? showPartName(part, words) : words.compiler}</h3>
              <FailureView result={result} failure={failure} size={20} words={words} />
            </article>
          );
        })}
        {others.length > 0 && (
          <details class="card">
            <summary>
              {say(words, { kind: "feedback-other-failures", count: others.length })}
            </summary>
            <pre dir="ltr">{others.map((one) => `${visible(one.name)}: ${one.verdict}\n`)}</pre>
          </details>
        )}
      </Section>
      <Section title={words["feedback-source"]}>{showSourceCard(sources, words)}</Section>
    </div>,
  );
}

function showPartRow(part: Part, grade: Grade, words: Words): VNode {
  const score = countPart(part, grade);
  const needs = !isDone(score) && part.needs;
  return (
    <div>
      <div>
        {showPartName(part, words)}
        {needs && <p class="note">{sayOnOneLine(words, { kind: "feedback-needs", needs })}</p>}
        {part.key === "generated" && <p class="note">{words["feedback-generated"]}</p>}
      </div>
      <Badge score={score} />
    </div>
  );
}

function showPartName({ number, name }: Part, words: Words): VNode {
  return (
    <b>
      {number && <small>{number}</small>} <bdi>{sayOnOneLine(words, name)}</bdi>
    </b>
  );
}
