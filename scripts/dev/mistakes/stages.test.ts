import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { findCases, readHint } from "../../exercise/cases.ts";
import { findExercise } from "../../exercise/find.ts";
import { chooseHint } from "../../explain/hint.ts";

const EASIEST_FIRST = ["score", "rpg", "characters", "wumpus"];

for (const [index, exercise] of EASIEST_FIRST.entries()) {
  const { difficulty, stages } = findExercise(exercise).course();

  test(`${exercise}: every lesson and rules case is in exactly one stage`, () => {
    const onDisk = ["lesson", "rules"].flatMap((folder) =>
      readdirSync(join(HOME, "fixtures", exercise, folder))
        .filter((file) => file.endsWith(".in"))
        .map((file) => `${folder}/${file.replace(/\.in$/, "")}`),
    );
    assert.equal(stages.flatMap(({ cases }) => cases).sort(), onDisk.sort());
  });

  test(`${exercise}: it is number ${index + 1}, in stages of 3 to 12 cases with short names`, () => {
    assert.is(difficulty, index + 1);
    for (const { name, cases } of stages.slice(exercise === "score" ? 1 : 0)) {
      assert.match(name, /^.{1,28}$/);
      assert.ok(cases.length >= 3 && cases.length <= 12, name);
    }
  });

  test(`${exercise}: every output line, and one too many, has a short hint`, () => {
    for (const testCase of findCases(findExercise(exercise).cases).cases.filter(
      ({ isStrict }) => !isStrict,
    )) {
      const { name } = testCase;
      const hint = readHint(testCase);
      const surplusLine = readFileSync(testCase.outputFile, "utf8").split("\n").length;
      for (let line = 1; line <= surplusLine; line++) {
        assert.match(chooseHint(hint, { line }) ?? "", /^[^[]{1,140}$/, `${name}, line ${line}`);
      }
      const tagged =
        hint
          .match(/^\[output lines? [\d, -]+/gm)
          ?.join()
          .match(/\d+/g) ?? [];
      assert.ok(
        tagged.every((line) => Number(line) <= surplusLine),
        name,
      );
    }
  });
}

test("the score lesson is a stage of its own", () => {
  assert.equal(findExercise("score").course().stages[0].cases, [
    "lesson/empty-input-means-100-and-5",
  ]);
});

test.run();
