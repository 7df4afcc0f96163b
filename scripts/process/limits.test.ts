import { setMaxListeners } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { check, ECHO, folderWith, testWith } from "../dev/testing/helpers.ts";
import { resolveSettings } from "../exercise/settings.ts";
import { FairClock } from "./clock.ts";
import { launch } from "./launch.ts";
import { canMeasureMemory } from "./limits.ts";

const testIfMeasured = canMeasureMemory() ? test : test.skip;

/** Node takes about 45 MiB of its own. The program ends by itself, whether or not it is stopped. */
const holding = (mib, ms) =>
  `globalThis.kept = Buffer.alloc(${mib} * 2 ** 20, 1); setTimeout(() => {}, ${ms})`;
const node = (code) => `'${process.execPath}' -e '${code}'`;
const run = (script, memory) =>
  launch({ program: "sh", args: ["-c", script] }, { timeout: 60, maxOutput: 1, memory });

testIfMeasured("a program's peak is measured, and its threads count once", async () => {
  const { stoppedFor, peakMib } = await run(`exec ${node(holding(100, 200))}`, 200);
  assert.is(stoppedFor, undefined);
  assert.ok(peakMib > 100 && peakMib < 200, String(peakMib));
});

testIfMeasured("children count together, even one that has left its parent", async () => {
  const child = node(holding(100, 20_000));
  assert.is((await run(`(setsid ${child} &); ${child}`, 200)).stoppedFor, "memory-limit");
});

testIfMeasured("another program's memory does not count", async () => {
  const [small, large] = await Promise.all([
    run("sleep 0.5", 20),
    run(node(holding(100, 20_000)), 100),
  ]);
  assert.equal([small.stoppedFor, large.stoppedFor], [undefined, "memory-limit"]);
});

test("without a limit, nothing is measured", async () => {
  assert.is((await run("sleep 0.05")).peakMib, undefined);
});

testIfMeasured("an exercise has a limit by default, and your own cases have none", () => {
  const memories = [{}, { memory: 5000 }, { fixtures: ["cases"] }].map(
    (flags) => resolveSettings(flags).limits.memory,
  );
  assert.equal(memories, [2048, 5000, undefined]);
});

testIfMeasured("check names the verdict and the limit, and repeats the flag", async () => {
  const words = ["--memory", "100", "--", process.execPath, "-e", holding(200, 20_000)];
  const { stdout, exitCode } = await check(folderWith(ECHO), words);
  assert.match(stdout, /^FAIL echo: memory-limit\n {2}It used more than 100 MiB of memory/);
  assert.match(stdout, /Rerun: .* --memory 100 /);
  assert.is(exitCode, 1);
});

testWith(["python3"], "memory that forks share counts once", async () => {
  const code = `import os, time
held = b"x" * 100 * 2 ** 20
for _ in range(3): os.fork()
time.sleep(1)`;
  const { stoppedFor, peakMib = 101 } = await run(`python3 -c '${code}'`, 200);
  assert.equal([stoppedFor, peakMib > 100], [undefined, true]);
});

/** The time counted for these intervals, each its real time and what each thread ran and waited. */
function counted(...intervals) {
  const clock = new FairClock();
  for (const [real, ...threads] of intervals)
    clock.count(
      real,
      threads.map(([ran, waited]) => ({ ran, waited })),
    );
  return clock.ms;
}

test("time is real time less the waits for a core, and never less than the work needs", () => {
  assert.is(counted([1000]), 1000);
  assert.is(counted([1000, [10, 0]]), 1000, "a sleeper");
  assert.is(counted([1000, [0, 0], [250, 750]]), 250, "a child with three neighbours");
  assert.is(counted([1000, [300, 700], [0, 900]]), 300, "two threads that wait at the same time");
  assert.is(counted([10, [3, 0]], [10, [3, 14]]), 6, "a wait that is told of late");
});

test("the waits of a pool of threads do not pay for a sleep, before it or after it", () => {
  const pool = [1000, ...Array.from({ length: 4 * availableParallelism() }, () => [250, 750])];
  assert.is(counted(pool), 1000);
  assert.equal(
    [counted(pool, [14_000, [0, 0]]), counted([14_000, [0, 0]], pool)],
    [15_000, 15_000],
  );
});

const testIfTold = existsSync("/proc/self/schedstat") ? testWith : (_, name) => test.skip(name);

/** What stops a script that shares one core with so many busy neighbours. */
async function stoppedBeside(count, script, timeout) {
  const [, core] = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"));
  const done = new AbortController();
  setMaxListeners(0, done.signal);
  const onCore = (script, timeout) => {
    const command = { program: "taskset", args: ["-c", core, "sh", "-c", script] };
    return launch(command, { timeout, maxOutput: 1 }, { cancel: done.signal });
  };
  const neighbours = Array.from({ length: count }, () => onCore(workFor(2500), 60));
  const { stoppedFor } = await onCore(script, timeout);
  done.abort();
  await Promise.allSettled(neighbours);
  return stoppedFor;
}

const workFor = (ms) =>
  `until read ran _ < /proc/self/schedstat && [ $ran -gt ${ms * 1e6} ]; do :; done`;

testIfTold(["taskset"], "waiting for a core does not count", async () => {
  // A child works for 0.08 s, which takes 25 times as long here.
  assert.is(await stoppedBeside(24, `(${workFor(80)}); true`, 1.5), undefined);
});

testIfTold(["taskset", "nice"], "real time ends a run that gets almost no core", async () => {
  // The work fits the limit, but takes 70 times as long. Linux may weigh each session by itself.
  const script = `echo 19 > /proc/self/autogroup; exec nice -n 19 sh -c '${workFor(140)}'`;
  assert.is(await stoppedBeside(1, script, 0.2), "timeout");
});

test("a program that sleeps, or keeps many children busy, still times out", async () => {
  for (const script of ["sleep 60", "for _ in 1 2 3 4; do while :; do :; done & done; wait"]) {
    const command = { program: "sh", args: ["-c", script] };
    assert.is((await launch(command, { timeout: 0.2, maxOutput: 1 })).stoppedFor, "timeout");
  }
});

test.run();
