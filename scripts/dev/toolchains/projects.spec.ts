// Projects as their own tools make them, and right programs that are easy to refuse.

import { readdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { findProgram } from "../../process/find-program.ts";
import { check, folderWith, makeCases, spawn, testWith, verdicts } from "../testing/helpers.ts";

/** Each program prints `ok`, so it passes the first case and fails the second. */
const CASES = makeCases(["", "ok\n"], ["", "no\n"]);
const JUDGED = ["pass", "wrong-output"];

async function project(files, make) {
  const folder = folderWith(CASES);
  if (make) await spawn("sh", ["-c", make], { cwd: folder, reject: true });
  return [folder, folderWith(files, join(folder, "mine"))];
}

const javaMain = (body, head = "") =>
  `${head} public class Sum { public static void main(String[] args) { ${body} } }`;
const SIBLINGS = (root) => ({
  [`${root}app/Sum.java`]: javaMain(
    "System.out.println(Word.OK);",
    "package app; import util.Word;",
  ),
  [`${root}util/Word.java`]: 'package util; public class Word { public static String OK = "ok"; }',
  "src/test/java/app/SumTest.java": "import org.junit.Test;",
});

// biome-ignore format: one project a row
for (const [tool, what, files, { make, name = "mine", env } = {}] of [
  ["python3", "one file of any name", { "solution.py": 'print("ok")', "test_solution.py": ")" }],
  ["python3", "__main__.py", { "__main__.py": "import word", "word.py": 'print("ok")' }],
  ["python3", "a package", { "sum/__main__.py": "from . import word", "sum/__init__.py": "", "sum/word.py": 'print("ok")' }],
  ["cargo", "cargo new, with a library", { "src/main.rs": 'fn main() { println!("{}", mine::OK) }', "src/lib.rs": 'pub const OK: &str = "ok";', "tests/a.rs": ")" }, { make: "cargo new --offline --vcs none mine" }],
  ["cargo", "its manifest's edition", { "Cargo.toml": '[package]\nname = "mine"\nversion = "0.1.0"\nedition = "2015"', "src/main.rs": 'fn main() { let async = "ok"; println!("{}", async) }' }],
  ["cargo", "the edition, for one file", { "Cargo.toml": '[package]\nedition = "2015"', "src/main.rs": 'fn main() { let async = "ok"; println!("{}", async) }' }, { name: "mine/src/main.rs" }],
  ["dart", "dart create", { "bin/mine.dart": "import 'package:mine/mine.dart'; void main() { print(ok); }", "lib/mine.dart": "const ok = 'ok';" }, { make: "dart create --no-pub mine" }],
  ["go", "cmd/<name>/", { "go.mod": "module sum\ngo 1.18\n", "cmd/sum/sum.go": 'package main\nimport ("fmt"; "sum/word")\nfunc main() { fmt.Println(word.Ok) }', "word/word.go": 'package word\nconst Ok = "ok"', "word/word_test.go": "package word\nfunc broken(" }],
  ["node", "src/index.ts", { "package.json": "{}", "src/index.ts": 'import "./word"', "src/word.ts": 'console.log("ok")', "dist/index.js": ")" }],
  ["node", "src/main.ts", { "src/main.ts": 'console.log("ok")', "src/main.test.ts": ")" }],
  ["javac", "Sum.java", { "Sum.java": javaMain('System.out.println("ok");') }],
  ["javac", "packages", SIBLINGS("")],
  ["javac", "src/main/java", SIBLINGS("src/main/java/")],
  ["javac", "one file that imports a sibling package", SIBLINGS("src/"), { name: "mine/src/app/Sum.java" }],
  ["javac", "a locale with a decimal comma", { "Sum.java": javaMain('System.out.println(String.format("%.1f", new java.util.Scanner("1.5").nextDouble()).replace("1.5", "ok"));') }, { env: { JAVA_TOOL_OPTIONS: "-Duser.language=de -Duser.country=DE" } }],
  ["cc", "freopen under #ifndef ONLINE_JUDGE", { "a.c": '#include <stdio.h>\nint main(void) {\n#ifndef ONLINE_JUDGE\nfreopen("out.txt", "w", stdout);\n#endif\nputs("ok"); }' }],
  ["cc", "a test program beside main.c", { "main.c": '#include <stdio.h>\nint main(void) { puts("ok"); }', "main_test.c": "int main(void) { return 1; }" }],
  ["cc", "a helper with a main of its own for tests", { "main.c": 'void say(void);\nint main(void) { say(); }', "say.c": '#include <stdio.h>\nvoid say(void) { puts("ok"); }\n#ifdef TEST\nint main(void) {}\n#endif' }],
  ["c++", "a recursion 1,000,000 deep", { "a.cpp": '#include <cstdio>\nint f(int n) { volatile int a[8] = {n}; return n ? f(n - 1) + a[0] - n : 0; }\nint main() { puts(f(1000000) ? "" : "ok"); }' }],
  ["c++", "a large array in main", { "a.cpp": '#include <cstdio>\nint main() { volatile long long dp[2000][2000]; dp[0][0] = 1; puts(dp[0][0] ? "ok" : ""); }' }],
  ["ruby", "one file of any name", { "sum.rb": 'puts "ok"', "spec/sum_spec.rb": ")" }],
]) {
  testWith([tool], `${tool}: ${what} is judged, and nothing is left in its folder`, async () => {
    const [folder, own] = await project(files, make);
    const before = readdirSync(own, { recursive: true });
    assert.equal(await verdicts(folder, [name], { env }), JUDGED);
    assert.equal(readdirSync(own, { recursive: true }), before);
  });
}

// biome-ignore format: one project a row
for (const [tool, files, fetch] of [
  ["cargo", { "Cargo.toml": '[package]\nname = "mine"\nversion = "0.1.0"\n[dependencies]\nnot-fetched = "1"', "src/main.rs": "fn main() {}" }, "cargo fetch"],
  ["go", { "go.mod": "module sum\ngo 1.18\nrequire example.com/gone v1.0.0\n", "main.go": 'package main\nimport _ "example.com/gone"\nfunc main() {}' }, "go mod tidy"],
  ["dart", { "pubspec.yaml": "name: mine\nenvironment:\n  sdk: ^3.0.0\ndependencies:\n  gone: ^1.0.0\n", "bin/mine.dart": "import 'package:gone/gone.dart'; void main() {}" }, "dart pub get"],
  ["python3", { "requirements.txt": "not_fetched==1.0\n", "main.py": "import sys\nimport not_fetched" }, "pip install -r requirements.txt"],
  ["python3", { "requirements.txt": "# soup\nnot-fetched-soup4>=4\n", "main.py": "from nfs4 import Soup" }, "pip install -r requirements.txt"],
  ["python3", { "pyproject.toml": '[project]\nname = "mine"\ndependencies = ["PyNotFetched[all]"]', "main.py": "import word", "word.py": "import nf.inner" }, "pip install ."],
  ["javac", { "pom.xml": "<dependencies><groupId>org.gone.lib</groupId></dependencies>", "src/main/java/Sum.java": javaMain("", "import org.gone.lib.A;") }, "mvn dependency:copy-dependencies"],
  ["perl", { cpanfile: "requires 'Not::Fetched';", "main.pl": "use Not::Fetched;" }, "cpanm --installdeps ."],
  ["ruby", { Gemfile: 'gem "not_fetched"', "main.rb": 'require "not_fetched"' }, "bundle install"],
]) {
  testWith([tool], `${tool}: a missing dependency is exit 2, with the command that fetches it`, async () => {
    const [folder] = await project(files);
    const { stdout, stderr, exitCode } = await check(folder, ["mine"]);
    assert.match(stderr, new RegExp(`run this in mine:\\n(kata:)? *${fetch}\\n$`), stdout + stderr);
    assert.is(exitCode, 2);
  });
}

// biome-ignore format: one project a row
for (const [tool, what, files, env] of [
  ["go", "go.mod", { "go.mod": "module sum\ngo 1.999\n", "main.go": "package main\nfunc main() {}" }],
  ["go", "go.mod, where Go may fetch no other", { "go.mod": "module sum\ngo 1.999\n", "main.go": "package main\nfunc main() {}" }, { GOTOOLCHAIN: "local" }],
  ["cargo", "rust-version", { "Cargo.toml": '[package]\nname = "mine"\nversion = "0.1.0"\nrust-version = "1.999"', "src/main.rs": "fn main() {}" }],
  ["cargo", "an edition", { "Cargo.toml": '[package]\nname = "mine"\nversion = "0.1.0"\nedition = "2048"', "src/main.rs": "fn main() {}" }],
  ["dart", "the sdk bound", { "pubspec.yaml": "name: mine\nenvironment:\n  sdk: ^3.999.0\n", "bin/mine.dart": "void main() {}" }],
  ["python3", "requires-python", { "pyproject.toml": '[project]\nrequires-python = ">=3.999"', "main.py": "new syntax" }],
  ["perl", "use v5", { "main.pl": "use v5.998;" }],
]) {
  testWith([tool], `${tool}: a version that is too new is exit 2: ${what}`, async () => {
    const [folder] = await project(files);
    const { stdout, stderr, exitCode } = await check(folder, ["mine"], { env });
    assert.match(stderr, /needs another version.*(99\d|2048).*https:/s, stdout + stderr);
    assert.is(exitCode, 2);
  });
}

testWith(["go"], "one file of several suggests its folder", async () => {
  const [folder] = await project({
    "main.go": "package main\nfunc main() { say() }",
    "say.go": "package main\nfunc say() {}",
  });
  assert.match((await check(folder, ["mine/main.go"])).stdout, "name the folder: mine\n");
});

/** A PATH on which the name means this other version of a program. */
function pathWith(name, program) {
  const bin = folderWith();
  symlinkSync(program, join(bin, name));
  return { PATH: bin + delimiter + process.env.PATH };
}

const { KATA_OLD_CXX = "g++-9", KATA_OLD_JAVA = "an older java" } = process.env;

testWith([KATA_OLD_CXX], "g++ 9 builds C++20", async () => {
  const [folder] = await project({
    "a.cpp":
      '#include <iostream>\n#include <string>\nstatic_assert(__GNUC__ == 9);\nint main() { if (std::string("ok").starts_with("o")) std::cout << "ok\\n"; }',
  });
  assert.equal(
    await verdicts(folder, ["mine"], { env: pathWith("c++", findProgram(KATA_OLD_CXX)) }),
    JUDGED,
  );
});

testWith([KATA_OLD_JAVA], "a java on the PATH that is older than javac is not used", async () => {
  const [folder] = await project({ "Sum.java": javaMain('System.out.println("ok");') });
  assert.equal(await verdicts(folder, ["mine"], { env: pathWith("java", KATA_OLD_JAVA) }), JUDGED);
});

testWith(["cc"], "a compiled checker accepts and rejects", async () => {
  const checker =
    '#include <stdio.h>\nint main(int n, char **files) { return fgetc(fopen(files[2], "r")) != fgetc(fopen(files[3], "r")); }';
  const folder = folderWith({ ...CASES, "check.c": checker });
  assert.equal(await verdicts(folder, ["--checker", "check.c", "--", "echo", "other"]), JUDGED);
});

test.run();
