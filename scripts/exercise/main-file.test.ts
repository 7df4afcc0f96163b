import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith } from "../dev/testing/helpers.ts";
import { findSolutionFor } from "./main-file.ts";

const STARTER = { "main.js": "// TODO", "reading.js": "exports.read = 1;" };
const exercise = { starters: new Map([["javascript", folderWith(STARTER)]]) };

test("a missing main file is named, and the starter's helper does not run in its place", () => {
  for (const files of [
    { "reading.js": STARTER["reading.js"] },
    { "reading.js": "console.error('changed');" },
    { "reading.js": STARTER["reading.js"], "player.js": "" },
  ])
    assert.throws(() => findSolutionFor(exercise, folderWith(files)), /main\.js is missing/);
});

test("a program that has a name of its own still runs, and so does a helper that is named", () => {
  const own = folderWith({ "game.js": "" });
  assert.is(findSolutionFor(exercise, own).source.main, join(own, "game.js"));
  const helper = join(folderWith({ "reading.js": "" }), "reading.js");
  assert.is(findSolutionFor(exercise, helper).source.main, helper);
});

test.run();
