import { test } from "uvu";
import * as assert from "uvu/assert";
import { colourLines } from "./colour.ts";
import { findDifferingLines, findGivenBlocks, splitFile } from "./marks.ts";

const program = (...texts) => texts.map((text, index) => splitFile({ name: `${index}.py`, text }));
const listDiffering = (one, other) => [...findDifferingLines(one, other)].map(({ code }) => code);

const A = "def a():\n    x = 1\n\n    return x\n";
const B = "def b():\n    return 2\n";

test("comments, indentation, line ends, order and the split into files are no difference", () => {
  const other = program(`# تعليق\n${B}`.replaceAll("\n", "\r\n"), A.replaceAll("    ", "\t"));
  assert.equal(listDiffering(program(`${A}\n${B}`), other), []);
});

test("in a block that has changed, only the changed lines differ", () => {
  assert.equal(listDiffering(program(A), program(A.replace("1", "3"))), ["x = 1", "x = 3"]);
});

test("a closing bracket differs along with the line that opened it", () => {
  const before = "f() {\n  a;\n}\n";
  assert.equal(listDiffering(program(before), program("f() {\n  if (b) {\n    a;\n  }\n}\n")), [
    "if (b) {",
    "}",
  ]);
});

test("a block is given only if all its code is the starter's, and it had no TODO", () => {
  const listGiven = (text, starter) =>
    [...findGivenBlocks(program(text), program(starter))].map(([first]) => first.number);
  assert.equal(listGiven(`${A}\n${B}`, `${A.replace("1", "3")}\n# A comment\n${B}`), [6]);
  assert.equal(listGiven(B, `# TODO\n${B}`), []);
});

test("a string that spans lines is coloured on each, and its text stays text", () => {
  assert.equal(colourLines('"""a\n<b>"""', "py"), [
    '<span class="string">&quot;&quot;&quot;a</span>',
    '<span class="string">&lt;b&gt;&quot;&quot;&quot;</span>',
  ]);
});

test.run();
