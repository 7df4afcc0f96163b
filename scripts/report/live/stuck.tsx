// What the live page shows under "Stuck?".

import type { VNode } from "preact";
import type { Line, Why } from "../../explain/why/search.ts";
import type { Text, Words } from "../../messages/message.ts";
import { Command, OwnLine, Snippet } from "../html/failures.tsx";
import { Sentences } from "../html/page.tsx";
import { StepsTable } from "../html/steps.tsx";
import { Style } from "../html/styled.tsx";
import { describeFindings } from "../pretty/why.ts";

const CSS = `
#line > :not(style) ~ :not(.listing), #line details > p { margin-top: .7rem; }
#line .edit > summary { padding: 0; }
#line .before { background: var(--bad-fill); }
#line .after { background: var(--good-fill); }
`;

/** Whether more time could still find a line. */
export function maySearchLonger({ lines, cutBy }: Why): boolean {
  return lines.length === 0 && cutBy === "time";
}

interface Props {
  /** The command that starts this page with `--trust`. */
  readonly trustCommand: readonly string[];
  readonly words: Words;
}

export function Findings({ why, trustCommand, words }: Props & { why: Why }): VNode {
  const { before, after } = describeFindings(why);
  return (
    <>
      <Style css={CSS} />
      {why.refusal && <RefusedSearch reasons={why.refusal} {...{ trustCommand, words }} />}
      <Sentences texts={before} words={words} />
      {maySearchLonger(why) && <Sentences texts={[{ kind: "live-search-longer" }]} words={words} />}
      {why.lines.map((line) => (
        <FoundLine line={line} words={words} />
      ))}
      {!why.refusal && <Sentences texts={after} words={words} />}
      {why.steps && <StepsTable steps={why.steps} words={words} />}
    </>
  );
}

export function RefusedSearch(props: Props & { reasons: readonly Text[] }): VNode {
  const { reasons, trustCommand, words } = props;
  const offersTrust = reasons.some(
    (reason) => typeof reason !== "string" && reason.kind === "why-offer-trust",
  );
  return (
    <div class="notice">
      <p>
        <b>{words["live-no-search"]}</b>
      </p>
      <Sentences texts={reasons} words={words} />
      {offersTrust && <p>{words["live-trust"]}</p>}
      {offersTrust && <Command words={trustCommand} />}
    </div>
  );
}

/** Finding the fix is the lesson, so the edit is folded away once more. */
function FoundLine({ line, words }: { line: Line; words: Words }): VNode {
  return (
    <>
      <OwnLine place={line} words={words} />
      {line.edit && (
        <details class="edit">
          <summary>{words["live-edit"]}</summary>
          <p>{words["live-before"]}</p>
          <Snippet lines={line.edit.removed} kind="before" />
          <p>{words["live-after"]}</p>
          <Snippet lines={line.edit.added} kind="after" />
        </details>
      )}
    </>
  );
}
