import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { walk } from "../base/walk.ts";
import { folderWith, kata, lastLine, read } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";
import { assembleAnswer, chooseAnswer, chooseAnswers, readAnswer } from "./answer.ts";
import { findExercise } from "./find.ts";

const namesOf = (files) => files.map(({ name }) => name).join(" ");

test("an answer is the files that a learner writes, and the starter gives the others", () => {
  for (const [name, language, shown, named] of [
    ["score", "typescript", "main.ts", "reading.ts"],
    ["rpg", "elm", "src/RolePlayingGame.elm", "src/Main.elm src/Notation.elm src/Reading.elm"],
    ["characters", "go", "abilities.go character.go characters.go", "interfaces.go main.go"],
    ["wumpus", "perl", "main.pl", "Reading.pm"],
  ])
    for (const lang of ["en", "ar"]) {
      const { written, given } = readAnswer(chooseAnswer(findExercise(name), [language]), lang);
      assert.equal([namesOf(written), namesOf(given)], [shown, named]);
    }
});

test("each approach is in the learner's language if we have it, and else in TypeScript", () => {
  const chosenFor = (language) =>
    chooseAnswers(findExercise("characters"), [language]).map(
      ({ approach = "answer", language }) => `${approach} ${language}`,
    );
  assert.equal(chosenFor("python"), ["answer python", "table python"]);
  assert.equal(chosenFor("go"), ["answer go", "table typescript"]);
});

test("the starter completes an answer that fills it in, and leaves a whole program alone", () => {
  const assemble = (starter, answer) =>
    walk(assembleAnswer({ starter: folderWith(starter), folder: folderWith(answer) })).sort();
  const python = { "main.py": "# TODO", "reading.py": "", "data/words.txt": "" };
  assert.equal(assemble(python, { "main.py": "" }), ["data/words.txt", "main.py", "reading.py"]);
  assert.equal(assemble(python, { "solve.py": "" }), ["solve.py"]);
  assert.equal(assemble({ "main.py": "" }, { "solve.py": "" }), ["solve.py"]);
  assert.equal(assemble({ ...python, "rules.py": "# TODO" }, { "main.py": "" }), ["main.py"]);

  for (const [main, reading, definition, call] of [
    ["main.go", "reading.go", "func next() int {\n}\n", "func main() {\n\tnext()\n}\n"],
    ["main.c", "reading.c", "char *next(void)\n{\n}\n", "char *next(void);\nint main() {\n}\n"],
    ["Main.java", "Reading.java", "final class Reading {\n}\n", "class Main {\n}\n"],
  ]) {
    const starter = { [main]: "// TODO", [reading]: definition };
    assert.equal(assemble(starter, { [main]: call }), [main, reading]);
    assert.equal(assemble(starter, { [main]: definition + call }), [main]);
  }
});

test("--approach prints an approach, or saves it as a whole program", async () => {
  const cwd = folderWith({ "kata.json": '{ "exercise": "rpg" }', "main.py": "" });
  const model = await kataHere(cwd, ["answer"]);
  assert.match(model.stderr, "add --approach mutable\n");
  const { stdout } = await kataHere(cwd, ["answer", "--approach", "mutable"]);
  assert.is(stdout, read(findExercise("rpg").folder, "approaches/mutable/python/main.py"));

  await kataHere(cwd, ["answer", "--approach", "mutable", "--save", "other", "--lang", "ar"]);
  assert.equal(readdirSync(join(cwd, "other")).sort(), ["main.py", "reading.py"]);
  for (const file of ["main.py", "reading.py"])
    assert.match(read(cwd, "other", file), /^# \p{Script=Arabic}/u);
});

test("an approach or a language that is not there is refused, with the choices", async () => {
  for (const [words, reason] of [
    ["rpg --approach table", 'an approach of rpg (mutable), got "table"'],
    ["score --approach table", "score has no other approach"],
    ["characters go --approach table", 'comes in typescript or python, but not in "go"'],
  ]) {
    const { stderr, exitCode } = await kataHere(folderWith(), ["answer", ...words.split(" ")]);
    assert.match(stderr.replace(/\s+/g, " "), reason);
    assert.is(exitCode, 2);
  }
});

test("the author's check runs each approach with its starter, and names a wrong one", async () => {
  const program = (result) => `const n = require("./reading.cjs");\nconsole.log(${result});\n`;
  const cwd = folderWith({
    "exercise.json": "{}",
    "README.md": "# twice",
    "cases/three.in": "3\n",
    "cases/three.out": "6\n",
    "reference.cjs": "console.log(6);",
    "starters/js/main.cjs": program('"TODO"'),
    "starters/js/reading.cjs": 'module.exports = Number(require("fs").readFileSync(0, "utf8"));',
    "answers/js/main.cjs": program("2 * n"),
    "approaches/adding/js/main.cjs": program("n + n"),
    "approaches/squaring/js/main.cjs": program("n * n"),
  });
  const { stdout, exitCode } = await kata(cwd, ["check"]);
  assert.match(stdout, /^FAIL three \(approaches.squaring.js\): wrong-output/);
  assert.match(stdout, /^approaches.adding.js +1\/1$/m);
  assert.not.match(stdout, "not among an exercise's parts");
  assert.equal([lastLine(stdout), exitCode], ["3 passed, 1 failed", 1]);

  const loose = await kata(folderWith({ "approaches/loose/main.cjs": "" }, cwd), ["check"]);
  assert.match(loose.stderr, /approaches.loose needs a folder for each language/);
  assert.is(loose.exitCode, 2);
});

test.run();
