// These tests use the package as its users get it. They need the network.

import { cpSync, existsSync, readdirSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME, version } from "../../base/home.ts";
import { listBuiltInExercises } from "../../exercise/exercises.ts";
import { writeWrongSolution, ZERO_MANA } from "../mistakes/wrong-solutions.ts";
import { OUR_FOUR } from "../testing/exercises.ts";
import {
  folderWith,
  hasSandbox,
  lastLine,
  makeCases,
  read,
  record,
  spawn,
  testInSandbox,
  testWith,
  until,
} from "../testing/helpers.ts";
import { follow } from "../testing/pages.ts";
import { makeZip } from "../testing/zip.ts";
import { emptyFolder, install, pack } from "./install.ts";

const tarball = await pack();
const DISAGREEING = {
  "package.json": '{ "type": "commonjs", "version": "9.9.9" }',
  "tsconfig.json":
    '{ "compilerOptions": { "target": "es5", "useDefineForClassFields": false, "paths": { "*": ["./nowhere/*"] } } }',
};

async function useEveryCommand(cwd, bin, path = process.env.PATH) {
  folderWith(DISAGREEING, cwd);
  const env = { PATH: bin + delimiter + path };
  async function kata(status, args, options = {}) {
    const { stdout, stderr, exitCode } = await spawn("kata", args.split(" "), {
      cwd,
      env,
      ...options,
    });
    assert.is(exitCode, status, `kata ${args}: ${stdout}${stderr}`);
    return stdout;
  }

  assert.is(await kata(0, "--version"), `${version()}\n`);
  assert.match(await kata(0, "list"), /^characters .*^rpg .*^score .*^wumpus /ms);
  const example = join(HOME, "fixtures/characters/lesson/mage");
  assert.is(
    await kata(0, "run characters", { inputFile: `${example}.in` }),
    read(`${example}.out`),
  );
  assert.match(await kata(0, "check characters"), /\n\d+ passed, 0 failed\n$/);
  await kata(2, "run nothing");
  await kata(2, "check nothing");

  writeWrongSolution(ZERO_MANA, join(cwd, "wrong"));
  writeWrongSolution(
    { ...ZERO_MANA, edit: [ZERO_MANA.edit[0], "player.mana == null"] },
    join(cwd, "right"),
  );
  assert.match(await kata(0, "check rpg right/rpg --reporter junit"), 'failures="0"');
  assert.match(await kata(1, "check rpg wrong/rpg"), "still a pool");
  assert.match(await kata(0, "compare rpg right/rpg --runs 20"), "No difference");
  assert.match(await kata(1, "compare rpg wrong/rpg --seed 1"), "castSpell 1\n");

  const started = await kata(0, "start score typescript");
  const printed = /^ +.* check .*/m.exec(started)[0];
  const ownPath = bin.includes("node_modules") ? {} : env;
  assert.match(
    (await spawn("sh", ["-c", printed], { cwd, env: ownPath })).stdout,
    "The next thing to fill in is levelBonus",
  );

  const live = spawn("kata", ["open", "score-typescript"], {
    cwd,
    env: { ...env, BROWSER: "true" },
  });
  const said = record(live.stdout);
  await until("open checks", () => said().includes("levelBonus")).finally(() =>
    live.kill("SIGINT"),
  );
  assert.is((await live).exitCode, 130);

  assert.match(await kata(0, "status"), "stage 1 of 4: The lesson");
  await kata(0, "start wumpus perl arabic --lang ar");
  assert.match(read(cwd, "arabic/README.md"), "model-translated");
  await kata(0, "answer score --save ours");
  await kata(0, "compare score ours answer --runs 3 --reporter html=a.html --reporter csv=a.csv");
  assert.match(read(cwd, "a.html"), />agrees<.*class="keyword"/s);
  assert.match(await kata(1, "check score score-typescript --stage 1 -- echo é"), "\nsolution ");

  folderWith({ "class.zip": makeZip({ "first/main.ts": read(cwd, "ours/main.ts") }) }, cwd);
  // In a sandbox, every run is started by the package's spawn server.
  const trust = hasSandbox() ? "" : " --trust";
  await kata(0, `grade score class.zip --out grades --runs 2 --lang ar${trust}`);
  assert.match(read(cwd, "grades/grades.csv"), "\nfirst,18,18,100,");

  folderWith(
    { "cases/a.in": "", "cases/a.out": "ts\n", "placed.ts": "console.log(__filename.slice(-2))" },
    cwd,
  );
  await kata(0, "check --fixtures cases placed.ts");

  folderWith({ "traced.cjs": "const price = 3 * 40;\nconsole.log(price);\n" }, cwd);
  assert.match(await kata(1, "why --fixtures cases traced.cjs --steps --for 1"), "price = 120");
}

