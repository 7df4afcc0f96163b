// The teacher's page: whom to look at, what to teach, and every grade.

import type { VNode } from "preact";
import { median } from "../../base/lists.ts";
import { visible } from "../../base/text.ts";
import type { Mistake } from "../../grade/feedback.ts";
import type { Grade } from "../../grade/grade.ts";
import { FEEDBACK } from "../../grade/out-folder.ts";
import { say, type Words } from "../../messages/message.ts";
import { showName } from "../cells.ts";
import {
  countPart,
  describeCount,
  type Gradebook,
  type Group,
  groupByMistake,
  groupByText,
  listConcerns,
  listNotes,
  needsALook,
  toPercent,
} from "../gradebook.ts";
import { sayOnOneLine, type View } from "../view.ts";
import { CLASS_CSS, GRADING_CSS } from "./class-style.ts";
import { Command, FailureView } from "./failures.tsx";
import { Notes, renderPage, Section } from "./page.tsx";
import { Grid, Percent } from "./scores.tsx";
import { Style } from "./styled.tsx";

interface Props {
  readonly book: Gradebook;
  readonly words: Words;
}

/** A note that holds for this many students is said once, and not in each of their rows. */
const SHARED_NOTE_MINIMUM = 3;
/** How many lines of a long text a mistake shows. */
const LINES_SHOWN = 12;

/** Renders the teacher's page. `again` is the command that repeats the grading. */
export function renderClassPage(
  book: Gradebook,
  again: readonly string[],
  { words }: View,
): string {
  const { exercise, grades } = book;
  const title = sayOnOneLine(words, {
    kind: "class-title",
    name: exercise.name,
    count: grades.length,
  });
  const sharedNotes = groupByText(grades, (grade) => listTableNotes(grade, words)).filter(
    (group) => group.grades.length >= SHARED_NOTE_MINIMUM,
  );
  return renderPage(
    { command: "grade", title, summary: sayOnOneLine(words, describeCount(book)) },
    words,
    <div class="gradebook">
      <Style css={GRADING_CSS} />
      <Style css={CLASS_CSS} />
      <KeyFigures book={book} words={words} />
      <NeedsALook book={book} words={words} />
      <Mistakes book={book} words={words} />
      <Section title={words["class-shared-notes"]} kind="card rows remarks">
        {sharedNotes.map((group) => (
          <Remark group={group} book={book} words={words} />
        ))}
      </Section>
      <Section title={words["class-students"]}>
        <EveryGrade book={book} words={words} said={sharedNotes.map(({ shared }) => shared)} />
      </Section>
      <Section title={words["class-method"]} kind="method">
        <Notes notes={[...book.notes, { kind: "offer-same-grading" }]} words={words} />
        <Command words={again} />
      </Section>
    </div>,
  );
}

