// A started TypeScript folder, as an editor sees it with nothing installed.

import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { chooseAnswer, listFilesToSave } from "../../exercise/answer.ts";
import { findExercise } from "../../exercise/find.ts";
import { loadStarter } from "../../exercise/starter.ts";
import { readCode, readFolder } from "../../solution/code.ts";
import { findLanguageByName } from "../../solution/languages.ts";
import { fromPath } from "../../solution/solution.ts";
import { folderWith, spawn } from "../testing/helpers.ts";
import { EXERCISES } from "./starters.ts";

/** Another version of tsc, such as the one that an editor has. */
const TSC = process.env.KATA_OTHER_TSC ?? join(HOME, "node_modules/typescript/bin/tsc");

const startedFiles = (name) =>
  Object.fromEntries(loadStarter(name && findExercise(name), findLanguageByName("ts"), "ar").files);

async function errorsIn(cwd) {
  const { all, exitCode } = await spawn(process.execPath, [TSC, "--noEmit", "-p", "."], {
    cwd,
    all: true,
  });
  assert.is(exitCode === 0, all === "", all);
  return all;
}

const COMMON = `import fs, { readFileSync, readSync } from "fs";
import * as readline from "node:readline";
import { createInterface, type Interface } from "node:readline/promises";
import process, { stdin as input, stdout as output } from "node:process";
import { EOL } from "node:os";
import assert from "assert";

const lines: string[] = fs.readFileSync(0, "utf-8").trim().split(EOL);
lines.push(readFileSync("/dev/stdin").toString(), require("fs").readFileSync(0, "utf8"));
lines.push(fs.readFileSync(process.stdin.fd, { encoding: "utf8" }));
const buffer = Buffer.alloc(9);
lines.push(buffer.toString("utf8", 0, readSync(0, buffer, 0, 9, null)), buffer.slice(1).toString());
const old: readline.Interface = readline.createInterface({ input, output, terminal: false });
old.on("line", (line) => lines.push(line.trim())).on("close", () => process.exit(0));
old.question("", (answer) => assert(answer.length));
const rl: Interface = createInterface({ input: process.stdin });
lines.push(await rl.question(""));
for await (const line of rl) process.stdout.write(line.toUpperCase());
const chunks: Buffer[] = [];
for await (const chunk of process.stdin) chunks.push(chunk);
process.stdin.setEncoding("utf8").on("data", (chunk) => lines.push(chunk.toString()));
console.error(Buffer.concat(chunks).toString(), structuredClone(lines).at(-1), process.argv[2]);
await new Promise((done) => setTimeout(done, 1));
`;

test("each TypeScript starter and answer is clean under tsc, with no install", async () => {
  assert.is(await errorsIn(folderWith(startedFiles())), "");
  for (const name of EXERCISES) {
    const answer = listFilesToSave(chooseAnswer(findExercise(name), ["typescript"]), "en");
    assert.is(await errorsIn(folderWith(startedFiles(name))), "");
    assert.is(await errorsIn(folderWith(Object.fromEntries(answer))), "");
  }
});

test("the usual ways to read and print have types, and a misspelt one is an error", async () => {
  const errors = await errorsIn(
    folderWith({ ...startedFiles(), "main.ts": COMMON, "typo.ts": "console.lg(process.stdn);" }),
  );
  assert.match(errors, /^typo\.ts.*'lg'.*\ntypo\.ts.*'stdn'.*\n$/);
});

test("@types/node takes over once it is installed, with no clash", async () => {
  const onlyThere = 'fs.statSync(".").size.toFixed();';
  const cwd = folderWith({ ...startedFiles("rpg"), "more.ts": COMMON + onlyThere });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(join(HOME, "node_modules/@types"), join(cwd, "node_modules/@types"), "junction");
  assert.is(await errorsIn(cwd), "");
});

test("the editor's files are not the learner's code", () => {
  const folder = folderWith(startedFiles());
  for (const files of [readCode(fromPath(folder)), readFolder(folder)])
    assert.equal(
      files.map(({ name }) => name),
      ["main.ts"],
    );
});

test.run();
