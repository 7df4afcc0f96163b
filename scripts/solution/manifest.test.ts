import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { check, folderWith, makeCases, read, verdicts } from "../dev/testing/helpers.ts";
import { findStarted, formatManifest, listStartedNearby, readManifest } from "./manifest.ts";

const CASES = makeCases(["", "ok\n"], ["", "no\n"]);
const withBuild = (script, command = ["./made"]) =>
  folderWith({
    ...CASES,
    "mine/kata.json": formatManifest({ build: ["sh", "-c", script], command }),
  });

test("a manifest reads back as it was written", () => {
  const manifest = {
    exercise: '../my "sum"',
    lang: "ar",
    build: ["make"],
    command: ["./a", "b c"],
  };
  const folder = folderWith({ "kata.json": formatManifest(manifest) });
  assert.equal(readManifest(folder), manifest);
  assert.equal(findStarted(folder), { folder, exercise: manifest.exercise, lang: "ar" });
  assert.is(formatManifest({ exercise: "rpg", lang: undefined }), '{ "exercise": "rpg" }\n');
});

test("a broken manifest is refused by its name", () => {
  for (const [content, said] of [
    ["{", "not valid JSON"],
    ["", "not valid JSON"],
    ["[]", "must hold keys"],
    ['"rpg"', "must hold keys"],
    ['{ "lang": 1 }', '"lang"'],
    ['{ "exercise": ["rpg"] }', '"exercise"'],
    ['{ "build": "make", "command": ["a"] }', 'wrong value for "build"'],
    ['{ "build": ["make"] }', 'needs the key "command"'],
    ['{ "command": ["cat", "\\u0000"] }', 'wrong value for "command'],
    [Buffer.from([0xff, 0xfe, 0x7b]), "UTF-16"],
  ]) {
    const folder = folderWith({ "kata.json": content });
    const isNamed = ({ message }) =>
      message.startsWith(join(folder, "kata.json")) && message.split("\n")[0].includes(said);
    assert.throws(() => readManifest(folder), isNamed, said);
  }
});

test("a broken manifest is listed among the started folders, and stops no search for them", () => {
  const before = process.cwd();
  const folder = folderWith({ "kata.json": "{", "a/kata.json": "{" });
  process.chdir(folder);
  try {
    assert.equal(listStartedNearby(), [folder, "a"]);
  } finally {
    process.chdir(before);
  }
});

test("a build runs once, and may make the command's program", async () => {
  const folder = withBuild(
    'echo built >> "$LOG"; printf "#!/bin/sh\\necho ok" > made; chmod +x made',
  );
  const env = { LOG: join(folder, "log") };
  assert.equal(await verdicts(folder, ["mine"], { env }), ["pass", "wrong-output"]);
  assert.is(read(folder, "log"), "built\n");
});

test("a build that fails is a compile-error, though an older program is there", async () => {
  for (const [script, said] of [
    ["echo no luck >&2; exit 3", "│ no luck\n"],
    ["exit 3", "got 3."],
  ]) {
    const { stdout, exitCode } = await check(withBuild(script, ["echo", "ok"]), ["mine"]);
    assert.match(stdout, /^FAIL build .*: compile-error/);
    assert.match(stdout, said);
    assert.is(exitCode, 1);
  }
});

test("a build that is not found, or makes no program, is exit 2", async () => {
  const unknown = formatManifest({ build: ["no-such-make"], command: ["cat"] });
  for (const [folder, said] of [
    [withBuild("true"), "mine/made: not found"],
    [folderWith({ ...CASES, "mine/kata.json": unknown }), "no-such-make: not found"],
  ]) {
    const { stderr, exitCode } = await check(folder, ["mine"]);
    assert.match(stderr, said);
    assert.is(exitCode, 2);
  }
});

test.run();
