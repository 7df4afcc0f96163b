// Programs on a page. Each is whole, in a card of its own.

import type { VNode } from "preact";
import { visible } from "../../base/text.ts";
import { say, type Words } from "../../messages/message.ts";
import type { SourceFile } from "../../solution/code.ts";
import { allotBytes } from "./page.tsx";
import { SourceListing } from "./sources/listing.tsx";
import { type Line, splitFile } from "./sources/marks.ts";
import { isOurs, type Program } from "./sources/program.ts";
import { Style } from "./styled.tsx";

interface CardProps {
  readonly program: Program;
  /** The lines to mark. */
  readonly differing?: ReadonlySet<Line>;
  /** How many listings share the page. */
  readonly listings: number;
  /** Whether the reader must click to see the code. */
  readonly isFolded?: boolean;
  readonly words: Words;
}

const CSS = `
.sources { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr)); gap: 1rem; align-items: start; }
.program > h3, .program > summary { padding: .7rem 1rem; }
.program > summary h3 { display: inline; }
.program > summary p { font-size: .9rem; }
.program > .note { padding: .7rem 1rem; }
.program > .files:first-child > h4:first-child { border: 0; }
/* A whole class would make the page endless. */
.sources:has(> :nth-child(5)) .files { max-height: 80vh; overflow-y: scroll; }
`;

/** Our own programs would give the answer away, so they stay folded until `isSolved`. */
export function Programs(props: {
  programs: readonly Program[];
  isSolved: boolean;
  words: Words;
}): VNode {
  const { programs, isSolved, words } = props;
  return (
    <div class="sources">
      {programs.map((program) => (
        <ProgramCard
          program={program}
          listings={programs.length}
          isFolded={!isSolved && isOurs(program)}
          words={words}
        />
      ))}
    </div>
  );
}

export function ProgramCard({ program, differing, listings, isFolded, words }: CardProps): VNode {
  const { files, given, language } = program;
  const title = (
    <h3>
      <Style css={CSS} />
      <bdi>{nameProgram(program, words)}</bdi> {language && <small>{visible(language)}</small>}
    </h3>
  );
  const listing = (
    <SourceListing {...{ files, given, differing, words }} room={allotBytes(listings)} />
  );
  return isFolded ? (
    <details class="card program">
      <summary>
        {title}
        <p class="note">{words["page-answer-folded"]}</p>
      </summary>
      {listing}
    </details>
  ) : (
    <article class="card program">
      {title}
      {listing}
    </article>
  );
}

export function nameProgram({ label, author }: Program, words: Words): string {
  if (author === "learner") return words["page-yours"];
  if (author === "user") return visible(label);
  return say(
    words,
    author === "answer" ? { kind: "page-answer" } : { kind: "page-approach", label },
  );
}

/** A card for files that need no title, such as a student's own. */
export function showSourceCard(files: readonly SourceFile[], words: Words): VNode | null {
  if (files.length === 0) return null;
  return (
    <article class="card program">
      <Style css={CSS} />
      <SourceListing files={files.map(splitFile)} room={allotBytes(1)} words={words} />
    </article>
  );
}
