// The lesson, and then the learner's program beside each of the others. It needs no script, and
// lays itself out by the width of its own box.

import type { MarkdownIt } from "markdown-it";
import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { say, type Words } from "../../../messages/message.ts";
import { findLanguageByName } from "../../../solution/languages.ts";
import { Markdown } from "../markdown.tsx";
import { Section } from "../page.tsx";
import { CODE_CSS, colourLines, drawLine } from "../sources/colour.ts";
import { findDifferingLines, type Line } from "../sources/marks.ts";
import { isOurs, type Program } from "../sources/program.ts";
import { nameProgram, ProgramCard, Programs } from "../sources.tsx";
import { Style } from "../styled.tsx";
import type { Study } from "./study.ts";

interface Props {
  readonly study: Study;
  readonly words: Words;
}

/** If the user names more programs than this, they are listed, and not shown in pairs. */
const MOST_PAIRED = 2;

const CSS = `
.study { container-type: inline-size; }
.lesson { margin-top: 1.4rem; padding: clamp(.2rem, 2cqi, 1.6rem) clamp(1rem, 3cqi, 2rem); }
.lesson .prose { max-width: 46rem; margin-inline: auto; }
.lesson .prose h2 { margin: 1rem 0 .8rem; font-size: 1.5rem; line-height: 1.3; }
.lesson .prose h3 { margin-top: 1.8rem; font-size: 1.15rem; }
.lesson .prose .snippet { padding: .8rem clamp(.6rem, 2cqi, 1rem); border: 1px solid var(--line); border-radius: .5rem; background: var(--well); font: clamp(.72rem, 2.2cqi, .85rem)/1.5 var(--mono); }
.snippet[data-language]::before { content: attr(data-language); display: block; margin: -.3rem 0 .3rem; color: var(--soft); font: .72rem system-ui, sans-serif; unicode-bidi: plaintext; text-align: left; }
.tabs { position: relative; display: flex; flex-wrap: wrap; gap: .5rem; }
.tabs > input { position: absolute; opacity: 0; }
.tabs > label { padding: .35rem 1rem; border: 1px solid var(--line); border-radius: 1.2rem; background: var(--card); color: var(--accent); cursor: pointer; overflow-wrap: anywhere; }
.tabs > :checked + label { border-color: var(--accent); background: var(--accent); color: var(--card); }
.tabs > :focus-visible + label { outline: 2px solid var(--accent); outline-offset: 2px; }
.tabs > .pair { display: none; order: 1; width: 100%; }
.tabs > :checked + label + .pair { display: block; }
.pair > .note { margin: .2rem 0 .8rem; font-size: .9rem; }
.pair > .note .differs { display: inline-block; width: 1.6em; height: 1em; margin-inline-end: .5em; vertical-align: -.15em; }
#study > summary { padding: .7rem 1rem; font-weight: 700; }
#study > .study { padding: 0 clamp(.4rem, 2%, 1rem) 1rem; border-top: 1px solid var(--line); background: var(--page); }
#study .lesson { margin-top: 1rem; }
`;

export function StudyView({ study: { lesson, programs }, words }: Props): VNode {
  const [first, ...others] = programs;
  const userCount = programs.filter((program) => !isOurs(program)).length;
  const isPaired = first && others.length > 0 && userCount <= MOST_PAIRED;
  return (
    <div class="study">
      <Style css={CSS} />
      <Style css={CODE_CSS} />
      {lesson && (
        <article class="card lesson" id="the-lesson">
          <Markdown
            {...lesson}
            words={words}
            plugin={(markdown) => fitLessonToPage(markdown, programs, words)}
          />
        </article>
      )}
      <div id="the-programs">
        <Section title={words[isPaired ? "page-side-by-side" : "page-sources"]}>
          {isPaired && <Pairs first={first} others={others} words={words} />}
          {!isPaired && first && <Programs programs={programs} isSolved words={words} />}
        </Section>
      </div>
    </div>
  );
}

