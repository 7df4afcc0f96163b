import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { allExercises } from "../catalog/exercises.ts";
import { folderWith, kata, read, spawn } from "../dev/testing/helpers.ts";

for (const { name, task } of allExercises()) {
  test(`${name}: start writes the task and a sample that the reference accepts`, async () => {
    const cwd = folderWith();
    await kata(cwd, ["start", name, "python"]);
    const folder = join(cwd, `${name}-python`);
    assert.equal(readdirSync(folder).sort(), ["README.md", "input.txt", "main.py"]);
    assert.is(read(folder, "README.md"), read(task));
    assert.is.not(read(folder, "input.txt"), "");
    assert.is(
      (await kata(cwd, ["run", name], { inputFile: join(folder, "input.txt") })).exitCode,
      0,
    );
  });
}

test("the command that it prints checks the starter", async () => {
  const cwd = folderWith();
  const { stdout } = await kata(cwd, ["start", "score", "typescript", "my work"]);
  const checked = await spawn("sh", ["-c", stdout.trimEnd().split("\n").at(-1)], { cwd });
  assert.match(checked.stdout, /Nothing was printed.*\n0 passed, \d+ failed\n$/s);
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
    '(typescript, python, go or dart), got "cobol"',
  );
});

test.run();
