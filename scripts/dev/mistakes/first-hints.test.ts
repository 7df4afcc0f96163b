// A sample of wrong solutions, through the real `kata`.

import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { listBuiltInExercises } from "../../exercise/exercises.ts";
import { explain } from "../../explain/explain.ts";
import { findMismatch } from "../../match/match.ts";
import { folderWith } from "../testing/helpers.ts";
import { kataHere } from "../testing/in-process.ts";
import { readStarter, started } from "../toolchains/starters.ts";
import { reportOn, solutionThat } from "./wrong-solutions.ts";

async function failuresIn(cwd, ...flags) {
  const { stdout } = await kataHere(cwd, ["check", ...flags, "--reporter", "json"]);
  return JSON.parse(stdout).cases.filter(({ verdict }) => verdict !== "pass");
}

for (const wrong of ["ignores its input", "reads the level first"].map(solutionThat))
  test(`the first hint names the rule when a solution ${wrong.mistake}`, async () => {
    const { cases } = await reportOn("check", wrong, "--bail");
    assert.match(cases.find(({ verdict }) => verdict !== "pass").hint, wrong.hint);
  });

test("neither the source's layout nor other cases change what a failure says", async () => {
  const said = async (source, ...flags) =>
    (await failuresIn(started("rpg", { "main.js": source }), ...flags)).map(
      ({ name, summary, hint }) => [name, summary, hint],
    );
  const all = await said("let a = 1;\nconsole.log(Math.max(a, 2));", "--stage", "1");
  assert.ok(all.length > 2 && all.every(([, , hint]) => hint));
  assert.equal(await said("let a = 1;\nconsole.log(Math.max(\na,\n2\n));", "--stage", "1"), all);
  assert.equal(await said("console.log(2);", "--case", all[2][0]), [all[2]]);
});

test("the input lines that got no answer are named, beside the hint", async () => {
  const [{ summary, hint }] = await failuresIn(started("rpg", { "main.js": "1" }), "--bail");
  assert.match(summary, "no output at all. Nothing was printed for input lines 1 to 6.");
  assert.match(hint, "The output for introduce");
});

test("after a crash or an extra line, all the input since the last right output is marked", async () => {
  const cwd = folderWith({
    "t/a.in": "mage\nAnn\n50\n5\n2\n3\nattack\nsetability fire 9\nattack\n",
  });
  const exercise = listBuiltInExercises().find(({ name }) => name === "characters");
  const line = "Ann attacks for 10 damage\n";
  const expected = Buffer.from(line + line);
  async function mark(text, exit) {
    const stdout = Buffer.from(text);
    const run = { stdout, stderr: Buffer.from(""), exit };
    const attempt = { run, expected, stdout: findMismatch(expected, stdout, {}) };
    const testCase = { inputFile: join(cwd, "t/a.in"), exercise, limits: {}, exitCode: 0 };
    const result = {
      solution: { kind: "missing" },
      testCase: { ...testCase, comparing: {} },
      attempt,
    };
    const { focus, focusFrom = focus } = (await explain(result, "en")).input;
    return [focusFrom, focus];
  }
  assert.equal(await mark(line, 1), [8, 9]);
  assert.equal(await mark(`${line}Ability set\n${line}`, 0), [7, 9]);
  assert.equal(await mark(`${line}Ann attacks for 9 damage\n`, 0), [9, 9]);
});

test("an unchanged plain starter gets the hint for starters, in any human language", async () => {
  for (const [lang, begin] of [
    ["en", /^Begin by reading/],
    ["ar", /^ابدأ/],
  ]) {
    const cwd = folderWith();
    await kataHere(cwd, ["start", "rpg", "javascript", ".", "--lang", lang]);
    assert.match((await failuresIn(cwd, "--bail"))[0].hint, begin);
  }
});

test("a starter's TODO is named with its line, beside the hint", async () => {
  const [first] = await failuresIn(started("rpg", readStarter("rpg", "typescript")), "--bail");
  assert.match(first.details, /fill in is introduce\..*main\.ts:\d+\n.*TODO: introduce.*Hint:/s);
});

test.run();
