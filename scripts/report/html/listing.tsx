// Numbered lines of an input, an output or a program. A long line wraps, and is never cut.

import type { ComponentChildren, VNode } from "preact";
import { type Excerpt, type ExcerptLine, isNoise } from "../../explain/excerpt.ts";
import { say, type Words } from "../../messages/message.ts";
import { Style } from "./styled.tsx";

const CSS = `
.listing { margin-top: .35rem; padding: .35rem 0; border: 1px solid var(--line); border-radius: .5rem; background: var(--well); overflow: hidden; font: .8rem/1.55 var(--mono); }
.listing .row { display: flex; padding-inline: .5rem; }
.listing .row::before { content: attr(data-number); flex: none; box-sizing: content-box; width: calc(var(--digits) * 1ch); margin-right: .6rem; padding-right: .5rem; border-right: 1px solid var(--line); color: var(--soft); text-align: right; }
.listing .row > code { flex: 1; min-width: 0; font: inherit; white-space: break-spaces; overflow-wrap: anywhere; }
.listing .marked { background: var(--some-fill); box-shadow: inset 3px 0 var(--some); }
.listing .gap, .listing summary { padding: .1rem .6rem; font: .8rem/1.55 system-ui, sans-serif; }
.listing .gap { color: var(--soft); }
`;

/** This many of the last lines of a long text stay in sight. */
const ENDING = 5;

interface ListingProps {
  /** The greatest line number, which decides the width of the margin. */
  readonly lastNumber: number;
  readonly children: ComponentChildren;
}

export function Listing({ lastNumber, children }: ListingProps): VNode {
  return (
    <div class="listing" dir="ltr" style={{ "--digits": String(lastNumber).length }}>
      <Style css={CSS} />
      {children}
    </div>
  );
}

/** The number is drawn by the style sheet, so copying the lines leaves it out. */
export function Line({ line, isMarked }: { line: ExcerptLine; isMarked?: boolean }): VNode {
  return (
    <div class={isMarked ? "row marked" : "row"} data-number={line.number}>
      <code>{line.whole ?? line.text}</code>
    </div>
  );
}

/** The input, with a mark on the lines that the first wrong output answers. */
export function InputListing({ input, words }: { input: Excerpt; words: Words }): VNode {
  const { lines, total, focus = 0, focusFrom = focus } = input;
  const lastNumber = lines.at(-1)?.number ?? 0;
  return (
    <Listing lastNumber={lastNumber}>
      {lines.map((line, at) => (
        <>
          <Gap count={countMissing(lines[at - 1], line)} words={words} />
          <Line line={line} isMarked={line.number >= focusFrom && line.number <= focus} />
        </>
      ))}
      <Gap count={total - lastNumber} words={words} />
    </Listing>
  );
}

interface FoldedProps {
  /** The name tells this listing's folds from the other folds on the page. */
  readonly name: string;
  readonly excerpt: Excerpt;
  /** How many lines around the excerpt's focus stay in sight. */
  readonly size: number;
  /** About how many bytes of the page the lines may take. */
  readonly room: number;
  readonly words: Words;
}

/**
 * A long text from a program. The most important lines and the end are in sight. The rest is
 * folded.
 */
export function FoldedListing({ name, excerpt, size, room, words }: FoldedProps): VNode {
  const lines = excerpt.whole?.(room) ?? excerpt.lines;
  const inSight = chooseInSight(lines, excerpt.focus ?? 1, size);
  const groups = splitIntoGroups(lines, inSight);
  return (
    <Listing lastNumber={lines.at(-1)?.number ?? 0}>
      {groups.map(({ previous, members, isFolded }) => {
        const rows = members.map((line, at) => (
          <>
            <Gap count={countMissing(members[at - 1] ?? previous, line)} words={words} />
            <Line line={line} />
          </>
        ));
        if (!isFolded || members.length === 1) return rows;
        const count = (members.at(-1)?.number ?? 0) - (previous?.number ?? 0);
        return (
          <details data-key={`${name} ${previous?.number ?? 0}`}>
            <summary dir={words.dir}>{say(words, { kind: "page-folded-lines", count })}</summary>
            {rows}
          </details>
        );
      })}
    </Listing>
  );
}

function chooseInSight(
  lines: readonly ExcerptLine[],
  focus: number,
  size: number,
): Set<ExcerptLine> {
  const meaningful = lines.filter(({ text }) => !isNoise(text));
  // The tenth breaks a tie in favour of the later line.
  const distance = ({ number }: ExcerptLine): number => Math.abs(number - focus - 0.1);
  const nearest = meaningful.toSorted((one, other) => distance(one) - distance(other));
  return new Set([...nearest.slice(0, size), ...meaningful.slice(-ENDING)]);
}

/** Neighbouring lines that are all in sight, or all folded. */
interface Group {
  readonly previous: ExcerptLine | undefined;
  readonly members: ExcerptLine[];
  readonly isFolded: boolean;
}

function splitIntoGroups(
  lines: readonly ExcerptLine[],
  inSight: ReadonlySet<ExcerptLine>,
): Group[] {
  const groups: Group[] = [];
  for (const [at, line] of lines.entries()) {
    const isFolded = !inSight.has(line);
    const last = groups.at(-1);
    if (last?.isFolded === isFolded) last.members.push(line);
    else groups.push({ previous: lines[at - 1], members: [line], isFolded });
  }
  return groups;
}

function countMissing(previous: ExcerptLine | undefined, next: ExcerptLine): number {
  return next.number - (previous?.number ?? 0) - 1;
}

/** Stands for lines that the page does not hold. */
function Gap({ count, words }: { count: number; words: Words }): VNode | null {
  if (count <= 0) return null;
  return (
    <div class="gap" dir={words.dir}>
      {say(words, { kind: "page-missing-lines", count })}
    </div>
  );
}
