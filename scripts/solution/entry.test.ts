import { symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { check, ECHO, folderWith, read, verdicts } from "../dev/testing/helpers.ts";
import { Builds } from "./build.ts";
import { listSourceFiles } from "./code.ts";
import { findSource } from "./entry.ts";
import { fromCommand, fromPath } from "./solution.ts";

const HELLO = 'console.log("hello")';
const empty = (names) => Object.fromEntries(names.split(" ").map((name) => [name, ""]));

test("package.json says where a program starts", () => {
  for (const [fields, files] of [
    [{ bin: "./cli.js", main: "index.js" }, "cli.js index.js"],
    [{ bin: { a: "bin/a.js", alias: "bin/a.js" } }, "bin/a.js main.js"],
    [{ bin: "dist/cli.js" }, "src/cli.ts src/index.ts dist/cli.js"],
    [{ main: "index.js", scripts: { start: "node --no-warnings app.js" } }, "app.js index.js"],
    [{ main: "lib/sum" }, "lib/sum.js other.js"],
    [{ main: "index.js" }, "main.js index.js"],
    [{ bin: "gone.js", main: 7, scripts: null }, "index.js other.js"],
  ]) {
    const folder = folderWith({ ...empty(files), "package.json": JSON.stringify(fields) });
    assert.is(relative(folder, findSource(folder).main), files.split(" ")[0]);
  }
});

test("a package's bin is judged, and the choice is told", async () => {
  const files = { "package.json": '{ "bin": "cli.js" }', "cli.js": HELLO, "index.js": "" };
  const folder = folderWith(ECHO);
  const own = folderWith(files, join(folder, "mine"));
  assert.equal(await verdicts(folder, ["mine"]), ["pass"]);
  const { notes } = await new Builds().build(fromPath(own));
  assert.equal(notes, [{ kind: "entry-point", file: join(own, "cli.js") }]);
});

test("a main file with its helpers is no choice", async () => {
  const folder = folderWith({ "main.ts": 'import "./a"', "a.ts": "", "a.test.ts": "" });
  assert.equal((await new Builds().build(fromPath(folder))).notes, []);
});

test("two readings are refused, with the command for each", async () => {
  const folder = folderWith(ECHO);
  const bins = { "package.json": '{ "bin": { "a": "a.js", "b": "my b.js" } }' };
  folderWith({ ...bins, ...empty("a.js index.js"), "my b.js": "" }, join(folder, "mine"));
  const { stderr, exitCode } = await check(folder, ["mine", "--tokens"]);
  assert.equal(stderr.match(/kata check .*/g), [
    "kata check --fixtures cases mine/a.js --tokens",
    "kata check --fixtures cases 'mine/my b.js' --tokens",
  ]);
  assert.is(exitCode, 2);
});

test("a dangling link or broken UTF-16 is at most that solution's problem", async () => {
  const halfUtf16 = Buffer.from([0xff, 0xfe, 0x70, 0, 0x72]);
  const folder = folderWith({
    ...ECHO,
    "link/a.js": HELLO,
    "main/main.js": halfUtf16,
    "beside/main.js": HELLO,
    "beside/old.js": halfUtf16,
    "beside/old.py": halfUtf16,
    "manifest/kata.json": halfUtf16,
  });
  for (const name of [".#a.js", "main.js"]) symlinkSync("gone", join(folder, "link", name));
  const expected = { link: "pass", main: "compile-error", beside: "pass", manifest: "error" };
  const reporters = ["--reporter", "json", "--reporter", "html=page.html"];
  const { cases } = JSON.parse(
    (await check(folder, [...reporters, ...Object.keys(expected)])).stdout,
  );
  assert.equal(
    Object.fromEntries(cases.map(({ solution, verdict }) => [solution, verdict])),
    expected,
  );
  assert.match(read(folder, "page.html"), "beside");
});

test("a solution lists its sources, and not what is written beside them", () => {
  const folder = folderWith({
    ...empty("js/main.js js/lib/a.js js/package.json js/report.json js/dist/main.js"),
    "sh/run": '#!/bin/sh\n. "$(dirname "$0")/../lib/a"; echo > log.txt',
    "sh/log.txt": "",
    "lib/a": 'if true; then source "$HERE/my b" # words\nfi',
    "lib/my b": ". ./a",
    "lib/unused": "",
    "made/kata.json": '{ "build": ["sh"], "command": ["./main"] }',
    ...empty("made/Makefile made/a.hs made/a.o made/main made/page.html"),
  });
  for (const [solution, files] of [
    [fromPath(join(folder, "js")), "js/lib/a.js,js/main.js,js/package.json"],
    [fromPath(join(folder, "js/main.js")), "js/main.js,js/package.json"],
    [fromPath(join(folder, "sh")), "lib/a,lib/my b,sh/run"],
    [fromCommand(["sh", join(folder, "sh/run")]), "lib/a,lib/my b,sh/run"],
    [fromPath(join(folder, "made")), "made/Makefile,made/a.hs,made/kata.json"],
  ]) {
    const found = listSourceFiles(solution, false).map((file) => relative(folder, file));
    assert.is(String(found.sort()), files);
  }
});

test.run();
