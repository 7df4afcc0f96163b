// How far the learner has come, and where the task has the rules of each stage.

import type { VNode } from "preact";
import { visible } from "../../base/text.ts";
import { isDone, passesStages, type Score, type Standing } from "../../engine/standing.ts";
import type { Stage } from "../../exercise/stages.ts";
import type { Message, Words } from "../../messages/message.ts";
import { Notes } from "../html/page.tsx";
import { findHeading, type Heading } from "../html/prose/headings.ts";
import { Style } from "../html/styled.tsx";
import { sayOnOneLine } from "../view.ts";

const CSS = `
.course { padding: .75rem 1rem; }
.course ol { display: flex; flex-wrap: wrap; gap: .2rem; margin: 0 0 .55rem; padding: 0; list-style: none; }
.course li { flex: 1 0 1.4rem; }
.course li > * { display: block; border-radius: .35rem; background: var(--tint); color: var(--soft); font-size: .75rem; font-weight: 600; line-height: 1.5rem; text-align: center; text-decoration: none; }
.course li > .good { background: var(--good-fill); color: var(--good); }
.course li > .bad { background: var(--bad-fill); color: var(--bad); }
.course li > [aria-current] { box-shadow: inset 0 0 0 1.5px; }
.course h2 { margin: 0; font-size: 1rem; }
.course p { margin-top: .2rem; font-size: .88rem; }
.course .rules a { margin-inline-start: .6rem; color: var(--accent); }
`;

interface Props {
  readonly standing: Standing;
  /** The headings of the task that the page shows. */
  readonly headings: readonly Heading[];
  readonly words: Words;
}

export function Course({ standing, headings, words }: Props): VNode {
  const { stages, stage: number = 0 } = standing;
  const current = passesStages(standing) ? undefined : stages[number - 1];
  const praise = stages.slice(Math.max(0, number - 2), number).findLast(isDone)?.praise;
  const rules = current ? findRules(current, headings) : [];
  return (
    <div class="card course">
      <Style css={CSS} />
      {stages.length > 1 && (
        <ol aria-label={words["page-stages"]}>
          {stages.map((stage, at) => (
            <li>{showStage(stage, at + 1, stage === current, headings)}</li>
          ))}
        </ol>
      )}
      <h2>{sayOnOneLine(words, summarize(standing))}</h2>
      <Notes notes={praise?.split("\n") ?? []} words={words} />
      {current?.needs && (
        <Notes notes={[{ kind: "live-stage-needs", needs: current.needs }]} words={words} />
      )}
      {rules.length > 0 && (
        <p class="rules">
          {words["live-rules"]}
          {rules.map(({ id, text }) => (
            <>
              {" "}
              <a href={`#${id}`}>
                <bdi>{visible(text)}</bdi>
              </a>
            </>
          ))}
        </p>
      )}
    </div>
  );
}

/** A stage that names no heading has its rules under the heading of its own name, if there is one. */
function findRules({ name, rules = [name] }: Stage, headings: readonly Heading[]): Heading[] {
  return rules.flatMap((words) => findHeading(headings, words) ?? []);
}

function showStage(
  stage: Stage & Score,
  number: number,
  isCurrent: boolean,
  headings: readonly Heading[],
): VNode {
  const [rules] = findRules(stage, headings);
  const props = {
    id: `stage-${number}`,
    class: isDone(stage) ? "good" : stage.failed > 0 ? "bad" : undefined,
    title: `${number}. ${visible(stage.name)}`,
    "aria-current": isCurrent ? ("step" as const) : undefined,
    children: isDone(stage) ? "✓" : number,
  };
  return rules ? (
    <a {...props} href={`#${rules.id}`} aria-label={props.title} />
  ) : (
    <span {...props} />
  );
}

function summarize(standing: Standing): Message {
  const { stages, stage = 0 } = standing;
  const current = stages[stage - 1];
  if (passesStages(standing)) return { kind: "all-stages-pass", stages: stages.length };
  if (!current) return { kind: "reached-cases", passed: standing.passed, total: standing.total };
  const { name, passed, total } = current;
  return { kind: "at-stage", stage, stages: stages.length, name, passed, total };
}
