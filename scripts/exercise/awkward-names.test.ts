// Folders of cases with awkward names, in one layout or in several at once.

import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { Refusal } from "../base/refusal.ts";
import { folderWith, read } from "../dev/testing/helpers.ts";
import { findCases } from "./cases.ts";
import { writeGolden } from "./golden-file.ts";

/** `*` is the case's name, and `#` its number. */
const LAYOUTS = [
  "*.in *.out",
  "*.IN *.OUT",
  "*.in *.ans",
  "*.in *.expected",
  "*.input *.output",
  "in/*.txt out/*.txt",
  "in/*.in out/*.out",
  "inputs/*.txt expected/*.txt",
  "input/input#-*.txt output/output#-*.txt",
  "in-*.txt ans-*.txt",
  "sample_input_*.txt sample_output_*.txt",
  "*/input.txt */expected_output.txt",
  "# #.a",
  "*.inp *.out",
  "p/data/secret/*.in p/data/secret/*.ans",
];
const WORDS = ["in", "out", "input", "output", "answer", "Expected", "no", "7", "é", "ar", "a"];

const name = fc
  .tuple(
    fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 2 }),
    fc.constantFrom("-", "_", " ", "'", "\n"),
  )
  .map(([words, gap]) => `t${gap}${words.join(gap)}`.slice(words.length % 2 === 0 ? 2 : 0));
const suite = fc.record({
  layout: fc.constantFrom(...LAYOUTS),
  cases: fc.uniqueArray(fc.record({ name, isNew: fc.boolean() }), {
    minLength: 1,
    maxLength: 4,
    selector: ({ name }) => name,
  }),
});

/** Each file holds its own path. */
function build(suites, withNew) {
  const pairs = suites.flatMap(({ layout, cases }, which) =>
    cases.map(({ name, isNew }, at) => {
      const [input, output] = layout
        .split(" ")
        .map((path) => path.replace("*", name).replace("#", `${which + 1}${at}`));
      return { input, output, isNew: withNew && isNew };
    }),
  );
  const all = pairs.flatMap(({ input, output }) => [input, output]);
  fc.pre(new Set(all).size === all.length);
  const files = pairs.flatMap(({ input, output, isNew }) => (isNew ? [input] : [input, output]));
  const folder = folderWith({
    "p/problem.yaml": "",
    ...Object.fromEntries(files.map((path) => [path, path])),
  });
  return { folder, pairs };
}

/** Returns undefined if the folder is refused. The refusal must name a file. */
function attempt(folder, reading) {
  try {
    return findCases(folder, reading);
  } catch (error) {
    assert.instance(error, Refusal, error.stack);
    assert.match(error.message, folder);
    return undefined;
  }
}

const folders = fc.tuple(fc.array(suite, { minLength: 1, maxLength: 2 }), fc.boolean());
const inputsIf = (isTold) => (isTold ? ["*.inp"] : undefined);
const SETTINGS = { seed: 1, numRuns: 200 };

test("every pair is run, or is named as left out", () => {
  const run = new Set();
  fc.assert(
    fc.property(folders, ([suites, isTold]) => {
      const { folder, pairs } = build(suites, false);
      const found = attempt(folder, { input: inputsIf(isTold) });
      // Only a word in a name can be read in two ways, and only an unknown input is missed.
      const mayBeRefused = ({ layout }) => /-\*\.txt a|_in|\*\/in|\.inp /.test(layout);
      if (!found) return assert.ok(suites.some(mayBeRefused));

      const named = found.notes.flatMap(({ files = [] }) => files);
      const outputs = new Map(
        found.cases.map((one) =>
          [one.inputFile, one.outputFile].map((file) => relative(folder, file)),
        ),
      );
      for (const { input, output } of pairs) {
        if (outputs.has(input)) assert.is(outputs.get(input), output);
        else assert.ok(!isTold && /\.inp$/.test(input) && named.includes(input), input);
      }
      assert.is(new Set(found.cases.map(({ name }) => name)).size, outputs.size);
      if (outputs.size === pairs.length) for (const { layout } of suites) run.add(layout);
    }),
    SETTINGS,
  );
  assert.is(run.size, LAYOUTS.length);
});

test("an update changes no input, and the next check reads what it wrote", () => {
  const updated = new Set();
  fc.assert(
    fc.property(folders, ([suites]) => {
      const { folder, pairs } = build(suites, true);
      const inputs = inputsIf(true);
      const found = attempt(folder, { allowNew: true, input: inputs });
      if (!found) return;
      for (const { inputFile, outputFile } of found.cases) {
        if (!existsSync(outputFile)) for (const { layout } of suites) updated.add(layout);
        writeGolden(outputFile, Buffer.from(`for ${inputFile}`));
      }
      for (const { input } of pairs) assert.is(read(join(folder, input)), input);
      for (const { inputFile, outputFile } of attempt(folder, { input: inputs })?.cases ?? [])
        assert.is(read(outputFile), `for ${inputFile}`);
    }),
    SETTINGS,
  );
  assert.is(updated.size, LAYOUTS.length);
});

test.run();
