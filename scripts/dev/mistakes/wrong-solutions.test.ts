import { readFileSync } from "node:fs";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { runInMemory } from "../../../exercises/shared/session.ts";
import { readSample } from "../../base/read.ts";
import { findCases, readHint } from "../../catalog/cases.ts";
import { findExercise } from "../../catalog/exercises.ts";
import { inStageOrder } from "../../catalog/stages.ts";
import { search } from "../../engine/search.ts";
import { explain } from "../../judge/explain.ts";
import { hintFor } from "../../judge/hint.ts";
import { findParting } from "../../judge/match.ts";
import { loadWrongSolution } from "./in-memory.ts";
import { MISTAKES } from "./mistakes.ts";
import { WRONG_SOLUTIONS } from "./wrong-solutions.ts";

const HEADER_LINES = { score: 2, rpg: 5, characters: 6 };
const SEARCH = { seed: 1, runs: 300, jobs: 1, shrinkSeconds: () => 600 };

/** The hint that the runner shows for this output. A slip, such as a typo, gets none. */
function hintShown(testCase, stdout) {
  const [way, actual] = [{ by: "bytes" }, Buffer.from(stdout)];
  const expected = { stdout: readFileSync(testCase.outputFile), exitCode: 0 };
  const { isOnTopic, wrongLine, summary } = explain({
    input: readSample(testCase.inputFile, 1000),
    expected,
    run: { stdout: actual, stderr: Buffer.alloc(0), exit: 0 },
    mismatches: { stdout: { way, parting: findParting(expected.stdout, actual, way) } },
  });
  return isOnTopic ? hintFor(readHint(testCase), wrongLine) : summary;
}

for (const exercise of Object.keys(MISTAKES)) {
  const { program } = await import(`../../../exercises/${exercise}/program.ts`);
  const { inputs } = await import(`../../../exercises/${exercise}/inputs.ts`);
  const cases = inStageOrder(
    findCases(findExercise(exercise).fixtures).cases,
    findExercise(exercise),
  ).filter(({ stage }) => stage);

  for (const wrong of WRONG_SOLUTIONS.filter((wrong) => wrong.exercise === exercise)) {
    const solve = await loadWrongSolution(wrong);

    test(`${exercise}: the first hint names the rule when a solution ${wrong.mistake}`, () => {
      const answerTo = ({ inputFile }) => solve(readFileSync(inputFile, "utf8")).stdout;
      const failed = cases.find((one) => answerTo(one) !== readFileSync(one.outputFile, "utf8"));
      assert.ok(failed, "no case catches it");
      const hint = hintShown(failed, answerTo(failed));
      assert.match(hint, wrong.hint, `${failed.name}: ${hint}`);
    });

    if (wrong.fewestActions === undefined) continue;
    test(`${exercise}: compare finds a smallest input when a solution ${wrong.mistake}`, async () => {
      const attempt = async (input) =>
        solve(input).stdout === runInMemory(program, input).stdout ? undefined : input;
      const { smallest } = await search(inputs, attempt, SEARCH);
      assert.ok(smallest, "no input catches it");
      const lines = smallest.trimEnd().split("\n");
      const headerLines = HEADER_LINES[exercise] ?? lines.indexOf("start") + 1;
      assert.is(lines.length - headerLines, wrong.fewestActions, smallest);
      assert.not.match(smallest, /\d{3}/);
    });
  }
}

test.run();
