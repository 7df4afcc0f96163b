import { h } from "preact";
import { render } from "preact-render-to-string";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { WORDS as ARABIC } from "../../messages/ar/index.ts";
import { ENGLISH } from "../../messages/en/index.ts";
import { StepsTable } from "../html/steps.tsx";
import { measureWidth } from "../layout.ts";
import { createLogView } from "../view.ts";
import { isFolded, showSteps } from "./steps.ts";

function step(line, text, more = {}) {
  return { kind: "step", file: "main.py", line, text, call: 1, changes: [], ...more };
}

const DEFEND = {
  caseName: "archer",
  input: { first: 8, last: 8, text: "defend 10" },
  earlier: [],
  rows: [
    step(61, "if self.evasion > 10:", { test: true }),
    step(9, "self.health -= taken", {
      changes: [{ name: "self.health", before: "90", after: "83" }],
    }),
  ],
  printed: "Ann takes 7 damage",
  expected: "Ann takes 8 damage",
  ending: [],
  notes: ["Before this action: health 90 of 90."],
};

const screen = (words, columns = 80) => ({ ...createLogView(words), columns, rows: 24 });

test("each step is a line, with its effects beside it, above our solution's state", () => {
  assert.equal(showSteps(DEFEND, screen(ENGLISH), 20), [
    'What your program did for "defend 10":',
    "  main.py:61  if self.evasion > 10:  true",
    "  main.py:9   self.health -= taken   self.health: 90 → 83",
    '  It printed "Ann takes 7 damage". Expected "Ann takes 8 damage".',
    "In our solution:",
    "  │ Before this action: health 90 of 90.",
  ]);
  assert.not.ok(isFolded(DEFEND, screen(ENGLISH), 20));
});

test("many long steps fit any screen in both languages, and with no limit all are shown", () => {
  const long = "x".repeat(150);
  const rows = Array.from({ length: 100 }, (_, at) =>
    step(at + 1, long, { changes: [{ name: "a", after: long }] }),
  );
  const steps = {
    ...DEFEND,
    rows,
    earlier: rows.slice(0, 4),
    printed: `${long}7`,
    expected: `${long}8`,
  };
  for (const words of [ENGLISH, ARABIC])
    for (const columns of [50, 80, 200]) {
      const lines = showSteps(steps, screen(words, columns), 20);
      assert.ok(lines.length <= 20 && lines.every((line) => measureWidth(line) <= columns));
      assert.match(lines.join("\n"), /main\.py:100 .*x7\n.*x8\n/s);
      assert.ok(isFolded(steps, screen(words, columns), 20));
    }
  const all = showSteps({ ...steps, earlier: [] }, screen(ENGLISH), Infinity);
  assert.is(all.filter((line) => line.includes("main.py:")).length, 100);
});

test("a program's text stays text, in a terminal and on a page", () => {
  const text = "\x1b[2J<b>\n::error";
  const rows = [step(1, text, { returned: text })];
  const steps = { ...DEFEND, rows, printed: text, input: { first: 1, last: 1, text } };
  const lines = showSteps(steps, screen(ENGLISH), 20);
  assert.not.ok(lines.some((line) => line.includes("\x1b") || /\n|^\s*::/.test(line)));
  const page = render(h(StepsTable, { steps, words: ENGLISH }));
  assert.ok(page.includes("&lt;b>") && !page.includes("<b>"));
});

test.run();
