import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { folderWith, kata } from "../testing/helpers.ts";
import { WRONG_SOLUTIONS, writeWrongSolution } from "./wrong-solutions.ts";

const HEADER_LINES = { score: 2, rpg: 5, characters: 6 };

for (const wrong of WRONG_SOLUTIONS) {
  const { exercise, mistake, hint, fewestActions } = wrong;

  test(`${exercise}: check and compare both catch a solution that ${mistake}`, async () => {
    const folder = folderWith();
    const args = [exercise, writeWrongSolution(wrong, folder), "--reporter", "json"];
    const checked = JSON.parse((await kata(folder, ["check", ...args])).stdout);
    const hints = checked.cases.filter(({ verdict }) => verdict !== "pass").map(({ hint }) => hint);
    // The pretty report details the first three.
    assert.match(hints.slice(0, 3).join("\n"), hint);

    const { difference } = JSON.parse(
      (await kata(folder, ["compare", ...args, "--seed", "1"])).stdout,
    );
    const lines = difference.input.trimEnd().split("\n");
    assert.is(
      lines.length - (HEADER_LINES[exercise] ?? lines.indexOf("start") + 1),
      fewestActions,
      difference.input,
    );
    assert.not.match(difference.input, /\d{3}/);
  });
}

test.run();
