import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { check, ECHO, folderWith, read } from "../dev/testing/helpers.ts";
import { listLinkerFlags } from "./languages/c.ts";
import { findLanguage } from "./languages.ts";

/** Checks the solutions on a machine whose only tool is this script. */
async function withTool(tool, script, files, names = ["mine"]) {
  const folder = folderWith({ ...ECHO, ...files, [`bin/${tool}`]: `#!/bin/sh\n${script}` });
  chmodSync(join(folder, "bin", tool), 0o755);
  const env = { PATH: join(folder, "bin"), LOG: join(folder, "log"), CC: undefined };
  return { folder, ...(await check(folder, names, { env })) };
}

const fails = (text) => `echo "${text}" >&2; exit 1`;
const VERSION = 'case "$1" in *version) exit 0;; esac';

// biome-ignore format: one machine a row
for (const [what, tool, script, files, said] of [
  ["a stub that only offers the language", "javac", fails("Unable to locate a Java Runtime."), { "mine/Main.java": "" }, /Java toolchain does not work.*Unable to locate.*dev\.java/s],
  ["a stub that says nothing", "python3", "exit 49", { "mine/main.py": "" }, /Python toolchain does not work.*got 49.*python\.org/s],
  ["a stub in a build of the user's own", "javac", fails("no runtime"), { "mine/kata.json": '{ "build": ["javac"], "command": ["java"] }' }, /Java toolchain does not work.*no runtime/s],
  ["a version manager without the version that the folder names", "rustc", `[ -f rust-toolchain ] || exit 0; ${fails("1.50 is not installed, auto=$RUSTUP_AUTO_INSTALL")}`, { "mine/main.rs": "", "mine/rust-toolchain": "1.50" }, /1\.50 is not installed, auto=0.*rust-lang\.org/s],
  ["a compiler without its library", "cc", `${VERSION}; ${fails("stdio.h: No such file")}`, { "mine/main.c": "" }, /C toolchain cannot build even.*stdio\.h.*https:/s],
  ["a Go that is older than go.mod", "go", `${VERSION}; echo "# sum" >&2; ${fails("note: module requires Go 1.99")}`, { "mine/main.go": "" }, /another version of Go.*1\.99.*go\.dev/s],
  ["no tool at all", "other", "", { "mine/main.go": "" }, /go is not on the PATH.*go\.dev/s],
]) {
  test(`${what} is exit 2 with what to install, and no compile error`, async () => {
    const { stdout, stderr, exitCode } = await withTool(tool, script, files);
    assert.match(stderr, said, stderr);
    assert.equal([stdout, exitCode], ["", 2]);
  });
}

test("a toolchain that works is tried once, and the errors stay the programs' own", async () => {
  const script = `${VERSION}; case "$*" in *starter*) echo tried >> "$LOG";; *) ${fails("oops")};; esac`;
  const files = { "a/main.c": "", "b/main.c": "" };
  const { folder, exitCode } = await withTool("cc", script, files, ["a", "b"]);
  assert.equal([read(folder, "log"), exitCode], ["tried\n", 1]);
});

test("a toolchain that only the solution's folder has is not blamed for its error", async () => {
  const script = `[ -f rust-toolchain ] || exit 1; ${VERSION}; ${fails("oops")}`;
  const files = { "mine/main.rs": "", "mine/rust-toolchain": "1.50" };
  assert.match((await withTool("rustc", script, files)).stdout, /compile-error.*oops/s);
});

test("each of Windows' two linkers gets only the flags that it knows", () => {
  assert.equal(listLinkerFlags("x86_64-pc-windows-msvc\r\n"), ["-Wl,/STACK:268435456"]);
  for (const target of ["x86_64-w64-mingw32", "x86_64-w64-windows-gnu"])
    assert.equal(listLinkerFlags(target), ["-Wl,--stack,268435456", "-lm"]);
});

test("an extension counts in either case, but for main.C, which has two meanings", () => {
  const names = ["SUM.PY", "Main.Java", "MAIN.C", "main.C"].map((file) => findLanguage(file)?.name);
  assert.equal(names, ["Python", "Java", "C", undefined]);
});

test.run();
