import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { HOME } from "../base/home.ts";
import {
  BIN,
  check,
  ECHO,
  folderWith,
  kata,
  read,
  record,
  spawn,
  until,
  verdicts,
} from "../dev/testing/helpers.ts";

/** Cases whose input is a shell script, for the solution `sh`. */
function scripts(...bodies) {
  return folderWith(
    Object.fromEntries(
      bodies.flatMap((body, at) => [
        [`cases/${at}.in`, body],
        [`cases/${at}.out`, "ok\n"],
      ]),
    ),
  );
}

test("a check that runs nothing is never green", async () => {
  const folder = folderWith({ ...ECHO, "empty/notes.txt": "" });
  for (const [args, message] of [
    ["check rgp", 'got "rgp"'],
    ["check rpg --case nothing-has-this", "no case to run"],
    ["check rpg --case strict/ -- cat", "--strict adds them"],
    ["check --fixtures empty -- cat", "no case to run in empty"],
    ["check --fixtures gone -- cat", "there is none at gone"],
    ["check --fixtures cases", "--fixtures needs a solution"],
    ["check -- cat", "expected an exercise or --fixtures"],
    ["check --jobs 0", "from 1 to"],
    ["check --timeout soon", "above 0"],
    ["check --reporter tap", "Allowed choices"],
    ["check --\x1b[2J", "unknown option '--<ESC>[2J'"],
    ["chekc", "Did you mean check"],
  ]) {
    const { stdout, stderr, exitCode } = await kata(folder, args.split(" "));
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
  assert.is((await kata(folder, args)).stdout, "1 passed, 0 failed\n");
});

test("cases run side by side, and are reported in order", async () => {
  const folder = scripts("until [ -e second ]; do sleep 0.05; done; echo ok", "touch second");
  assert.equal(await verdicts(folder, ["--jobs", "2", "--", "sh"]), ["pass", "wrong-output"]);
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
      await verdicts(folder, ["--bail", "--jobs", jobs, "--timeout", "3600", "--", "sh"]),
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
    (await check(folder, ["--", "cat"])).stdout,
    "The strict/ cases are left out; --strict adds them.\n\n1 passed, 0 failed\n",
  );
  assert.equal(await verdicts(folder, ["--strict", "--", "cat"]), ["pass", "pass"]);

  const reworded = folderWith({
    "cases/strict/a.in": "x",
    "cases/strict/a.out": "",
    "cases/strict/a.err": "no\n",
    "cases/strict/a.code": "2",
  });
  assert.match(
    (await check(reworded, ["score"])).stdout,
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

test("--watch runs again on each change, last failures first, and survives broken files", async () => {
  const folder = folderWith({
    "cases/a.in": "a",
    "cases/a.out": "a\n",
    "cases/b.in": "b",
    "cases/b.out": "B\n",
    "work/main.ts":
      'import { show } from "../lib/show"; const fs = require("fs"), text = fs.readFileSync(0, "utf8"); fs.appendFileSync("work/order", text); console.log(show(text));',
    "lib/show.ts": "export const show = (text) => text;",
  });
  const child = check(folder, ["--watch", "--jobs", "1", "work"]);
  const [reports, notices] = [record(child.stdout), record(child.stderr)];
  async function after(files, ending) {
    const rounds = notices().split("Watching").length;
    folderWith(files, folder);
    await until(
      `it says ${ending}`,
      () =>
        notices().split("Watching").length > rounds &&
        (reports().endsWith(ending) || notices().includes(ending)),
    );
  }
  try {
    await after({}, "1 passed, 1 failed\n");
    rmSync(join(folder, "work/order"));
    await after(
      { "lib/show.ts": "export const show = (text) => text.toUpperCase();" },
      "1 passed, 1 failed\n",
    );
    assert.match(read(folder, "work/order"), /ba$/);
    await after({ "cases/a.out": "A\n" }, "2 passed, 0 failed\n");
    await after({ "cases/new/c.in": "c" }, "c.in has no expected output");
    await after({ "cases/new/c.out": "C\n" }, "3 passed, 0 failed\n");
    await after({ "work/main.ts": ")" }, "0 passed, 1 failed\n");
  } finally {
    child.kill("SIGINT");
  }
  assert.is((await child).exitCode, 130);
});

test.run();
