// Nothing is lost on a disk that is full, or in a folder that is locked.

import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { BIN, ECHO, folderWith, makeCases, spawn, testWith } from "../dev/testing/helpers.ts";

const isRoot = process.getuid?.() === 0;

testWith(
  [isRoot ? "setpriv" : "sh"],
  "--update goes on past a folder that it cannot write to",
  async () => {
    const cwd = folderWith({ "cases/a.in": "a", "cases/locked/b.in": "b", "cases/z.in": "z" });
    chmodSync(join(cwd, "cases/locked"), 0o555);
    // Root may write anywhere, until it gives that right up.
    const asUser = isRoot
      ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
      : [];
    const [program, ...args] = [...asUser, process.execPath, BIN, "check", "--fixtures", "cases"];
    const { stdout, exitCode } = await spawn(program, [...args, "--update", "--", "cat"], { cwd });
    chmodSync(join(cwd, "cases/locked"), 0o755);
    assert.match(
      stdout,
      /no permission to use cases\/locked\/b\.out.*Updated cases\/a\.out\nUpdated cases\/z\.out/s,
    );
    assert.is(exitCode, 2);
  },
);

const canMount =
  (await spawn("unshare", ["-rm", "mount", "-t", "tmpfs", "none", folderWith()])).exitCode === 0;

/** Runs a script beside `disk`, a file system of its own with only so much room. */
function testOnDisk(kib, name, files, script, verify) {
  (canMount ? test : test.skip)(name, async () => {
    const cwd = folderWith({ ...files, "disk/.keep": "" });
    const prelude = `mount -t tmpfs -o size=${kib}k none disk; kata() { "${process.execPath}" "${BIN}" "$@"; }`;
    verify(await spawn("unshare", ["-rm", "sh", "-c", `${prelude}; ${script}`], { cwd }));
  });
}

const LONG = `${"a".repeat(99)}\n`.repeat(200);
const MANY_FAILURES = makeCases(...Array.from({ length: 4 }, () => [LONG, ""]));

for (const report of [
  "--reporter junit -- cat > disk/a",
  "--reporter junit=disk/a -- cat",
  "-- cat > disk/a",
]) {
  testOnDisk(
    8,
    `a report that is cut short is exit 2: ${report}`,
    MANY_FAILURES,
    `kata check --fixtures cases ${report}`,
    (run) => {
      assert.match(run.stderr, /^kata: the disk that holds (standard output|disk\/a) is full/);
      assert.is(run.exitCode, 2);
    },
  );
}

testOnDisk(
  8,
  "so is the output of run",
  { input: `mage\nA\n1\n1\n1\n999\n${"attack\n".repeat(999)}` },
  "kata run characters < input > disk/a",
  (run) => {
    assert.match(run.stderr, "no space left");
    assert.is(run.exitCode, 1);
  },
);

testOnDisk(
  8,
  "--update on a full disk keeps the old file whole",
  { "a.in": LONG },
  "ln -s ../a.in disk; echo old > disk/a.out; kata check --fixtures disk --update -- cat; ls -A disk; cat disk/a.out",
  (run) => {
    assert.match(run.stdout, /disk\/a\.out is full.*\na\.in\na\.out\nold\n$/s);
  },
);

testOnDisk(
  16,
  "start on a full disk leaves nothing behind",
  {},
  "kata start wumpus go disk/a/b; echo $? $(ls -A disk)",
  (run) => {
    assert.match(run.stderr, "is full");
    assert.is(run.stdout, "2\n");
  },
);

const FILLS_THE_DISK = '#!/bin/sh\nhead -c 999999 /dev/zero > "$2"; rm "$2"; exit 1';
for (const solution of ["main.ts", "main.c"]) {
  const files = {
    ...ECHO,
    "main.ts": `console.log("${"a".repeat(300_000)}")`,
    "main.c": "",
    "bin/cc": FILLS_THE_DISK,
  };
  testOnDisk(
    128,
    `a full temporary folder is no compile error: ${solution}`,
    files,
    `chmod +x bin/cc; PATH=$PWD/bin:$PATH TMPDIR=$PWD/disk kata check --fixtures cases ${solution}`,
    (run) => {
      assert.match(run.stderr, /the disk that holds .*disk.* is full/);
      assert.equal([run.stdout, run.exitCode], ["", 2]);
    },
  );
}

test.run();