/** The study in a fold, for the live page, where the learner chooses when to look. */
export function FoldedStudy({ study, words }: Props): VNode | null {
  if (!study.lesson && study.programs.length < 2) return null;
  return (
    <details class="card" id="study">
      <summary id="study-summary">{words["page-study"]}</summary>
      <StudyView study={study} words={words} />
    </details>
  );
}

/** Radio buttons choose which of the others stands beside the first program. */
function Pairs(props: { first: Program; others: readonly Program[]; words: Words }): VNode {
  const { first, others, words } = props;
  const pairs = others.map((other) => (
    <Pair programs={[first, other]} listings={2 * others.length} words={words} />
  ));
  if (others.length === 1) return <>{pairs}</>;
  return (
    <div class="tabs">
      {others.map((other, index) => (
        <>
          <input type="radio" name="beside" id={`beside-${index}`} checked={index === 0} />
          <label for={`beside-${index}`}>{nameProgram(other, words)}</label>
          {pairs[index]}
        </>
      ))}
    </div>
  );
}

function Pair(props: { programs: [Program, Program]; listings: number; words: Words }): VNode {
  const { programs, listings, words } = props;
  const [one, other] = programs;
  const isOneLanguage = one.language === other.language;
  const differing = isOneLanguage ? findDifferingLines(one.files, other.files) : undefined;
  const shown = differing
    ? [unfoldDifferences(one, other, differing), unfoldDifferences(other, one, differing)]
    : programs;
  const unmarked = isOneLanguage ? "page-too-different" : "page-two-languages";
  const marked = differing?.size ? "page-marked-lines" : "page-same-code";
  return (
    <div class="pair">
      <p class="note">
        {differing?.size ? <i class="differs" /> : null}
        {!isOneLanguage && isOurs(other) && one.language && other.language
          ? say(words, { kind: "page-none-in", wanted: one.language, shown: other.language })
          : words[differing ? marked : unmarked]}
      </p>
      <div class="sources">
        {shown.map((program) => (
          <ProgramCard {...{ program, differing, listings, words }} />
        ))}
      </div>
    </div>
  );
}

/** If the other program has changed a file of the starter, the reader should see what it changed. */
function unfoldDifferences(
  program: Program,
  other: Program,
  differing: ReadonlySet<Line>,
): Program {
  const given = new Set(program.given);
  for (const [index, { name, blocks }] of program.files.entries()) {
    // The first files of the two programs match, whatever they are called.
    if (index > 0 && !other.files.some((file) => file.name === name)) continue;
    for (const block of blocks) if (block.some((line) => differing.has(line))) given.delete(block);
  }
  return { ...program, given };
}

/** Colours the lesson's code and names its language. Its headings go one level below the page's. */
function fitLessonToPage(markdown: MarkdownIt, programs: readonly Program[], words: Words): void {
  markdown.renderer.rules.fence = (tokens, index) => {
    const { info = "", content = "" } = tokens[index] ?? {};
    const [label = ""] = info.trim().split(/\s/);
    const code = content.trimEnd();
    const texts = code.split("\n");
    const items = colourLines(code, label).map((html, line) => drawLine(texts[line] ?? "", html));
    return render(
      <ol
        class="snippet"
        dir="ltr"
        data-language={nameLanguage(findLanguageByName(label)?.name, programs, words)}
        dangerouslySetInnerHTML={{ __html: items.join("") }}
      />,
    );
  };
  markdown.core.ruler.push("lower-headings", ({ tokens }) => {
    for (const token of tokens.filter(({ type }) => type.startsWith("heading_")))
      token.tag = `h${Math.min(6, Number(token.tag.slice(1)) + 1)}`;
  });
}

/** If a program of ours is shown in another language than the learner's, its snippets say why. */
function nameLanguage(
  shown: string | undefined,
  programs: readonly Program[],
  words: Words,
): string | undefined {
  const wanted = programs.find(({ author }) => author === "learner")?.language;
  const isStandIn =
    shown !== wanted && programs.some((one) => isOurs(one) && one.language === shown);
  return wanted && shown && isStandIn
    ? say(words, { kind: "page-snippet-none-in", wanted, shown })
    : shown;
}
