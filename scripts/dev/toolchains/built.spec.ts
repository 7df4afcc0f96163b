// What a build says about itself.

import { join, relative } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { launch } from "../../process/launch.ts";
import { Builds } from "../../solution/build.ts";
import { fromPath } from "../../solution/solution.ts";
import { check, ECHO, folderWith, testWith, verdicts } from "../testing/helpers.ts";

const MAIN = "int main(void) {}";
const GO_MAIN = "package main\nfunc main() {}";
const JAVA_MAIN = "class A { public static void main(String[] a) {} }";

// biome-ignore format: one project a row
for (const [tool, files, notes, imports, name = "."] of [
  ["cc", { "main.c": `#include "my a.h"\n${MAIN}`, "my a.h": "", "b.c": "int b;" }, [], ["b.c", "main.c", "my a.h"]],
  ["cc", { "main.c": MAIN, "old.c": MAIN }, ["entry-point main.c", "files-left-out old.c"], ["main.c"]],
  ["cc", { "a.c": "// int main(void)\nint a;", "b.c": MAIN }, ["entry-point b.c"], ["a.c", "b.c"]],
  ["cc", { "a/a.c": `#include "../b.h"\n${MAIN}`, "b.h": "" }, [], ["a/a.c", "b.h"], "a/a.c"],
  ["python3", { "main.py": "import a", "a.py": "def f():\n  import lib.b", "lib/b.py": "" }, [], ["a.py", "lib/b.py", "main.py"]],
  ["python3", { "main.py": "", "old.py": ")" }, ["entry-point main.py"], ["main.py"]],
  ["go", { "prime_test.go": GO_MAIN }, [], undefined],
  ["go", { "go.mod": "module m\ngo 1.18", "a/main.go": 'package main\nimport _ "m/b"\nfunc main() {}', "b/b.go": "package b" }, [], ["a/main.go", "b/b.go"], "a"],
  ["rustc", { "main.rs": "mod a; fn main() {}", "a/mod.rs": "" }, [], ["a/mod.rs", "main.rs"], "main.rs"],
  ["cargo", { "Cargo.toml": '[package]\nname = "m"\nversion = "0.1.0"', "src/main.rs": "fn main() {}", "src/lib.rs": "", "src/bin/b.rs": "fn main() {}" }, ["entry-point src/main.rs"], ["src/lib.rs", "src/main.rs"]],
  ["javac", { "A.java": JAVA_MAIN, "Old.java": ")" }, ["entry-point A.java", "files-left-out Old.java"], undefined],
]) {
  testWith([tool], `${tool}: the build of ${Object.keys(files).join(", ")} says what it chose and read`, async () => {
    const folder = folderWith(files);
    const built = await new Builds().build(fromPath(join(folder, name)));
    const short = (file) => relative(folder, file);
    assert.equal(built.notes.map(({ kind, file, names = [file] }) => `${kind} ${names.map(short)}`), notes);
    assert.equal(built.imports?.map(short).sort(), imports);
  });
}

// biome-ignore format: one language a row
for (const [tool, file, source, status] of [
  ["javac", "A.java", 'class A { public static void main(String[] a) { assert false; System.out.println("hello"); } }', 1],
  // Dart then ends with 255, which is no verdict.
  ["dart", "a.dart", "void main() { assert(false); print('hello'); }", 2],
]) {
  testWith([tool], `${tool}: an assert counts in a checker, and not in a solution`, async () => {
    const folder = folderWith({ ...ECHO, [file]: source });
    assert.equal(await verdicts(folder, [file]), ["pass"]);
    const { stdout, stderr, exitCode } = await check(folder, ["--checker", file, "--", "echo", "no"]);
    assert.match(stdout + stderr, /AssertionError|Failed assertion/);
    assert.is(exitCode, status);
  });
}

testWith(["dart"], "Dart starts on a kernel file if asked, and else as an executable", async () => {
  const folder = folderWith({ "main.dart": "void main() { print('ok'); }" });
  const build = (quickStart) => new Builds({ quickStart }).build(fromPath(folder));
  for (const quickStart of [false, true]) {
    const built = await build(quickStart);
    assert.is(String((await launch(built, { timeout: 60, maxOutput: 1 })).stdout), "ok\n");
    assert.is(String(built.args).endsWith("main.dill"), quickStart);
  }
  folderWith({ "main.dart": "\n)" }, folder);
  assert.match((await build(true)).message, /^main\.dart:2:1: Error/);
});

test.run();
