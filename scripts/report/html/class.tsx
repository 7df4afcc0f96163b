// The teacher's page.

import type { VNode } from "preact";
import { median } from "../../base/lists.ts";
import { quoteCommand } from "../../base/shell.ts";
import { visible } from "../../base/text.ts";
import { type Case, readHint } from "../../exercise/cases.ts";
import { hintFor } from "../../explain/hint.ts";
import type { Grade } from "../../grade/grade.ts";
import { FEEDBACK } from "../../grade/out-folder.ts";
import { say, type Words } from "../../messages/message.ts";
import { showName } from "../cells.ts";
import {
  type Gradebook,
  howManyGraded,
  missesOf,
  percentOf,
  remarksOn,
  scoreIn,
} from "../gradebook.ts";
import { inOneLine, type View } from "../view.ts";
import { htmlPage, Notes, Section } from "./page.tsx";
import { Grid, Percent } from "./scores.tsx";

const MOST_MISSES = 8;

/** `again` is the command that repeats the grading. */
export function classPage(book: Gradebook, again: readonly string[], { words }: View): string {
  const [name, count] = [book.exercise.name, book.grades.length];
  const title = inOneLine(words, { kind: "class-title", name, count });
  return htmlPage(
    { command: "grade", title, summary: inOneLine(words, howManyGraded(book)) },
    words,
    <div class="gradebook">
      {glance(book, words)}
      {toLookAt(book, words)}
      {mostMissed(book, words)}
      <Section title={words["class-students"]}>{everyGrade(book, words)}</Section>
      <Section title={words["class-method"]} kind="method">
        <Notes notes={[...book.notes, { kind: "offer-same-grading" }]} words={words} />
        <pre class="card" dir="ltr">
          {quoteCommand(again).join(" ")}
        </pre>
      </Section>
    </div>,
  );
}

function glance({ grades }: Gradebook, words: Words): VNode {
  const percents = grades.flatMap((grade) => percentOf(grade) ?? []);
  // Of an even number of grades, it lies between the higher and the lower of the two in the middle.
  const middle = (median(percents) - median(percents.map((percent) => -percent))) / 2;
  const figures = [
    ["class-median", <Percent percent={percents.length > 0 ? Math.floor(middle) : undefined} />],
    ["class-all-pass", percents.filter((percent) => percent === 100).length],
    ["class-not-graded", grades.length - percents.length],
  ] as const;
  return (
    <section class="glance">
      {figures.map(([label, figure]) => (
        <p class="card">
          <strong>{figure}</strong> {words[label]}
        </p>
      ))}
    </section>
  );
}

function toLookAt(book: Gradebook, words: Words): VNode {
  const { grades, leftOut: names } = book;
  const unsure = grades.filter(({ standing, warnings }) => !standing || warnings.length > 0);
  return (
    <Section title={words["class-look"]} kind="card rows">
      {unsure.map((grade) => (
        <div>
          {linkTo(grade, book)}
          <p>{remarksOn(grade, words).join(" ")}</p>
        </div>
      ))}
      {names.length > 0 && <p>{inOneLine(words, { kind: "belong-to-nobody", names })}</p>}
    </Section>
  );
}

function mostMissed(book: Gradebook, words: Words): VNode {
  const misses = missesOf(book).slice(0, MOST_MISSES);
  const rows = misses.map(({ cases, grades }) => {
    const [first, count] = [cases[0] as Case, cases.length - 1];
    const [hint] = hintFor(readHint(first, words.lang), {})?.split("\n") ?? [];
    const stage = book.parts.find(({ number }) => number && number === first.stage);
    return (
      <div>
        <span class="badge some">
          {say(words, { kind: "class-missed-by", count: grades.length })}
        </span>
        <div>
          <h3>
            <bdi>{visible(first.name)}</bdi> <small>{stage && inOneLine(words, stage.name)}</small>
          </h3>
          {hint && <p dir="auto">{visible(hint)}</p>}
          <p class="names">{grades.map((grade) => linkTo(grade, book))}</p>
          {count > 0 && <p class="note">{say(words, { kind: "class-also-missed", count })}</p>}
        </div>
      </div>
    );
  });
  return (
    <Section title={words["class-misses"]} kind="card rows misses">
      {rows}
      {rows.length > 0 && <p class="note">{words["class-misses-method"]}</p>}
    </Section>
  );
}

function everyGrade(book: Gradebook, words: Words): VNode {
  const headings = [words["class-student"], words["class-grade"], words["class-note"]] as const;
  const stages = book.parts.map(({ key, number, name }) => ({
    sign: number ?? (key === "generated" ? "∗" : "+"),
    name: inOneLine(words, name),
  }));
  const rows = book.grades.map((grade) => {
    const language = grade.standing?.solution.language?.name;
    return {
      name: [linkTo(grade, book), " ", <small>{visible(language ?? "")}</small>],
      score: <Percent percent={percentOf(grade)} />,
      stages: book.parts.map((part) => scoreIn(part, grade)),
      remark: <p class="note">{remarksOn(grade, words).join(" ")}</p>,
    };
  });
  return <Grid headings={headings} stages={stages} rows={rows} />;
}

/** A link to their page. Two students with one name are told apart by their ids. */
function linkTo(grade: Grade, book: Gradebook): VNode {
  const { name, id } = grade.student;
  const hasNamesake = book.grades.some((other) => other !== grade && other.student.name === name);
  return (
    <a class="student" href={`${FEEDBACK}/${encodeURIComponent(grade.page)}`}>
      <bdi>{showName(name)}</bdi>
      {hasNamesake && id && <small> {showName(id)}</small>}
    </a>
  );
}
