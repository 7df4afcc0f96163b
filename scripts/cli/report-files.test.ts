import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ECHO, folderWith, lastLine, read, sh } from "../dev/testing/helpers.ts";
import { checkHere, kataHere } from "../dev/testing/in-process.ts";

const here = (cwd, words) => kataHere(cwd, ["check", ...words.split(" ")]);

test("a report replaces no source, manifest, checker or case, by any path, even if the cases are broken", async () => {
  const files = {
    ...ECHO,
    "cases/echo.hint": "A hint.",
    "s/main.js": "",
    "s/n.js": "",
    "s/lib/deep.js": "",
    "s/kata.json": "{}",
    "judge.sh": "#!/bin/sh",
  };
  const taken =
    "s/n.js s/lib/deep.js s/kata.json link.json judge.sh cases/echo.out cases/echo.hint";
  for (const broken of [{}, { "cases/alone.in": "" }]) {
    const cwd = folderWith({ ...files, ...broken });
    symlinkSync("s/n.js", join(cwd, "link.json"));
    const attempt = (path) =>
      here(cwd, `s --fixtures cases --checker judge.sh --reporter json=${path}`);
    for (const path of [...taken.split(" "), "cases/new.in", "cases/stages.json"])
      assert.match((await attempt(path)).stderr, /cannot write a report/, path);
    assert.match((await attempt("x".repeat(300))).stderr, /longer than this system allows/);
    for (const [path, text] of Object.entries(files)) assert.is(read(cwd, path), text);
    for (const path of ["r.json", "s/r.json", "cases/r.json"]) {
      await attempt(path);
      assert.match(read(cwd, path), '"passed"');
    }
  }
});

test("any other file that is named is replaced, again and again, also in a command's folder", async () => {
  const cwd = folderWith({
    ...ECHO,
    "s/kata.json": '{ "command": ["sh", "a.sh"] }',
    "s/a.sh": "cat",
    "s/b.sh": "",
  });
  const attempt = async (path) =>
    (await here(cwd, `s --fixtures cases --reporter json=s/${path}`)).exitCode;
  assert.equal(
    [await attempt("a.report"), await attempt("a.report"), await attempt("b.sh")],
    [0, 0, 2],
  );
});

test("a report replaces no file that the solution imports, however much it looks like a report", async () => {
  const data = '{\n  "seed": 1\n}\n';
  for (const broken of [{}, { "cases/alone.in": "" }]) {
    const main = 'import data from "../data.json"; console.log(data);';
    const cwd = folderWith({ ...ECHO, ...broken, "s/main.ts": main, "data.json": data });
    const { stdout, stderr, exitCode } = await here(
      cwd,
      "s --fixtures cases --reporter json=data.json",
    );
    assert.match(stderr, "cannot write a report to data.json");
    assert.equal([stdout, exitCode, read(cwd, "data.json")], ["", 2, data]);
  }
});

test("a report replaces no file that a source names, in any language and at any distance", async () => {
  for (const [files, solution, isNamed] of [
    [{ "s/main.js": 'require("../data");' }, "s", true],
    [
      { "s/main.mjs": 'import "../lib/a.mjs";', "lib/a.mjs": 'import "../data.json";' },
      "s/main.mjs",
      true,
    ],
    [{ "s/run.sh": "#!/bin/sh\ncat $TOP/data.json" }, "s/run.sh", true],
    [{ "s/kata.json": '{ "command": ["sh", "-c", "cat ../data.json"] }' }, "s", true],
    [{ "s/main.js": 'let data; "metadata.json"; () => data.json();' }, "s", false],
    [
      { "s/main.js": "", "s/package.json": '{ "scripts": { "clean": "rm data.json" } }' },
      "s",
      false,
    ],
    [{ "s/main.js": "// kata check --reporter json=data.json" }, "s", false],
  ]) {
    const cwd = folderWith({ ...ECHO, ...files, "data.json": "{}" });
    const { stderr } = await here(cwd, `${solution} --fixtures cases --reporter json=data.json`);
    assert.equal(
      [/source names that file/.test(stderr), read(cwd, "data.json") === "{}"],
      [isNamed, isNamed],
      JSON.stringify(files),
    );
  }
});

test("a check that cannot go on writes its error into each report, and bad usage touches none", async () => {
  const formats = ["json", "junit", "csv", "html", "pretty", "github"];
  const reporters = formats.map((format) => `--reporter ${format}=r.${format}`).join(" ");
  const green = Object.fromEntries(formats.map((format) => [`r.${format}`, "green"]));
  const cwd = folderWith({ ...ECHO, "broken/gone.in": "" });
  for (const words of [
    "--fixtures cases gone.py",
    "--fixtures broken -- cat",
    "--fixtures cases -- gone",
  ]) {
    folderWith(green, cwd);
    assert.is((await here(cwd, `${reporters} ${words}`)).exitCode, 2);
    for (const file of Object.keys(green))
      assert.match(read(cwd, file), /gone/, `${words}: ${file}`);
  }
  const misuses = ["--timeout soon", "--dry-run", "--case none", "--reporter json --reporter csv"];
  for (const words of misuses) {
    folderWith(green, cwd);
    const { stdout, exitCode } = await here(cwd, `--fixtures cases ${reporters} ${words} -- cat`);
    assert.equal([stdout, exitCode], ["", 2], words);
    for (const file of Object.keys(green)) assert.is(read(cwd, file), "green", words);
  }
});

test("a check that ends in a fault has an error in JUnit, though its cases passed", async () => {
  const cwd = folderWith({ ...ECHO, "cases/last.in": "x\n", "cases/last.out": "x\n" });
  const spoils = sh('read line; echo "$line"; [ $line = hello ] || echo > cases/echo.out');
  const { stdout, exitCode } = await checkHere(cwd, [
    "--jobs",
    "1",
    "--reporter",
    "junit",
    ...spoils,
  ]);
  assert.match(stdout, /<testsuites [^>]*errors="1".*<error message="cases.echo.out was changed/s);
  assert.is(exitCode, 2);
});

test("a flood of control characters makes a small report, and none reaches the page", async () => {
  const flood = sh("head -c 3000000 /dev/zero; head -c 3000000 /dev/zero >&2");
  const cwd = folderWith({ ...ECHO, "cases/in\x1b[31m1.txt": "" });
  const reporters = ["--reporter", "json", "--reporter", "html=a.html"];
  const checked = await checkHere(cwd, [...reporters, ...flood]);
  assert.ok(checked.stdout.length < 50_000, String(checked.stdout.length));
  assert.not.match(read(cwd, "a.html"), "\x1b");

  const { stdout } = await kataHere(cwd, ["compare", "score", "--reporter", "json", ...flood]);
  assert.ok(stdout.length < 100_000, String(stdout.length));
  assert.is(JSON.parse(stdout).difference.actualLength, 3_000_000);
});

test("a dangling link or broken UTF-16 in one submission does not stop the class", async () => {
  const cwd = folderWith({
    ...ECHO,
    "locked/main.js": 'console.log("hello")',
    "broken/main.js": Buffer.from([0xff, 0xfe, 0x7b]),
    "right/solve": "#!/bin/sh\ncat",
  });
  symlinkSync("nowhere", join(cwd, "locked/.#main.js"));
  const { stdout } = await checkHere(cwd, ["locked", "broken", "right"]);
  assert.is(lastLine(stdout), "2 passed, 1 failed");
});

test.run();
