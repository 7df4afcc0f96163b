import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { check, ECHO, folderWith, read, testWith, verdicts } from "../dev/testing/helpers.ts";
import { LANGUAGES } from "./languages.ts";

const DOUBLING = {
  "cases/a.in": "21\n",
  "cases/a.out": "é 42\n",
  "cases/b.in": "1\n",
  "cases/b.out": "é 3\n",
};

/** For each language: files, the first of which is `main`, and whether to name it or its folder. */
const SOLUTIONS = {
  TypeScript: [
    "file",
    {
      "main.ts":
        'import { readFileSync } from "node:fs"; import { twice } from "./twice"; console.log("é", twice(+readFileSync(0, "utf8")));',
      "twice.ts": "export const twice = (n: number): number => 2 * n;",
    },
  ],
  JavaScript: [
    "file",
    { "main.js": 'console.log("é", 2 * require("fs").readFileSync("/dev/stdin", "utf8"));' },
  ],
  Python: [
    "folder",
    {
      "main.py": 'from twice import twice\nprint("é", twice(int(input())))',
      "twice.py": "def twice(n): return 2 * n",
    },
  ],
  Go: [
    "folder",
    {
      "main.go":
        'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println("é", twice(n)) }',
      "twice.go": "package main\nfunc twice(n int) int { return 2 * n }",
      "twice_test.go": "package main",
    },
  ],
  Dart: [
    "file",
    {
      "main.dart":
        "import 'dart:io'; void main() { print('é ' + (2 * int.parse(stdin.readLineSync()!)).toString()); }",
    },
  ],
  Rust: [
    "file",
    {
      "my main.rs":
        'fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap(); println!("é {}", 2 * text.trim().parse::<i32>().unwrap()); }',
    },
  ],
  C: [
    "folder",
    {
      "main.c":
        '#include <stdio.h>\nint twice(int);\nint main(void) { int n; if (scanf("%d", &n)) printf("é %d\\n", twice(n)); }',
      "twice.c": "#include <math.h>\nint twice(int n) { return sqrt(4.0 * n * n); }",
    },
  ],
  "C++": [
    "file",
    {
      "main.cpp":
        '#include <iostream>\nint main() { int n; std::cin >> n; std::cout << "é " << 2 * n << "\\n"; }',
    },
  ],
  Java: [
    "folder",
    {
      "Main.java":
        'package a.b; public class Main { public static void main(String[] args) { System.out.println("é " + Twice.of(new java.util.Scanner(System.in).nextInt())); } }',
      "Twice.java": "package a.b; class Twice { static int of(int n) { return 2 * n; } }",
    },
  ],
  Perl: [
    "folder",
    {
      "main.pl": 'use Twice; print "é ", Twice::of(scalar <STDIN>), "\\n";',
      "Twice.pm": "package Twice; sub of { 2 * shift } 1;",
    },
  ],
  Ruby: ["file", { "main.rb": 'puts "é #{2 * gets.to_i}"' }],
};

