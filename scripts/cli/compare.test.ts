import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { HOME } from "../base/home.ts";
import { allExercises } from "../catalog/exercises.ts";
import { writeWrongSolution, ZERO_MANA } from "../dev/mistakes/wrong-solutions.ts";
import { check, copyOfProject, folderWith, kata, spawn } from "../dev/testing/helpers.ts";

for (const { name, main } of allExercises()) {
  test(`${name}: a correct solution shows no difference`, async () => {
    const { stdout, exitCode } = await kata(HOME, [
      "compare",
      name,
      main,
      "--runs",
      "40",
      "--seed",
      "5",
      "--reporter",
      "json",
    ]);
    assert.equal([JSON.parse(stdout), exitCode], [{ seed: 5, runs: 40, difference: null }, 0]);
  });
}

test("the seed that is printed gives the same report with any --jobs", async () => {
  const folder = folderWith();
  const solution = writeWrongSolution(ZERO_MANA, folder);
  const first = await kata(folder, ["compare", "rpg", solution, "--jobs", "1", "--seed", "3"]);
  assert.match(
    first.stdout,
    /^FAIL the smallest input found.*Hint: [^\n]*still a pool.*--seed 3 .*\(seed 3\)\.\n$/s,
  );
  assert.is(
    (await kata(folder, ["compare", "rpg", solution, "--jobs", "5", "--seed", "3"])).stdout,
    first.stdout,
  );
  assert.match(
    (await kata(folder, ["compare", "score", "--", "true"])).stdout,
    /\(seed \d+\)\.\n$/,
  );
});

test("a saved case fails under check, and passes once the solution is fixed", async () => {
  const folder = folderWith();
  const solution = writeWrongSolution(ZERO_MANA, folder);
  assert.is(
    (await kata(folder, ["compare", "rpg", solution, "--seed", "1", "--save", "cases"])).exitCode,
    1,
  );
  assert.match(readdirSync(join(folder, "cases")).join(" "), /^(rpg-\w+)\.in \1\.out$/);
  assert.match((await check(folder, [solution])).stdout, /\n0 passed, 1 failed\n$/);
  cpSync(join(HOME, "exercises/rpg/player.ts"), join(solution, "player.ts"));
  assert.is((await check(folder, [solution])).stdout, "1 passed, 0 failed\n");
});

test("a solution that hangs gets an answer", async () => {
  const { stdout } = await kata(HOME, [
    "compare",
    "score",
    "--timeout",
    "0.2",
    "--reporter",
    "json",
    "--",
    "sleep",
    "3600",
  ]);
  const { input, verdict } = JSON.parse(stdout).difference;
  assert.equal([input, verdict], ["0\n0\n", "timeout"]);
});

test("a solution that does not build is exit 1, and no solution or two is exit 2", async () => {
  const folder = folderWith({ "a.ts": ")" });
  const broken = await kata(folder, ["compare", "rpg", "a.ts"]);
  assert.match(broken.stdout, /compile-error.*a\.ts:1/s);
  assert.is(broken.exitCode, 1);
  for (const args of [[], ["a.ts", "--", "cat"]])
    assert.is((await kata(folder, ["compare", "rpg", ...args])).exitCode, 2);
});

test("an input that the reference rejects is our bug", async () => {
  const inputs = 'import fc from "fast-check"; export const inputs = fc.constant("ten");';
  const cwd = folderWith({ "exercises/score/inputs.ts": inputs }, copyOfProject());
  const { stderr, exitCode } = await spawn(
    process.execPath,
    ["scripts/bin.cjs", "compare", "score", "--", "cat"],
    { cwd },
  );
  assert.match(stderr, "a bug in the exercise and not in your solution");
  assert.is(exitCode, 2);
});

test.run();
