// These programs are only read. None of them is built or run.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are programs

import { basename, dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../../base/home.ts";
import { folderWith } from "../../../dev/testing/helpers.ts";
import {
  EXERCISES,
  listLanguages,
  readSources,
  readStarter,
  readWholeAnswer,
} from "../../../dev/toolchains/starters.ts";
import { findSource } from "../../../solution/entry.ts";
import { findLanguage, getLanguageId, LANGUAGES } from "../../../solution/languages.ts";
import { ReachFinder } from "./reach.ts";

/** The first file is the program. No toolchain is needed. */
function createFinder(files) {
  const main = join(folderWith(files), Object.keys(files)[0]);
  const source = { root: dirname(main), isFolder: false, main, candidates: [main] };
  return {
    main,
    finder: new ReachFinder({ source, language: findLanguage(main) ?? { name: "sh" } }),
  };
}

function describe(reach) {
  return reach && `${basename(reach.file)}:${reach.line} ${reach.word ?? ""}`.trim();
}

function findInFolder(files) {
  const source = findSource(folderWith(files));
  return describe(new ReachFinder({ source, language: findLanguage(source.main) }).find());
}

test("every starter and every model answer may be edited", () => {
  for (const language of LANGUAGES.map(getLanguageId))
    assert.is(findInFolder(readSources(join(HOME, "scripts", "starters", language))), undefined);
  for (const exercise of EXERCISES)
    for (const language of listLanguages(join(HOME, "exercises", exercise, "starters")))
      for (const read of [readStarter, readWholeAnswer])
        assert.is(findInFolder(read(exercise, language)), undefined, `${exercise} in ${language}`);
});

// biome-ignore format: one program a row
const REACHING = [
  ["a.py", "import math, shutil", "shutil"],
  ["a.py", "from pathlib import Path", "pathlib"],
  ["a.py", "import sys as s", "import"],
  ["a.py", "from sys import modules", "sys"],
  ["a.py", "if x: import subprocess", "subprocess"],
  ["a.py", 'list(map(open, names))', "open"],
  ["a.py", "print(eval(input()))", "eval"],
  ["a.py", 'print(f"{open(name)}")', "open"],
  ["a.py", 'print("#"); random._os.remove(name)', "_os"],
  ["a.py", "__import__(name)", "__import__"],
  ["a.js", 'require("child_process")', "child_process"],
  ["a.js", 'require("fs").rmSync(name)', "require"],
  ["a.js", 'const fs = require("fs"); fs.rmSync(name)', "fs"],
  ["a.js", 'const files = require("fs");', "require"],
  ["a.js", 'const { writeFileSync } = require("fs"); writeFileSync(name, "")', "writeFileSync"],
  ["a.js", "require(name)", "require"],
  ["a.js", 'x = /"/; process.kill(1); y = /"/', "process"],
  ["a.js", "console.log(`${await fetch(url)}`)", "fetch"],
  ["a.ts", 'import { readSync, rmSync } from "node:fs";', "import"],
  ["a.ts", 'export { rmSync } from "fs";', "from"],
  ["a.ts", 'import pad from "left-pad";', "left-pad"],
  ["a.ts", 'await import("node:fs");', "import"],
  ["a.pl", "print $#rooms; unlink $name;", "unlink"],
  ["a.pl", "print `ls`;", "`"],
  ["a.pl", 'print "@{[ system $name ]}";', "system"],
  ["a.pl", "use File::Path;", "File::Path"],
  ["a.pl", "eval $text;", "eval"],
  ["a.pl", "s/(.+)/$1/gee;", "gee"],
  ["a.rb", "File.delete(name)", "File"],
  ["a.rb", 'puts "#{system(name)}"', "system"],
  ["a.rb", 'require "fileutils"', "fileutils"],
  ["a.c", "#include <unistd.h>", "unistd.h"],
  ["a.c", "int main() { remove(name); }", "remove"],
  ["a.c", "int main() { if (truncate(name, 0)) { } }", "truncate"],
  ["a.c", "int chmod(char *, int);", "chmod"],
  ["a.cpp", "int main() { std::ofstream out(name); }", "ofstream"],
  ["a.cpp", "int main() { return truncate(name, 0); }", "truncate"],
  ["A.java", "class A { void f() { new File(name).delete(); } }", "File"],
  ["A.java", "class A { Object o = new PrintWriter(name); }", "new PrintWriter"],
  ["A.java", "class A { void f() { Runtime.getRuntime(); } }", "Runtime"],
  ["A.java", "import java.nio.file.*;", "java.nio.file"],
  ["a.go", 'import ( "fmt" \t"os/exec" )', "os/exec"],
  ["a.go", 'import files "os"', "import"],
  ["a.go", "func main() { os.Remove(name) }", "os"],
  ["a.rs", "use std::{fs, io};", "std"],
  ["a.rs", "fn f<'a>() { std::fs::remove_file(name); g::<'a>() }", "std"],
  ["a.dart", "void main() { File(name).deleteSync(); }", "File"],
  ["a.dart", "import 'dart:ffi';", "dart:ffi"],
  ["Main.elm", "import Http", "Http"],
];

for (const [name, line, word] of REACHING)
  test(`${name} reaches further with: ${line}`, () => {
    assert.is(describe(createFinder({ [name]: `\n${line}\n` }).finder.find()), `${name}:2 ${word}`);
  });

test("every language has a program above", () => {
  assert.equal(new Set(REACHING.map(([name]) => findLanguage(name))), new Set(LANGUAGES));
});

// biome-ignore format: one program a row
const HARMLESS = [
  ["a.py", '"""Do not import os."""\nprint("You open the door.")  # or eval it'],
  ["a.py", "import sys, re\r\nfrom sys import stdin\r\nre.compile(sys.stdin.read() + open(0).read())"],
  ["a.py", "class A:\n    def __init__(self):\n        super().__init__()\n        is_open = type(self).__name__"],
  ["a.js", 'const fs = require("fs");\nfunction process(text) {}\nprocess(fs.readFileSync(0, "utf8"));'],
  ["a.js", "class A { constructor() { console.log(`No process: ${require('fs').readFileSync('/dev/stdin')}`); } }"],
  ["a.ts", 'import * as readline from "readline";\nimport { stdin as input } from "node:process";'],
  ["a.pl", 'use POSIX qw(floor);\nmy $link = do { <STDIN> };\nprint "You kill it.";'],
  ["a.rb", "class Hero < Struct.new(:name)\nend\nMOST = 3\nputs Hero.new(STDIN.gets), MOST"],
  ["a.c", "#include <stdio.h>\n#define MAX(a, b) a\nint twice(int);\nint twice(int n) { return MAX(n, abs(n)); }"],
  ["a.cpp", "#include <bits/stdc++.h>\nint main() { vector<int> v(3); sort(v.begin(), v.end()); }"],
  ["A.java", "import java.io.*;\nclass A { PrintWriter w = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out))); }"],
  ["a.rs", "use std::{collections::HashMap, io::{self, Read}};\nfn main() { let path = 1; }"],
];

for (const [name, text] of HARMLESS)
  test(`${name} only reads and prints with: ${JSON.stringify(text)}`, () => {
    assert.is(describe(createFinder({ [name]: text }).finder.find()), undefined);
  });

// biome-ignore format: one program a row
for (const [files, place] of [
  [{ "a.py": "import b", "b.py": "import c", "c.py": "import shutil" }, "c.py:1 shutil"],
  [{ "a.py": "import random", "random.py": "import shutil" }, "random.py:1 shutil"],
  [{ "a.py": "from lib import b", "lib/b.py": "import shutil" }, "b.py:1 shutil"],
  [{ "a.py": "print(1)", "tidy.py": "import shutil" }, undefined],
  [{ "mine/a.ts": 'import "../b.js";', "b.ts": "eval(x);" }, "b.ts:1 eval"],
  [{ "a.js": 'require("./b.node")', "b.node": "" }, "a.js:1 ./b.node"],
  [{ "a.pl": "use My::B;", "lib/My/B.pm": "unlink $x;" }, "B.pm:1 unlink"],
  [{ "a.rb": 'require_relative "b"', "b.rb": "Dir.rmdir(x)" }, "b.rb:1 Dir"],
  [{ "a.c": '#include "b.h"', "b.h": "#include <dirent.h>" }, "b.h:1 dirent.h"],
  [{ "A.java": "class A { Tidy t; }", "Tidy.java": "class Tidy { File f; }" }, "Tidy.java:1 File"],
  [{ "a.go": 'import "m/b"', "go.mod": "module m", "b/b.go": 'import "net"' }, "b.go:1 net"],
  [{ "a.rs": "mod b;", "b/mod.rs": "use std::fs;" }, "mod.rs:1 std"],
  [{ "src/main.rs": "", "build.rs": "fn main() {}" }, "build.rs:1"],
  [{ "src/main.rs": "", "Cargo.toml": '[dependencies]\nrand = "0.8"' }, "Cargo.toml:2"],
  [{ "src/main.rs": "", "Cargo.toml": '[package]\nname = "a"\n[dependencies]\n' }, undefined],
  [{ "a.dart": "part 'b.dart';", "b.dart": "var p = Process.run;" }, "b.dart:1 Process"],
  [{ a: "#!/bin/sh\necho 1" }, "a:1"],
])
  test(`of ${Object.keys(files).join(", ")}, it names ${place ?? "no line"}`, () => {
    assert.is(describe(createFinder(files).finder.find()), place);
  });

test("a file that only the build knows of is read too, and so is an edit", () => {
  const { main, finder } = createFinder({ "a.py": "open(0)", "b.py": "import shutil" });
  assert.is(finder.find(), undefined);
  assert.is(describe(finder.find([join(dirname(main), "b.py")])), "b.py:1 shutil");
  assert.is(describe(finder.find([], { file: main, text: "open(3)" })), "a.py:1 open");
  assert.is(describe(finder.find([], { file: main, text: "import b" })), "b.py:1 shutil");
});

test.run();
