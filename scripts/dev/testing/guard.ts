// Node loads this guard before the tests. A file fails unless it has a test, and each test is seen to pass.
// uvu alone exits with 0 after a thrown string, a forgotten `test.run()` or a stray `test.only`.

import { pathToFileURL } from "node:url";
import { test } from "uvu";

type Suite = () => Promise<[errors: unknown, passed: number, skipped: number, total: number]>;

const NONE = { passed: 0, failed: 0, skipped: 0 };
/** These files follow in the same process, until a file fails. */
const waiting = process.argv.splice(2);
let counts = { ...NONE };
let started = 0;
let isCheckingForgotten = false;
const [queue] = (globalThis as unknown as { UVU_QUEUE: [Suite[]] }).UVU_QUEUE;
const { run } = test;

/** Runs the tests that have been added. Until they end, they count as one failure. */
function runCounting(isForgotten: boolean): void {
  run();
  const suite = queue.pop() as Suite;
  counts.failed++;
  queue.push(async () => {
    const outcome = await suite();
    const [, reportedPasses, , total] = outcome;
    const passed = isForgotten ? 0 : reportedPasses;
    counts.passed += passed;
    counts.failed += total - passed - 1;
    return outcome;
  });
}

test.run = () => runCounting(false);
test.only = () => {
  throw new Error("test.only would leave the other tests out");
};
test.skip = (name) => {
  counts.skipped++;
  console.log(`skipped: ${name}`);
};

function isGreen(): boolean {
  return !process.exitCode && counts.failed === 0 && counts.passed + counts.skipped > 0;
}

function printCounts(): void {
  const ms = Math.round(performance.now() - started);
  console.log(`\nguard: ${JSON.stringify({ ...counts, ms })}`);
  if (!isGreen()) process.exitCode = 1;
  counts = { ...NONE };
  started = performance.now();
}

// This event comes twice for each file. The first time, we run any tests that the file forgot to run.
// The second time, we go on to the next file.
process.on("beforeExit", () => {
  // uvu takes the first entry of its queue for a file's name.
  queue.splice(0, queue.length, null as never);
  isCheckingForgotten = !isCheckingForgotten;
  if (isCheckingForgotten) return runCounting(true);
  const next = waiting.shift();
  if (next === undefined || !isGreen()) return;
  printCounts();
  setImmediate(() => import(pathToFileURL(next).href));
});
process.on("exit", printCounts);
