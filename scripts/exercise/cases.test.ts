import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { OUR_FOUR } from "../dev/testing/exercises.ts";
import { ECHO, folderWith, read, spawn, testWith } from "../dev/testing/helpers.ts";
import { checkHere, kataHere, verdictsHere } from "../dev/testing/in-process.ts";
import { findCases } from "./cases.ts";
import { listBuiltInExercises } from "./exercises.ts";

test("cases are found at any depth, as .out or .ans, in natural order", () => {
  const names = ["10", "2", "deep/er/a.b"];
  const files = names.flatMap((name) => [
    [`${name}.in`, ""],
    [`${name}.${name === "2" ? "ans" : "out"}`, ""],
  ]);
  const folder = folderWith({ ...Object.fromEntries(files), "notes.txt": "", "._2.in": "" });
  symlinkSync(folder, join(folder, "deep", "circle"));
  assert.equal(
    findCases(folder).cases.map(({ name }) => name),
    ["2", "10", "deep/er/a.b"],
  );
});

test("broken fixtures are refused by name", async () => {
  for (const [files, message] of [
    [{ "cases/a.in": "" }, "a.in has no expected output"],
    [{ "cases/a.out": "" }, "a.out has no input"],
    [{ "cases/ehco.code": "1" }, "ehco.code has no input"],
    [{ "cases/echo.ans": "" }, "two expected outputs, cases/echo.ans and cases/echo.out"],
    [{ "cases/echo.code": "" }, 'expected an exit status from 0 to 255, got ""'],
    [{ "cases/echo.out": Buffer.of(0xff, 0xfe, 0x61) }, "starts as UTF-16, but is cut short"],
  ]) {
    const { stdout, stderr, exitCode } = await checkHere(folderWith({ ...ECHO, ...files }), [
      "--",
      "cat",
    ]);
    assert.match(stderr, message);
    assert.equal([stdout, exitCode], ["", 2]);
  }
});

test("expected text saved with a byte order mark or as UTF-16 is read as text", async () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const saved = [Buffer.from("\ufeffé\r\n"), utf16("é\r\n"), utf16("é\n").swap16()];
  const files = saved.flatMap((bytes, at) => [
    [`cases/${at}.in`, "é\n"],
    [`cases/${at}.out`, bytes],
  ]);
  const folder = folderWith({ ...Object.fromEntries(files), "cases/1.code": utf16("0\r\n") });
  assert.equal(await verdictsHere(folder, ["--", "cat"]), ["pass", "pass", "pass"]);
});

test("--update writes what differs or is missing, lists it, and leaves the rest", async () => {
  const folder = folderWith({
    "cases/bom.in": "\ufeffa\n",
    "cases/same.in": "a\n",
    "cases/same.out": "a\r\n",
    "cases/stale.in": "a\n",
    "cases/stale.ans": "b\n",
    "cases/stale.err": "old\n",
  });
  chmodSync(join(folder, "cases/stale.ans"), 0o600);
  const { stdout, exitCode } = await checkHere(folder, ["--update", "--", "cat"]);
  assert.is(
    stdout,
    "Updated cases/bom.out\nUpdated cases/stale.ans\nUpdated cases/stale.err\n\n3 passed, 0 failed\n",
  );
  assert.equal(
    [exitCode, read(folder, "cases/same.out"), read(folder, "cases/stale.ans")],
    [0, "a\r\n", "a\n"],
  );
  assert.is(statSync(join(folder, "cases/stale.ans")).mode & 0o777, 0o600);
  assert.is(readdirSync(join(folder, "cases")).length, 7);
  assert.equal(await verdictsHere(folder, ["--", "cat"]), ["pass", "pass", "pass"]);
});

test("--update never writes from a run that hung, flooded or crashed", async () => {
  for (const [ending, verdict] of [
    ["sleep 3600", "timeout"],
    ["yes", "output-limit"],
    ["exit 3", "wrong-exit"],
  ]) {
    const folder = folderWith({ ...ECHO, "cases/new.in": "" });
    const limit = verdict === "timeout" ? ["--timeout", "0.5"] : [];
    assert.equal(
      await verdictsHere(folder, ["--update", ...limit, "--", "sh", "-c", `echo x; ${ending}`]),
      [verdict, verdict],
    );
    assert.equal(
      [read(folder, "cases/echo.out"), existsSync(join(folder, "cases/new.out"))],
      ["hello\n", false],
    );
  }
});

test("--update is refused without --fixtures", async () => {
  const { stderr, exitCode } = await kataHere(HOME, ["check", "rpg", "--update"]);
  assert.match(stderr, "--update needs --fixtures");
  assert.is(exitCode, 2);
});

test("every lesson and rule has a hint, and is fair to a beginner", () => {
  for (const { name: exercise, cases: fixtures } of listBuiltInExercises()) {
    for (const { name, inputFile, outputFile, errorFile, exitCode, hintFile } of findCases(
      fixtures,
    ).cases.filter(({ isStrict }) => !isStrict)) {
      if (name.startsWith("rules/") || OUR_FOUR.includes(exercise)) assert.ok(hintFile, inputFile);
      assert.ok(!errorFile && exitCode === 0, inputFile);
      assert.match(read(inputFile), /^(\S+( \S+)*\n)*$/, inputFile);
      assert.ok(
        (read(outputFile).match(/(?<![.\d])\d+/g) ?? []).every(
          (digits) => Number(digits) < 2 ** 31,
        ),
        inputFile,
      );
    }
  }
});

testWith(["git"], "Git keeps fixtures' bytes where it would convert line ends", async () => {
  const files = { "fixtures/a.in": "a\r\nb\r\n", "fixtures/a.out": "a\nb\n" };
  const cwd = folderWith({
    ...files,
    ".gitattributes": readFileSync(join(HOME, ".gitattributes")),
  });
  const git = (...args) =>
    spawn("git", ["-c", "core.autocrlf=true", ...args], { cwd, reject: true });
  await git("init");
  await git("add", ".");
  await git("checkout-index", "--all", "--prefix=copy/");
  for (const [path, text] of Object.entries(files)) assert.is(read(cwd, "copy", path), text);
});

test.run();
