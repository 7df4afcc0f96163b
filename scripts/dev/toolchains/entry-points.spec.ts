// Projects where the wrong file is easy to judge, or a right one easy to refuse.

import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  check,
  folderWith,
  makeCases,
  read,
  spawn,
  testWith,
  verdicts,
} from "../testing/helpers.ts";

/** Each right program prints `ok`, so it passes the first case and fails the second. */
const CASES = makeCases(["", "ok\n"], ["", "no\n"]);
const JUDGED = ["pass", "wrong-output"];

async function project(files, make) {
  const folder = folderWith(CASES);
  const own = folderWith(files, join(folder, "mine"));
  if (make) await spawn("sh", ["-c", make], { cwd: own, reject: true });
  return [folder, own];
}

const java = (name, body = 'System.out.println("ok");', head = "") =>
  `${head} public class ${name} { public static void main(String[] args) throws Exception { ${body} } }`;
const recursion = (depth) =>
  `public class Main { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }
   public static void main(String[] args) { if (f(${depth}) > 0) System.out.println("ok"); } }`;
const resource = (name) =>
  `System.out.println(new java.util.Scanner(App.class.getResourceAsStream("${name}")).next());`;

const crate = (name, more = 'edition = "2021"') =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\n${more}\n`;
const rust = (text) => `fn main() { println!("{}", ${text}) }`;
const RUST_OK = 'pub const OK: &str = "ok";';
const BINS = {
  "Cargo.toml": crate("mine"),
  "src/lib.rs": RUST_OK,
  "src/bin/a.rs": rust("mine::OK"),
  "src/bin/b.rs": "fn main() { ) }",
};
const CARGO_WORKSPACE = {
  "Cargo.toml": '[workspace]\nmembers = ["a", "b"]\n[workspace.package]\nedition = "2015"',
  "a/Cargo.toml": crate("a", "edition.workspace = true"),
  "a/src/main.rs": 'fn main() { let async = "ok"; println!("{}", async) }',
  "b/Cargo.toml": crate("b"),
  "b/src/main.rs": "fn main() { ) }",
};

const go = (text, more = "") =>
  `package main\nimport "fmt"\n${more}\nfunc main() { fmt.Println(${text}) }`;
const GO_MODULE = {
  "go.mod": "module sum\ngo 1.18\n",
  "internal/word/word.go": 'package word\nconst Ok = "ok"',
};
const GO_MAIN = go("word.Ok", 'import "sum/internal/word"');

const pubspec = (name, more = "") => `name: ${name}\nenvironment:\n  sdk: ^3.6.0\n${more}`;
const DART_MAIN = "import 'package:word/word.dart'; void main() { print(ok); }";
const DART_WORKSPACE = {
  "pubspec.yaml": pubspec("all", "workspace: [app, word]"),
  "app/pubspec.yaml": pubspec("app", "resolution: workspace\ndependencies:\n  word:"),
  "app/bin/app.dart": DART_MAIN,
  "word/pubspec.yaml": pubspec("word", "resolution: workspace"),
  "word/lib/word.dart": "const ok = 'ok';",
};

const c = (text, head = "") => `#include <stdio.h>\n${head}\nint main(void) { puts(${text}); }`;
const C_MAIN = c("word()", "const char *word(void);");
const word = (text) => `const char *word(void) { return "${text}"; }`;

const venv = (name) =>
  `python3 -m venv --without-pip ${name} && for at in ${name}/lib/*/site-packages; do echo 'OK = "ok"' > "$at/only_here.py"; done`;
const USES_VENV = "import only_here\nprint(only_here.OK)";

