import { join, relative } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { check, ECHO, folderWith, verdicts } from "../dev/testing/helpers.ts";
import { countLinesOfCode } from "./code.ts";
import { findSource } from "./entry.ts";

const folderOf = (names) =>
  folderWith(Object.fromEntries(names.split(" ").map((name) => [name, ""])));

test("the main file is found where a project's own tools put it, past tests and build output", () => {
  for (const files of [
    "solution.py test_solution.py setup.py README.md",
    "__main__.py helper.py",
    "src/index.ts src/rules.ts src/index.test.ts vite.config.ts dist/index.js",
    "src/main.ts src/index.ts",
    "src/main.rs src/lib.rs build.rs target/debug/main.rs tests/a.rs",
    "bin/sum.dart lib/sum.dart test/sum_test.dart",
    "sum.pl Game.pm t/a.pl",
    "src/main/java/org/example/Main.java src/test/java/org/example/MainTest.java",
    "src/main/java/com/test/build/Sum.java target/Old.java",
    "test_prime.py README.md",
  ]) {
    const folder = folderOf(files);
    assert.is(relative(folder, findSource(folder).main), files.split(" ")[0]);
  }
  assert.throws(() => findSource(folderOf("a.py b.py")), /got a\.py, b\.py/);
});

test("a file that starts with #! runs, with CRLF and without the right to execute", async () => {
  const folder = folderWith({
    ...ECHO,
    "a/solve": "#!/usr/bin/env -S sh -e\r\ncat",
    "a/notes": "",
  });
  assert.equal(await verdicts(folder, ["a", "a/solve"]), ["pass", "pass"]);
});

test("kata.json's command runs in its folder, also under --isolate", async () => {
  const folder = folderWith({
    ...ECHO,
    "mine/kata.json": '{ "command": ["cat", "my answer"] }',
    "mine/my answer": "hello\n",
  });
  for (const flags of [[], ["--isolate"]])
    assert.equal(await verdicts(folder, [...flags, "mine"]), ["pass"]);
});

test("a package that is declared but not installed is exit 2, with the command that fetches it", async () => {
  const manifest = '{ "name": "typo", "dependencies": { "left-pad": "1" } }';
  for (const main of ["src/index.ts", "index.js"]) {
    const folder = folderWith(ECHO);
    folderWith({ "package.json": manifest, [main]: 'require("left-pad")' }, join(folder, "mine"));
    const { stderr, exitCode } = await check(folder, ["mine"]);
    assert.match(stderr, /needs the package left-pad.*in mine:\n.*npm install\n$/s);
    assert.is(exitCode, 2);
  }
  const typo = folderWith({ ...ECHO, "package.json": manifest, "main.ts": 'import "typo"' });
  assert.equal(await verdicts(typo, ["main.ts"]), ["compile-error"]);
});

test("lines of code leave out blank lines and comments", () => {
  const c = { name: "a.c", text: "#include <a>\n\n// a\n/* b\n * c\n */\n*p = 1; // d\n" };
  assert.is(countLinesOfCode([c, { name: "a.py", text: "# a\r\nb\r\n" }]), 3);
  assert.is(countLinesOfCode([{ name: "A.elm", text: "-- a\nb =\n    1\n" }]), 2);
});

test.run();
