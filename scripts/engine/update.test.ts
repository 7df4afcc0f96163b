import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, lastLine, makeCases, read } from "../dev/testing/helpers.ts";
import { checkCat, checkHere, readRefusal } from "../dev/testing/in-process.ts";

const UPDATE = { update: true };

test("--update creates output/, and the next check passes", async () => {
  const folder = folderWith({ "cases/input/input00.txt": "a" });
  await checkCat(folder, UPDATE);
  assert.is(read(folder, "cases/output/output00.txt"), "a");
  assert.equal((await checkCat(folder)).verdicts, ["pass"]);
});

test("a file that may be an input is not overwritten", async () => {
  const cwd = folderWith({ "cases/in/input.txt": "a", "cases/in/output.txt": "b" });
  assert.match(await readRefusal(cwd, UPDATE), "or an input of its own");
  assert.is(read(cwd, "cases/in/output.txt"), "b");
});

test("--update does not write through a link to an input", async () => {
  const folder = folderWith({ "cases/a.in": "a", "cases/b.in": "b" });
  symlinkSync("b.in", join(folder, "cases/a.out"));
  assert.match(
    await readRefusal(folder, UPDATE),
    "cases/a.out and the input cases/b.in are the same",
  );
  assert.is(read(folder, "cases/b.in"), "b");
});

test("--update changes no expected file that a link shares, from either end", async () => {
  for (const [name, input] of [
    ["a", "new"],
    ["b", "new"],
  ]) {
    const files = { "cases/a.in": "old", "cases/b.in": "old", "cases/b.out": "old" };
    const folder = folderWith({ ...files, [`cases/${name}.in`]: input });
    symlinkSync("b.out", join(folder, "cases/a.out"));
    const words = ["--update", "--case", `cases/${name}.in`, "--", "cat"];
    const { stdout, exitCode } = await checkHere(folder, words);
    assert.match(stdout, name === "a" ? "a.out is a link" : "b.out is also the expected file");
    assert.equal(
      [exitCode, read(folder, "cases/a.out"), read(folder, "cases/b.out")],
      [2, "old", "old"],
    );
  }
});

test("--dry-run shows every difference, and writes nothing", async () => {
  const stale = [1, 2, 3, 4].map((number) => [`new ${number}\n`, "old\n"]);
  const files = {
    ...makeCases(["same\n", "same\n"], ...stale),
    "cases/input/input0.txt": "first\n",
  };
  const cwd = folderWith(files);
  const { stdout, exitCode } = await checkHere(cwd, ["--update", "--dry-run", "--", "cat"]);
  assert.equal(stdout.match(/(?<=--update would ).*/g), [
    ...[1, 2, 3, 4].map((number) => `change cases/${number}.out.`),
    "create cases/output/output0.txt.",
  ]);
  assert.match(stdout, /expected 1 │ old\n +actual +1 │ new 4\n.*actual +1 │ first\n/s);
  assert.equal([lastLine(stdout), exitCode], ["1 passed, 5 failed", 1]);
  for (const [path, text] of Object.entries(files)) assert.is(read(cwd, path), text);
  assert.not.ok(readdirSync(join(cwd, "cases")).includes("output"));
  assert.is(await readRefusal(cwd, { dryRun: true }), "--dry-run needs --update");
});

test("--input is offered where it would find cases, and finds them", async () => {
  const cwd = folderWith({ "cases/1.inp": "a", "cases/1.out": "b" });
  assert.match(
    await readRefusal(cwd),
    /1\.out has no input.* --input '\*\.inp' --expected '\*\.out'$/s,
  );
  const { stdout } = await checkHere(cwd, ["--input", ".inp", "--", "cat"]);
  assert.match(stdout, /^FAIL 1: wrong-output.*--input '\*\.inp' --case 1/s);

  const mixed = { ...makeCases(["a", "a"]), "cases/in/1.json": "a", "cases/out/1.json": "b" };
  const green = await checkHere(folderWith(mixed), ["--", "cat"]);
  assert.match(green.stdout, /in\/1\.json.*--input 'in\/\*\.json' --expected 'out\/\*\.json'\n/s);
});

/** An output is right if its first word is the answer's last. An answer may start with `best`. */
const JUDGE = `#!/bin/sh
read first rest < "$2"; [ "$first" = "$(sed 's/.* //' "$3")" ]`;

test("with a checker, --update replaces only a valid output, and only by a valid one", async () => {
  const folder = folderWith({
    ...makeCases(["5", "best 5"], ["6", "best 5"], ["6", "5"], ["6 7", "5"]),
    "cases/4.in": "6 7",
    judge: JUDGE,
  });
  const { verdicts } = await checkCat(folder, { ...UPDATE, checker: join(folder, "judge") });
  assert.equal(verdicts, ["pass", "error", "pass", "wrong-output", "wrong-output"]);
  assert.equal(
    [0, 1, 2, 3].map((at) => read(folder, `cases/${at}.out`)),
    ["best 5", "best 5", "6", "5"],
  );
  assert.not.ok(readdirSync(join(folder, "cases")).includes("4.out"));
});

test.run();