// biome-ignore format: one project a row
for (const [tool, what, files, { make, name = "mine", env } = {}] of [
  ["javac", "src/main/java/org/example", { "src/main/java/org/example/App.java": java("App", undefined, "package org.example;"), "src/test/java/org/example/AppTest.java": ")" }],
  ["javac", "org/example beside a library", { "org/example/App.java": java("App", undefined, "package org.example;"), "org/util/Word.java": "package org.util; class Word {}" }],
  ["javac", "a class named like a test", { "PrimeTest.java": java("PrimeTest"), "Word.java": "class Word {}" }],
  ["javac", "public class Main in A.java", { "A.java": java("Main") }, { name: "mine/A.java" }],
  ["javac", "a file name that no class can have", { "1-a.java": java("Solution", "System.out.println(Word.OK);"), "Word.java": 'class Word { static String OK = "ok"; }' }],
  ["javac", "a class that only calls a main", { "B.java": 'class A { void f() { Z.main(null); } }\nclass Z { public static void main(String[] a) { System.out.println("ok"); } }' }],
  ["javac", "a broken file that nothing uses", { "Main.java": java("Main"), "Old.java": ")", "Main2.java": java("Main", "") }],
  ["javac", "a main in a comment", { "Sum.java": java("Sum"), "A.java": "class A { /* void main() */ }" }],
  ["javac", "Maven's resources", { "pom.xml": "<project/>", "src/main/java/a/App.java": java("App", resource("/word.txt"), "package a;"), "src/main/resources/word.txt": "ok" }],
  ["javac", "a resource beside its class", { "App.java": java("App", resource("word.txt")), "word.txt": "ok" }],
  ["javac", "a recursion 100,000 deep", { "Main.java": recursion(100_000) }],
  ["javac", "a recursion 1,000,000 deep", { "Main.java": recursion(1_000_000) }],

  ["cargo", "src/bin/a.rs, with its library, beside a broken b.rs", BINS, { name: "mine/src/bin/a.rs" }],
  ["cargo", "default-run", { ...BINS, "Cargo.toml": crate("mine", 'edition = "2021"\ndefault-run = "a"'), "src/main.rs": rust('"no"') }],
  ["cargo", "src/main.rs beside a broken src/bin/b.rs", { ...BINS, "src/main.rs": rust("mine::OK") }],
  ["cargo", "a member with the workspace's edition", CARGO_WORKSPACE, { name: "mine/a" }],
  ["cargo", "one file of such a member", CARGO_WORKSPACE, { name: "mine/a/src/main.rs" }],
  ["cargo", "a package that the workspace above does not list", { ...CARGO_WORKSPACE, "c/Cargo.toml": crate("c"), "c/src/main.rs": rust('"ok"') }, { name: "mine/c" }],
  ["cargo", "a library in a folder beside it", { "a/Cargo.toml": crate("a", 'edition = "2021"\n[dependencies]\nword = { path = "../word" }'), "a/src/main.rs": rust("word::OK"), "word/Cargo.toml": crate("word"), "word/src/lib.rs": RUST_OK }, { name: "mine/a" }],
  ["cargo", "an editor's dangling link", { "Cargo.toml": crate("mine"), "src/main.rs": rust('"ok"') }, { make: "ln -s nobody@nowhere.1 'src/.#main.rs'; ln -s gone .#Cargo.toml" }],

  ["go", "go.mod in a folder above", { ...GO_MODULE, "a/main.go": GO_MAIN, "a/gen.go": `//go:build ignore\n\n${go('"no"')}`, "a/x_plan9.go": "package main\nvar fmt = 1" }, { name: "mine/a" }],
  ["go", "a folder in a module that cannot be a package", { ...GO_MODULE, "my a/main.go": GO_MAIN }, { name: "mine/my a" }],
  ["go", "a generator that is never built", { "sum.go": go('"ok"'), "gen.go": `//go:build ignore\n\n${go('"no"')}` }],
  ["go", "main.go beside main_old.go", { "go.mod": GO_MODULE["go.mod"], "main.go": go('"ok"'), "main_old.go": go('"no"') }],
  ["go", "prime_test.go", { "prime_test.go": go('"ok"') }, { name: "mine/prime_test.go" }],
  ["go", "a folder with prime_test.go", { "go.mod": GO_MODULE["go.mod"], "prime_test.go": go("ok"), "word.go": 'package main\nconst ok = "ok"' }],
  ["go", "_a.go", { "_a.go": go('"ok"') }, { name: "mine/_a.go" }],

  ["dart", "a member of a workspace, after pub get", DART_WORKSPACE, { name: "mine/app", make: "dart pub get --offline" }],
  ["dart", "a package in a folder beside it", { ...DART_WORKSPACE, "app/pubspec.yaml": pubspec("app", "dependencies:\n  word:\n    path: ../word") }, { name: "mine/app", make: "rm pubspec.yaml; sed -i /resolution/d word/pubspec.yaml; cd app; dart pub get --offline" }],

  ["python3", "main.py beside a broken old.py", { "main.py": 'print("ok")', "old.py": ")" }],
  ["python3", "an import that never runs", { "main.py": 'if False:\n  import old\nprint("ok")', "old.py": ")" }],
  ["python3", "a broken module in a package that it uses", { "main.py": "from lib import word", "lib/word.py": 'print("ok")', "lib/old.py": ")" }],
  ["python3", "a .venv", { "main.py": USES_VENV }, { make: venv(".venv") }],
  ["python3", "a venv above the file", { "requirements.txt": "", "src/a.py": USES_VENV }, { make: venv("venv"), name: "mine/src/a.py" }],
  ["python3", "a .venv from another machine", { "main.py": 'print("ok")', ".venv/pyvenv.cfg": "", ".venv/bin/python": "#!/bin/sh\nexit 126" }, { make: "chmod +x .venv/bin/python" }],
  ["python3", "its own sys.path, and a package that it does not use", { "requirements.txt": "not-fetched", "main.py": 'import sys\nsys.path.append(sys.path[0] + "/lib")\nimport word', "lib/word.py": 'print("ok")' }],

  ["c++", "main.cpp beside main_old.cpp", { "main.cpp": c('"ok"'), "main_old.cpp": c('"no"') }],
  ["cc", "main.c beside a broken old.c", { "main.c": C_MAIN, "word.c": word("ok"), "old.c": ")" }],
  ["cc", "a main that is compiled out", { "sum.c": C_MAIN, "a.c": `${word("ok")}\n#ifdef TEST\nint main(void) {}\n#endif` }],
  ["cc", '#include "util.c"', { "main.c": c("word()", '#include "util.c"'), "util.c": word("ok") }],
  ["cc", "an included file that cannot stand alone", { "main.c": c("word()", '#define OK "ok"\n#include "util.c"'), "util.c": "const char *word(void) { return OK; }" }],
  ["cc", "sources in a subfolder", { "main.c": C_MAIN, "lib/word.c": '#include "ok.h"\nconst char *word(void) { return ok(); }', "ok.h": "const char *ok(void);", "lib/deep/ok.c": 'const char *ok(void) { return "ok"; }', "old/main.c": c('"no"') }],
  ["cc", "a scratch file that does not link", { "main.c": c('"ok"'), "scratch.c": "void gone(void); void f(void) { gone(); }" }],
  ["c++", "a file that only registers itself", { "main.cpp": "int main() {}", "say.cpp": '#include <stdio.h>\nstatic int said = puts("ok");', "main_old.cpp": c('"no"') }],
  ["c++", "GNU's typeof", { "a.cpp": c("linux", 'typeof("ok") linux = "ok";') }],
  ["c++", "CXXFLAGS", { "a.cpp": c("WORD") }, { env: { CXXFLAGS: `-O0 -DWORD='"ok"'` } }],
  ["c++", "CXX", { "a.cpp": c("WORD") }, { env: { CXX: `env c++ -DWORD='"ok"'` } }],
  ["cc", "CFLAGS, for several files", { "main.c": C_MAIN, "word.c": "const char *word(void) { return WORD; }" }, { env: { CFLAGS: `-DWORD='"ok"'` } }],
]) {
  testWith([tool], `${tool}: ${what} is judged, and nothing is left in its folder`, async () => {
    const [folder, own] = await project(files, make);
    const before = readdirSync(own, { recursive: true });
    assert.equal(await verdicts(folder, [name], { env }), JUDGED);
    assert.equal(readdirSync(own, { recursive: true }), before);
  });
}

