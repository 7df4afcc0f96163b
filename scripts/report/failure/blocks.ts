// Turns a failure into blocks of text for a terminal or a log. Pages use `html/failures.tsx`.

import { quoteCommand } from "../../base/shell.ts";
import { visible } from "../../base/text.ts";
import type { Excerpt } from "../../explain/excerpt.ts";
import type { Failure } from "../../explain/explain.ts";
import { type Phrase, say } from "../../messages/message.ts";
import { cutEnd, measureWidth, wrap, wrapCommand } from "../layout.ts";
import type { Shown } from "../report.ts";
import type { View } from "../view.ts";
import type { Block } from "./block.ts";
import { makeDiffBlock } from "./diff.ts";

export type Blocks = Partial<Record<string, Block | false>>;

export const GUTTER = "  │ ".length;
/** At this size, only the essential parts of a failure are left. */
export const SMALLEST_SIZE = -5;
const MOST_QUOTED = 15;
/** A compiler's line of carets, which point into the line above. */
const CARETS = /^[\s\d|\u2502\u2575]*[~^]/;

/**
 * Makes the blocks of a failure. Each takes about `size` lines, and an important block a few more.
 * As `size` falls below zero, the least important blocks are left out.
 */
export function toBlocks(
  failure: Failure,
  view: View,
  size: number,
  commands: Shown["commands"] = [],
): Blocks {
  const { words } = view;
  const { summary, advice, notes = [], hint, place, example, input, stderr } = failure;
  const quote = (kind: Phrase, excerpt: Excerpt | undefined, lines: number): Block | undefined =>
    makeQuoteBlock(kind, excerpt, view, Math.min(lines, MOST_QUOTED));
  const addTitle = (title: string, rest: Block): Block => ({ title, sentences: [title], ...rest });
  const indent = (line: string): string => `  ${line}`;
  // The reference's first sentence describes its state, so that sentence is dropped last.
  const noteFits = (at: number): boolean => {
    if (failure.isCrash) return size > 0;
    return size > (at === 0 ? SMALLEST_SIZE : SMALLEST_SIZE + 1);
  };
  const said = notes.filter((_, at) => noteFits(at)).map((note) => say(words, note));
  const [sentence, ...code] = hint?.split("\n").map(visible) ?? [];
  const source = [putBehindBar(view, cutEnd(visible(place?.text ?? ""), view.columns - GUTTER))];
  const exampleBlock = example && {
    sentences: [say(words, { kind: "for-example", ...example })],
    code: [indent(example.code)],
  };
  return {
    summary: { sentences: [joinSentences(summary.map((text) => say(words, text)))] },
    advice: { sentences: advice.map((text) => say(words, text)) },
    place: place && addTitle(say(words, { kind: "your-code", ...place }), { code: source }),
    example: size > SMALLEST_SIZE && exampleBlock,
    remarks: quote("checker-says", failure.remarks, Math.max(1, size + 2)),
    compiler: makeQuoteBlock("compiler", failure.compiler, view, Math.max(1, size + 4)),
    input: size > SMALLEST_SIZE && input && makeInputBlock(input, view, Math.max(2, size + 2)),
    stdoutDiff: makeDiffBlock("output", failure.stdoutDiff, view, Math.max(1, size)),
    notes: said.length > 0 && addTitle(words["in-our-solution"], { notes: said }),
    printed: quote("output", failure.printed, Math.min(size, 5)),
    stderrDiff: makeDiffBlock("stderr", failure.stderrDiff, view, Math.max(1, size)),
    stderr: quote("stderr", stderr, failure.isCrash ? size + 2 : size),
    warnings: quote("warnings", failure.warnings, size + 3),
    hint: !!hint && {
      title: words.hint,
      sentences: [`${words.hint} ${sentence}`],
      code: code.map(indent),
    },
    ...Object.fromEntries(
      commands.map((one, at) => [one.title, size > at - 3 && makeCommandBlock(one, view)]),
    ),
  };
}

/** Puts a bar before users' text, because CI might take text that starts a line for a command. */
export function putBehindBar({ paint }: View, text: string, isFocus = false): string {
  const bar = paint("dim", "│");
  return isFocus ? `${paint("yellow", ">")} ${bar} ${paint("bold", text)}` : `  ${bar} ${text}`;
}

/** Joins the sentences into a paragraph. A sentence that ends in a line of code ends its line. */
function joinSentences(sentences: readonly string[]): string {
  const ended = sentences.map((text) => text + (/\n {2}.*$/.test(text) ? "\n" : " "));
  return ended.join("").trimEnd();
}

