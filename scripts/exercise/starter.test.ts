import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { folderWith } from "../dev/testing/helpers.ts";
import { findExercise } from "./find.ts";
import {
  dropGivenFiles,
  isUnchangedStarter,
  listFilesToHandOut,
  listGivenFiles,
  requireOutsideCases,
} from "./starter.ts";

test("a file that the starter gave ready is not the learner's, until they change its code", () => {
  const starter = folderWith({ "main.py": "a = 1\n# TODO\n", "reading.py": "# Read.\nb = 2\n" });
  const written = (files) =>
    dropGivenFiles(
      Object.entries(files).map(([name, text]) => ({ name, text })),
      new Map([["python", starter]]),
    ).map(({ name }) => name);
  assert.equal(written({ "main.py": "a = 1", "reading.py": "# اقرأ.\r\nb = 2" }), ["main.py"]);
  assert.equal(written({ "main.py": "", "reading.py": "b = 3" }), ["main.py", "reading.py"]);
  assert.equal(written({ "reading.py": "b = 2" }), ["reading.py"]);
});

test("a starter is unchanged while only its comments, line ends and file names differ", () => {
  const starter = folderWith({ "main.py": "# TODO\nif a:\n    b()\n", "reading.py": "b = 2\n" });
  const isUnchanged = (name, text) => isUnchangedStarter([{ name, text }], starter);
  assert.ok(isUnchanged("Ann_main.py", "# أكمل.\r\nif a:\r\n\r\n    b()  "));
  assert.not(isUnchanged("main.py", "if a:\n    c()\n"));
  assert.not(isUnchanged("main.py", "if a:\nb()\n"));
  assert.not(isUnchangedStarter([], starter));
  assert.not(isUnchangedStarter([{ name: "main.sh", text: "true" }], `${starter}/no-such-folder`));
});

test("a starter gives every file that has no TODO, apart from its kata.json", () => {
  const starter = folderWith({ "a.go": "// TODO", "b.go": "", "go.mod": "", "kata.json": "{}" });
  assert.equal(
    listGivenFiles(starter).map(({ name }) => name),
    ["b.go", "go.mod"],
  );
});

test("a teacher's TypeScript starter gets the editor's files, unless it has its own", () => {
  const names = (files) => [...listFilesToHandOut(folderWith(files), "en").keys()];
  assert.equal(names({ "main.ts": "" }), ["main.ts", "tsconfig.json", "node.d.ts"]);
  assert.equal(names({ "main.ts": "", "tsconfig.json": "{}" }), ["main.ts", "tsconfig.json"]);
  assert.equal(names({ "main.py": "" }), ["main.py"]);
});

test("no folder is started among the cases of any exercise, even through a link", () => {
  const course = folderWith({ "sum/exercise.json": "{}", "sum/cases/a.in": "" });
  symlinkSync(join(course, "sum/cases"), join(course, "link"), "junction");
  mkdirSync(join(course, "cases"));
  const start = (folder) => () => requireOutsideCases(folder, findExercise("score"));
  for (const folder of [
    join(HOME, "fixtures/score"),
    join(HOME, "fixtures/rpg/rules/mine"),
    join(course, "sum/cases/new/mine"),
    join(course, "link/mine"),
  ])
    assert.throws(start(folder), /among an exercise's cases/, folder);
  for (const folder of ["sum/mine", "sum/cases-mine", "cases/mine"])
    assert.not.throws(start(join(course, folder)), folder);
});

test.run();
