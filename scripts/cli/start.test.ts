import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { OUR_FOUR } from "../dev/testing/exercises.ts";
import { folderWith, kata, read, spawn } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";
import { listBuiltInExercises } from "../exercise/exercises.ts";
import { findExercise } from "../exercise/find.ts";
import { WORDS } from "../messages/ar/index.ts";
import { renderTaskPage } from "../report/html/markdown.tsx";

for (const { name, tasks } of listBuiltInExercises()) {
  const task = tasks.get("en");
  test(`${name}: start writes the task and a sample that the reference accepts`, async () => {
    const cwd = folderWith();
    await kataHere(cwd, ["start", name, "python"]);
    const folder = join(cwd, `${name}-python`);
    assert.equal(
      readdirSync(folder)
        .filter((file) => file !== "reading.py")
        .sort(),
      ["README.md", "expected.txt", "input.txt", "kata.json", "main.py", "task.html"],
    );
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
  const { stdout } = await kataHere(cwd, ["start", "score", "typescript", "my work"]);
  const checked = await spawn("sh", ["-c", /^ {2}.* check .*/m.exec(stdout)[0]], { cwd });
  assert.match(checked.stdout, /^FAIL lesson.*\n0 passed, 1 failed, \d+ skipped\n$/s);
});

test("it never overwrites, and then writes nothing at all", async () => {
  const folder = folderWith({ "input.txt": "mine" });
  const { stderr, exitCode } = await kataHere(folder, ["start", "rpg", "go", "."]);
  assert.match(stderr, "input.txt already exists");
  assert.equal(
    [exitCode, readdirSync(folder), read(folder, "input.txt")],
    [2, ["input.txt"], "mine"],
  );
});

test("the starter has the lesson's shape where there is one, and --plain has not", async () => {
  const cwd = folderWith();
  const { stdout } = await kataHere(cwd, ["start", "rpg", "elm"]);
  assert.match(stdout, "write your answer in src/RolePlayingGame.elm.");
  await kataHere(cwd, ["start", "rpg", "python", "--plain"]);
  assert.is(read(cwd, "rpg-python/main.py"), read(HOME, "scripts/starters/python/main.py"));
});

test("a bare check says that a program was not checked, and start adopts it", async () => {
  const own = { "game.js": 'console.log("mine")', "README.md": "My notes" };
  const cwd = folderWith(own);
  const { stderr, exitCode } = await kataHere(cwd, ["check"]);
  assert.match(stderr, "game.js was not checked");
  assert.is(exitCode, 2);
  for (const name of OUR_FOUR) assert.match(stderr, ` start ${name} javascript .\n`);

  await kataHere(cwd, ["start", "score", "javascript", "."]);
  const files = "README.md game.js kata.json task.html task.md";
  assert.is(readdirSync(cwd).sort().join(" "), files);
  for (const [name, text] of Object.entries(own)) assert.is(read(cwd, name), text);
  assert.match((await kataHere(cwd, ["check"])).stdout, /^FAIL lesson.*mine/s);
});

test("task.html is one file with the task's direction, in which HTML stays text", () => {
  const html = renderTaskPage("# عنوان\n\n<script>x</script> `a < b`", "sum", WORDS);
  assert.match(html, '<html lang="ar" dir="rtl">');
  assert.match(html, "<h1><bdi>عنوان</bdi></h1>");
  assert.match(html, "&lt;script&gt;x&lt;/script&gt; <code>a &lt; b</code>");
});

test("a missing toolchain gets its download page at once, and the folder is still written", async () => {
  const cwd = folderWith();
  const { stderr, exitCode } = await kata(cwd, ["start", "characters", "go"], {
    env: { PATH: cwd },
  });
  assert.match(stderr, /go is not on the PATH.*https:\/\/go\.dev\//s);
  assert.match(read(cwd, "characters-go/main.go"), "func main()");
  assert.is(exitCode, 0);
});

test("a place among an exercise's cases is refused, and nothing is written", async () => {
  const cwd = folderWith({ "sum/exercise.json": "{}", "sum/cases/a.in": "" });
  const { stderr, exitCode } = await kataHere(join(cwd, "sum/cases"), ["start", "score", "python"]);
  assert.match(stderr, "score-python is among an exercise's cases");
  assert.equal([exitCode, readdirSync(join(cwd, "sum/cases"))], [2, ["a.in"]]);
});

test("answer prints only code, names the given files, and saves a whole program", async () => {
  const cwd = folderWith();
  const { stdout, stderr } = await kataHere(cwd, ["answer", "score", "typescript"]);
  assert.is(stdout, read(HOME, "exercises/score/answers/typescript/main.ts"));
  assert.match(stderr, /as in the starter: reading\.ts\n$/);
  await kataHere(cwd, ["answer", "score", "typescript", "--save", "."]);
  assert.equal(readdirSync(cwd).sort(), ["main.ts", "node.d.ts", "reading.ts", "tsconfig.json"]);
});

test("an unknown language lists the known ones", async () => {
  assert.match(
    (await kataHere(folderWith(), ["start", "rpg", "cobol"])).stderr,
    /\(typescript, javascript, python, .*\), got "cobol"/,
  );
});

test("the task is in Arabic on request, or under an Arabic locale", async () => {
  const { folder } = findExercise("rpg");
  const arabic = read(folder, "README.ar.md");
  const english = read(folder, "README.md");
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