/** A terminal would reorder a command that shared its line with right-to-left text. */
function makeCommandBlock(
  { title, command }: Shown["commands"][number],
  { words, columns }: View,
): Block {
  const isApart = words.dir === "rtl";
  const code = wrapCommand(isApart ? "  " : `${words[title]} `, quoteCommand(command), columns);
  return { title: words[title], sentences: isApart ? [words[title]] : [], code };
}

/**
 * Quotes the lines nearest to the focus. If no line fits, standard error still gets its heading.
 */
function makeQuoteBlock(
  kind: Phrase,
  excerpt: Excerpt | undefined,
  view: View,
  size: number,
): Block | undefined {
  const { lines = [], total = 0, focus = 1 } = excerpt ?? {};
  // The tenth breaks a tie in favour of the later line.
  const distance = (number: number): number => Math.abs(number - focus - 0.1);
  const shown = lines
    .toSorted((one, other) => distance(one.number) - distance(other.number))
    .slice(0, Math.max(0, size))
    .sort((one, other) => one.number - other.number);
  if (total === 0 || (shown.length === 0 && kind !== "stderr")) return undefined;
  const room = view.columns - GUTTER;
  const rows = shown.flatMap(({ text }, at) => {
    const carets = [text, shown[at + 1]?.text ?? ""].find((line) => CARETS.test(line));
    if (carets === undefined) return wrap(text, room, 3);
    const column = carets.search(/[~^]/);
    return cutEnd(column > room - 5 ? `…${text.slice(column - Math.floor(room / 2))}` : text, room);
  });
  const title = view.words[kind];
  const part =
    shown.length < total
      ? ` (${say(view.words, { kind: "some-lines", shown: shown.length, total })})`
      : "";
  return { title, sentences: [title + part], code: rows.map((row) => putBehindBar(view, row)) };
}

function makeInputBlock(input: Excerpt, view: View, size: number): Block {
  const { words } = view;
  const { lines, total, focus = Infinity, focusFrom = focus } = input;
  if (total === 0) return { title: words.input, sentences: [words["input-is-empty"]] };
  const room = view.columns - GUTTER;
  // A row that stands for omitted lines gets the number of the first omitted line.
  const rows = [...lines, { number: total + 1, text: undefined }].flatMap(
    ({ number, text }, at) => {
      const next = (lines[at - 1]?.number ?? 0) + 1;
      const count = number - next;
      const gap =
        count > 0 ? [{ number: next, text: say(words, { kind: "more-lines", count }) }] : [];
      return text === undefined ? gap : [...gap, { number, text }];
    },
  );
  const isPointing = lines.some(({ number }) => number === focus);
  const first = isPointing ? focusFrom : Infinity;
  const last = isPointing ? focus : Infinity;
  const listTexts = (from: number, to: number): string[] =>
    rows.filter(({ number }) => number >= from && number <= to).map(({ text }) => text);
  const isPacked = rows.length > size;
  const fit = (texts: string[], most: number): string[] =>
    isPacked ? packLines(texts, room, Math.max(1, most)) : texts;

  const after = fit(listTexts(last + 1, Infinity), 1);
  const marked = listTexts(first, last);
  const roomToPoint = size - after.length - 1;
  const pointed = marked.length > roomToPoint ? fit(marked, roomToPoint) : marked;
  const before = fit(listTexts(1, first - 1), size - pointed.length - after.length);
  const legend = [
    ...(isPointing ? [words["legend-focus"]] : []),
    ...(isPacked ? [words["legend-line-end"]] : []),
  ];
  const heading =
    legend.length > 0
      ? `${words.input} (${legend.join(words.dir === "rtl" ? "\u061b " : "; ")})`
      : words.input;
  const code = [before, pointed, after].flatMap((part) =>
    part.map((text) => putBehindBar(view, cutEnd(text, room), part === pointed)),
  );
  return { title: words.input, sentences: [cutEnd(heading, view.columns)], code };
}

/** Puts several lines in each row. If that still takes too many rows, the middle ones are left out. */
function packLines(texts: readonly string[], room: number, most: number): string[] {
  const rows: string[] = [];
  for (const text of texts) {
    const joined = `${rows.at(-1)} ↵ ${text}`;
    if (rows.length > 0 && measureWidth(joined) <= room - 4) rows[rows.length - 1] = joined;
    else rows.push(text);
  }
  if (rows.length <= most) return rows;
  const start = rows.slice(0, Math.ceil(most / 2));
  const end = rows.slice(rows.length - (most - start.length));
  return [...start.with(-1, `${start.at(-1)} ↵ …`), ...end];
}
