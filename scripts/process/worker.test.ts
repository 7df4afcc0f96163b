// A worker starts a few runs itself, and many through a server. No run can tell.

import { readdirSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  check,
  folderWith,
  isRunning,
  makeCases,
  pidsIn,
  read,
  sh,
  until,
} from "../dev/testing/helpers.ts";
import { startSpareServers } from "./spawn-server.ts";
import { WorkerPool } from "./worker-pool.ts";

const LIMITS = { timeout: 3600, maxOutput: 1 };
const onLinux = process.platform === "linux" ? test : test.skip;
const script = (text, more = {}) => ({ program: "sh", args: ["-c", text], ...more });

function openPool() {
  const pool = new WorkerPool({ environment: process.env, keepsUsersWorld: true });
  let isOneOfMany = false;
  const run = (command, more = {}) =>
    pool.run({
      commandIn: () => command,
      args: [],
      input: { content: Buffer.from([0xff, 0, 10]), name: "sum.in" },
      labelInput: () => "cases/sum.in",
      limits: LIMITS,
      isOneOfMany,
      ...more,
    });
  const parent = async (more?) => Number((await run(script("echo $PPID", more))).stdout);
  async function startServer() {
    isOneOfMany = true;
    assert.is.not(await parent(), process.pid);
  }
  return { pool, run, parent, startServer };
}

onLinux("a run is the same, whoever starts it", async () => {
  const { pool, run, startServer } = openPool();
  const cwd = folderWith();
  const commands = [
    script("cat; pwd; ls /proc/$$/fd; ulimit -a; umask; echo note > /dev/stderr; exit 3", { cwd }),
    script("env | sort; grep ^Sig[BI] /proc/self/status", { env: { ONE: "1" } }),
    script("ulimit -s", { needsStack: true }),
    script("kill -SEGV $$"),
    script("exec sleep 3600"),
    { program: "./absent", args: [] },
    script("env", { env: { ONE: "a=b\nc", UNSET: undefined } }),
  ];
  async function runAll() {
    const runs = [];
    for (const command of commands) {
      const limits = { ...LIMITS, timeout: command.args.includes("exec sleep 3600") ? 0.05 : 3600 };
      const { ms, ...rest } = await run(command, { limits }).catch(({ reasons }) => ({ reasons }));
      runs.push(rest);
    }
    return runs;
  }
  const own = await runAll();
  await startServer();
  assert.equal(await runAll(), own);
  assert.ok(/unlimited/.test(own[2].stdout) || Number(own[2].stdout) >= 256 * 1024);
  await pool.close();
});

onLinux(
  "{input} is the path of a copy with the file's name, and reads as the user's path",
  async () => {
    const { pool, run } = openPool();
    const command = {
      program: "sh",
      args: ["-c", 'basename "$0"; wc -c < "$0"; echo "$1"', "{input}"],
    };
    const { stdout } = await run(command, { args: ["--from={input}"] });
    assert.is(String(stdout), "sum.in\n3\n--from=cases/sum.in\n");
    await pool.close();
  },
);

onLinux("each run reads its own input, whatever the last run did to the file", async () => {
  const { pool, run } = openPool();
  const cwd = folderWith({ mine: "mine" });
  const file = "$(readlink /proc/$$/fd/0)";
  const spoilers = [
    ":",
    `echo more >> ${file}`,
    `chmod 0 ${file}`,
    `rm ${file}`,
    `ln ${file} linked`,
    `ln -f mine ${file}`,
    `ln -sf "$PWD/mine" ${file}`,
    `f=${file}; rm $f; mkfifo $f`,
  ];
  const withInput = (text) => ({ input: { content: Buffer.from(text), name: "in" } });
  const show = async (text) =>
    String((await run(script(`stat -c %a ${file}; cat`), withInput(text))).stdout);
  const mode = await show("");
  for (const spoiler of spoilers)
    for (const text of ["", "short", "x".repeat(70_000)]) {
      await run(script(spoiler, { cwd }), withInput("the last input"));
      assert.is(await show(text), mode + text, spoiler);
    }
  assert.equal([read(cwd, "mine"), read(cwd, "linked")], ["mine", "the last input"]);
  await pool.close();
});

onLinux("output arrives whole and in order, however soon and however much", async () => {
  for (const isRemote of [false, true]) {
    const { pool, run, startServer } = openPool();
    if (isRemote) await startServer();
    for (const count of [1, 30_000, 1, 30_000]) {
      const { stdout, stderr } = await run(script(`seq ${count}; sleep 0.02; seq ${count} >&2`));
      const expected = Array.from({ length: count }, (_, at) => `${at + 1}\n`).join("");
      assert.ok(String(stdout) === expected && String(stderr) === expected, `${count} lines`);
    }
    await pool.close();
  }
});

onLinux("runs that keep coming get a server, though nobody said that they would", async () => {
  const { pool, parent } = openPool();
  const parents = [];
  for (let count = 0; count < 16; count++) parents.push(await parent());
  assert.is(
    parents.findIndex((pid) => pid !== process.pid),
    15,
  );
  await pool.close();
});

onLinux("a spare server is taken only by a program that needs its large stack", async () => {
  const { pool, run, startServer } = openPool();
  const askStack = async (needsStack) =>
    String((await run(script("ulimit -s", { needsStack }))).stdout);
  const own = [await askStack(false), await askStack(true)];
  startSpareServers(1);
  await startServer();
  assert.equal([await askStack(false), await askStack(true)], own);
  await pool.close();
});

onLinux("a cancelled run is ended, and its server takes the next", async () => {
  const { pool, run, parent, startServer } = openPool();
  await startServer();
  const server = await parent();
  const cwd = folderWith();
  const halt = new AbortController();
  const running = run(script("echo $$ > pids; exec sleep 3600", { cwd }), { cancel: halt.signal });
  await until("it runs", () => pidsIn(cwd).length > 0);
  halt.abort("enough");
  assert.is(await running.catch((reason) => reason), "enough");
  assert.equal([pidsIn(cwd).some(isRunning), await parent()], [false, server]);
  await pool.close();
  assert.not.ok(isRunning(String(server)));
});

onLinux("a server that dies gives no verdict, and the next run gets another", async () => {
  const { pool, run, parent, startServer } = openPool();
  await startServer();
  const error = await run(script(`[ $PPID = ${process.pid} ] || kill -KILL $PPID`)).catch(
    (error) => error,
  );
  assert.equal(error.reasons, [{ kind: "server-lost" }]);
  assert.ok(await parent());
  await pool.close();
});

for (const signal of ["SIGTERM", "SIGKILL"]) {
  onLinux(`after ${signal}, no server and none of its programs is left`, async () => {
    const folder = folderWith(makeCases(...Array.from({ length: 50 }, () => ["", ""])));
    const temporary = folderWith();
    // The brackets keep the pattern from matching itself on kata's own command line.
    const hang =
      "grep -q 'spawn[.]cjs' /proc/$PPID/cmdline || exit; sleep 3600 & echo $PPID $$ $! >> pids; wait";
    const child = check(folder, ["--timeout", "3600", "--jobs", "1", ...sh(hang)], {
      env: { TMPDIR: temporary },
    });
    await until("a server's program runs", () => pidsIn(folder).length >= 3);
    child.kill(signal);
    await child;
    await until("all are gone", () => !pidsIn(folder).some(isRunning));
    if (signal === "SIGTERM") assert.equal(readdirSync(temporary), []);
  });
}

test.run();
