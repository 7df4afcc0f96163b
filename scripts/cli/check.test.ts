import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import {
  BIN,
  check,
  ECHO,
  folderWith,
  kata,
  lastLine,
  record,
  scripts,
  spawn,
  until,
} from "../dev/testing/helpers.ts";
import { checkHere, kataHere, verdictsHere } from "../dev/testing/in-process.ts";

test("a check that runs nothing is never green", async () => {
  const folder = folderWith({ ...ECHO, "empty/notes.txt": "" });
  for (const [args, message] of [
    ["check rgp", 'got "rgp"'],
    ["check rpg --case nothing-has-this", "no case to run"],
    ["check rpg --case strict/ -- cat", "--strict adds them"],
    ["check --fixtures empty -- cat", "no case to run in empty"],
    ["check --fixtures gone -- cat", "there is none at gone"],
    ["check --fixtures cases", "name the solution to check"],
    ["check -- cat", "expected an exercise or --fixtures"],
    ["check --jobs 0", "from 1 to"],
    ["check --timeout soon", "above 0"],
    ["check --reporter tap", "Allowed choices"],
    ["check --\x1b[2J", "unknown option '--<ESC>[2J'"],
    ["check rpg --stage 99 -- cat", "rpg has 5 stages, and no stage 99"],
    ["check --fixtures cases --stage 1 -- cat", "--stage needs an exercise that has stages"],
    ["check --fixtures cases --fixtures empty -- cat", "no case to run in empty"],
    ["check cases", "cases has no kata.json, so name its exercise before it"],
    ["check --tokens --checker cases", "cannot be used with"],
    ["check --tolerance -1", "a number from 0"],
    ["check rpg --reporter csv=gone/a.csv", "a folder that exists"],
    ["check --fixtures cases --reporter csv=cases/echo.out -- cat", "it is a solution, a case"],
    ["chekc", "Did you mean check"],
  ]) {
    const { stdout, stderr, exitCode } = await kataHere(folder, args.split(" "));
    assert.match(stderr, message);
    assert.equal([stdout, exitCode], ["", 2], args);
  }
});

test("what follows -- is one command, run as typed in the caller's folder", async () => {
  const folder = folderWith({
    "a.js":
      'if (process.argv[2] === "--case" && process.argv[3] === "$HOME") console.log("Nothing")',
  });
  const args = [
    "check",
    "rpg",
    "--case",
    "lesson/revive-a-living",
    "--",
    process.execPath,
    "a.js",
    "--case",
    "$HOME",
  ];
  assert.is((await kataHere(folder, args)).stdout, "1 passed, 0 failed\n");
});

test("cases run side by side, and are reported in order", async () => {
  const folder = scripts("until [ -e second ]; do sleep 0.05; done; echo ok", "touch second");
  assert.equal(await verdictsHere(folder, ["--jobs", "2", "--", "sh"]), ["pass", "wrong-output"]);
});

test("--bail stops at the first failure in case order, whatever finishes first", async () => {
  const folder = scripts(
    "sleep 0.3; echo ok",
    "sleep 0.2",
    "exit 1",
    "sleep 3600",
    "touch reached",
  );
  for (const jobs of ["1", "3"]) {
    assert.equal(
      await verdictsHere(folder, ["--bail", "--jobs", jobs, "--timeout", "3600", "--", "sh"]),
      ["pass", "wrong-output"],
    );
    if (jobs === "1") assert.not.ok(existsSync(join(folder, "reached")));
  }
});

test("strict/ is for the reference, and for others on request, with their own wording", async () => {
  const folder = folderWith({
    ...ECHO,
    "cases/strict/a.in": "",
    "cases/strict/a.out": "",
    "cases/strict/a.err": "ours\n",
  });
  assert.is(
    (await checkHere(folder, ["--", "cat"])).stdout,
    "The strict/ cases are left out; --strict adds them.\n\n1 passed, 0 failed\n",
  );
  assert.equal(await verdictsHere(folder, ["--strict", "--", "cat"]), ["pass", "pass"]);

  const reworded = folderWith({
    "cases/strict/a.in": "x",
    "cases/strict/a.out": "",
    "cases/strict/a.err": "no\n",
    "cases/strict/a.code": "2",
  });
  assert.match(
    (await checkHere(reworded, ["score"])).stdout,
    "Standard output is right, but standard error differs.",
  );
});

test("paths resolve from INIT_CWD only when our own script started it", async () => {
  const cwd = folderWith(ECHO);
  const args = ["check", "--fixtures", "cases", "--", "cat"];
  assert.is(
    (await spawn("npm", ["--prefix", HOME, "run", "-s", "kata", "--", ...args], { cwd })).stdout,
    "1 passed, 0 failed\n",
  );

  const scripts = { kata: `node "${BIN}" ${args.join(" ")}` };
  folderWith({ "package.json": JSON.stringify({ scripts }), "sub/notes.txt": "" }, cwd);
  assert.is(
    (await spawn("npm", ["run", "-s", "kata"], { cwd: join(cwd, "sub") })).stdout,
    "1 passed, 0 failed\n",
  );
});

test("a reader that leaves early does not turn a failure green", async () => {
  const child = check(scripts("exit 1"), ["--", "sh"]);
  child.stdout.destroy();
  const { stderr, exitCode } = await child;
  assert.equal([stderr, exitCode], ["", 1]);
});

test("a flag that is given twice selects both", async () => {
  const folder = folderWith({ "a/1.in": "", "a/1.out": "x", "b/1.in": "", "b/1.out": "" });
  for (const more of [[], ["--case", "a/", "--case", "b/"], ["--fixtures", "./b/"]]) {
    const args = ["check", "--fixtures", "a", "--fixtures", "b", ...more, "--", "cat"];
    assert.match((await kataHere(folder, args)).stdout, /^FAIL a\/1: .*\n1 passed, 1 failed\n$/s);
  }
});

test("the first failure is printed at once, and Ctrl-C reports all that is known", async () => {
  const folder = scripts("echo no", "sleep 3600", "echo ok", "touch reached; sleep 3600");
  const child = check(folder, ["--timeout", "3600", "--jobs", "2", "--", "sh"]);
  const heard = record(child.stdout);
  await until("it has told of a failure", () => heard().includes("FAIL 0: wrong-output"));
  await until("the last case runs", () => existsSync(join(folder, "reached")));
  child.kill("SIGINT");
  const { stdout, exitCode } = await child;
  assert.equal([lastLine(stdout), exitCode], ["1 passed, 1 failed, 2 skipped", 130]);
});

test("a bare kata says how to begin", async () => {
  assert.match((await kataHere(HOME, [])).stderr, /To begin:\n {2}kata start score python/);
  assert.match((await kata(HOME, ["check", "--help"])).stdout, /\nLearning:\n.*\nExamples:\n/s);
});

test.run();
