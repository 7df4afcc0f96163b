import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { plural } from "../../base/words.ts";
import type { Result } from "../../engine/result.ts";
import { notesOn } from "../comparisons.ts";
import { showFailure, showHeading } from "../pretty/failure.ts";
import type { Report } from "../report.ts";
import type { Standing } from "../standings.ts";
import type { View } from "../view.ts";
import { Name } from "./name.tsx";

const MOST_FAILURES = 3;

/** Styles travel as a terminal's codes do, which users' text cannot hold once it is made visible. */
const VIEW: View = {
  columns: 80,
  rows: 32,
  paint: (style, text) => `\x1b[${STYLES.indexOf(style) + 1}m${text}\x1b[0m`,
};
const STYLES = ["bold", "dim", "inverse", "red", "green", "yellow"];
// biome-ignore lint/suspicious/noControlCharactersInRegex: a style's code starts with ESC
const CODE = /\x1b\[(\d)m/;

interface Props {
  readonly report: Report;
  readonly standings: Standing[];
  /** For each solution. Its first failure is shown whatever its size. */
  readonly bytes: number;
}

export function Failures({ report, standings, bytes }: Props): VNode | null {
  const cards = standings.flatMap(({ solution, results, comparison }, at) => {
    const failures = [results, comparison ?? []].flat().filter(({ failure }) => failure);
    // A build that fails does so for the cases and for the generated inputs alike.
    const chosen = comparison?.failure
      ? [comparison, ...results.filter(({ failure, testCase }) => failure && testCase)]
      : failures;
    if (chosen.length === 0) return [];
    let room = bytes;
    const screens = chosen.slice(0, MOST_FAILURES).flatMap((result, index) => {
      const screen = <Screen result={result} />;
      room -= Buffer.byteLength(render(screen));
      return index === 0 || room > 0 ? [screen] : [];
    });
    const notes = comparison && report.comparing ? notesOn(comparison, report.comparing) : [];
    return (
      <article class="card" id={`failures-${at}`}>
        <h3>
          <Name solution={solution} />
        </h3>
        {screens[0]}
        {notes.map((note) => (
          <p class="note">{note}</p>
        ))}
        {screens.length > 1 && (
          <details>
            <summary>
              The next {screens.length - 1} of its {plural(chosen.length, "failure")}
            </summary>
            {screens.slice(1)}
          </details>
        )}
      </article>
    );
  });
  if (cards.length === 0) return null;
  return (
    <section>
      <h2>First failures</h2>
      <div class="failures">{cards}</div>
    </section>
  );
}

/** A failure as the terminal explains it. */
function Screen({ result: { name, verdict, failure } }: { result: Result }): VNode {
  const lines = [showHeading(name, verdict, VIEW), ...(failure ? showFailure(failure, VIEW) : [])];
  const open: string[] = [];
  const spans = lines
    .join("\n")
    .split(CODE)
    .map((part, at) => {
      if (at % 2 === 0)
        return part && open.length > 0 ? <span class={open.join(" ")}>{part}</span> : part;
      if (part === "0") open.pop();
      else open.push(STYLES[Number(part) - 1] ?? "");
      return null;
    });
  return <pre class="screen">{spans}</pre>;
}
