import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { folderWith, kata, read } from "../dev/testing/helpers.ts";
import { readWholeAnswer } from "../dev/toolchains/starters.ts";
import { listBuiltInExercises } from "../exercise/exercises.ts";
import { canMeasureMemory } from "../process/limits.ts";

for (const { name, reference: main } of listBuiltInExercises()) {
  test(`${name}: a correct solution shows no difference`, async () => {
    const args = ["compare", name, main, "--runs", "6", "--seed", "5", "--reporter", "json"];
    const { stdout, exitCode } = await kata(HOME, args);
    const { cases, ...rest } = JSON.parse(stdout);
    assert.equal([rest, cases > 0, exitCode], [{ seed: 5, runs: 6, difference: null }, true, 0]);
  });
}

test("a large input is timed, and a solution that is wrong only there differs", async () => {
  const { "main.ts": answer, ...given } = readWholeAnswer("characters", "typescript");
  const folder = folderWith({
    ...given,
    "tired.ts": `import { fstatSync } from "node:fs"; if (fstatSync(0).size > 1e5) process.exit(3);\n${answer}`,
  });
  const args = [
    "compare",
    "characters",
    "tired.ts",
    "reference",
    "--runs",
    "1",
    "--reporter",
    "json",
  ];
  const { stdout, exitCode } = await kata(folder, args);
  const [tired, reference] = JSON.parse(stdout).solutions;
  assert.equal(
    [tired.difference.verdict, tired.startMs, tired.largeMs, exitCode],
    ["wrong-exit", null, null, 1],
  );
  assert.ok(reference.largeMs > 0 && reference.difference === null);
  // Node alone takes more than 20 MiB.
  if (canMeasureMemory()) assert.ok(reference.peakMib > 20 && tired.peakMib === null);
});

test("a crash on only the large input fails, with a page and without one", async () => {
  const { "main.ts": answer, ...given } = readWholeAnswer("rpg", "typescript");
  const folder = folderWith({
    ...given,
    "large.ts": `import { fstatSync } from "node:fs"; if (fstatSync(0).size > 1e5) process.exit(3);\n${answer}`,
  });
  const args = ["compare", "rpg", "large.ts", "--runs", "1"];
  assert.is((await kata(folder, args)).exitCode, 1);
  assert.is((await kata(folder, [...args, "--reporter", "html=a.html"])).exitCode, 1);
  assert.match(read(folder, "a.html"), "FAIL");
});

test.run();
