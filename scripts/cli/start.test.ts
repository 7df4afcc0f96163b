import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { allExercises, findExercise } from "../catalog/exercises.ts";
import { folderWith, kata, read, spawn } from "../dev/testing/helpers.ts";

for (const { name, tasks } of allExercises()) {
  const task = tasks.get("en");
  test(`${name}: start writes the task and a sample that the reference accepts`, async () => {
    const cwd = folderWith();
    await kata(cwd, ["start", name, "python"]);
    const folder = join(cwd, `${name}-python`);
    assert.equal(readdirSync(folder).sort(), [
      "README.md",
      "expected.txt",
      "input.txt",
      "kata.json",
      "main.py",
    ]);
    assert.is(read(folder, "README.md"), read(task));
    assert.is.not(read(folder, "input.txt"), "");
    if (read(task).includes("```text input"))
      assert.match(read(task), `\`\`\`text input\n${read(folder, "input.txt")}\`\`\``);
    assert.equal(JSON.parse(read(folder, "kata.json")), { exercise: name });
    const { stdout, exitCode } = await kata(folder, ["run", name], {
      inputFile: join(folder, "input.txt"),
    });
    assert.equal([stdout, exitCode], [read(folder, "expected.txt"), 0]);
  });
}

test("the command that it prints checks the starter", async () => {
  const cwd = folderWith();
  const { stdout } = await kata(cwd, ["start", "score", "typescript", "my work"]);
  const checked = await spawn("sh", ["-c", stdout.trimEnd().split("\n").at(-1)], { cwd });
  assert.match(checked.stdout, /Nothing was printed.*\n0 passed, 1 failed, \d+ skipped\n$/s);
});

test("it never overwrites, and then writes nothing at all", async () => {
  const folder = folderWith({ "main.go": "mine" });
  const { stderr, exitCode } = await kata(folder, ["start", "rpg", "go", "."]);
  assert.match(stderr, "main.go already exists");
  assert.equal([exitCode, readdirSync(folder), read(folder, "main.go")], [2, ["main.go"], "mine"]);
});

test("an unknown language lists the known ones", async () => {
  assert.match(
    (await kata(folderWith(), ["start", "rpg", "cobol"])).stderr,
    /\(typescript, javascript, python, .* or ruby\), got "cobol"/,
  );
});

test("the task is in Arabic on request, or under an Arabic locale", async () => {
  const { folder } = findExercise("rpg");
  const [arabic, english] = [read(folder, "README.ar.md"), read(folder, "README.md")];
  const unset = { LANGUAGE: undefined, LC_ALL: undefined, LC_MESSAGES: undefined };
  for (const [flags, env, text] of [
    [["--lang", "ar"], {}, arabic],
    [[], { ...unset, LANG: "ar_EG.UTF-8" }, arabic],
    [[], { ...unset, LANG: "ar_EG.UTF-8", LC_ALL: "fr_FR.UTF-8" }, english],
    [["--lang", "en"], { ...unset, LANG: "ar_EG.UTF-8" }, english],
  ]) {
    const cwd = folderWith();
    await kata(cwd, ["start", "rpg", "cpp", ".", ...flags], { env });
    assert.ok(read(cwd, "README.md") === text, JSON.stringify([flags, env]));
  }
});

test.run();
