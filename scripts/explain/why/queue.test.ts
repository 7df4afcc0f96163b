import { test } from "uvu";
import * as assert from "uvu/assert";
import { applyEdit } from "./edits/edit.ts";
import { EditQueue } from "./queue.ts";
import { readTokens } from "./tokens.ts";

const FILE = "/a/main.py";
const SOURCE = "if a < b:\n    f()\nif bonus < d:\n    g()\n";
const OUTCOME = { verdict: "wrong-output", rightLength: 0, expected: "", actual: "", stderr: "" };

function createQueue({ source = SOURCE, clues, outcome, linesRun } = {}) {
  const files = [readTokens(FILE, "python", source)];
  const queue = new EditQueue(files, { cases: [], starterLines: new Set(), ...clues });
  const target = { testCase: { name: "a" }, task: "", input: "", linesRun };
  queue.addTarget({ ...target, outcome: { ...OUTCOME, ...outcome } });
  return queue;
}

function takeAll(queue) {
  const edits = [];
  for (let next = queue.take(); next; next = queue.take()) edits.push(next.edit);
  return edits;
}

// biome-ignore format: one clue a row
for (const [clue, known, line] of [
  ["with no clue, the first", {}, 1],
  ["the one with a word of the wrong output", { outcome: { expected: "Level bonus: 5" } }, 3],
  ["the one with a word that only failing cases have", { clues: { cases: [{ text: "bonus a", fails: true }, { text: "a", fails: false }] } }, 3],
  ["the one that an error names", { outcome: { stderr: `File "${FILE}", line 3, in f` } }, 3],
  ["the one that the starter does not have", { clues: { starterLines: new Set(["if a < b:"]) } }, 3],
])
  test(`of two like lines, ${clue} is tried first`, () => {
    assert.equal(createQueue(known).take().edit.lines, [line]);
  });

test("a line whose edit changes the wrong output is tried before one whose edit changes nothing", () => {
  function findSecondLines(actual) {
    const queue = createQueue({ source: "if a < b or c < d:\n    f()\nif e < g:\n    h()\n" });
    queue.learn(queue.take(), { ...OUTCOME, actual });
    return queue.take().edit.lines;
  }
  assert.equal(findSecondLines("other"), [1]);
  assert.equal(findSecondLines(""), [3]);
});

test("only the lines that the case ran are edited, but another may move in among them", () => {
  const source = "if a < b:\n    f(1)\n    g(2)\n    h(3)\nk(4)\n";
  const edits = takeAll(createQueue({ source, linesRun: new Map([[FILE, new Set([1, 5])]]) }));
  const inPlace = edits.filter(({ kind }) => kind !== "order");
  assert.equal(new Set(inPlace.flatMap(({ lines }) => lines)), new Set([1, 5]));
  assert.ok(edits.map(applyEdit).includes("if a < b:\n    f(1)\n    g(2)\nh(3)\nk(4)\n"));
});

test("no program is tried twice, nor the unedited one", () => {
  const sources = [SOURCE, ...takeAll(createQueue()).map(applyEdit)];
  assert.ok(sources.length > 20);
  assert.is(new Set(sources).size, sources.length);
});

test.run();
