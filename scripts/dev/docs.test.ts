// Runs what the pages show, as it is written. A fenced block's label says what it is.

import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { OUR_FOUR } from "./testing/exercises.ts";
import { folderWith, lastLine, read, spawn, testWith } from "./testing/helpers.ts";
import { kataHere } from "./testing/in-process.ts";
import { follow, readBlocks } from "./testing/pages.ts";

const MANUAL = join(HOME, "scripts", "manual");
const README = join(HOME, "README.md");
const CONTENTS = join(HOME, "scripts", "README.md");
const EXERCISES = join(HOME, "exercises", "README.md");
const PAGES = readdirSync(MANUAL)
  .filter((name) => name.endsWith(".md"))
  .map((name) => join(MANUAL, name));
/** toolchains/manual.spec.ts follows the learners' pages, and the package's tests follow the author's. */
const WITH_COMMANDS = PAGES.filter(
  (page) =>
    !/learners|write-an-exercise/.test(basename(page)) &&
    readBlocks(page).some(({ kind }) => kind === "console"),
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
    await follow(page);
  });

test("the README's first three commands work in a clone", async () => {
  const commands = readBlocks(README).map(({ text }) => text.replace("npm ci && ", ""));
  const options = { cwd: HOME, reject: true };
  const [ran, checked, compared] = await Promise.all(
    commands.slice(0, 3).map((command) => spawn("sh", ["-c", command], options)),
  );
  const input = /< (\S+)/.exec(commands[0])[1];
  assert.is(ran.stdout, read(HOME, input.replace(/in$/, "out")));
  assert.match(lastLine(checked.stdout), /^[1-9]\d* passed, 0 failed$/);
  assert.match(compared.stdout, /^2 of 2 solutions /m);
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

/** Lists the names that GitHub gives to the page's headings. */
function listAnchors(page) {
  const headings = read(page).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("every link between pages leads somewhere", () => {
  const broken = [];
  for (const page of [README, CONTENTS, EXERCISES, ...PAGES, REFERENCES]) {
    const prose = read(page).replace(/^```[\s\S]*?^```$|`[^`\n]*`/gm, "");
    for (const [link, path, anchor] of prose.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      const exists = existsSync(target) && (!anchor || listAnchors(target).includes(anchor));
      if (!exists) broken.push(`${relative(HOME, page)}: ${link}`);
    }
  }
  assert.equal(broken, []);
});

test("the manual's contents lead to every page", () => {
  for (const page of PAGES) assert.match(read(CONTENTS), `(manual/${basename(page)})`);
});

testWith(["actionlint"], "the GitHub Actions job passes actionlint", async () => {
  const { text } = readBlocks(join(MANUAL, "ci.md")).find(({ kind }) => kind === "yaml");
  const { stdout, exitCode } = await spawn("actionlint", ["-"], { input: text });
  assert.equal([stdout, exitCode], ["", 0]);
});

test.run();
