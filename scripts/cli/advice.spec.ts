// What a learner is told about particular mistakes.

import { truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, kata } from "../dev/testing/helpers.ts";
import { readWholeAnswer } from "../dev/toolchains/starters.ts";

const started = (files) => folderWith({ "kata.json": '{ "exercise": "score" }', ...files });
const run = (cwd, words) => kata(cwd, words.split(" "));

test("a crash gets its error, the stage's needs and the hint", async () => {
  const { stdout } = await run(started({ "main.js": "null.length" }), "check");
  assert.match(stdout, /TypeError.*This stage needs: .*use 100 and 5/s);
  assert.match(stdout, "Hint");
});

test("a strict case that fails is not praised", async () => {
  const { stdout } = await run(
    started(readWholeAnswer("score", "typescript")),
    "check --strict --bail",
  );
  assert.match(stdout, /Every stage passes, but 1 strict case failed\./);

  const cwd = folderWith({
    "kata.json": '{ "exercise": "wumpus" }',
    ...readWholeAnswer("wumpus", "typescript"),
  });
  assert.match((await run(cwd, "check --strict --bail")).stdout, /^FAIL strict\//);
});

test("an input that is too large for one buffer is still run, and shown in part", async () => {
  const cwd = folderWith({ "cases/a.in": "first\n", "cases/a.out": "x" });
  truncateSync(join(cwd, "cases/a.in"), 2 ** 31 + 1);
  assert.match(
    (await run(cwd, "check --fixtures cases -- true")).stdout,
    /│ first\n.*… more lines/s,
  );
});

test.run();
