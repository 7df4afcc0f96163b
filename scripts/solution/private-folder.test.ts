// Every run starts from the same state, and the user's files never change.

import { existsSync, readdirSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { Refusal } from "../base/refusal.ts";
import { folderWith, read, spawn, testWith } from "../dev/testing/helpers.ts";
import { Builds } from "./build.ts";
import { CompileError } from "./language.ts";
import { runProgram } from "./run.ts";
import { fromCommand, fromPath } from "./solution.ts";

const limits = { timeout: 60, maxOutput: 1 };
const script = (text) => `#!/bin/sh\n${text}\n`;
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const many = (count, folder) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${folder}/${at}.txt`, "x"]));

async function build(solution, setting = {}) {
  const built = await new Builds(setting).build(solution.kind ? solution : fromPath(solution));
  if (built instanceof CompileError) throw built;
  return built;
}

async function printed(built, call = {}) {
  const { stdout, stderr, exit } = await runProgram(built, { limits, ...call });
  assert.is(exit, 0, String(stderr));
  return String(stdout);
}

async function assertEachRunPrints(expected, solution, setting) {
  const built = await build(solution, setting);
  assert.equal([await printed(built), await printed(built)], [expected, expected]);
  return built;
}

test("a run finds its data and its dotfiles, whatever an earlier run did to them", async () => {
  const harms = ["echo more >> a/data", "echo DATA > a/data", "rm -r a", "mv a b", "chmod 0 .rc"];
  for (const harm of [...harms, "touch a/new", "touch ../new", "echo no > alias", 'rm -r "$PWD"']) {
    const solve = script(`cat a/data .rc; ls a ..; ls -l .rc | cut -c2; ${harm}`);
    const top = folderWith({ "mine/solve": solve, "mine/a/data": "data\n", "mine/.rc": "rc\n" });
    symlinkSync(join(top, "mine/a/data"), join(top, "mine/alias"));
    await assertEachRunPrints("data\nrc\n..:\nmine\n\na:\ndata\nr\n", join(top, "mine/solve"));
    assert.is(read(top, "mine/a/data"), "data\n");
    assert.equal(readdirSync(join(top, "mine")), [".rc", "a", "alias", "solve"]);
  }
});

test("a worker keeps its copy from run to run, and the copy goes when it is forgotten", async () => {
  const top = folderWith({ "mine/solve": script('pwd -P >> "$1"; eval "$2"') });
  const [builds, solution] = [new Builds(), fromPath(join(top, "mine"))];
  const built = await builds.build(solution);
  for (const act of ["", "touch x", ""]) await printed(built, { args: [join(top, "log"), act] });
  const [first, second, third] = read(top, "log").split("\n");
  assert.equal([second, third, readdirSync(first)], [first, first, ["solve"]]);
  await builds.forget(solution);
  assert.equal([existsSync(third), existsSync(join(top, "mine/solve"))], [false, true]);
});

test("the cases are not in the copy or beside it, and do not make a folder too large", async () => {
  const files = {
    solve: script("ls . .."),
    "1.in": "",
    ...many(1001, "cases"),
    "../more/1.in": "",
  };
  const mine = folderWith(files, join(folderWith(), "mine"));
  const without = [mine, ...["1.in", "cases", "../more"].map((path) => join(mine, path))];
  await assertEachRunPrints(".:\nsolve\n\n..:\nmine\n", join(mine, "solve"), { without });
});

test("each run has an empty temporary folder, and its own copy of the input", async () => {
  const code =
    'cat; ls "$TMPDIR"; [ "$TMP$TEMP" = "$TMPDIR$TMPDIR" ] && touch "$TMP/x"; : > /dev/stdin';
  const inputFile = join(folderWith({ in: "input\n" }), "in");
  const built = await build(fromCommand(["sh", "-c", code]));
  for (const _ of [1, 2]) assert.is(await printed(built, { input: inputFile }), "input\n");
});

test("PWD names the copy, so a program that trusts it does not write to the user's folder", async () => {
  const mine = folderWith({ "main.js": "console.log(process.env.PWD === process.cwd());" });
  await assertEachRunPrints("true\n", join(mine, "main.js"));
});

const TALLY = `const file = PLACE + "/tally"; fs.appendFileSync(file, "x");
fs.appendFileSync(os.tmpdir() + "/tally", "y");
console.log(fs.readFileSync(file, "utf8") + fs.readFileSync(os.tmpdir() + "/tally", "utf8"));`;
const inNode = (place) =>
  `const [fs, os, path] = [require("fs"), require("os"), require("path")]; ${TALLY.replace("PLACE", place)}`;
const WRITERS = [
  ["node", "main.js", inNode("__dirname")],
  ["node", "by-name.ts", inNode("__dirname")],
  ["node", "by-argv.ts", inNode("path.dirname(process.argv[1])")],
  [
    "python3",
    "main.py",
    `import tempfile
for path, text in (__file__ + ".txt", "x"), (tempfile.gettempdir() + "/tally", "y"):
    with open(path, "a") as file: file.write(text)
    print(open(path).read(), end="")
print()`,
  ],
  [
    "cc",
    "main.c",
    `#include <stdio.h>
int main(int n, char **argv) { char path[999]; sprintf(path, "%s.txt", argv[0]);
puts(fopen(path, "r") ? "seen" : "xy"); fopen(path, "w"); }`,
  ],
  [
    "javac",
    "Main.java",
    `import java.io.File; class Main { public static void main(String[] a) throws Exception {
File own = new File(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
System.out.println((new File(own, "t").createNewFile() ? "x" : "") +
(new File(System.getProperty("java.io.tmpdir"), "t").createNewFile() ? "y" : "")); } }`,
  ],
];
for (const [tool, name, code] of WRITERS)
  testWith([tool], `${name} writes beside itself, and no later run or user sees it`, async () => {
    const mine = folderWith({ [name]: code });
    await assertEachRunPrints("xy\n", join(mine, name));
    assert.equal(readdirSync(mine), [name]);
  });

test("imports from above the folder work, even where that is crowded or reached by a link", async () => {
  const top = folderWith({
    "package.json": '{ "type": "module" }',
    "node_modules/one/index.js": "module.exports = 1;",
    "all/shared/two.js": "export default 2;",
    "all/mine/main.js": 'import a from "one"; import b from "../shared/two.js"; console.log(a, b);',
    ...many(501, "all"),
  });
  const link = join(folderWith(), "a/b/link");
  symlinkSync(join(top, "all/mine"), join(folderWith({}, dirname(link)), "link"));
  for (const mine of [join(top, "all/mine"), link]) await assertEachRunPrints("1 2\n", mine);
});

test("installed packages are linked, and count against no limit", async () => {
  const mine = folderWith({
    solve: script("for name in *; do [ -L $name ] && echo $name; done; cat env/lib/7.txt"),
    "env/pyvenv.cfg": "",
    ...many(1001, "env/lib"),
    "node_modules/a.js": "",
    "venv/notes.txt": "",
  });
  await assertEachRunPrints("env\nnode_modules\nx", join(mine, "solve"));
});

testWith(["python3"], "Python uses its environment, and its cache costs no copy", async () => {
  const main = "import os, sys, helper, installed; print(os.getcwd(), file=open(sys.argv[1], 'a'))";
  const mine = folderWith({ "main.py": main, "helper.py": "" });
  const make =
    "python3 -m venv --without-pip .venv; cd .venv/lib/*/site-packages; : > installed.py";
  await spawn("sh", ["-c", make], { cwd: mine });
  for (const solution of [mine, fromCommand([".venv/bin/python", "main.py"], mine)]) {
    const [built, log] = [await build(solution), join(folderWith(), "log")];
    for (const _ of [1, 2]) await printed(built, { args: [log] });
    const [first, second] = read(log).split("\n");
    assert.equal([second, first === mine], [first, false]);
  }
});

test("a folder too large to copy runs in place with a note, unless it is isolated", async () => {
  const mine = folderWith({
    solve: script("cat data/999.txt; echo >> left"),
    ...many(1001, "data"),
  });
  const isolated = await assertEachRunPrints("x", join(mine, "solve"), { isolate: true });
  assert.equal(
    [!isolated.runsInPlace, isolated.notes, existsSync(join(mine, "left"))],
    [true, [], false],
  );
  const { runsInPlace, notes } = await assertEachRunPrints("x", join(mine, "solve"));
  assert.equal(
    [runsInPlace, notes[0].kind, read(mine, "left")],
    [true, "too-large-to-copy", "\n\n"],
  );
});

test("a kata.json builds and runs in copies, in which files keep their times", async () => {
  const make = "[ source -nt main ] && cp source main && chmod +x main && touch built";
  const mine = folderWith({
    "kata.json": JSON.stringify({ build: ["sh", "-c", make], command: ["./main"] }),
    source: script("ls; touch ran"),
    main: "stale",
  });
  utimesSync(join(mine, "main"), 1, 1);
  await assertEachRunPrints("built\nkata.json\nmain\nsource\n", mine);
  assert.equal([readdirSync(mine), read(mine, "main")], [["kata.json", "main", "source"], "stale"]);
  await build(mine, { inPlace: true });
  assert.ok(statSync(join(mine, "built")).isFile());
});

test("no path of a copy comes back, from a run or from a build", async () => {
  for (const [name, encode] of [
    ["main.js", String],
    ["main.mjs", utf16],
    ["MAIN.TS", utf16],
  ]) {
    const mine = folderWith({ [name]: encode("console.log(process.cwd());\nthrow new Error();") });
    const built = await build(join(mine, name));
    const { stdout, stderr } = await runProgram(built, { limits });
    assert.equal([String(stdout), built.main], [`${mine}\n`, join(mine, name)]);
    assert.match(String(stderr), `${join(mine, name)}:2`);
    assert.not.match(stderr + String(built.imports), "copy-");
  }
  for (const name of ["a.js", "A.TS"]) {
    const error = await build(join(folderWith({ [name]: utf16("(") }), name)).catch(
      (error) => error,
    );
    assert.match(error.message, `/${name}:1`);
    assert.not.match(error.message + error.imports, "copy-");
  }
});

const AS_SAVED = [
  ["python3", { "SUM.PY": utf16("import b"), "b.py": utf16("print('é')").swap16() }],
  ["sh", { solve: `\uFEFF${script("echo é")}` }],
  [
    "c++",
    {
      "MAIN.CPP": utf16('#include "b.h"\nint main() { puts("é"); }'),
      "b.h": utf16("#include <stdio.h>"),
    },
  ],
  ["go", { "MAIN.GO": utf16('package main\nimport "fmt"\nfunc main() { fmt.Println("é") }') }],
  [
    "javac",
    {
      "Main.JAVA":
        '\uFEFFclass Main { public static void main(String[] a) { System.out.println("é"); } }',
    },
  ],
];
for (const [tool, files] of AS_SAVED) {
  const [main] = Object.keys(files);
  testWith([tool], `${main}, as an editor saved it, is converted in the copy only`, async () => {
    const mine = folderWith(files);
    assert.is(await printed(await build(join(mine, main))), "é\n");
    assert.is(read(mine, main), String(files[main]));
  });
}

test("a data file is copied as it is, whatever it starts with", async () => {
  const mine = folderWith({ solve: `\uFEFF${script("cat data.txt")}`, "data.txt": "\uFEFFa" });
  await assertEachRunPrints("\uFEFFa", join(mine, "solve"));
});

testWith(["javac"], "Java in a Windows code page is refused, and is no compile error", async () => {
  const code = 'class Main { public static void main(String[] a) { System.out.println("é"); } }';
  const error = await build(folderWith({ "Main.java": Buffer.from(code, "latin1") })).catch(
    (error) => error,
  );
  assert.instance(error, Refusal);
  assert.match(error.message, "Main.java is not saved as UTF-8");
});

test("an edit is built and run in a copy, and never reaches a file through a link", async () => {
  const top = folderWith({ "mine/main.js": 'require("./b.js")', "lib/b.js": "console.log(1)" });
  symlinkSync(join(top, "lib/b.js"), join(top, "mine/b.js"));
  const edited = (path) => ({
    ...fromPath(join(top, "mine/main.js")),
    edit: { file: join(top, path), text: "console.log(2)" },
  });
  await assertEachRunPrints("2\n", edited("mine/b.js"));
  await assertEachRunPrints("1\n", edited("lib/b.js"));
  assert.is(read(top, "lib/b.js"), "console.log(1)");
});

test("what a program writes to $OUTPUT_PATH is its answer, and what it prints then is not", async () => {
  for (const [code, stdout, stderr] of [
    ['echo debug; echo 1 > "$OUTPUT_PATH"', "1\n", "debug\n"],
    ['echo 1 >> "$OUTPUT_PATH"; echo 2 >> "$OUTPUT_PATH"', "1\n2\n", ""],
    [': > "$OUTPUT_PATH"; echo 1', "1\n", ""],
  ]) {
    const run = await runProgram(await build(fromCommand(["sh", "-c", code])), { limits });
    assert.equal([String(run.stdout), String(run.stderr)], [stdout, stderr]);
  }
});

test("$OUTPUT_PATH has the limit of standard output", async () => {
  for (const rest of ["", "; sleep 600"]) {
    const code = `head -c 2000000 /dev/zero > "$OUTPUT_PATH"${rest}`;
    const run = await runProgram(await build(fromCommand(["sh", "-c", code])), { limits });
    assert.equal([run.stoppedFor, run.stdout.length], ["output-limit", 2 ** 20]);
  }
});

test.run();