// Elm needs a project, and has a file of tests to itself.
for (const { name, tools } of LANGUAGES.filter(({ name }) => name !== "Elm")) {
  const [form, files] = SOLUTIONS[name];
  const [main] = Object.keys(files);
  const solution = form === "folder" ? "my work" : `my work/${main}`;

  testWith(tools, `${name}: a ${form} is built outside its folder, and judged`, async () => {
    const folder = folderWith(DOUBLING);
    folderWith(files, join(folder, "my work"));
    assert.equal(await verdicts(folder, [solution], { env: { LC_ALL: "C" } }), [
      "pass",
      "wrong-output",
    ]);
    assert.equal(readdirSync(join(folder, "my work")).sort(), Object.keys(files).sort());
  });

  testWith(tools, `${name}: a compile error shows the compiler's message`, async () => {
    const folder = folderWith({ ...ECHO, [`my work/${main}`]: `${files[main]}\n) oops` });
    const { stdout, exitCode } = await check(folder, [solution]);
    assert.match(
      stdout,
      /^FAIL build .*: compile-error\n.*│[^\n]*main\.\w+(:|", line | line )\d.*\n0 passed, 1 failed\n$/is,
    );
    assert.not.match(
      stdout,
      /│.*(\.\.\/|\/my( |%20)work\/)/,
      "a path that the learner never typed",
    );
    assert.is(exitCode, 1);
  });
}

for (const [tool, file, source, error] of [
  [
    "perl",
    "main.pl",
    "use warnings;\nmy $n = 5\nsub show {\n my $w = 1;\n print $w;\n my $w = 2;\n}",
    "syntax error at main.pl line 3",
  ],
  ["cc", "main.c", "int *error = 1;\nint main(void) { return x; }", "main.c:2:25: error"],
  ["rustc", "main.rs", 'fn f() -> i32 { (1) }\nfn main() { let n: i32 = "a"; }', "error[E0308]"],
]) {
  testWith([tool], `${file}: a compile error comes before any warning`, async () => {
    const { stdout } = await check(folderWith({ ...ECHO, [file]: source }), [file]);
    assert.match(/Compiler.*\n(.*)/.exec(stdout)[1], error);
  });
}

testWith(["cc"], "C: a misspelled function is named, though only the linker fails", async () => {
  const folder = folderWith({ ...ECHO, "main.c": 'int main(void) { prinf("a"); }' });
  assert.match((await check(folder, ["main.c"])).stdout, /│ main\.c:1:.*prinf/);
});

test("a crash names its file without the folder, however a URL spells that", async () => {
  const folder = folderWith({ ...ECHO, "my wörk/main.mjs": 'throw new Error("no");' });
  assert.match((await check(folder, ["my wörk"])).stdout, /│ main\.mjs:1\n/);
});

testWith(["go"], "Go: a module may have packages of its own", async () => {
  const folder = folderWith({
    ...ECHO,
    "go/go.mod": "module greet\ngo 1.18\n",
    "go/main.go":
      'package main\nimport ("fmt"; "greet/word")\nfunc main() { fmt.Println(word.Hello) }',
    "go/word/word.go": 'package word\nconst Hello = "hello"',
  });
  assert.equal(await verdicts(folder, ["go"]), ["pass"]);
});

test("a solution is built once, however many cases there are", async () => {
  const compiler =
    '#!/bin/sh\necho built >> ../builds; printf "#!/bin/sh\\ncat" > "$2"; chmod +x "$2"';
  const folder = folderWith({ ...DOUBLING, "bin/cc": compiler, "c/main.c": "" });
  chmodSync(join(folder, "bin/cc"), 0o755);
  assert.is(
    (await verdicts(folder, ["c"], { env: { PATH: `${folder}/bin:${process.env.PATH}` } })).length,
    2,
  );
  assert.is(read(folder, "builds"), "built\n");
});

test("what cannot be run is refused, and named", async () => {
  const folder = folderWith({
    ...ECHO,
    "main.dart": "",
    "a.txt": "",
    "two/main.c": "",
    "bad/kata.json": '{ "command": "lua main.lua" }',
    "worse/kata.json": "{",
    script: "#!/usr/bin/env nowhere",
    "two/main.py": "",
  });
  for (const [args, message] of [
    [["main.dart"], "needs the Dart toolchain, but dart is not on the PATH"],
    [["--", "no-such-program"], "no-such-program: not found"],
    [["--", "./a.txt"], "./a.txt: it is not executable"],
    [["--"], "expected a command after --"],
    [["gone.py"], "there is no file or folder gone.py"],
    [["a.txt"], "expected a file ending in .ts"],
    [["two"], "got main.c, main.py"],
    [["cases"], /cases holds echo.in, echo.out\n.*expected one main file.*\n.*kata\.json/],
    [["bad"], 'wrong value for "command"'],
    [["worse"], "kata.json is not valid JSON"],
    [["script"], "needs the nowhere toolchain"],
  ]) {
    const { stderr, exitCode } = await check(folder, args, { env: { PATH: folder } });
    assert.match(stderr, message);
    assert.is(exitCode, 2);
  }
});

test.run();
