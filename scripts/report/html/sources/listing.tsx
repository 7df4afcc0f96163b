// The files of one program, with line numbers. What the starter gave is folded.

import { extname } from "node:path";
import type { VNode } from "preact";
import { visible } from "../../../base/text.ts";
import { say, type Words } from "../../../messages/message.ts";
import { Style } from "../styled.tsx";
import { CODE_CSS, colourLines, drawLine } from "./colour.ts";
import { type Block, hasCode, type Line, type SplitFile } from "./marks.ts";

interface ListingProps {
  readonly files: readonly SplitFile[];
  /** The blocks to fold. */
  readonly given?: ReadonlySet<Block>;
  /** The lines to mark. */
  readonly differing?: ReadonlySet<Line>;
  /** The most bytes of the page that the listing may take. */
  readonly room: number;
  readonly words: Words;
}

/** Lines in a row that are all folded, or all in sight. */
interface Passage {
  readonly isFolded: boolean;
  readonly lines: Line[];
}

/** A file's heading takes about this many bytes, and so does a passage's frame. */
const FRAME_BYTES = 300;
/** Folds of fewer lines would chop a file into pieces, and save little. */
const FEWEST_FOLDED = 15;

const CSS = `
.files h4 { padding: .4rem 1rem; border-top: 1px solid var(--line); color: var(--soft); font: 600 .8rem var(--mono); }
.code { margin: 0; padding: 0; background: var(--well); font: clamp(.7rem, 2.6vw, .78rem)/1.55 var(--mono); }
.code:is(:last-child, :has(+ h4)) { padding-bottom: .5rem; }
h4 + .code { padding-top: .4rem; border-top: 1px solid var(--line); }
.code li { --gutter: 6ch; position: relative; padding-right: .5rem; }
.code li::before { content: counter(list-item); position: absolute; left: 0; width: 4.4ch; color: var(--soft); text-align: right; text-indent: 0; white-space: nowrap; }
.differs { background: color-mix(in srgb, var(--accent) 9%, var(--well)); box-shadow: inset 3px 0 var(--accent); }
.code .differs::before { color: var(--accent); font-weight: 700; }
.given > summary { padding: .3rem 1rem; border-top: 1px solid var(--line); color: var(--soft); font-size: .82rem; }
.given > summary:hover { color: var(--accent); }
.given + .code, .given > .code { padding-top: .4rem; border-top: 1px solid var(--line); }
`;

export function SourceListing({ files, given, differing, room, words }: ListingProps): VNode {
  let left = room;

  function drawPassage({ isFolded, lines }: Passage, coloured: readonly string[]): VNode | null {
    if (left <= 0) return null;
    left -= FRAME_BYTES;
    let html = "";
    for (const line of lines) {
      const item = drawLine(line.text, coloured[line.number - 1] ?? "", differing?.has(line));
      left -= Buffer.byteLength(item);
      if (left <= 0) break;
      html += item;
    }
    const start = lines[0]?.number;
    const code = (
      <ol class="code" dir="ltr" start={start} dangerouslySetInnerHTML={{ __html: html }} />
    );
    if (!isFolded) return code;
    return (
      <details class="given">
        <summary class={lines.some((line) => differing?.has(line)) ? "differs" : undefined}>
          {say(words, { kind: "page-given-lines", count: lines.length })}
        </summary>
        {code}
      </details>
    );
  }

  function drawFile({ name, text, blocks }: SplitFile): VNode | null {
    if (left <= 0) return null;
    const coloured = colourLines(text.slice(0, left), extname(name).slice(1));
    left -= Buffer.byteLength(name) + FRAME_BYTES;
    return (
      <>
        <h4 dir="ltr">{visible(name)}</h4>
        {groupPassages(blocks, given).map((passage) => drawPassage(passage, coloured))}
      </>
    );
  }

  const drawn = files.map(drawFile);
  return (
    <>
      <Style css={CSS} />
      <Style css={CODE_CSS} />
      <div class="files">{drawn}</div>
      {left <= 0 && <p class="note">{words["page-is-cut"]}</p>}
    </>
  );
}

function groupPassages(blocks: readonly Block[], given?: ReadonlySet<Block>): Passage[] {
  const passages: Passage[] = [];
  // A block of only comments joins the code below it. At the end of a file, it joins the code
  // above.
  let isGiven = false;
  let pending: Line[] = [];
  for (const block of blocks) {
    pending = pending.concat(block);
    if (hasCode(block)) isGiven = given?.has(block) ?? false;
    else if (block !== blocks.at(-1)) continue;
    const last = passages.at(-1);
    if (last?.isFolded === isGiven) for (const line of pending) last.lines.push(line);
    else passages.push({ isFolded: isGiven, lines: pending });
    pending = [];
  }
  const fewest = passages.length > 1 ? FEWEST_FOLDED : 0;
  return passages.map(({ isFolded, lines }) => ({
    isFolded: isFolded && lines.length >= fewest,
    lines,
  }));
}
