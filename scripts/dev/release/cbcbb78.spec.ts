// The folders that release cbcbb78 started in the languages that need a toolchain.

import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { folderWith, kata, read, testWith } from "../testing/helpers.ts";

const { tasks, starters } = JSON.parse(read(import.meta.dirname, "cbcbb78/started.json"));

for (const [language, tool] of Object.entries({
  python: "python3",
  go: "go",
  dart: "dart",
  rust: "rustc",
  c: "cc",
  "c++": "c++",
  java: "javac",
  perl: "perl",
  ruby: "ruby",
})) {
  testWith([tool], `a folder that it started in ${language} is built and checked`, async () => {
    const cwd = folderWith({ ...tasks.score, ...starters[language] });
    const { stdout, exitCode } = await kata(cwd, ["check"]);
    assert.match(stdout, /^FAIL lesson\/empty-input-means-100-and-5: wrong-output$/m);
    assert.is(exitCode, 1);
  });
}

test.run();
