// A preload for the tests: a file fails unless it has a test, and each test is seen to pass.
// uvu alone exits with 0 after a thrown string, a forgotten `test.run()` or a stray `test.only`.

import { pathToFileURL } from "node:url";
import { test } from "uvu";

type Suite = () => Promise<[errors: unknown, passed: number, skipped: number, total: number]>;

const NONE = { passed: 0, failed: 0, skipped: 0 };
/** These files follow in the same process, for as long as none fails. */
const waiting = process.argv.splice(2);
let [counts, started, isOver] = [{ ...NONE }, 0, false];
const [queue] = (globalThis as unknown as { UVU_QUEUE: [Suite[]] }).UVU_QUEUE;
const { run } = test;

/** A suite counts as one failure until it has ended. */
function runCounting(isForgotten: boolean): void {
  run();
  const suite = queue.pop() as Suite;
  counts.failed++;
  queue.push(async () => {
    const outcome = await suite();
    const passed = isForgotten ? 0 : outcome[1];
    counts.passed += passed;
    counts.failed += outcome[3] - passed - 1;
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

function tellCounts(): void {
  const ms = Math.round(performance.now() - started);
  console.log(`\nguard: ${JSON.stringify({ ...counts, ms })}`);
  if (!isGreen()) process.exitCode = 1;
  [counts, started] = [{ ...NONE }, performance.now()];
}

// This event comes twice for each file. The first time, we run any tests that the file forgot to run.
// The second time, we go on to the next file.
process.on("beforeExit", () => {
  // uvu takes the first entry of its queue for a file's name.
  queue.splice(0, queue.length, null as never);
  isOver = !isOver;
  if (isOver) return runCounting(true);
  const next = waiting.shift();
  if (next === undefined || !isGreen()) return;
  tellCounts();
  setImmediate(() => import(pathToFileURL(next).href));
});
process.on("exit", tellCounts);
