import { readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { isInside } from "../../base/paths.ts";
import { check, folderWith, read, spawn } from "../../dev/testing/helpers.ts";
import { CompileError } from "../language.ts";
import { build } from "./typescript.ts";

const MODULE = { "package.json": '{ "type": "module" }' };
const PACKAGE = (code) => ({
  "node_modules/pkg/index.js": code,
  "node_modules/pkg/package.json": "{}",
});
const attempt = (code) => `try { ${code} } catch (error) { console.log(error.name) }`;
const STRICT = "console.log((function () { return this })() === undefined)";

const buildFile = (main, more) => build({ main, out: folderWith(), mayRead: () => true, ...more });

/** What the program prints, and whether it had to wait for tsx. */
async function outcomeOf(files) {
  const cwd = folderWith(files);
  const main = Object.keys(files).find((name) => name.startsWith("main."));
  const { program, args, env } = await buildFile(join(cwd, main));
  const { stdout, stderr } = await spawn(program, args, { cwd: folderWith(), env, input: "" });
  return [(stdout + stderr).trim().replaceAll("\n", " "), args[0] === "--import" ? "tsx" : "quick"];
}

// What is printed follows from the language's rules, and is the same as a module and as CommonJS.
// biome-ignore format: one program a row
for (const [name, files, printed, way = "quick"] of [
  ["a const before its line", { "main.ts": `const f = () => n; ${attempt("console.log(f())")} const n = [1];` }, "ReferenceError"],
  ["a class before its line", { "main.ts": `${attempt("new A()")} class A {}` }, "ReferenceError"],
  ["a circle of imports", { "main.ts": 'import "./a"; export const n = [1];', "a.ts": `import { n } from "./main"; ${attempt("console.log(n)")}` }, "ReferenceError"],
  ["the order of imports", { "main.ts": 'import "./a"; import "./b"; console.log(3)', "a.ts": "console.log(1)", "b.ts": 'import "./a.ts"; console.log(2)' }, "1 2 3"],
  ["one name in two files", { "main.ts": 'import { a } from "./a.js"; class P {} console.log(new P(), a)', "a.ts": "class P {} export const a = new P()" }, "P {} P {}"],
  ["an import that is only a type", { "main.ts": 'import { T } from "./a"; const n: T = 1; console.log(n)', "a.ts": "export type T = 1; console.log(0)" }, "1"],
  ["an enum and JSON", { "main.ts": 'import { E } from "./é"; import d from "./d.json"; console.log(E[0], d.n)', "é.ts": "export const enum E { A }", "d.json": '{ "n": 2 }' }, "A 2"],
  ["a package, which knows its own place", { ...PACKAGE("exports.n = __dirname.slice(-3)"), "main.ts": 'import { n } from "pkg"; console.log(n)' }, "pkg"],
  ["the script's name and arguments", { "main.ts": "console.log(process.argv[1].slice(-7), process.argv.length)" }, "main.ts 2"],
  ["the paths of its tsconfig.json", { "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }', "main.ts": 'import "@/a"', "lib/a.ts": "console.log(1)" }, "1"],
  ["text that looks like an import", { "main.ts": `import "./a"; console.log('from "./a"')`, "a.ts": "" }, 'from "./a"', "tsx"],
  ["an assignment to a const", { "main.ts": `const n = 1; ${attempt("n = 2")}` }, "TypeError", "tsx"],
  ["import.meta", { "main.ts": "console.log(import.meta.url.slice(-7))" }, "main.ts", "tsx"],
]) {
  test(`TypeScript does what the language says: ${name}`, async () => {
    // The start of tsx is slow, and its formats are its own affair.
    for (const format of way === "tsx" ? [{}] : [{}, MODULE])
      assert.equal(await outcomeOf({ ...format, ...files }), [printed, way]);
  });
}

// biome-ignore format: one program a row
for (const [name, files, printed, way = "quick"] of [
  ["CommonJS is the default, and is not strict", { "main.ts": `${STRICT}; console.log(this, require("os").EOL.length > 0)` }, "false {} true"],
  ["a file's own use strict holds for it alone", { "main.ts": `"use strict"; require("./a"); ${STRICT}`, "a.ts": STRICT }, "false true"],
  ["a module is strict, and has no this", { "main.mts": `${STRICT}; console.log(this, await 1)` }, "true undefined 1"],
  ["a module has no require", { ...MODULE, "main.ts": attempt('require("os")') }, "ReferenceError"],
  ["CommonJS by its extension", { ...MODULE, "main.cts": STRICT }, "false"],
  ["require.main", { "main.ts": 'import "./a"; console.log(require.main === module)', "a.ts": "console.log(module === require.main)" }, "false true"],
  ["the paths of tsconfig.json, under tsx", { "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }', "main.ts": 'import "@/a"', "lib/a.ts": "console.log(__filename.slice(-4))" }, "a.ts", "tsx"],
  ["an import that is worked out", { "main.mts": 'await import([".", "a.mts"].join("/"))', "a.mts": "console.log(1)" }, "1", "tsx"],
  ["import.meta.main", { "main.ts": 'import "./a"; if (import.meta.main) console.log(1)', "a.ts": "console.log(import.meta.main); export {}" }, "false 1"],
  ["import.meta.main, in a module", { "main.mts": "console.log(import.meta.main, import.meta.url.slice(-8))" }, "true main.mts"],
  ["a module's promises come before its ticks", { "main.mts": "process.nextTick(console.log, 2); Promise.resolve(1).then(console.log)" }, "1 2"],
  ["the settings that a tsconfig.json extends", { "tsconfig.json": '{ // Mine.\n "extends": "./conf/base", }', "conf/base.json": '{ "compilerOptions": { "baseUrl": "../lib" } }', "main.ts": 'import "a"', "lib/a.ts": "console.log(1)" }, "1"],
  ["an await at the top, with no package.json", { "main.ts": '#!/usr/bin/env tsx\nimport { n } from "./a"; console.log(await n, require("path").basename(__filename), import.meta.url.slice(-7))', "a.ts": "export const n = process.argv[1] === import.meta.filename" }, "false main.ts main.ts"],
]) {
  test(`TypeScript runs as its author expects: ${name}`, async () => {
    assert.equal(await outcomeOf(files), [printed, way]);
  });
}

test("our own programs do not wait for tsx", async () => {
  const { args } = await buildFile(join(HOME, "exercises/characters/main.ts"));
  assert.not.ok(args.includes("--import"));
});

test("a crash points at the learner's own file and line", async () => {
  const folder = folderWith({
    "cases/a.in": "",
    "cases/a.out": "",
    "mine.ts": 'import "./rules";',
    "rules.ts": 'type A = 1;\n\nthrow new Error("boom");',
  });
  assert.match((await check(folder, ["mine.ts"])).stdout, /Error: boom\n.*rules\.ts:3/);
});

for (const [name, main, code] of [
  ["CommonJS", "main.cts", 'throw new Error("boom");'],
  ["a module", "main.mts", 'throw new Error("boom");'],
  ["a module that awaits", "main.mts", 'await 0; throw new Error("boom");'],
  ["a callback", "main.mts", 'setTimeout(() => { throw new Error("boom") });'],
  ["a promise", "main.cts", 'Promise.reject(new Error("boom"));'],
  ["a thrown string", "main.cts", 'throw "boom";'],
  ["a stack that is printed", "main.mts", 'console.error(new Error("boom").stack);'],
]) {
  test(`an error names the source's line, from a copy of the built modules: ${name}`, async () => {
    const file = join(folderWith({ [main]: `type A = 1;\n\n${code}` }), main);
    const [out, copy] = [folderWith(), folderWith()];
    const { program, args } = await buildFile(file, { out });
    renameSync(out, join(copy, "out"));
    const moved = args.map((word) => word.replace(out, join(copy, "out")));
    const { stderr } = await spawn(program, moved);
    assert.match(stderr, `${file}:3`);
    assert.not.match(stderr, copy);
  });
}

test("an edit turns only its own file into JavaScript, unless it changes the imports", async () => {
  const root = folderWith({
    "main.mts": 'import { n } from "./a.mts"; console.log(n)',
    "a.mts": 'import "./b.mts"; export const n = 1',
    "b.mts": "",
  });
  const { program, args, rebuild } = await buildFile(join(root, "main.mts"));
  const edit = (text) => rebuild(join(root, "a.mts"), text);
  const changed = await edit('import "./b.mts"; export const n: number = 2');
  assert.is(changed.size, 1);
  for (const [file, code] of changed) writeFileSync(file, code);
  assert.is((await spawn(program, args)).stdout, "2\n");

  assert.is(await edit("export const n = 2"), undefined);
  assert.is(await edit('import "./b.mts"; export const n = await 2'), undefined);
  assert.is(await edit('import "./b.mts"; export const n = import.meta.url'), undefined);
  assert.instance(await edit("export const n = ;").catch((error) => error), CompileError);
});

test("a submission's build takes nothing from outside its folder", async () => {
  const map = JSON.stringify({ version: 3, sources: ["../secret.ts"], mappings: "AAAA" });
  const inline = `data:application/json;base64,${Buffer.from(map).toString("base64")}`;
  for (const [files, isBuilt] of [
    [{ "ann/main.ts": 'import "../secret.ts"' }, false],
    [{ "ann/main.ts": 'import "../broken.ts"' }, false],
    [{ "ann/main.ts": 'import("../" + process.argv[2] + ".ts")' }, false],
    [{ "ann/main.ts": 'import "../bob"', "bob/package.json": "SECRET" }, false],
    [{ "ann/main.ts": `console.log(1)\n//# sourceMappingURL=${inline}` }, true],
    [{ "ann/main.ts": "", "ann/tsconfig.json": '{ "extends": "../broken.ts" }' }, true],
    [{ "ann/main.ts": "", "tsconfig.json": "SECRET" }, true],
  ]) {
    const secrets = { "secret.ts": 'console.log("SECRET")', "broken.ts": "SECRET SECRET" };
    const root = join(folderWith({ ...secrets, ...files }), "ann");
    const out = folderWith();
    const reach = { containment: { kind: "submission" }, mayRead: (path) => isInside(root, path) };
    const built = await buildFile(join(root, "main.ts"), { out, ...reach }).catch((error) => error);
    assert.is(built instanceof CompileError, !isBuilt, JSON.stringify(files));
    const code = readdirSync(out).map((name) => read(out, name));
    const maps = code.map((text) => atob(/base64,(.*)\s*$/.exec(text)?.[1] ?? ""));
    assert.not.match([built.message, ...code, ...maps].join(), "SECRET");
  }
});

test.run();
