import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { Refusal } from "../base/refusal.ts";
import {
  BIN,
  check,
  ECHO,
  folderWith,
  isRunning,
  makeCases,
  pidsIn,
  scripts,
  sh,
  spawn,
  testWith,
  until,
  verdicts,
} from "../dev/testing/helpers.ts";
import { findProgram, findStoreApp } from "./find-program.ts";
import { launch } from "./launch.ts";
import { start } from "./start.ts";

/** Starts a sleeper that outlasts the tests, and notes its process id. */
const SLEEPER = "sleep 3600 & echo $! >> pids;";

async function assertAllEnded(folder, count) {
  assert.is(pidsIn(folder).length, count);
  await until("the sleepers are gone", () => !pidsIn(folder).some(isRunning));
}

test("a solution may open /dev/stdin and /dev/stdout", async () => {
  assert.equal(await verdicts(folderWith(ECHO), sh("cat /dev/stdin > /dev/stdout")), ["pass"]);
});

test("writing to /dev/stderr loses nothing written before", async () => {
  const folder = folderWith({ ...ECHO, "cases/echo.err": "a\nb\nc\n" });
  assert.equal(
    await verdicts(folder, sh("echo a >&2; echo b > /dev/stderr; echo c > /dev/stderr; cat")),
    ["pass"],
  );
});

test("a timeout ends the whole tree, even with SIGTERM ignored", async () => {
  for (const trap of ["", "trap '' TERM;"]) {
    const folder = folderWith(ECHO);
    assert.equal(
      await verdicts(folder, ["--timeout", "1", ...sh(`${trap} ${SLEEPER} ${SLEEPER} wait`)]),
      ["timeout"],
    );
    await assertAllEnded(folder, 2);
  }
});

testWith(["setsid"], "a process that leaves the group is ended too", async () => {
  const leavers = `setsid ${SLEEPER} (setsid sleep 3600 > /dev/null 2>&1 & echo $! >> pids);`;
  const hanging = folderWith(ECHO);
  assert.equal(
    await verdicts(hanging, ["--timeout", "1", ...sh(`${leavers} env -i setsid ${SLEEPER} wait`)]),
    ["timeout"],
  );
  await assertAllEnded(hanging, 3);
  const passing = folderWith(ECHO);
  assert.equal(await verdicts(passing, sh(`${leavers} sleep 0.2; cat`)), ["pass"]);
  await assertAllEnded(passing, 2);
});

test("a program is judged when it exits, though its child holds the pipe", async () => {
  const folder = folderWith(ECHO);
  assert.equal(await verdicts(folder, sh(`${SLEEPER} cat`)), ["pass"]);
  await assertAllEnded(folder, 1);
});

for (const [signal, status] of [
  ["SIGINT", 130],
  ["SIGTERM", 143],
]) {
  test(`${signal} leaves no children and no temporary files`, async () => {
    const [folder, temporary] = [folderWith(ECHO), folderWith()];
    const child = check(folder, ["--timeout", "3600", ...sh(`${SLEEPER} wait`)], {
      env: { TMPDIR: temporary },
    });
    await until("the case runs", () => pidsIn(folder).length > 0);
    assert.is(readdirSync(temporary).length, 1);
    child.kill(signal);
    assert.is((await child).exitCode, status);
    assert.equal(readdirSync(temporary), []);
    await assertAllEnded(folder, 1);
  });
}

test("a timer that is due gets its turn between one run and the next", async () => {
  await launch({ program: "true", args: [] }, { timeout: 3600, maxOutput: 1 });
  const order = [];
  setTimeout(() => order.push("timer"));
  for (const due = performance.now() + 5; performance.now() < due; );
  // Had the run ended inside Node's handling of exits, the immediate would come first.
  await new Promise((resolve) => setImmediate(resolve));
  assert.equal(order, ["timer"]);
});

test("a flood on either stream is stopped", async () => {
  for (const command of [["--", "yes"], sh("yes >&2")]) {
    assert.equal(await verdicts(folderWith(ECHO), ["--timeout", "3600", ...command]), [
      "output-limit",
    ]);
  }
});

test("output just under the limit arrives whole, and output that reaches it is stopped", async () => {
  const [under, at] = ["a".repeat(2 ** 20 - 1), "a".repeat(2 ** 20)];
  const folder = folderWith({
    "cases/1.in": under,
    "cases/1.out": under,
    "cases/2.in": at,
    "cases/2.out": at,
  });
  assert.equal(await verdicts(folder, ["--max-output", "1", "--", "cat"]), [
    "pass",
    "output-limit",
  ]);
});

test("a program need not read its 10 MB of input", async () => {
  const folder = folderWith({ "cases/big.in": Buffer.alloc(10_000_000, "a"), "cases/big.out": "" });
  assert.equal(await verdicts(folder, ["--", "true"]), ["pass"]);
});

