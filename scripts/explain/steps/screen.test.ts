// The steps as `kata why` prints them.

import { test } from "uvu";
import * as assert from "uvu/assert";
import { BIN, folderWith, makeCases, spawn, testWith } from "../../dev/testing/helpers.ts";
import { kataHere } from "../../dev/testing/in-process.ts";
import { readStarter, started } from "../../dev/toolchains/starters.ts";

const NEW_NODE = process.env.KATA_NEW_NODE ?? "Node 24";
const QUICKLY = ["why", "--steps", "--for", "0.1"];

test("in an exercise, the starter's own lines are left out, and our state follows", async () => {
  const sources = readStarter("rpg", "typescript");
  const main = sources["main.ts"].replace('throw new Error("TODO: introduce");', 'return "Bob";');
  const line = main.split("\n").indexOf('  return "Bob";') + 1;
  const cwd = started("rpg", { ...sources, "main.ts": main });
  const { stdout } = await kataHere(cwd, [...QUICKLY, "--case", "introduce-with-a-name"]);
  const steps = stdout.slice(stdout.indexOf('What your program did for "introduce"'));
  assert.equal(steps.match(/\w+\.ts:\d+/g), [`main.ts:${line - 1}`, `main.ts:${line}`]);
  assert.match(steps, /return "Bob"\n.*Bob.*Merlin.*\nIn our solution:\n.*level 2/);
});

testWith([NEW_NODE], "a newer Node shows the steps before a declaration too", async () => {
  const source = "const a = 1;\nconst b = a + 1;\nconsole.log(b);\n";
  const cwd = folderWith({ "main.js": source, ...makeCases(["", "none\n"]) });
  const words = [BIN, ...QUICKLY, "--fixtures", "cases", "main.js"];
  assert.match((await spawn(NEW_NODE, words, { cwd })).stdout, /:1 .* a = 1\n.*:2 .* b = 2\n/);
});

test.run();
