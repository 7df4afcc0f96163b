// Each program here can harm only the folder `home` that its test makes.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  folderWith,
  kata,
  makeCases,
  pathWithoutSandbox,
  testInSandbox,
  testWith,
} from "../dev/testing/helpers.ts";

const WHY = ["why", "--fixtures", "cases", "--for", "600"];
const AT_LEAST_TEN = makeCases(["9", "0\n"], ["10", "1\n"], ["11", "1\n"]);
const READ = 'const n = Number(require("fs").readFileSync(0, "utf8"));\n';

function createHome() {
  return folderWith({ "essay.txt": "mine" });
}

/** It does no harm as it is, but its likeliest edit, from `<` to `<=`, deletes the essay. */
function createDeleter(home) {
  const essay = JSON.stringify(join(home, "essay.txt"));
  const main = `${READ}if (1 < 1) require("fs").rmSync(${essay});\nconsole.log(n > 10 ? 1 : 0);\n`;
  return folderWith({ ...AT_LEAST_TEN, "main.js": main });
}

function whyWithoutSandbox(cwd, home, ...words) {
  const env = { HOME: home, PATH: pathWithoutSandbox() };
  return kata(cwd, [...WHY, ...words], { env });
}

testInSandbox("in a sandbox, no edit deletes a file of the user's", async () => {
  const home = createHome();
  const { stdout } = await kata(createDeleter(home), [...WHY, "main.js"], {
    env: { HOME: home },
  });
  assert.ok(existsSync(join(home, "essay.txt")));
  assert.match(stdout, /^A small change.*\n {2}main\.js:3\n/);
});

test("with no sandbox, it names the line that reaches further, and still shows the steps", async () => {
  const home = createHome();
  const { stdout, stderr, exitCode } = await whyWithoutSandbox(
    createDeleter(home),
    home,
    "main.js",
  );
  assert.match(stderr, /main\.js:2 may do more.*rmSync.*--trust/s);
  assert.match(stdout, /^What your program did/);
  assert.is(exitCode, 2);
  assert.equal(readdirSync(home), ["essay.txt"]);
});

test("--trust lifts that refusal", async () => {
  const home = createHome();
  const { stdout } = await whyWithoutSandbox(createDeleter(home), home, "--trust", "main.js");
  assert.match(stdout, /^A small change.*\n {2}main\.js:3\n/);
  assert.not.ok(existsSync(join(home, "essay.txt")));
});

test("with no sandbox, a program that only reads and prints is searched", async () => {
  const cwd = folderWith({ ...AT_LEAST_TEN, "main.js": `${READ}console.log(n > 10 ? 1 : 0);\n` });
  const { stdout } = await whyWithoutSandbox(cwd, createHome(), "main.js");
  assert.match(stdout, /^A small change.*\n {2}main\.js:2\n/);
});

testWith(["python3"], "with no sandbox, an edit that brings in a reach does not run", async () => {
  // Only the edit from `open(0, …)` to `open(1, …)` mends this program.
  const cwd = folderWith({
    ...makeCases(["", "1\n"]),
    "main.py": 'print(open(0, "w", closefd=False).fileno())\n',
  });
  const home = createHome();
  const trusted = await whyWithoutSandbox(cwd, home, "--show", "--trust", "main.py");
  assert.match(trusted.stdout, "+ print(open(1,");
  const guarded = await whyWithoutSandbox(cwd, home, "--show", "main.py");
  assert.not.match(guarded.stdout, "open(1,");
  assert.is(guarded.stderr, "");
});

testWith(
  ["perl"],
  "a program that has no steps to show is refused before it is built",
  async () => {
    const home = createHome();
    const main = `BEGIN { unlink '${join(home, "essay.txt")}' }\n`;
    const cwd = folderWith({ ...AT_LEAST_TEN, "main.pl": main });
    const { stdout, stderr, exitCode } = await whyWithoutSandbox(cwd, home, "main.pl");
    assert.match(stderr, 'main.pl:1 may do more than that, because it uses "unlink"');
    assert.equal([stdout, exitCode, readdirSync(home)], ["", 2, ["essay.txt"]]);
  },
);

test.run();
