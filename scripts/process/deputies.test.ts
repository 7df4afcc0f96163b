import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import {
  casesOf,
  check,
  folderWith,
  isRunning,
  pidsIn,
  spawn,
  until,
} from "../dev/testing/helpers.ts";
import { delegate } from "./deputies.ts";
import { launch } from "./launch.ts";

const LIMITS = { timeout: 3600, maxOutput: 1 };
const onLinux = process.platform === "linux" ? test : test.skip;
const sh = (script, cwd?) => ({ program: "sh", args: ["-c", script], cwd });
const parent = async () => Number((await delegate(sh("echo $PPID"), LIMITS)).stdout);

/** After this, a deputy is free for the next run. */
async function hireOne() {
  while ((await parent()) === process.pid) await Promise.all([parent(), parent()]);
}

onLinux("programs that run one at a time get no deputy", async () => {
  const folder = folderWith(casesOf(...Array.from({ length: 100 }, () => ["", ""])));
  await check(folder, ["--", "sh", "-c", "echo $PPID >> pids"]);
  assert.equal([pidsIn(folder).length, new Set(pidsIn(folder)).size], [100, 1]);
});

onLinux("a run is the same, whoever launches it", async () => {
  await hireOne();
  const cwd = folderWith({ input: Buffer.from([0xff, 0, 10]) });
  const commands = [
    sh("cat; pwd; ls /proc/$$/fd; ulimit -a; umask; echo note > /dev/stderr; exit 3", cwd),
    { ...sh("env | grep -v ^KATA_PROCESS_TAG= | sort"), env: { TMPDIR: cwd } },
    sh("kill -SEGV $$"),
    sh("sleep 3600"),
    { program: "./absent", args: [] },
  ];
  for (const command of commands) {
    const timeout = command.args.includes("sleep 3600") ? 0.05 : 3600;
    const [own, delegated] = await Promise.all(
      [launch, delegate].map((way) =>
        way(command, { ...LIMITS, timeout }, join(cwd, "input")).then(
          ({ stdout, stderr, exit, stoppedFor }) => ({ stdout, stderr, exit, stoppedFor }),
          ({ reasons }) => reasons,
        ),
      ),
    );
    assert.equal(delegated, own, command.args.join(" "));
  }
});

onLinux("a large stack, or the usual one, is the same under a deputy", async () => {
  const ask = async (way, needsStack) =>
    String((await way({ ...sh("echo $PPID $(ulimit -s)"), needsStack }, LIMITS)).stdout).split(" ");
  for (const needsStack of [true, false]) {
    const [parent, size] = await ask(launch, needsStack);
    if (needsStack) assert.ok(size === "unlimited\n" || Number(size) >= 256 * 1024, size);
    else assert.is(size, (await spawn("sh", ["-c", "ulimit -s"])).stdout);
    for (let isDelegated = false; !isDelegated; )
      for (const answer of await Promise.all([0, 1].map(() => ask(delegate, needsStack)))) {
        assert.is(answer[1], size);
        isDelegated ||= answer[0] !== parent;
      }
  }
});

onLinux("a cancelled run is ended, and its deputy takes the next", async () => {
  await hireOne();
  const [folder, halt] = [folderWith(), new AbortController()];
  const running = delegate(
    sh("echo $$ > pids; sleep 3600", folder),
    LIMITS,
    undefined,
    halt.signal,
  );
  await until("it runs", () => pidsIn(folder).length > 0);
  halt.abort("enough");
  assert.is(await running.catch((reason) => reason), "enough");
  assert.not(pidsIn(folder).some(isRunning));
  assert.is.not(await parent(), process.pid);
});

onLinux("a deputy that dies gives no verdict, and is not asked again", async () => {
  await hireOne();
  const script = `[ $PPID = ${process.pid} ] || kill -KILL $PPID`;
  const error = await delegate(sh(script), LIMITS).catch((error) => error);
  assert.equal(error.reasons, [{ kind: "deputy-lost" }]);
  for (let run = 0; run < 8; run++) assert.ok(await parent());
});

for (const signal of ["SIGTERM", "SIGKILL"]) {
  onLinux(`after ${signal}, no deputy and none of its programs is left`, async () => {
    const [folder, temporary] = [folderWith(), folderWith()];
    // The second sleeper has no tag, no parent and a group of its own. Only its session tells.
    const sleepers = "sleep 3600 & (set -m; env -i sleep 3600 & echo $PPID $$ $! >> pids); wait";
    const code = `import { delegate } from "./scripts/process/deputies.ts";
      const args = ["-c", \`[ $PPID = \${process.pid} ] || exec bash -c '${sleepers}'\`];
      const run = () => delegate({ program: "sh", args, cwd: process.argv[1] }, ${JSON.stringify(LIMITS)});
      for (;;) await Promise.all([run(), run()]);`;
    const env = { TMPDIR: temporary, TSX_DISABLE_CACHE: "1" };
    const words = ["--import", "tsx", "--input-type=module", "-e", code];
    const child = spawn(process.execPath, [...words, folder], { cwd: HOME, env });
    await until("a deputy's program runs", () => pidsIn(folder).length >= 3);
    child.kill(signal);
    await child;
    await until("all are gone", () => !pidsIn(folder).some(isRunning));
    const ours = readdirSync(temporary).filter((name) => name.startsWith("kata-"));
    if (signal === "SIGTERM") assert.equal(ours, []);
  });
}

test.run();
