// The starters and the model answers, through `kata` and through each language's own checks.

import { cpSync, readdirSync } from "node:fs";
import { extname, join } from "node:path";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { allExercises } from "../../catalog/exercises.ts";
import { LANGUAGES, languageNamed } from "../../solutions/languages.ts";
import { OUR_FOUR } from "../testing/exercises.ts";
import { folderWith, kata, lastLine, spawn, testWith, verdicts } from "../testing/helpers.ts";

/** Each must succeed in the folder. Biome and tsc see the TypeScript and JavaScript where they are. */
const OWN_CHECKS = {
  ".py": "python3 -W error -m py_compile main.py",
  ".go": 'test -z "$(gofmt -l .)" && go vet *.go',
  ".dart": "dart analyze --fatal-infos . && dart format --output=none --set-exit-if-changed .",
  ".rs": "rustc -D warnings --edition=2021 --emit=metadata main.rs",
  ".c": "cc -Wall -Wextra -Werror -fsyntax-only main.c",
  ".cpp": "c++ -Wall -Wextra -Werror -fsyntax-only main.cpp",
  ".java": "javac -Xlint:all -Werror Main.java",
  ".pl": 'test "$(perl -wc main.pl 2>&1)" = "main.pl syntax OK"',
  ".rb": 'test "$(ruby -wc main.rb 2>&1)" = "Syntax OK"',
};

async function assertClean(cwd) {
  const script =
    readdirSync(cwd)
      .map((file) => OWN_CHECKS[extname(file)])
      .find(Boolean) ?? "ls main.[jt]s";
  const { all, exitCode } = await spawn("sh", ["-c", script], { cwd, all: true });
  assert.is(exitCode, 0, `${script}\n${all}`);
}

for (const { name, tools } of LANGUAGES) {
  testWith(tools, `${name}: the starter builds, reads its lines and is clean`, async () => {
    const folder = folderWith({
      "cases/a.in": "é 1\r\nb\n",
      "cases/a.out": "",
      "cases/a.err": "read: é 1\nread: b\n",
    });
    await kata(folder, ["start", "rpg", name, "mine"]);
    assert.equal(await verdicts(folder, ["mine"], { env: { LC_ALL: "C" } }), ["pass"]);
    await assertClean(join(folder, "mine"));
  });
}

test("there are answers in TypeScript, and in each lesson's own language", () => {
  assert.equal(
    allExercises()
      .filter(({ name }) => OUR_FOUR.includes(name))
      .map((exercise) => `${exercise.name}: ${[...exercise.answers.keys()].join(" ")}`),
    [
      "characters: typescript go",
      "rpg: typescript",
      "score: typescript dart",
      "wumpus: typescript perl",
    ],
  );
});

for (const exercise of allExercises()) {
  for (const [language, source] of exercise.answers) {
    testWith(
      languageNamed(language).tools,
      `${exercise.name}: the ${language} answer is right and clean`,
      async () => {
        const cwd = folderWith();
        cpSync(source, cwd, { recursive: true });
        const checked = await kata(cwd, ["check", exercise.name, "."]);
        assert.match(lastLine(checked.stdout), /^\d+ passed, 0 failed$/, checked.stdout);
        // The CSV asks for times, so the large input is tried too.
        const compared = await kata(cwd, [
          "compare",
          exercise.name,
          ".",
          "--seed",
          "1",
          "--reporter",
          "csv",
        ]);
        assert.match(compared.stdout, ",300,300,agrees,");
        await assertClean(cwd);
      },
    );
  }
}

test.run();
