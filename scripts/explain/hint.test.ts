import { test } from "uvu";
import * as assert from "uvu/assert";
import { chooseHint } from "./hint.ts";

test("a hint's tagged part is for its lines, and the rest is for any other", () => {
  const text = "Any\n line.\n[output line 2] Two.\n[output lines 4-5, 7] Later.\n";
  assert.equal(
    [1, 2, 3, 5, 6, 7, undefined].map((line) => chooseHint(text, { line })),
    ["Any line.", "Two.", "Any line.", "Later.", "Any line.", "Later.", "Any line."],
  );
});

test("a tag may ask for what was printed, by whole words, or for the starter", () => {
  const text =
    "Any.\n[starter] Begin:\n    a\n    b\n[output line 2 got 12] Twelve.\n[got No way] None.\n";
  assert.equal(
    [
      { line: 2, got: "12.5 points" },
      { line: 2, got: "120" },
      { line: 1, got: "12" },
      { line: 9, got: "No way out" },
      { line: 1, isStarter: true },
    ].map((situation) => chooseHint(text, situation)),
    ["Twelve.", "Any.", "Any.", "None.", "Begin:\na\nb"],
  );
});

test("where only words are wrong, a part must name what was printed, or show what to print", () => {
  const text = "Any.\n[output line 1] Prints:\n    a 1\n[got b] Not b.\n[output line 3] Add 1.\n";
  assert.equal(
    [{ line: 1 }, { line: 2, got: "b 1" }, { line: 3 }, { line: 4 }].map((situation) =>
      chooseHint(text, { ...situation, hasRightNumbers: true }),
    ),
    ["Prints:\na 1", "Not b.", undefined, undefined],
  );
});

test.run();
