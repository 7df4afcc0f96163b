import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, lastLine, testWith } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";
import { resolveNames } from "./names.ts";
import { getFirstExercise } from "./offers.ts";

const SCRIPT = "#!/bin/sh\ncat\n";
const STARTED = { "kata.json": '{ "exercise": "score" }', "main.sh": SCRIPT };

function namesFrom(cwd, names, flags = {}) {
  const before = process.cwd();
  process.chdir(cwd);
  try {
    const { solutions, notes } = resolveNames(names, flags);
    return { solutions: [...solutions.keys()], notes };
  } finally {
    process.chdir(before);
  }
}

test("inside a started folder, only the true end of its path means it, and that is said", () => {
  const inside = folderWith(STARTED, join(folderWith(), "a", "sol"));
  for (const word of ["sol", "./sol", "sol/", "a/sol"]) {
    const { solutions, notes } = namesFrom(inside, [word]);
    assert.equal(
      [solutions.map(({ path }) => path), notes],
      [["."], [{ kind: "taken-as-this-folder", path: word }]],
    );
  }
  for (const word of ["b/sol", "../b/sol", "../../b/sol", "ol", "/sol", "sol/main.sh", "a", ""]) {
    assert.throws(() => namesFrom(inside, [word]), /no such file/, word);
    assert.is(namesFrom(inside, ["score", word]).solutions[0].kind, "missing", word);
  }
  assert.is(namesFrom(inside, [".", "../b/sol"]).solutions[1].kind, "missing");
});

testWith(["python3"], "from inside a/, the package ../b/sol is run, and never a/sol", async () => {
  const sol = (name) => ({
    [`${name}/sol/__init__.py`]: `NAME = "${name}"`,
    [`${name}/sol/__main__.py`]: "from . import NAME\nprint(NAME)",
  });
  const cwd = folderWith({ ...sol("a"), ...sol("b"), "cases/1.in": "", "cases/1.out": "b\n" });
  const { stdout } = await kataHere(join(cwd, "a"), [
    "check",
    "--fixtures",
    "../cases",
    "../b/sol",
  ]);
  assert.is(lastLine(stdout), "1 passed, 0 failed");
});

test("where a kata.json names no exercise, a bare check does not fall back on the references", () => {
  for (const manifest of ['{ "command": ["cat"] }', '{ "lang": "en" }', "{}"]) {
    const cwd = folderWith({ "kata.json": manifest, "main.sh": SCRIPT, "below/notes.txt": "" });
    assert.throws(
      () => namesFrom(cwd, []),
      RegExp(`^kata.json names no exercise.*check ${getFirstExercise().name} \\.$`, "s"),
    );
    assert.throws(
      () => namesFrom(join(cwd, "below"), []),
      RegExp(`no exercise.*check ${getFirstExercise().name} \\.\\.$`, "s"),
    );
    assert.is(namesFrom(cwd, ["score", "."]).solutions.length, 1);
  }
  assert.equal(namesFrom(folderWith(), []).solutions, []);
});

test("no two solutions have one label", () => {
  const root = folderWith({ "x/main.sh": SCRIPT, "x/x/main.sh": SCRIPT, "x/x/x (2)": SCRIPT });
  const labels = (cwd, names) => namesFrom(cwd, names).solutions.map(({ label }) => label);
  assert.equal(labels(join(root, "x/x"), ["score", ".", ".."]), ["x", "x (2)"]);
  assert.equal(labels(join(root, "x/x"), ["score", ".", "..", "x (2)"]), ["x", "x (3)", "x (2)"]);
});

test("a file and a command of one name get a row each", async () => {
  const cwd = folderWith({ cat: "#!/bin/sh\necho no", "cases/1.in": "1\n", "cases/1.out": "1\n" });
  const { stdout } = await kataHere(
    cwd,
    "check --fixtures cases cat --reporter csv -- cat".split(" "),
  );
  assert.match(stdout, /\r\ncat,0,1,.*\r\ncat \(2\),1,1,/);
});

test("status goes on past each broken kata.json, even that of the folder that it is in", async () => {
  const cwd = folderWith({
    "kata.json": "{",
    "gone/kata.json": '{ "exercise": "../sum" }',
    "odd/kata.json": '{ "exercise": 1 }',
    "sound/kata.json": '{ "exercise": "../echo", "command": ["cat"] }',
    "echo/exercise.json": "{}",
    "echo/cases/1.in": "1\n",
    "echo/cases/1.out": "1\n",
  });
  const { stdout, stderr, exitCode } = await kataHere(cwd, ["status"]);
  assert.equal([stderr, exitCode], ["", 0]);
  assert.match(stdout, /^\.\/echo +sound +done$/m);
  assert.equal(stdout.match(/(?<=^Cannot check )[^:]+/gm), [".", "gone", "odd"]);
  assert.match(stdout, /^To start \w+/m);
});

test.run();