test("FORCE_COLOR does not reach the solution", async () => {
  const folder = folderWith({
    "cases/a.in": "",
    "cases/a.out": "42\n",
    "main.js": "console.log(42)",
  });
  assert.equal(await verdicts(folder, ["main.js"], { env: { FORCE_COLOR: "1" } }), ["pass"]);
});

test("a signal is a wrong exit, and is named", async () => {
  const { stdout } = await check(folderWith(ECHO), sh("cat; kill -KILL $$"));
  assert.match(stdout, /echo: wrong-exit\n {2}It was ended by the signal SIGKILL/);
});

test("without mkfifo, plain pipes give the same verdicts", async () => {
  const [folder, path] = [folderWith(ECHO), folderWith()];
  for (const name of ["sh", "cat", "sleep", "yes"])
    symlinkSync(findProgram(name), join(path, name));
  const options = { env: { PATH: path } };
  assert.equal(await verdicts(folder, sh(`${SLEEPER} cat`), options), ["pass"]);
  await assertAllEnded(folder, 1);
  assert.equal(await verdicts(folder, ["--", "yes"], options), ["output-limit"]);
});

test("a program that cannot start is a refusal, not a verdict", async () => {
  const folder = folderWith({ ...ECHO, broken: "#!/no/such/interpreter\n" });
  await spawn("chmod", ["+x", join(folder, "broken")]);
  const { stderr, exitCode } = await check(folder, ["--", "./broken"]);
  assert.match(stderr, /^kata: cannot start \.\/broken/);
  assert.is(exitCode, 2);
});

test("so is a command that Node itself refuses to start", async () => {
  const command = { program: "cat", args: ["no\0such"] };
  const error = await start(command, { stdio: "ignore" }).catch((error) => error);
  assert.instance(error, Refusal);
  assert.match(error.message, /^cannot start cat: .*null bytes/);
});

testWith(
  ["setsid"],
  "a process that leaves the group and its streams goes with its case",
  async () => {
    const folder = scripts(
      "setsid sleep 3600 > /dev/null 2>&1 & echo $! > pids; sleep 0.1; echo ok",
      // It may be dead, and not yet collected.
      'sleep 0.1; grep -qs ") [^Z]" /proc/$(cat pids)/stat || echo ok',
    );
    assert.equal(await verdicts(folder, ["--jobs", "1", "--", "sh"]), ["pass", "pass"]);
  },
);

test("a low limit on open files means fewer jobs, and no orphan", async () => {
  const cwd = folderWith(makeCases(...Array.from({ length: 60 }, () => ["", ""])));
  const args = [BIN, "check", "--fixtures", "cases", "--jobs", "60", ...sh(`${SLEEPER} sleep 0.2`)];
  const { stdout } = await spawn(
    "sh",
    ["-c", 'ulimit -n 128; exec "$@"', "sh", process.execPath, ...args],
    { cwd },
  );
  assert.is(stdout, "60 passed, 0 failed\n");
  await assertAllEnded(cwd, 60);
  const starved = await spawn(
    "sh",
    ["-c", 'ulimit -n 24; exec "$@"', "sh", process.execPath, ...args],
    { cwd },
  );
  assert.equal(
    [starved.stderr, starved.exitCode],
    ["kata: only 24 files may be open, which is too few: raise ulimit -n\n", 2],
  );
});

test("time that we spend busy is not charged to a program that waits for us", async () => {
  const command = { program: "head", args: ["-c", "600000", "/dev/zero"] };
  const running = launch(command, { timeout: 0.5, maxOutput: 1 });
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700);
  const { stoppedFor, stdout } = await running;
  assert.equal([stoppedFor, stdout.length], [undefined, 600_000]);
});

test("nor is time that we spend suspended", async () => {
  const folder = folderWith(makeCases(["", "\0".repeat(600_000)]));
  const script = "(sleep 0.7; kill -CONT $PPID) & kill -STOP $PPID; head -c 600000 /dev/zero";
  assert.equal(await verdicts(folder, ["--timeout", "0.5", ...sh(script)]), ["pass"]);
});

test("SIGTERM during a TypeScript build leaves no files", async () => {
  const code = Array.from({ length: 30_000 }, (_, at) => `console.log(${at});`).join("\n");
  const [folder, temporary] = [folderWith({ ...ECHO, "main.ts": code }), folderWith()];
  // esbuild shares this standard error, so the wait below is for esbuild's end too.
  const child = check(folder, ["main.ts"], { env: { TMPDIR: temporary } });
  await until("the build has begun", () =>
    readdirSync(temporary).some((name) => readdirSync(join(temporary, name)).length > 0),
  );
  await sleep(60);
  child.kill("SIGTERM");
  assert.is((await child).exitCode, 143);
  assert.equal(readdirSync(temporary), []);
});

test("a program of the Microsoft Store is found, though its link leads nowhere", () => {
  const folder = folderWith({}, join(folderWith(), "WindowsApps"));
  symlinkSync("nowhere", join(folder, "python.exe"));
  assert.is(findStoreApp("python", folder), join(folder, "python.exe"));
  assert.is(findStoreApp("py", folder), undefined);
});

test.run();
