// No false verdict, and nothing lost.

import { chmodSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import {
  BIN,
  casesOf,
  check,
  ECHO,
  folderWith,
  lastLine,
  read,
  scripts,
  sh,
  spawn,
  testWith,
  verdicts,
} from "../dev/testing/helpers.ts";

const SERIAL = ["--jobs", "1", "--", "sh"];

test("a solution that writes to an expected file is never green, now or the next time", async () => {
  const folder = scripts("echo no | tee cases/0.out");
  for (const _ of ["now", "again"]) {
    const { stdout, exitCode } = await check(folder, SERIAL);
    assert.match(stdout, /^FAIL 0: error\n {2}cases\/0\.out was changed during the check/);
    assert.equal([lastLine(stdout), exitCode], ["0 passed, 1 failed", 2]);
  }
});

test("nor is a change to a later or an earlier case overlooked", async () => {
  for (const file of ["1.out", "1.in"])
    assert.equal(await verdicts(scripts(`: > cases/${file}; echo ok`, ""), SERIAL), [
      "pass",
      "error",
    ]);
  const { stderr, exitCode } = await check(scripts("echo ok", ": > cases/0.out; echo ok"), SERIAL);
  assert.match(stderr, "cases/0.out was changed");
  assert.is(exitCode, 2);
});

test("a fixture that is deleted during the run loses no other result", async () => {
  const folder = scripts("rm cases/1.in cases/2.out; echo ok", "echo ok", "echo ok", "echo ok");
  const { stdout, exitCode } = await check(folder, SERIAL);
  assert.match(stdout, /cases\/1\.in was removed.*cases\/2\.out was removed/s);
  assert.equal([lastLine(stdout), exitCode], ["2 passed, 2 failed", 2]);
});

const ECHOES = Array.from({ length: 8 }, (_, at) => [`${at}\n`, `${at}\n`]);
const SHARES_A_FILE = sh("cat > t.txt; sleep 0.03; cat t.txt");

test("cases that interfere are called so, and --isolate parts them", async () => {
  const folder = folderWith({ ...casesOf(...ECHOES), "copy.sh": SHARES_A_FILE.at(-1) });
  assert.match(
    (await check(folder, ["--jobs", "8", ...sh("cat > t.txt; sleep 0.3; cat t.txt")])).stdout,
    "The first failure passes on its own: cases interfere. Try --isolate",
  );
  assert.not.match((await check(folder, ["--jobs", "8", "--", "true"])).stdout, "interfere");
  for (const command of [["--", "sh", "copy.sh"], sh("ls -A; cat; touch left")])
    assert.is(
      (await check(folder, ["--jobs", "8", "--isolate", ...command])).stdout,
      "8 passed, 0 failed\n",
    );
  assert.not.ok(existsSync(join(folder, "left")));
});

test("--update runs one case at a time, unless told otherwise", async () => {
  const folder = folderWith(casesOf(...ECHOES.map(([input]) => [input, ""])));
  await check(folder, ["--update", ...SHARES_A_FILE]);
  for (const [at, [, output]] of ECHOES.entries())
    assert.is(read(folder, `cases/${at}.out`), output);
  const together = scripts("until [ -e second ]; do sleep 0.05; done", "touch second");
  assert.equal(await verdicts(together, ["--update", "--jobs", "2", "--", "sh"]), ["pass", "pass"]);
});

test("--update leaves a read-only file and a compiled program alone, and lists what it wrote", async () => {
  const folder = folderWith(casesOf(["a", "old"], ["b", "\x7fELF\x02"], ["c", "old"]));
  chmodSync(join(folder, "cases/0.out"), 0o444);
  const { stdout, exitCode } = await check(folder, ["--update", "--", "cat"]);
  assert.match(
    stdout,
    /0\.out is read-only.*1\.out is a compiled program.*Updated cases\/2\.out\n/s,
  );
  assert.equal(
    [0, 1, 2].map((at) => read(folder, `cases/${at}.out`)),
    ["old", "\x7fELF\x02", "c"],
  );
  assert.is(exitCode, 2);
});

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
const MANY_FAILURES = casesOf(...Array.from({ length: 4 }, () => [LONG, ""]));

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

test("a report's file holds a whole report, beside the one on standard output", async () => {
  const folder = folderWith(ECHO);
  const args = ["--reporter", "pretty=a.txt", "--reporter", "json", "--reporter", "csv=a.csv"];
  assert.is(JSON.parse((await check(folder, [...args, "--", "cat"])).stdout).passed, 1);
  assert.is(read(folder, "a.txt"), "1 passed, 0 failed\n");
  assert.equal(readdirSync(folder).sort(), ["a.csv", "a.txt", "cases"]);
});

test("a report to /dev/stderr is added to what is there", async () => {
  const cwd = folderWith({ ...ECHO, log: "before\n" });
  const args = [
    BIN,
    "check",
    "--fixtures",
    "cases",
    "--reporter",
    "pretty=/dev/stderr",
    "--",
    "cat",
  ];
  await spawn("sh", ["-c", '"$@" 2>> log', "sh", process.execPath, ...args], { cwd });
  assert.is(read(cwd, "log"), "before\n1 passed, 0 failed\n");
});

test.run();
