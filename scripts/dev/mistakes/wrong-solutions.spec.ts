import { test } from "uvu";
import * as assert from "uvu/assert";
import { search } from "../../engine/search.ts";
import { findExercise } from "../../exercise/find.ts";
import { loadProgram, runInMemory } from "../testing/programs.ts";
import { loadWrongSolution } from "./in-memory.ts";
import { MISTAKES } from "./mistakes.ts";
import { WRONG_SOLUTIONS } from "./wrong-solutions.ts";

const HEADER_LINES = { score: 2, rpg: 5, characters: 6 };
const SEARCH = { jobs: 1, shrinkSeconds: () => 600 };

for (const exercise of Object.keys(MISTAKES)) {
  const program = await loadProgram(exercise);
  const generator = await findExercise(exercise).generator();

  for (const wrong of WRONG_SOLUTIONS.filter((wrong) => wrong.exercise === exercise)) {
    if (wrong.fewestActions === undefined) continue;
    const solve = await loadWrongSolution(wrong);

    test(`${exercise}: compare finds a smallest input when a solution ${wrong.mistake}`, async () => {
      const attempt = async ({ key: input }) =>
        (await solve(input)).stdout === (await runInMemory(program, input)).stdout
          ? undefined
          : input;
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
