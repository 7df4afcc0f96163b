// The starters, the model answers and the approaches, through `kata` and through each language's own checks.

import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { findLanguageByName, getLanguageId, LANGUAGES } from "../../solution/languages.ts";
import { folderWith, kata, spawn, testWith, verdicts } from "../testing/helpers.ts";
import {
  APPROACHES,
  assertNamesFirstTodo,
  assertPasses,
  assertReadsOrdinaryInput,
  EXERCISES,
  LESSON_LANGUAGES,
  readSources,
  readStarter,
  readWholeAnswer,
  started,
} from "./starters.ts";

/**
 * Each command must succeed in the folder of a program in that language. Biome also checks the
 * TypeScript and the JavaScript, in the repository itself.
 */
const OWN_CHECKS = {
  ".ts": `"$MODULES/.bin/tsc" --ignoreConfig --noEmit --strict --noUncheckedIndexedAccess --skipLibCheck --allowImportingTsExtensions --typeRoots "$MODULES/@types" --types node main.ts`,
  ".js": "node --check main.js",
  ".py": "python3 -W error -m py_compile *.py",
  ".go": 'test -z "$(gofmt -l .)" && go vet *.go',
  ".dart": "dart analyze --fatal-infos . && dart format --output=none --set-exit-if-changed .",
  ".elm": "elm make src/Main.elm --output=/dev/null",
  ".rs": "rustc -D warnings --edition=2021 --emit=metadata main.rs",
  ".c": "cc -Wall -Wextra -Werror -fsyntax-only main.c",
  ".cpp": "c++ -Wall -Wextra -Werror -fsyntax-only main.cpp",
  ".java": "javac -Xlint:all -Werror Main.java",
  ".pl": 'test "$(perl -wc main.pl 2>&1)" = "main.pl syntax OK"',
  ".rb": 'test "$(ruby -wc main.rb 2>&1)" = "Syntax OK"',
};

/** A starter declares variables for the learner to use, and Dart would warn of them. */
const NOT_USED_YET = {
  "analysis_options.yaml": "analyzer: { errors: { unused_local_variable: ignore } }",
};

async function assertSucceeds(script, cwd) {
  const env = { MODULES: join(HOME, "node_modules") };
  const { all, exitCode } = await spawn("sh", ["-c", script], { cwd, env, all: true });
  assert.is(exitCode, 0, `${script}\n${all}`);
}

async function assertClean(cwd) {
  const files = readdirSync(cwd, { recursive: true });
  await assertSucceeds(files.map((file) => OWN_CHECKS[extname(file)]).find(Boolean), cwd);
}

/** The CSV asks for times, so the large input is tried too. */
async function assertAgrees(cwd, runs) {
  const { stdout } = await kata(cwd, [
    "compare",
    "--seed",
    "1",
    "--runs",
    String(runs),
    "--reporter",
    "csv",
  ]);
  assert.match(stdout, /,([1-9]\d*),\1,agrees,/);
}

for (const language of LANGUAGES) {
  const id = getLanguageId(language);
  testWith(
    language.tools,
    `${id}: the plain starter builds, reads its lines and is clean`,
    async () => {
      const folder = folderWith({
        "cases/a.in": "é 1\r\nb\n",
        "cases/a.out": "",
        "cases/a.err": id === "elm" ? 'read: ["é 1","b"]\n' : "read: é 1\nread: b\n",
      });
      const mine = folderWith(
        readSources(join(HOME, "scripts/starters", id)),
        join(folder, "mine"),
      );
      assert.equal(await verdicts(folder, ["mine"], { env: { LC_ALL: "C" } }), ["pass"]);
      await assertClean(mine);
    },
  );
}

for (const exercise of EXERCISES) {
  for (const language of [LESSON_LANGUAGES[exercise], "python", "typescript"]) {
    const { tools } = findLanguageByName(language);
    const name = `${exercise} in ${language}`;

    testWith(
      tools,
      `${name}: the starter is clean, and names the first thing to fill in`,
      async () => {
        const cwd = started(exercise, { ...readStarter(exercise, language), ...NOT_USED_YET });
        await assertNamesFirstTodo(exercise, cwd);
        await assertClean(cwd);
      },
    );

    testWith(tools, `${name}: the answer is right and clean`, async () => {
      const cwd = started(exercise, readWholeAnswer(exercise, language));
      await assertPasses(cwd);
      await assertAgrees(cwd, 300);
      await assertReadsOrdinaryInput(exercise, cwd);
      await assertClean(cwd);
    });
  }
}

for (const [exercise, approach] of Object.entries(APPROACHES)) {
  for (const language of ["python", "typescript"]) {
    const title = `${exercise} in ${language}: the approach ${approach} is right and clean`;
    testWith(findLanguageByName(language).tools, title, async () => {
      const cwd = started(exercise, readWholeAnswer(exercise, language, approach));
      await assertPasses(cwd);
      await assertAgrees(cwd, 300);
      await assertReadsOrdinaryInput(exercise, cwd);
      await assertClean(cwd);
    });
  }
}

testWith(["ruff"], "the Python code passes Ruff's lint, and is formatted", async () => {
  const options = "--no-cache --isolated --target-version py38";
  const files = "$(find exercises scripts/starters -name '*.py')";
  // A starter imports what the learner will need.
  const rules = "--select E,F,W,I,B,N,UP --per-file-ignores '**/starters/*/main.py:F401'";
  await assertSucceeds(`ruff check ${options} ${rules} ${files}`, HOME);
  await assertSucceeds(`ruff format --diff ${options} ${files}`, HOME);
});

/** The answer's four files, as another learner of the lesson may write them. */
function goWritten({ receivers, constructors }) {
  const files = readWholeAnswer("characters", "go");
  const edit = (text) => {
    let code = text;
    // A method that changes its receiver needs a pointer, whatever the others take.
    if (receivers === "values")
      code = code.replace(/\((\w) \*(\w+)\) (Attack|Status|IsAlive|UseAbility)/g, "($1 $2) $3");
    else code = code.replace(/\((\w) (\w+)\) Use\(/g, "($1 *$2) Use(");
    if (constructors === "values") return code.replace(/\*(\w+ \{\n\treturn )&/g, "$1");
    return code
      .replace("Character {\n\treturn ", "*Character {\n\treturn &")
      .replaceAll("\tCharacter\n", "\t*Character\n");
  };
  const own = ["character.go", "characters.go", "abilities.go"];
  const edited = Object.fromEntries(own.map((name) => [name, edit(files[name])]));
  assert.not.equal({ ...files, ...edited }, files);
  return { ...readStarter("characters", "go"), ...edited };
}

for (const receivers of ["pointers", "values"])
  for (const constructors of ["pointers", "values"])
    testWith(
      ["go"],
      `main.go works when methods take ${receivers}, and constructors return ${constructors}`,
      () => assertPasses(started("characters", goWritten({ receivers, constructors }))),
    );

testWith(["elm-format"], "the Elm code is formatted", async () => {
  await assertSucceeds(
    "elm-format --validate scripts/starters/elm/src exercises/*/*/elm/src",
    HOME,
  );
});

test.run();
