// A class's submissions, graded in one command.

import { test } from "uvu";
import * as assert from "uvu/assert";
import { ECHO, folderWith } from "../dev/testing/helpers.ts";
import { checkHere } from "../dev/testing/in-process.ts";
import { summarize } from "../engine/standing.ts";
import { excerptStart } from "../explain/excerpt.ts";
import { ENGLISH } from "../messages/en/index.ts";
import { fromPath } from "../solution/solution.ts";
import { renderCheckPage } from "./html/solutions.tsx";

const script = (text) => `#!/bin/sh\n${text}`;
test("a class with only wrong or unbuilt solutions is exit 1", async () => {
  const cwd = folderWith({ ...ECHO, "a.js": ")", b: script("cat") });
  assert.is((await checkHere(cwd, ["a.js", "b"])).exitCode, 1);
});

test("the page for 100 solutions of 100 cases is under 5 MB, however long and wrong they are", () => {
  const cwd = folderWith({ "main.js": `f("${"<&>é".repeat(30)}");\n`.repeat(3000) });
  const solutions = Array.from({ length: 100 }, (_, at) => ({
    ...fromPath(cwd),
    label: `student ${at}`,
  }));
  const cases = Array.from({ length: 100 }, (_, at) => ({
    name: `case ${at}`,
    stage: 1 + (at % 10),
  }));
  const noise = excerptStart(`${'&"&'.repeat(24)}\n`.repeat(99));
  const failure = {
    summary: ["Wrong."],
    advice: [],
    input: noise,
    stderr: noise,
    warnings: noise,
    hint: "&".repeat(2000),
  };
  const stages = Array.from({ length: 10 }, (_, at) => ({ name: `stage ${at}` }));
  const standings = solutions.map((solution) => {
    const own = cases.map((testCase) => ({
      solution,
      testCase,
      name: testCase.name,
      verdict: "wrong-exit",
      ms: 1,
    }));
    return summarize(solution, cases, own, stages);
  });
  const results = standings.flatMap(({ results }) => results);
  const shown = new Map(results.map((result) => [result, { failure }]));
  const report = {
    exercise: { name: "a", starters: new Map() },
    standings,
    results,
    shown,
    notes: [],
    faults: [],
  };
  const page = renderCheckPage(report, { words: ENGLISH });
  assert.is(page.match(/<ol class="code"/g).length, 100);
  assert.ok(Buffer.byteLength(page) < 5_000_000, String(Buffer.byteLength(page)));
});

test.run();
