import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { folderWith, read, spawn } from "../../dev/testing/helpers.ts";
import { kataHere } from "../../dev/testing/in-process.ts";
import { Builds } from "../build.ts";
import { fromPath } from "../solution.ts";
import { findLostLines } from "./node-advice.ts";

const SETTINGS = {
  "tsconfig.json": read(HOME, "scripts/starters/typescript/tsconfig.json"),
  "node.d.ts": read(HOME, "scripts/starters/typescript/node.d.ts"),
};
const MISSPELT = "const player = { health: 1 };\nconsole.log(player.helth);\n";
const MAYBE_ABSENT = "export const less = (mana?: number) => mana - 1;\n";

const NOTHING = Buffer.alloc(0);
const FAILED = { input: NOTHING, expected: NOTHING, run: { exit: 0, stdout: NOTHING } };

async function typeErrorIn(files) {
  const root = folderWith(files);
  const builds = new Builds();
  const built = await builds.build(fromPath(join(root, "main.ts")));
  const [error] = await built.advise(FAILED);
  await builds.dispose();
  assert.equal(readdirSync(root).sort(), Object.keys(files).sort());
  return error;
}

test("a lone file gets its first type error, with tsc's own words", async () => {
  const error = await typeErrorIn({ "main.ts": `${MISSPELT}player.nme;` });
  assert.match(error, /^main\.ts\(2,20\): error TS2551: Property 'helth' .*'health'\?$/);
});

test("an error in an imported file counts, and one in a stray file does not", async () => {
  const files = { "main.ts": 'import "./rules.ts";', "rules.ts": MISSPELT, "a.ts": MISSPELT };
  assert.match(await typeErrorIn({ ...SETTINGS, ...files }), /^rules\.ts\(2,/);
});

test("a started folder is strict, as it is in the editor", async () => {
  assert.match(await typeErrorIn({ ...SETTINGS, "main.ts": MAYBE_ABSENT }), "possibly 'undefined'");
});

test("no error comes only from missing types or settings", async () => {
  const code = `import fs from "fs";
import { globSync } from "node:fs";
import { createHash } from "node:crypto";
import { DatabaseSync } from "node:sqlite";
import untyped from "some-package";
import os = require("os");
const name = require("readline"), unused = [];
enum Kind { Mage }
class Hero { health; constructor(private readonly name: string) {} }
const twice = (n) => n * 2;
const why = (r: { ok: true } | { ok: false; why: string }) => (r.ok ? "" : r.why);
if (import.meta.main) await fs.promises.stat(__dirname, {}).then(process.threadCpuUsage);
console.log(fs.globSync, "a".replaceAll("a", "b"), [1].toSorted(), fs.statSync(".").size);
`;
  assert.is(await typeErrorIn({ "main.ts": code + MAYBE_ABSENT }), undefined);
  assert.is(await typeErrorIn({ ...SETTINGS, "main.ts": code }), undefined);
});

test("the author's old settings and own declarations cause no error, and hide none", async () => {
  const compilerOptions = { target: "es5", lib: ["es5"], module: "commonjs", incremental: true };
  const error = await typeErrorIn({
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "globals.d.ts": "type Health = number;",
    "main.ts": `const all: Health[] = [...new Set([1])];\n${MAYBE_ABSENT}${MISSPELT}`,
  });
  assert.match(error, /^main\.ts\(4,.*'helth'/);
});

test("settings that tsc has dropped hide no error, and a baseUrl still finds modules", async () => {
  const compilerOptions = { baseUrl: ".", downlevelIteration: true, outFile: "all.js" };
  const error = await typeErrorIn({
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "rules.ts": "export const player = { health: 1 };",
    "main.ts": 'import { player } from "rules";\nconsole.log(player.helth);',
  });
  assert.match(error, /^main\.ts\(2,.*'helth'/);
});

test("types are checked only when a failure asks, and then once for the build", async () => {
  const root = folderWith({ "main.ts": "" });
  const builds = new Builds();
  const built = await builds.build(fromPath(root));
  for (const text of [MISSPELT, ""]) {
    folderWith({ "main.ts": text }, root);
    assert.match((await built.advise(FAILED)).join(), "'helth'");
  }
  await builds.dispose();
});

test("check shows a type error beside a failure, and it fails no case", async () => {
  const check = (expected) =>
    kataHere(folderWith({ "main.ts": MISSPELT, "cases/a.in": "", "cases/a.out": expected }), [
      "check",
      "--fixtures",
      "cases",
      "main.ts",
    ]);
  assert.match((await check("1\n")).stdout, /wrong-output.*Compiler warnings\n.*'helth'/s);
  const { stdout, exitCode } = await check("undefined\n");
  assert.equal([stdout.includes("helth"), exitCode], [false, 0]);
});

const OPEN = 'const rl = require("node:readline/promises").createInterface(process.stdin);\n';
const OPEN_OLD = OPEN.replace("/promises", "");
const TWO = 'console.log(await rl.question("")); console.log(await rl.question(""));';

/** The program should print its input. It runs for real, so that the warning is held to the facts. */
async function warningFor(open, body, input = "a\nb\n", expected = "a\nb\n") {
  const main = join(folderWith({ "main.cjs": `${open}(async () => { ${body} })();` }), "main.cjs");
  const { stdout, exitCode } = await spawn(process.execPath, [main], { input });
  const run = { exit: exitCode, stdout: Buffer.from(stdout) };
  return findLostLines([main], { input: Buffer.from(input), expected: Buffer.from(expected), run });
}

test("a program that awaits question, and ends early, is told where", async () => {
  const told = { kind: "question-loses-lines", file: "main.cjs", line: 2 };
  const ask = 'const ask = () => new Promise((done) => rl.question("", done));';
  assert.equal(await warningFor(OPEN, TWO), told);
  assert.equal(await warningFor(OPEN, TWO, ""), told);
  assert.equal(await warningFor(OPEN_OLD, `${ask} await ask(); await ask();`), told);
});

test("a program that fails for another reason is not told of question", async () => {
  for (const [open, body, input] of [
    [OPEN, 'await rl.question("");', "a\n"],
    [OPEN, `process.exit(1); ${TWO}`],
    [OPEN, `console.log("x\\ny"); ${TWO}`],
    [OPEN, `/* ${TWO} */ rl.close();`],
    [OPEN, `if (process.stdin.isTTY) { ${TWO} } else for await (const line of rl) {}`],
    [OPEN_OLD, 'await 0; rl.question("", () => rl.question("", () => {}));'],
  ])
    assert.is(await warningFor(open, body, input), undefined, body);
});

test.run();
