// What a page holds of a failure. `live/widths.spec.ts` checks that a browser shows it.

import { h } from "preact";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { diff } from "../../explain/diff.ts";
import { excerptAround, excerptInput } from "../../explain/excerpt.ts";
import { findMismatch } from "../../match/match.ts";
import { ENGLISH } from "../../messages/en/index.ts";
import { showFailure } from "../failure/text.ts";
import { createLogView } from "../view.ts";
import { FailureView } from "./failures.tsx";
import { renderStyled } from "./styled.tsx";

const result = { name: "case", verdict: "wrong-output" };

function show(parts, room) {
  const failure = { summary: [], advice: [], ...parts };
  return renderStyled(h(FailureView, { result, failure, size: 10, room, words: ENGLISH })).html;
}

const compare = (expected, actual, matching = {}) =>
  diff(findMismatch(Buffer.from(expected), Buffer.from(actual), matching));
const readInput = (text, ...focus) =>
  excerptInput({ head: Buffer.from(text), size: Buffer.byteLength(text) }, ...focus);
const listLines = (html) => [...html.matchAll(/<code>(.*?)<\/code>/g)].map(([, line]) => line);
const withoutFolds = (html) => html.replace(/<details.*?<\/details>/g, "");
const numbered = (count) => Array.from({ length: count }, (_, at) => `note ${at + 1}`);

function excerptEnd(lines, focus = lines.at(-1)) {
  const bytes = Buffer.from(`${lines.join("\n")}\n`);
  return excerptAround(bytes, bytes.indexOf(`${focus}\n`));
}

test("long lines are whole, with all of their difference marked", () => {
  const margin = "same ".repeat(100);
  const wanted = "one ".repeat(50).trim();
  const found = "two ".repeat(50).trim();
  const toLine = (middle) => `${margin}${middle} ${margin}end`;
  const html = show({
    stdoutDiff: compare(`${margin}.\n${toLine(wanted)}\n`, `${margin}.\n${toLine(found)}\n`),
    input: readInput(`${margin}in\n`),
  });
  assert.equal(listLines(html), [
    `${margin}.`,
    toLine(`<mark>${wanted}</mark>`),
    toLine(`<mark>${found}</mark>`),
    `${margin}in`,
  ]);
});

test("where one line only has more, the other marks the place", () => {
  assert.equal(listLines(show({ stdoutDiff: compare("a, b\n", "a b\n") })), [
    "a<mark>,</mark> b",
    "a<mark></mark> b",
  ]);
});

test("a long standard error is folded, and its error and its end stay in sight", () => {
  const lines = numbered(300).with(0, "x".repeat(900));
  const html = show({ stderr: excerptEnd(lines, "note 100") }, 100_000);
  assert.equal(listLines(html), lines);
  assert.equal(listLines(withoutFolds(html)), [...lines.slice(95, 105), ...lines.slice(-5)]);
});

test("a standard error that is too long for the page keeps its start and its end, and counts the rest", () => {
  const html = show({ stderr: excerptEnd(numbered(50_000)) }, 8000);
  const kept = listLines(html);
  assert.equal([kept[0], listLines(withoutFolds(html)).at(-1)], ["note 1", "note 50000"]);
  assert.match(html, `… ${50_000 - kept.length} lines, not on this page`);
  assert.ok(html.length < 10_000);

  const [line] = listLines(show({ stderr: excerptEnd([`start${"ع".repeat(90_001)}end`]) }, 8000));
  assert.match(line, /^startع+ … ع+end$/);
});

test("all the input since the last right output is marked, on a page and in a terminal", () => {
  const input = readInput("a\nb\nc\nd\n", 3, 2);
  const marked = [...show({ input }).matchAll(/class="row marked" data-number="(\d)"/g)];
  assert.is(marked.map(([, number]) => number).join(), "2,3");
  const lines = showFailure({ summary: [], advice: [], input }, createLogView(ENGLISH));
  assert.equal(lines.slice(-4), ["    │ a", "  > │ b", "  > │ c", "    │ d"]);
});

test.run();