async function importTheRules(cwd) {
  const program = `import { tally } from "stdio-katas/score";
import { introduce } from "stdio-katas/rpg";
import { Warrior } from "stdio-katas/characters";
import { createGame } from "stdio-katas/wumpus";
console.log(tally(100, 5).finalScore, introduce({ level: 1, health: 1 }), new Warrior("A", 1, 2, 3).attack(), createGame().cave.player);`;
  const misuse = "// @ts-expect-error\nintroduce({ level: 1 });";
  folderWith({ "use.mjs": program, "use.mts": `${program}\n${misuse}` }, cwd);
  assert.is(
    (await spawn(process.execPath, ["use.mjs"], { cwd })).stdout,
    "370 Mighty Magician 2 13\n",
  );
  const tsc = join(HOME, "node_modules/.bin/tsc");
  const { stdout, exitCode } = await spawn(
    tsc,
    ["--noEmit", "--strict", "--module", "nodenext", "use.mts"],
    { cwd },
  );
  assert.equal([stdout, exitCode], ["", 0]);
}

for (const [route, source] of [
  ["a tarball", tarball],
  ["a git URL", `git+${pathToFileURL(HOME)}`],
]) {
  test(`it installs locally from ${route}`, async () => {
    const project = await install(source);
    const home = join(project, "node_modules/stdio-katas");
    assert.equal(
      readdirSync(home, { recursive: true }).filter((file) =>
        /\.(test|spec)\.|^scripts.dev/.test(file),
      ),
      [],
    );
    assert.ok(existsSync(join(home, "fixtures/wumpus/rules/quit-gives-up.hint")));
    await importTheRules(project);
    await useEveryCommand(project, join(project, "node_modules/.bin"));
  });
}

test("it installs globally from a tarball", async () => {
  const prefix = emptyFolder();
  await spawn("npm", ["install", "--global", "--prefer-offline", "--prefix", prefix, tarball], {
    reject: true,
  });
  await useEveryCommand(emptyFolder(), join(prefix, "bin"));
});

const PROJECT = await install(tarball);
const KATA = join(PROJECT, "node_modules/.bin/kata");

testWith(["python3"], "the package checks, forks and traces a Python program", async () => {
  const cwd = folderWith({
    ...makeCases(["", "True\n"]),
    "broken.py": "print(\n",
    // If the fork server were missing, kata would start Python itself, and nothing else would fail.
    "forked.py": `import os
print(os.path.samefile("/proc/self/exe", f"/proc/{os.getppid()}/exe"))`,
    "traced.py": "price = 3 * 40\nprint(price)\n",
  });
  async function report(...words) {
    return (await spawn(KATA, [...words, "--fixtures", "cases"], { cwd, all: true })).all;
  }
  assert.match(await report("check", "broken.py"), /compile-error.*never closed/s);
  assert.is(lastLine(await report("check", "forked.py")), "1 passed, 0 failed");
  assert.match(await report("why", "traced.py", "--steps", "--for", "1"), "price = 120");
});

