// One failure on a page. It has the same parts as in a terminal, but no line is cut to a width.

import type { VNode } from "preact";
import { quoteCommand } from "../../base/shell.ts";
import { visible } from "../../base/text.ts";
import type { Result } from "../../engine/job.ts";
import type { Diff } from "../../explain/diff.ts";
import type { Excerpt, Place } from "../../explain/excerpt.ts";
import type { Failure } from "../../explain/explain.ts";
import { type Phrase, say, type Words } from "../../messages/message.ts";
import { describeDiff } from "../failure/diff.ts";
import type { Shown } from "../report.ts";
import { Difference } from "./difference.tsx";
import { FoldedListing, InputListing, Line, Listing } from "./listing.tsx";
import { Lines } from "./page.tsx";
import { Style } from "./styled.tsx";

const CSS = `
.failure { padding: .7rem 1rem 1rem; border-top: 1px solid var(--line); font-size: .92rem; }
.failure p { margin-top: .75rem; overflow-wrap: anywhere; }
.failure .case { margin: 0; color: var(--soft); font: .78rem/1.5 var(--mono); }
.failure .case b { color: var(--bad); }
.failure .summary { margin-top: .4rem; font-size: 1rem; font-weight: 600; }
.failure .advice { margin-top: .3rem; }
.failure small { white-space: normal; }
.failure .hint { margin-top: .9rem; padding: .55rem .8rem; border-radius: .5rem; background: var(--accent-fill); }
.failure .hint p { margin: 0; }
`;

/** A listing may take this many bytes of the page for each of its lines that is in sight. */
const BYTES_FOR_A_LINE = 400;

interface Props extends Partial<Shown> {
  readonly result: Result;
  readonly words: Words;
  /** How many lines of a long text are in sight. The rest is folded. */
  readonly size: number;
  /** About how many bytes of the page a long text may take, with its folded lines. */
  readonly room?: number;
}

export function FailureView(props: Props): VNode {
  const { result, failure, commands = [], words, size, room = size * BYTES_FOR_A_LINE } = props;
  return (
    <div class="failure">
      <Style css={CSS} />
      <p class="case">
        <bdi dir="ltr">
          <b>FAIL</b> {visible(result.name)}: {result.verdict}
        </bdi>
      </p>
      {failure && <Details failure={failure} size={size} room={room} words={words} />}
      {commands.map(({ title, command }) => (
        <>
          <p class="note">{words[title]}</p>
          <Command words={command} />
        </>
      ))}
    </div>
  );
}

interface DetailsProps extends Readonly<Record<"size" | "room", number>> {
  readonly failure: Failure;
  readonly words: Words;
}

function Details({ failure, size, room, words }: DetailsProps): VNode {
  const { summary, advice, place, example, input, notes = [], hint } = failure;
  const quote = (title: Phrase, excerpt?: Excerpt): VNode | null =>
    excerpt?.total ? (
      <>
        <Sentence title={words[title]} />
        <FoldedListing name={title} excerpt={excerpt} size={size} room={room} words={words} />
      </>
    ) : null;
  return (
    <>
      {summary.map((text) => (
        <p class="summary">
          <Lines text={say(words, text)} />
        </p>
      ))}
      {advice.map((text) => (
        <p class="advice">
          <Lines text={say(words, text)} />
        </p>
      ))}
      {place && <OwnLine place={place} words={words} />}
      {example && (
        <>
          <p>{say(words, { kind: "for-example", ...example })}</p>
          <Snippet lines={[example.code]} />
        </>
      )}
      {quote("checker-says", failure.remarks)}
      {quote("compiler", failure.compiler)}
      {/* The difference comes before the input, so that a low pane shows it without scrolling. */}
      <Output stream="output" diff={failure.stdoutDiff} words={words} />
      {input && <Input input={input} words={words} />}
      {notes.length > 0 && (
        <>
          <Sentence title={words["in-our-solution"]} />
          <blockquote>
            <Lines text={notes.map((note) => say(words, note)).join("\n")} />
          </blockquote>
        </>
      )}
      {quote("output", failure.printed)}
      <Output stream="stderr" diff={failure.stderrDiff} words={words} />
      {quote("stderr", failure.stderr)}
      {quote("warnings", failure.warnings)}
      {hint && <Hint hint={hint} words={words} />}
    </>
  );
}

/** A line of the learner's program, under its file and number. */
export function OwnLine({ place, words }: { place: Place; words: Words }): VNode {
  return (
    <>
      <Sentence title={say(words, { kind: "your-code", ...place })} />
      <Listing lastNumber={place.line}>
        <Line line={{ number: place.line, text: showCode(place.text) }} isMarked />
      </Listing>
    </>
  );
}

/** A few lines of code that have no numbers. */
export function Snippet({ lines, kind }: { lines: readonly string[]; kind?: string }): VNode {
  return (
    <pre class={kind ? `snippet ${kind}` : "snippet"} dir="ltr">
      {lines.flatMap((line) => line.split("\n").map(showCode)).join("\n")}
    </pre>
  );
}

/** A command to type. One click selects all of it. */
export function Command({ words }: { words: readonly string[] }): VNode {
  return <Snippet lines={[quoteCommand(words).join(" ")]} kind="to-type" />;
}

function showCode(line: string): string {
  return visible(line.replaceAll("\t", "    "));
}

function Input({ input, words }: { input: Excerpt; words: Words }): VNode {
  if (input.total === 0) return <Sentence title={words.input} text={words["input-is-empty"]} />;
  const isMarked = input.lines.some(({ number }) => number === input.focus);
  return (
    <>
      <p>
        <b>{words.input}</b> {isMarked && <small>({words["page-legend-focus"]})</small>}
      </p>
      <InputListing input={input} words={words} />
    </>
  );
}

function Output(props: { stream: "output" | "stderr"; diff?: Diff; words: Words }): VNode | null {
  const { stream, diff, words } = props;
  if (!diff) return null;
  return (
    <>
      <Sentence title={words[stream]} text={describeDiff(stream, diff, words)} />
      <Difference diff={diff} words={words} />
    </>
  );
}

/** A hint is one sentence, and perhaps some lines of code. */
function Hint({ hint, words }: { hint: string; words: Words }): VNode {
  const [sentence = "", ...code] = hint.split("\n");
  return (
    <div class="hint">
      <Sentence title={words.hint} text={`${words.hint} ${visible(sentence)}`} />
      {code.length > 0 && <Snippet lines={code} />}
    </div>
  );
}

/** Where the text starts with the title, the title is bold. */
function Sentence({ title, text = title }: { title: string; text?: string }): VNode {
  const hasTitle = text.startsWith(title);
  return (
    <p>
      {hasTitle && <b>{title}</b>}
      <Lines text={hasTitle ? text.slice(title.length) : text} />
    </p>
  );
}
