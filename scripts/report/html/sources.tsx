import { extname } from "node:path";
import { diffLines } from "diff";
import hljs from "highlight.js";
import type { VNode } from "preact";
import { visible } from "../../base/text.ts";
import type { Standing } from "../../engine/standing.ts";
import { commentsIn, withoutGiven } from "../../exercise/starter.ts";
import { say, type Words } from "../../messages/message.ts";
import { readCode, type SourceFile } from "../../solution/code.ts";
import type { Report } from "../report.ts";
import { Name, Section, shareOfPage } from "./page.tsx";

/** About what a file's heading and frame take. */
const FRAME_BYTES = 300;
/** Of the lines that two files share, so many stay in sight beside a difference. */
const CONTEXT = 3;
/** The words of a comment that has Arabic, after its sign and any `TODO:`. */
const ARABIC_COMMENT =
  /(?<=class="comment">(?:#|\/\/|--) (?:<span class="doctag">\w+:<\/span> )?)[^<\n]*\p{Script=Arabic}[^<\n]*/gu;

/** The files that a learner writes. The reference is many files, and would give the answer away. */
function writtenIn({ solution }: Standing, { exercise }: Report, { lang }: Words): SourceFile[] {
  const files =
    solution.role === "reference" ? [] : withoutGiven(readCode(solution), exercise?.starters);
  const translate =
    (solution.role === "answer" && commentsIn(solution.path ?? ".", lang)) || String;
  return files.map(({ name, text }) => ({ name, text: translate(text).replaceAll("\r\n", "\n") }));
}

export function sources(report: Report, words: Words): VNode {
  const cards = report.standings.map((standing) => {
    const files = writtenIn(standing, report, words);
    return sourceCard(files, words, titleOf(standing, words), report.standings.length);
  });
  return (
    <Section title={words["page-sources"]} kind="sources">
      {cards}
    </Section>
  );
}

/** As much of the files as fits the share of one among so many solutions. */
export function sourceCard(
  files: readonly SourceFile[],
  words: Words,
  title?: VNode,
  solutions = 1,
): VNode | null {
  if (files.length === 0) return null;
  let room = shareOfPage(solutions);
  const shown = files.map((file) => {
    if (room <= 0) return null;
    const html = colour(file, room);
    room -= Buffer.byteLength(html + file.name) + FRAME_BYTES;
    return [<h4 dir="ltr">{visible(file.name)}</h4>, code(html)];
  });
  return (
    <article class="card">
      {title}
      <div class="files">{shown}</div>
      {room <= 0 && <p class="note">{words["page-is-cut"]}</p>}
    </article>
  );
}

function titleOf(
  { solution, lines }: Standing & { lines?: number },
  words: Words,
  sign?: string,
): VNode {
  return (
    <h3 class={sign}>
      <Name solution={solution} />{" "}
      {lines ? (
        <small class="lines">{say(words, { kind: "page-lines", count: lines })}</small>
      ) : null}
    </h3>
  );
}

/** Just two solutions in one language, as one text with the answer second. */
export function differences(report: Report, words: Words): VNode | undefined {
  const { standings: all } = report;
  const [one, other, third] = all[0]?.solution.role === "answer" ? all.toReversed() : all;
  const language = one?.solution.language?.name;
  if (!language || !other || third || language !== other.solution.language?.name) return undefined;
  const [own, ours] = [writtenIn(one, report, words), writtenIn(other, report, words)];
  const fits = (files: SourceFile[]): boolean =>
    files.length > 0 && JSON.stringify(files).length < shareOfPage(2) / 8;
  if (!fits(own) || !fits(ours)) return undefined;

  // A lone file may have any name.
  const isLone = own.length + ours.length === 2;
  const names = new Set((isLone ? own : [...own, ...ours]).map(({ name }) => name));
  const textOf = (files: SourceFile[], name: string): string =>
    files.find((file) => isLone || file.name === name)?.text ?? "";
  return (
    <Section title={words["page-differences"]}>
      <article class="card diff">
        {titleOf(one, words, "removed")}
        {titleOf(other, words, "added")}
        <p class="note">{words["page-diff-legend"]}</p>
        {[...names].map((name) => [
          <h4 dir="ltr">{visible(name)}</h4>,
          fileDiff(name, textOf(own, name), textOf(ours, name), words),
        ])}
      </article>
    </Section>
  );
}

function fileDiff(name: string, before: string, after: string, words: Words): VNode[] {
  const show = (lines: readonly string[], kind?: string): VNode =>
    code(colour({ name, text: lines.join("") }, Infinity), kind);
  return diffLines(before, after, { ignoreNewlineAtEof: true }).flatMap((change) => {
    const lines = change.value.split(/(?<=\n)/);
    if (change.added || change.removed) return show(lines, change.added ? "added" : "removed");
    const folded = lines.slice(CONTEXT, -CONTEXT);
    if (folded.length <= CONTEXT) return show(lines);
    return [
      show(lines.slice(0, CONTEXT)),
      <details>
        <summary>{say(words, { kind: "page-same-lines", count: folded.length })}</summary>
        {show(folded)}
      </details>,
      show(lines.slice(-CONTEXT)),
    ];
  });
}

function code(html: string, kind = ""): VNode {
  return <pre class={`code ${kind}`.trim()} dir="ltr" dangerouslySetInnerHTML={{ __html: html }} />;
}

/** HTML for as much of the file as fits. highlight.js escapes all that it is given. */
function colour({ name, text }: SourceFile, bytes: number): string {
  const extension = extname(name).slice(1);
  const language = hljs.getLanguage(extension) ? extension : "plaintext";
  const shown = text
    .slice(0, bytes)
    .replaceAll("\r\n", "\n")
    .replace(/[^\t\n]+/g, visible);
  const { value } = hljs.highlight(shown, { language, ignoreIllegals: true });
  // A browser drops the first line end of a `pre`, which here may be a blank line.
  const coloured = value.replaceAll('class="hljs-', 'class="').replace(/^\n/, "\n\n");
  // Code runs from the left, which would put the parts of such a sentence in the wrong order.
  const html = Buffer.from(coloured.replace(ARABIC_COMMENT, "<bdi>$&</bdi>"));
  // A cut must leave no half of a tag. The end of `pre` closes any that is still open.
  return html.toString("utf8", 0, Math.floor(bytes)).replace(/<[^>]*$|&\w*$/, "");
}
