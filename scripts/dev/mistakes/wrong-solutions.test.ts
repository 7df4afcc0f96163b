import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { runInMemory } from "../../../exercises/shared/session.ts";
import { search } from "../../engine/search.ts";
import { hintFor } from "../../judge/hint.ts";
import { loadWrongSolution } from "./in-memory.ts";
import { MISTAKES } from "./mistakes.ts";
import { stagedCases } from "./staged-cases.ts";
import { WRONG_SOLUTIONS } from "./wrong-solutions.ts";

const HEADER_LINES = { score: 2, rpg: 5, characters: 6 };
const SEARCH = { seed: 1, runs: 300, jobs: 1, shrinkSeconds: () => 600 };

function firstWrongLine(actual, expected) {
  const [ours, theirs] = [expected, actual].map((text) => text.match(/.*\n/g) ?? []);
  return ours.findIndex((line, at) => line !== theirs[at]) + 1 || ours.length + 1;
}

for (const exercise of Object.keys(MISTAKES)) {
  const { program } = await import(`../../../exercises/${exercise}/program.ts`);
  const { inputs } = await import(`../../../exercises/${exercise}/inputs.ts`);
  const cases = stagedCases(exercise);

  for (const wrong of WRONG_SOLUTIONS.filter((wrong) => wrong.exercise === exercise)) {
    const solve = await loadWrongSolution(wrong);

    test(`${exercise}: the first hint names the rule when a solution ${wrong.mistake}`, () => {
      const failed = cases.find(({ input, expected }) => solve(input).stdout !== expected);
      assert.ok(failed, "no case catches it");
      const line = firstWrongLine(solve(failed.input).stdout, failed.expected);
      const hint = hintFor(failed.hint, line);
      assert.match(hint, wrong.hint, `${failed.name}, line ${line}: ${hint}`);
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
