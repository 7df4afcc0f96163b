// The package as its users get it. It needs the network, so a bare `npm test` leaves it out.

import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { HOME, version } from "../../base/home.ts";
import { writeWrongSolution, ZERO_MANA } from "../mistakes/wrong-solutions.ts";
import { folderWith, read, spawn } from "../testing/helpers.ts";
import { emptyFolder, install, pack } from "./install.ts";

const tarball = await pack();
const DISAGREEING = {
  "package.json": '{ "type": "commonjs", "version": "9.9.9" }',
  "tsconfig.json":
    '{ "compilerOptions": { "target": "es5", "useDefineForClassFields": false, "paths": { "*": ["./nowhere/*"] } } }',
};

async function useEveryCommand(cwd, bin) {
  folderWith(DISAGREEING, cwd);
  const env = { PATH: bin + delimiter + process.env.PATH };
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
  assert.match(await kata(0, "list"), /^characters .*\nrpg .*\nscore .*\nwumpus /);
  const example = join(HOME, "fixtures/characters/lesson/mage");
  assert.is(
    await kata(0, "run characters", { inputFile: `${example}.in` }),
    read(`${example}.out`),
  );
  assert.match(await kata(0, "check characters"), /^\d+ passed, 0 failed\n$/);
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
  const printed = started.trimEnd().split("\n").at(-1);
  const ownPath = bin.includes("node_modules") ? {} : env;
  assert.match(
    (await spawn("sh", ["-c", printed], { cwd, env: ownPath })).stdout,
    "Nothing was printed",
  );

  folderWith(
    { "cases/a.in": "", "cases/a.out": "ts\n", "placed.ts": "console.log(__filename.slice(-2))" },
    cwd,
  );
  await kata(0, "check --fixtures cases placed.ts");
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
        /\.(test|spec)\.|^scripts.testing/.test(file),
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

test.run();
