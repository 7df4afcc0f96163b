// Neither our choice of dialect nor the age of a toolchain fails a right program.

import { delimiter, dirname } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { check, folderWith, makeCases, spawn, testWith, verdicts } from "../dev/testing/helpers.ts";

const {
  KATA_NEW_CC = "gcc-15",
  KATA_NEW_JAVAC = "javac 25",
  KATA_OLD_JAVA = "java 8",
} = process.env;
const OK = makeCases(["é\n", "ok\n"]);
const STDIO = "#include <stdio.h>\n";
const firstOnPath = (tool) => ({ PATH: dirname(tool) + delimiter + process.env.PATH });

async function assertPasses(files, env = {}) {
  const [main] = Object.keys(files);
  const { stdout, stderr, exitCode } = await check(folderWith({ ...OK, ...files }), [main], {
    env,
  });
  assert.is(exitCode, 0, stdout + stderr);
  return stdout;
}

// biome-ignore format: one program a row
for (const [what, code] of [
  ["no types and no header", 'main() { puts("ok"); return 0; }'],
  ["a bool of its own", `${STDIO}typedef enum { false, true } bool; int main(void) { bool b = true; if (b) puts("ok"); }`],
  ["empty brackets in a declaration", `${STDIO}void say(); int main() { say("ok"); } void say(s) char *s; { puts(s); }`],
  ["a return with no value", `${STDIO}int say(void) { puts("ok"); return; } int main(void) { say(); }`],
  ["a pointer of another type", `${STDIO}int main(void) { char word[] = "ok"; puts(&word); }`],
  ["a getline of its own", `${STDIO}int getline(char s[], int n) { return puts(s) + n; } // Mine.\nint main(void) { getline("ok", 1); }`],
  ["a name that is now a keyword", `${STDIO}int main(void) { char *restrict = "ok"; puts(restrict); return 0; }`],
]) {
  for (const CC of ["cc", KATA_NEW_CC])
    testWith([CC], `old-style C builds with ${CC}: ${what}`, async () => {
      await assertPasses({ "main.c": code }, { CC });
    });
}

testWith([KATA_NEW_CC], "C23 builds too, and its auto is no int", async () => {
  const code = `${STDIO}int main(void) { auto half = 0.5; if (half > 0) puts("ok"); }`;
  assert.match(await assertPasses({ "main.c": code }, { CC: KATA_NEW_CC }), /built as GNU\s+C23/);
});

testWith([KATA_NEW_CC], "the user's own flags win over our dialects", async () => {
  const folder = folderWith({ ...OK, "main.c": 'main() { puts("ok"); return 0; }' });
  for (const env of [
    { CFLAGS: "-std=c17" },
    { CFLAGS: "-Werror" },
    { CC: `${KATA_NEW_CC} -std=c17` },
  ]) {
    const found = await verdicts(folder, ["main.c"], { env: { CC: KATA_NEW_CC, ...env } });
    assert.equal(found, ["compile-error"], JSON.stringify(env));
  }
});

testWith(["cc"], "a program that no dialect builds gets the first one's error", async () => {
  // The last dialect would complain of the comment.
  const folder = folderWith({ ...OK, "main.c": "// Mine.\nint main(void) { return x; }" });
  const { stdout } = await check(folder, ["main.c"]);
  assert.match(stdout, /main\.c:2:\d+: error/);
  assert.not.match(stdout, /main\.c:1:/);
});

testWith(["cc"], "flags are split as a shell splits them", async () => {
  const files = { "main.c": `${STDIO}int main(void) { puts(WORD); }` };
  await assertPasses(files, { CFLAGS: String.raw`-DWORD=\"ok\" '-DA=1 + 2'` });
  const env = { CFLAGS: "-DA='1" };
  const { stderr, exitCode } = await check(folderWith({ ...OK, ...files }), ["main.c"], { env });
  assert.match(stderr, "CFLAGS has a quote that is not closed");
  assert.is(exitCode, 2);
});

// biome-ignore format: one program a row
for (const [tool, what, files] of [
  ["c++", "reading into a pointer", { "main.cpp": '#include <iostream>\nchar s[9]; int main() { std::cin >> (s + 1); std::cout << "ok\\n"; }' }],
  ["rustc", "Rust 2015", { "main.rs": 'fn main() { let async = "ok"; println!("{}", async); }' }],
  ["cc", "a file in src, with its project's headers", { "src/main.c": `${STDIO}#include "word.h"\nint main(void) { puts(WORD); }`, "include/word.h": '#define WORD "ok"' }],
  ["rustc", "the edition of a workspace", { "a/main.rs": 'fn main() { let async = "ok"; println!("{}", async); }', "a/Cargo.toml": "package = { name = 'a', edition.workspace = true }", "Cargo.toml": "[workspace]\npackage.edition = '2015'" }],
]) {
  testWith([tool], `${tool} builds ${what}`, async () => {
    await assertPasses(files);
  });
}