function KeyFigures({ book: { grades }, words }: Props): VNode {
  const percents = grades.flatMap((grade) => toPercent(grade) ?? []);
  // Of an even number of grades, the median lies halfway between the two in the middle.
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

/** Lists everybody with no grade, with a zero or with a warning. Each reason is said once. */
function NeedsALook({ book, words }: Props): VNode {
  const { grades, leftOut: names } = book;
  const groups = groupByText(grades.filter(needsALook), (grade) => [
    listConcerns(grade, words).join(" "),
  ]);
  return (
    <div id="look">
      <Section title={words["class-look"]} kind="card rows remarks">
        {groups.map((group) => (
          <Remark group={group} book={book} words={words} />
        ))}
        {names.length > 0 && <p>{sayOnOneLine(words, { kind: "belong-to-nobody", names })}</p>}
      </Section>
    </div>
  );
}

function Remark({ group, book, words }: Props & { group: Group<string> }): VNode {
  return (
    <div>
      <Count group={group} words={words} />
      <div>
        <p>{group.shared}</p>
        <Names grades={group.grades} book={book} />
      </div>
    </div>
  );
}

function Mistakes({ book, words }: Props): VNode {
  const groups = groupByMistake(book.grades);
  const shared = groups.filter(({ grades }) => grades.length > 1);
  const single = groups.filter(({ grades }) => grades.length === 1);
  const explain = ({ result, failure }: Mistake): VNode => (
    <FailureView result={result} failure={failure} size={LINES_SHOWN} words={words} />
  );
  const nameMistake = ({ result }: Mistake): VNode => {
    const stage = book.parts.find(({ number }) => number && number === result.testCase?.stage);
    return (
      <>
        <bdi>{result.testCase ? visible(result.name) : words.compiler}</bdi>{" "}
        {stage && <small>{sayOnOneLine(words, stage.name)}</small>}
      </>
    );
  };
  return (
    <>
      <Section title={words["class-mistakes"]} kind="mistakes">
        {shared.length > 0 && <p class="note">{words["class-mistakes-method"]}</p>}
        {shared.map((group) => (
          <article class="card">
            <div class="who">
              <Count group={group} words={words} />
              <div>
                <h3>{nameMistake(group.shared)}</h3>
                <Names grades={group.grades} book={book} />
              </div>
            </div>
            {explain(group.shared)}
          </article>
        ))}
      </Section>
      <Section title={words["class-own-mistakes"]} kind="card singles">
        {single.map(({ shared: mistake, grades }) => (
          <details>
            <summary>
              <Names grades={grades} book={book} />{" "}
              <bdi>{mistake.result.testCase ? visible(mistake.result.name) : words.compiler}</bdi>{" "}
              <small>{sayOnOneLine(words, ...mistake.failure.summary.slice(0, 1))}</small>
            </summary>
            {explain(mistake)}
          </details>
        ))}
      </Section>
    </>
  );
}

/**
 * Lists the notes for a student's row. If the student needs a look, the concerns are shown above
 * instead.
 */
function listTableNotes(grade: Grade, words: Words): string[] {
  return [...(needsALook(grade) ? [] : listConcerns(grade, words)), ...listNotes(grade, words)];
}

/** The table of all students. `said` are the notes that stand higher up on the page. */
function EveryGrade({ book, words, said }: Props & { said: readonly string[] }): VNode {
  const headings = [words["class-student"], words["class-grade"], words["class-note"]] as const;
  const stages = book.parts.map(({ key, number, name }) => ({
    sign: number ?? (key === "generated" ? "∗" : "+"),
    name: sayOnOneLine(words, name),
  }));
  const rows = book.grades.map((grade) => {
    const language = grade.standing?.solution.language?.name ?? "";
    const notes = listTableNotes(grade, words).filter((note) => !said.includes(note));
    return {
      name: [<StudentLink grade={grade} book={book} />, " ", <small>{visible(language)}</small>],
      score: <Percent percent={toPercent(grade)} />,
      stages: book.parts.map((part) => countPart(part, grade)),
      remark: (needsALook(grade) || notes.length > 0) && (
        <p class="note">
          {needsALook(grade) && <a href="#look">{words["class-see-above"]}</a>} {notes.join(" ")}
        </p>
      ),
    };
  });
  return <Grid headings={headings} stages={stages} rows={rows} />;
}

function Count({ group, words }: { group: Group<unknown>; words: Words }): VNode {
  const count = group.grades.length;
  return <span class="badge some">{say(words, { kind: "class-count", count })}</span>;
}

function Names({ grades, book }: { grades: readonly Grade[]; book: Gradebook }): VNode {
  return (
    <span class="names">
      {grades.map((grade) => (
        <span>
          <StudentLink grade={grade} book={book} />{" "}
          <small>
            <Percent percent={toPercent(grade)} />
          </small>{" "}
        </span>
      ))}
    </span>
  );
}

/** A link to the student's page. Two students with one name are told apart by their ids. */
function StudentLink({ grade, book }: { grade: Grade; book: Gradebook }): VNode {
  const { name, id } = grade.student;
  const hasNamesake = book.grades.some((other) => other !== grade && other.student.name === name);
  return (
    <a class="student" href={`${FEEDBACK}/${encodeURIComponent(grade.page)}`}>
      <bdi>{showName(name)}</bdi>
      {hasNamesake && id && <small> {showName(id)}</small>}
    </a>
  );
}
