import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { foldRows } from "./fold.ts";

function step(line, more = {}) {
  return { kind: "step", file: "a.py", line, text: "x = 1", call: 0, changes: [], ...more };
}

const list = (rows) => rows.map((row) => (row.kind === "fold" ? `…${row.count ?? ""}` : row.line));
const fold = (lines, most) =>
  list(
    foldRows(
      lines.map((line) => step(line)),
      most,
    ),
  ).join(" ");

test("a loop keeps its first turn, its last, and each turn that goes a new way", () => {
  assert.is(fold([1, 2, 3, 2, 3, 2, 3, 2, 3, 2, 3, 2, 5], 99), "1 2 3 …6 2 3 2 5");
  assert.is(fold([2, 3, 2, 3, 2, 3, 4, 2, 3, 2, 3, 2], 99), "2 3 …2 2 3 4 …2 2 3 2");
  assert.is(fold([2, 3, 2, 3, 2, 3, 2], 99), "2 3 2 3 2 3 2");
});

test("a loop whose end was not traced keeps its first two turns, and is not counted", () => {
  const rows = [2, 3, 2, 3, 2, 3, 2].map((line) => step(line));
  assert.equal(list(foldRows([...rows, { kind: "fold" }, step(5)], 99)), [2, 3, 2, 3, "…", 5]);
});

test("where room is short, the lines that ran before go first, and then the middle", () => {
  const steps = [1, 2, 3, 4, 5, 6].map((line) => step(line, { hasRunBefore: line > 3 }));
  assert.equal(list(foldRows(steps, 5)), [1, 2, 3, "…2", 6]);
  assert.is(fold([1, 2, 3, 4, 5, 6, 7, 8, 9], 4), "1 …6 8 9");
});

test("a step in the middle stays if it changes an object", () => {
  const changes = [{ name: "self.arrows", before: "5", after: "4" }];
  const steps = Array.from({ length: 30 }, (_, at) => step(at + 1, at === 14 ? { changes } : {}));
  assert.is(list(foldRows(steps, 12)).join(" "), "1 2 3 …11 15 …9 25 26 27 28 29 30");
});

test("any steps fit in the room, end with the last step, and are all counted", () => {
  const lines = fc.array(fc.integer({ min: 1, max: 12 }), {
    minLength: 1,
    maxLength: 80,
    size: "max",
  });
  const property = fc.property(lines, fc.integer({ min: 2, max: 30 }), (lines, most) => {
    const steps = lines.map((line) => step(line));
    const rows = foldRows(steps, most);
    assert.ok(rows.length <= most);
    assert.is(rows.at(-1), steps.at(-1));
    assert.is(
      rows.reduce((sum, { count = 1 }) => sum + count, 0),
      steps.length,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.run();