// biome-ignore format: one project a row
for (const [tool, files, readings] of [
  ["cargo", BINS, ["src/bin/a.rs", "src/bin/b.rs"]],
  // Without go.mod, the two folders would be two people's solutions, which have another refusal.
  ["go", { "go.mod": "module m\ngo 1.18", "a/a.go": go('"ok"'), "b/b.go": go('"no"') }, ["a/a.go", "b/b.go"]],
  ["cc", { "a.c": c('"ok"'), "b.c": c(")") }, ["a.c", "b.c"]],
  ["javac", { "A.java": java("A"), "B.java": java("B") }, ["A.java", "B.java"]],
]) {
  testWith([tool], `${tool}: two programs are refused, with a command for each`, async () => {
    const [folder] = await project(files);
    const { stderr, exitCode } = await check(folder, ["mine"]);
    assert.equal(stderr.match(/kata check .*/g), readings.map((file) => `kata check --fixtures cases mine/${file}`));
    assert.is(exitCode, 2);
    assert.equal(await verdicts(folder, [`mine/${readings[0]}`]), JUDGED);
  });
}

// biome-ignore format: one project a row
for (const [tool, what, files, said, status] of [
  ["cc", "two files that define what main needs", { "main.c": C_MAIN, "a.c": word("ok"), "b.c": word("no") }, /needs word.*mine\/a\.c, mine\/b\.c/, 2],
  ["cc", "a broken file that main needs", { "main.c": C_MAIN, "word.c": "\n)" }, /│ word\.c:2:1: error/, 1],
  ["cc", "a broken main.c beside a right old.c", { "main.c": c("x"), "old.c": c('"ok"') }, /│ main\.c:3:\d+: error/, 1],
  ["javac", "two classes with a main", { "A.java": "class B { public static void main(String[] a) {} }\nclass C { public static void main(String[] a) {} }" }, /several classes.*B, C/, 2],
  ["javac", "an error in a misnamed file", { "A.java": java("Main", "\nint n = x;") }, /│ A\.java:2: error: cannot find symbol/, 1],
  ["javac", "a broken class that main needs", { "Main.java": java("Main", "new Word();"), "Words.java": "class Word {\n) }" }, /│ Words\.java:2: error/, 1],
  ["javac", "a class that two helpers define", { "Main.java": java("Main", "new Word();"), "Old.java": "class Word {}", "Word.java": "class Word {}" }, /duplicate class: Word/, 1],
  ["python3", "a broken module that main imports", { "main.py": "import lib.a", "lib/a.py": "from . import b", "lib/b.py": "\n)" }, /compile-error.*b\.py", line 2/s, 1],
  ["python3", "a misspelled import", { "requirements.txt": "", "main.py": "import maths" }, /wrong-exit.*No module named 'maths'/s, 1],
  ["cargo", "a broken member", { ...CARGO_WORKSPACE, "Cargo.toml": '[workspace]\nmembers = ["b"]' }, /--> b\/src\/main\.rs:1/, 1],
]) {
  testWith([tool], `${tool}: ${what} is named`, async () => {
    const [folder] = await project(files);
    const { stdout, stderr, exitCode } = await check(folder, ["mine"]);
    assert.match(stdout + stderr, said, stdout + stderr);
    assert.is(exitCode, status);
  });
}

for (const [what, decoy] of [
  ["a package", { "a/sol/__init__.py": "", "a/sol/__main__.py": 'print("no")' }],
  ["a module", { "a/sol.py": 'print("no")' }],
  ["a module beside the package", { "a/notes": "", "b/random.py": 'print("no")' }],
]) {
  testWith(["python3"], `python3: the package that was named runs, and not ${what}`, async () => {
    const folder = folderWith({
      ...decoy,
      "b/sol/__init__.py": 'OK = "ok"',
      "b/sol/__main__.py": "import random, sol\nfrom . import OK\nprint(OK if sol.OK else 0)",
    });
    assert.equal(await verdicts(folderWith(CASES, join(folder, "a")), ["../b/sol"]), JUDGED);
  });
}

testWith(["make"], "a kata.json can build with a Makefile", async () => {
  const [folder] = await project({
    Makefile: "main: a.txt\n\tcp a.txt main; chmod +x main",
    "a.txt": "#!/bin/sh\necho ok",
    "kata.json": '{ "build": ["make"], "command": ["./main"] }',
  });
  assert.equal(await verdicts(folder, ["mine"]), JUDGED);
});

testWith(["cc"], "a compiled program is a solution, and can be a checker", async () => {
  const [folder] = await project({ "a.c": c('"ok"') }, "cc -o a a.c");
  assert.equal(await verdicts(folder, ["mine/a"]), JUDGED);
  assert.equal(await verdicts(folder, ["--checker", "mine/a", "--", "echo"]), ["pass", "pass"]);
});

testWith(["cargo"], "files that cannot be read do not stop a class", async () => {
  const halfUtf16 = Buffer.from([0xff, 0xfe, 0x70, 0, 0x72]);
  const folder = folderWith({
    ...makeCases(["", "ok\n"]),
    "link/Cargo.toml": crate("link"),
    "link/src/main.rs": rust('"ok"'),
    "main/main.rs": halfUtf16,
    "beside/a.rs": rust('"ok"'),
    "beside/b.rs": halfUtf16,
    "manifest/Cargo.toml": halfUtf16,
    "manifest/src/main.rs": rust('"ok"'),
  });
  symlinkSync("nobody@nowhere.1", join(folder, "link/src/.#main.rs"));
  const expected = {
    link: "pass",
    main: "compile-error",
    beside: "pass",
    manifest: "compile-error",
  };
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

test.run();