testWith(["rustc"], "a lone file of Rust 2024 builds, if rustc has let chains", async () => {
  const code = 'fn main() { if let Some(a) = Some("ok") && a != "" { println!("{a}"); } }';
  const { stdout } = await spawn("rustc", ["--version"]);
  const expected = Number(/ 1\.(\d+)/.exec(stdout)[1]) >= 88 ? "pass" : "compile-error";
  assert.equal(await verdicts(folderWith({ ...OK, "main.rs": code }), ["main.rs"]), [expected]);
});

const COMPACT = 'void main() {\n  IO.println(IO.readln().equals("é") ? "ok" : "" + 1 / 0);\n}';
const inMain = (body) =>
  `import java.util.*;\nclass Main { public static void main(String[] a) {\n${body}\n} }`;

testWith(
  [KATA_NEW_JAVAC],
  "Java 25 runs a compact file of any name, and names it in a crash",
  async () => {
    const env = { ...firstOnPath(KATA_NEW_JAVAC), LC_ALL: "C" };
    const folder = folderWith({
      ...makeCases(["é\n", "ok\n"], ["e\n", "ok\n"]),
      "lab-1.java": COMPACT,
    });
    const { stdout } = await check(folder, ["lab-1.java"], { env });
    assert.match(stdout, /\(lab-1\.java:2\).*1 passed, 1 failed/s);
  },
);

// biome-ignore format: one program a row
for (const [what, code, needed] of [
  ["a compact file", COMPACT, 25],
  ["a main that is not static", "class Main { void main() {} }", 25],
  ["the class IO", inMain('IO.println("ok");'), 25],
  ["a list's first item", inMain("new ArrayList<String>().getFirst();"), 21],
  ["a record", "record Point(int x) {}", 16],
  ["an arrow in a switch", inMain("switch (1) { case 1 -> {} }"), 14],
]) {
  testWith([KATA_OLD_JAVA], `Java 8 is too old for ${what}`, async () => {
    const folder = folderWith({ ...OK, "Main.java": code });
    const env = firstOnPath(KATA_OLD_JAVA);
    const { stderr, exitCode } = await check(folder, ["Main.java"], { env });
    const said = `needs Java ${needed} or later, and the installed Java is version 8`;
    assert.match(stderr.replace(/\s+/g, " "), said);
    assert.is(exitCode, 2);
  });
}

testWith(["javac"], "a mistake that no Java would take stays a compile error", async () => {
  for (const code of [
    "class Main { }\npublic static void main(String[] a) {} }",
    inMain("new HashSet<String>().getFirst();"),
    inMain('int n = "case null ->";'),
  ]) {
    const folder = folderWith({ ...OK, "Main.java": code });
    assert.equal(await verdicts(folder, ["Main.java"]), ["compile-error"], code);
  }
});

testWith(["c++"], "a standard header that the compiler lacks is no compile error", async () => {
  // Without the library's own folders, this compiler is like one that is too old.
  const folder = folderWith({ ...OK, "main.cpp": "#include <print>\nint main() {}" });
  const { stderr, exitCode } = await check(folder, ["main.cpp"], {
    env: { CXXFLAGS: "-nostdinc++" },
  });
  assert.match(stderr, "another version of C++");
  assert.is(exitCode, 2);
});

testWith(
  ["javac"],
  "Java's garbage does not count against a memory limit, and its data does",
  async () => {
    const keep = (mib) =>
      inMain(`byte[][] kept = new byte[${mib} * 64][];
      for (int i = 0; i < 200000; i++) kept[i % kept.length] = new byte[16384];
      System.out.println("ok");`);
    const folder = folderWith({ ...OK, "a/Main.java": keep(100), "b/Main.java": keep(400) });
    const limits = ["--memory", "256", "--timeout", "60"];
    assert.equal(await verdicts(folder, ["a", ...limits]), ["pass"]);
    assert.equal(await verdicts(folder, ["b", ...limits]), ["memory-limit"]);
  },
);

test("a syntax error in a .js file with an import is a compile error", async () => {
  const code = 'import "node:fs";\nconsole.log("ok");\n';
  await assertPasses({ "main.js": code });
  const { stdout } = await check(folderWith({ ...OK, "main.js": `${code})` }), ["main.js"]);
  assert.match(stdout, /compile-error.*main\.js:3/s);
});

test.run();
