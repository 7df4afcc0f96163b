// Runs what the pages show, as it is written. A fenced block's label says what it is.

import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { OUR_FOUR } from "./testing/exercises.ts";
import { folderWith, read, spawn, testWith } from "./testing/helpers.ts";
import { kataHere } from "./testing/in-process.ts";
import { follow, readBlocks, splitOff } from "./testing/pages.ts";

const MANUAL = join(HOME, "scripts", "manual");
const README = join(HOME, "README.md");
const EXERCISES = join(HOME, "exercises", "README.md");
const PAGES = readdirSync(MANUAL)
  .filter((name) => name.endsWith(".md"))
  .map((name) => join(MANUAL, name));
/** The package's tests follow the learners' pages, which need an installed `kata`. */
const WITH_COMMANDS = PAGES.filter(
  (page) => !/learners/.test(page) && readBlocks(page).some(({ kind }) => kind === "console"),
);
const REFERENCES = join(HOME, "exercises", "references.md");

test("each example of the exported rules prints what it says, in a project that has the package", async () => {
  const blocks = readBlocks(REFERENCES);
  const examples = blocks.filter(({ kind }) => kind === "ts");
  for (const example of examples) {
    const cwd = folderWith({ "example.mts": example.text });
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(HOME, join(cwd, "node_modules", "stdio-katas"), "junction");
    const { stdout } = await spawn(
      process.execPath,
      ["--import", join(HOME, "node_modules/tsx/dist/loader.mjs"), "example.mts"],
      { cwd },
    );
    assert.is(stdout, blocks[blocks.indexOf(example) + 1].text);
  }
  assert.is(examples.length, OUR_FOUR.length);
});

for (const page of [...WITH_COMMANDS, EXERCISES])
  testWith(["bash"], `${relative(HOME, page)}: each command prints what it says`, async () => {
    // That section needs Python, and the package's tests follow it.
    await follow(splitOff(page, "Write an exercise").rest);
  });

test("the README's first command runs an exercise on a real input", async () => {
  const [, command] = /^npm ci && (npx tsx .*)/m.exec(read(README));
  const input = /< (\S+)/.exec(command)[1];
  assert.is(
    (await spawn("sh", ["-c", command], { cwd: HOME })).stdout,
    read(HOME, input.replace(/in$/, "out")),
  );
});

test("the manual has every command and option", async () => {
  const manual = PAGES.map((page) => read(page)).join("");
  const help = (await kataHere(HOME, ["--help"])).stdout;
  const commands = help.match(/(?<=^ {2})(?!help|kata|cd)[a-z]+/gm);
  assert.equal(commands, [
    "list",
    "start",
    "check",
    "open",
    "why",
    "run",
    "compare",
    "answer",
    "status",
    "grade",
  ]);
  for (const command of commands) {
    assert.match(manual, `kata ${command}`);
    const options =
      (await kataHere(HOME, [command, "--help"])).stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? [];
    for (const option of options) assert.match(manual, `| \`${option}`);
  }
});

test("every link between pages leads somewhere", () => {
  for (const page of [README, join(MANUAL, "..", "README.md"), EXERCISES, ...PAGES, REFERENCES]) {
    for (const [, path, anchor] of read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target), target);
      if (anchor)
        assert.match(read(target), new RegExp(`^#+ ${anchor.replaceAll("-", " ")}$`, "im"));
    }
  }
});

testWith(["actionlint"], "the GitHub Actions job passes actionlint", async () => {
  const { text } = readBlocks(join(MANUAL, "ci.md")).find(({ kind }) => kind === "yaml");
  const { stdout, exitCode } = await spawn("actionlint", ["-"], { input: text });
  assert.equal([stdout, exitCode], ["", 0]);
});

test.run();
