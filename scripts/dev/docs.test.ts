// Runs what the READMEs show. A fenced block's label says what it is.

import { existsSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { HOME } from "../base/home.ts";
import { allExercises } from "../catalog/exercises.ts";
import { writeWrongSolution, ZERO_MANA } from "./mistakes/wrong-solutions.ts";
import { BIN, copyOfProject, folderWith, kata, read, spawn, testWith } from "./testing/helpers.ts";

const PAGES = ["README.md", "scripts/README.md", "exercises/README.md"].map((page) =>
  join(HOME, page),
);
const TSX = join(HOME, "node_modules", ".bin", "tsx");

function blocksOf(page) {
  return [...read(page).matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)].map(([, label, text]) => ({
    label,
    text,
  }));
}

for (const { name, task, main } of allExercises()) {
  test(`${name}: each example in the task prints what it says`, async () => {
    const blocks = blocksOf(task);
    for (const [at, { label, text }] of blocks.entries()) {
      if (label !== "text output") continue;
      const example = blocks[at - 1];
      const code = example.text.replace(
        `"stdio-katas/${name}"`,
        JSON.stringify(join(dirname(main), "index.ts")),
      );
      const run =
        example.label === "ts"
          ? spawn(TSX, ["example.mts"], { cwd: folderWith({ "example.mts": code }) })
          : spawn(TSX, [main], { input: example.text });
      assert.is((await run).stdout, text);
    }
    assert.ok(blocks.some(({ label }) => label === "text output"));
  });
}

for (const page of PAGES) {
  test(`${page.slice(HOME.length + 1)}: each console session prints what it says`, async () => {
    const [cwd, bin] = [folderWith(), folderWith()];
    symlinkSync(BIN, join(bin, "kata"));
    // The pages' `mine` is a solution of rpg that takes 0 mana for no pool.
    symlinkSync(writeWrongSolution(ZERO_MANA, folderWith()), join(cwd, "mine"));
    const sessions = blocksOf(page).filter(({ label }) => label === "console");
    const steps = sessions.flatMap(({ text }) => text.split(/^\$ /m).slice(1));
    for (const step of steps) {
      const [command, ...lines] = step.split("\n");
      const { all } = await spawn("sh", ["-c", command], {
        cwd,
        all: true,
        env: { PATH: bin + delimiter + process.env.PATH },
      });
      assert.snapshot(all, lines.join("\n"));
    }
    assert.ok(steps.length > 0);
  });
}

test("the README's first command runs an exercise on a real input", async () => {
  const [, command] = /^npm ci && (npx tsx .*)/m.exec(read(PAGES[0]));
  const input = /< (\S+)/.exec(command)[1];
  assert.is(
    (await spawn("sh", ["-c", command], { cwd: HOME })).stdout,
    read(HOME, input.replace(/in$/, "out")),
  );
});

test("the documented fifth exercise is listed, checked and compared with no other edit", async () => {
  const files = blocksOf(PAGES[2]).filter(({ label }) => label.includes("/"));
  const cwd = folderWith(
    Object.fromEntries(files.map(({ label, text }) => [label.split(" ")[1], text])),
    copyOfProject(),
  );
  const kata = async (...args) =>
    (await spawn(process.execPath, ["scripts/bin.cjs", ...args], { cwd })).stdout;
  assert.match(await kata("list"), /^double +Print twice a number\.$/m);
  assert.is(await kata("check", "double"), "1 passed, 0 failed\n");
  assert.match(await kata("compare", "double", "--", "cat"), /expected 1 │ 2\n +actual +1 │ 1\n/);
});

test("in a checkout, a stale build never hides an edit", async () => {
  const cwd = copyOfProject();
  const edited = read(cwd, "exercises/rpg/player.ts").replace("Mighty Magician", "Edited");
  folderWith(
    { "exercises/rpg/player.ts": edited, "scripts/dist/kata.cjs": 'console.log("stale")' },
    cwd,
  );
  const { stdout } = await spawn(process.execPath, ["scripts/bin.cjs", "run", "rpg"], {
    cwd,
    input: "-\n1\n1\n1\n1\nintroduce",
  });
  assert.is(stdout, '"Edited"\n');
});

test("the manual has every command and option", async () => {
  const commands = (await kata(HOME, ["--help"])).stdout.match(/(?<=^ {2})(?!help)[a-z]+/gm);
  assert.equal(commands, ["list", "run", "check", "compare", "start"]);
  for (const command of commands) {
    assert.match(read(PAGES[1]), `kata ${command}`);
    const options =
      (await kata(HOME, [command, "--help"])).stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? [];
    for (const option of options) assert.match(read(PAGES[1]), `| \`${option}`);
  }
});

test("every link between pages leads somewhere", () => {
  for (const page of PAGES) {
    for (const [, path, anchor] of read(page).matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target), target);
      if (anchor)
        assert.match(read(target), new RegExp(`^#+ ${anchor.replaceAll("-", " ")}$`, "im"));
    }
  }
});

testWith(["actionlint"], "the GitHub Actions job passes actionlint", async () => {
  const { text } = blocksOf(PAGES[1]).find(({ label }) => label === "yaml");
  const { stdout, exitCode } = await spawn("actionlint", ["-"], { input: text });
  assert.equal([stdout, exitCode], ["", 0]);
});

test.run();
