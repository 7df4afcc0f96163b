// Runs what the pages show, as it is written. A fenced block's label says what it is.

import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { OUR_FOUR } from "./testing/exercises.ts";
import { folderWith, read, spawn, testWith } from "./testing/helpers.ts";
import { kataHere } from "./testing/in-process.ts";
import { blocksOf, follow, splitOff } from "./testing/pages.ts";

const [README, LEARNERS, TEACHERS, LOOK_UP, EXERCISES, DEVELOPERS] = [
  "README.md",
  "scripts/manual/learners.md",
  "scripts/manual/teachers.md",
  "scripts/README.md",
  "exercises/README.md",
  "scripts/manual/developers.md",
].map((page) => join(HOME, page));
const IN_ARABIC = LEARNERS.replace(/md$/, "ar.md");
const DETAILS = ["json.md", "exercise-folder.md", "failures.md", "why.md"].map((name) =>
  join(LEARNERS, "..", name),
);
const TOURS = OUR_FOUR.map((name) => join(HOME, "exercises", name, "solution.md"));

for (const page of TOURS) {
  test(`${relative(HOME, page)}: each example prints what it says, in a project that has the package`, async () => {
    const blocks = blocksOf(page);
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
    assert.ok(examples.length > 0);
  });
}

for (const page of [TEACHERS, DETAILS[0], DETAILS[3], EXERCISES])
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

test("the look-up page has every command and option", async () => {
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
    assert.match(read(LOOK_UP), `kata ${command}`);
    const options =
      (await kataHere(HOME, [command, "--help"])).stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? [];
    for (const option of options) assert.match(read(LOOK_UP), `| \`${option}`);
  }
});

test("every link between pages leads somewhere", () => {
  for (const page of [
    README,
    LEARNERS,
    IN_ARABIC,
    TEACHERS,
    LOOK_UP,
    EXERCISES,
    DEVELOPERS,
    ...DETAILS,
    ...TOURS,
  ]) {
    for (const [, path, anchor] of read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target), target);
      if (anchor)
        assert.match(read(target), new RegExp(`^#+ ${anchor.replaceAll("-", " ")}$`, "im"));
    }
  }
});

testWith(["actionlint"], "the GitHub Actions job passes actionlint", async () => {
  const { text } = blocksOf(TEACHERS).find(({ kind }) => kind === "yaml");
  const { stdout, exitCode } = await spawn("actionlint", ["-"], { input: text });
  assert.equal([stdout, exitCode], ["", 0]);
});

test.run();