testInSandbox("a submission cannot read our exercises where they are installed", async () => {
  const ours = [
    "fixtures/characters/lesson/mage.out",
    "exercises/rpg/answers/python/main.py",
    "exercises/rpg/main.ts",
  ].map((path) => join(PROJECT, "node_modules/stdio-katas", path));
  const paths = [join(PROJECT, "package.json"), ...ours];
  const cwd = folderWith({
    "peek/exercise.json": "{}",
    "peek/cases/a.in": `${paths.join("\n")}\n`,
    "peek/cases/a.out": "True\nFalse\nFalse\nFalse\n",
    "class/first/main.py":
      "import os, sys\nfor line in sys.stdin: print(os.path.exists(line[:-1]))",
  });
  async function grade(...flags) {
    // PYTHONPATH shows the project to the submission, so only the package's own rule hides our files.
    const options = { cwd, env: { PYTHONPATH: PROJECT }, all: true };
    return (await spawn(KATA, ["grade", "./peek", "class", "--out", "out", ...flags], options)).all;
  }
  assert.ok(paths.every((path) => existsSync(path)));
  assert.match(await grade(), /100% +1\/1 +first/);
  assert.match(await grade("--trust"), / 0% +0\/1 +first/);
});

testWith(["python3"], "the teachers' exercise works as its page says, once installed", async () => {
  const cwd = await follow(join(HOME, "scripts/manual/write-an-exercise.md"), KATA);
  const saved = readdirSync(join(cwd, "found")).sort();
  assert.equal(
    saved.map((file) => read(cwd, "found", file)),
    ["-1\n", "-1\n"],
  );
  assert.not.match(readdirSync(join(cwd, "mine")).join(), "reference");
});

const NEW_NODE = process.env.KATA_NEW_NODE ?? "Node 24";

testWith([NEW_NODE], "it works on Node 24, which also runs an exercise by itself", async () => {
  const path = dirname(NEW_NODE) + delimiter + process.env.PATH;
  const prefix = emptyFolder();
  const options = { env: { PATH: path }, reject: true };
  assert.match((await spawn("node", ["--version"], options)).stdout, /^v24\./);
  await spawn(
    "npm",
    ["install", "--global", "--prefer-offline", "--prefix", prefix, tarball],
    options,
  );
  await useEveryCommand(emptyFolder(), join(prefix, "bin"), path);
  for (const { reference: main, tasks } of listBuiltInExercises().filter(({ name }) =>
    OUR_FOUR.includes(name),
  )) {
    const [, input, output] = /```text input\n(.*?)```.*?```text output\n(.*?)```/s.exec(
      read(tasks.get("en")),
    );
    assert.is((await spawn(NEW_NODE, [main], { input })).stdout, output);
  }
});

const INSTALLING = read(HOME, "scripts/manual/installing.md");
const RECIPES = [...INSTALLING.matchAll(/^```sh\n(.*?)^```/gms)].map(([, text]) => text);

for (const major of [10, 11, 12]) {
  testWith([NEW_NODE], `each documented way to install works on npm ${major}`, async () => {
    const npm = join(await install(`npm@${major}`), "node_modules", ".bin");
    assert.is(RECIPES.length, 4);
    for (const recipe of RECIPES) {
      const [cwd, prefix] = [emptyFolder(), emptyFolder()];
      const url = `git+${pathToFileURL(HOME)}`;
      const env = {
        PATH: [npm, join(prefix, "bin"), dirname(NEW_NODE), process.env.PATH].join(delimiter),
        URL: url,
        npm_config_prefix: prefix,
        npm_config_prefer_offline: "true",
      };
      if (recipe.includes("npm ci"))
        await spawn("git", ["clone", HOME, "."], { cwd, reject: true });
      else cpSync(tarball, join(folderWith({ "package.json": "{}" }, cwd), basename(tarball)));
      const { all, exitCode } = await spawn("sh", ["-ec", `npm --version; ${recipe}`], {
        cwd,
        env,
        all: true,
      });
      assert.is(exitCode, 0, all);
      assert.match(all, new RegExp(`^${major}\\..*\n${version()}\n$`, "s"), all);
    }
  });
}

test.run();
