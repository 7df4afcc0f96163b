import { readFileSync } from "node:fs";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { runInMemory } from "../../../exercises/shared/session.ts";
import { readSample } from "../../base/read.ts";
import { casesOf, readHint } from "../../catalog/cases.ts";
import { findExercise } from "../../catalog/exercises.ts";
import { search } from "../../engine/search.ts";
import { explain } from "../../judge/explain.ts";
import { hintFor } from "../../judge/hint.ts";
import { findMismatch } from "../../judge/match.ts";
import { ENGLISH } from "../../messages/en/index.ts";
import { say } from "../../messages/message.ts";
import { loadWrongSolution } from "./in-memory.ts";
import { MISTAKES } from "./mistakes.ts";
import { WRONG_SOLUTIONS } from "./wrong-solutions.ts";

const HEADER_LINES = { score: 2, rpg: 5, characters: 6 };
const SEARCH = { jobs: 1, shrinkSeconds: () => 600 };

/** The hint that the runner shows for this output. A slip, such as a typo, gets none. */
function hintShown(testCase, stdout) {
  const [expected, actual] = [readFileSync(testCase.outputFile), Buffer.from(stdout)];
  const run = { stdout: actual, stderr: Buffer.alloc(0), exit: 0 };
  const { isOnTopic, wrongLine, summary } = explain(
    { run, expected, exitCode: 0, stdout: findMismatch(expected, actual, {}) },
    { input: readSample(testCase.inputFile, 1000), settings: {} },
  );
  return isOnTopic ? hintFor(readHint(testCase), wrongLine) : say(ENGLISH, summary[0]);
}

for (const exercise of Object.keys(MISTAKES)) {
  const { program } = await import(`../../../exercises/${exercise}/program.ts`);
  const generator = await findExercise(exercise).generator();
  const cases = casesOf(findExercise(exercise)).cases.filter(({ stage }) => stage);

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
      const attempt = async ({ key: input }) =>
        solve(input).stdout === runInMemory(program, input).stdout ? undefined : input;
      const { smallest } = await search(generator.inputs(1, 300), { ...SEARCH, attempt });
      assert.ok(smallest, "no input catches it");
      const lines = smallest.trimEnd().split("\n");
      const headerLines = HEADER_LINES[exercise] ?? lines.indexOf("start") + 1;
      assert.is(lines.length - headerLines, wrong.fewestActions, smallest);
      assert.not.match(smallest, /\d{3}/);
    });
  }
}

test.run();
