// This is `npm test`. It runs the test files in several processes, where uvu would use only one.
// With paths as arguments, it runs only the test files at or under those paths.

import { readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import pMap from "p-map";
import { compile } from "./compile.ts";

/** guard.ts, which is loaded before each test file, ends the file's output with this line. */
const COUNTS = /^guard: (\{.*\})$/m;
/** Files share a process, because loading the runner takes longer than a short file. */
const BATCH = 8;
/** Few users set these variables. They would hide output lost in a buffer, and slow each start of Node. */
const UNUSUAL = ["PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE", "NODE_EXTRA_CA_CERTS"];
const GUARD = join(import.meta.dirname, "guard.ts");
const totals = { passed: 0, failed: 0, skipped: 0 };

function findTestFiles(path: string): string[] {
  if (statSync(path).isFile()) return [path];
  const files = readdirSync(path, { recursive: true, encoding: "utf8" }).sort();
  return files.filter((file) => file.endsWith(".test.ts")).map((file) => join(path, file));
}

/** A failure ends the process, and the remaining files get a new process. */
async function runBatch(batch: readonly string[]): Promise<void> {
  const [first = ""] = batch;
  // The installed package's tests use the network, and may need the certificates.
  const unset = first.endsWith("installed.spec.ts") ? [] : UNUSUAL;
  const [guard = GUARD, ...scripts] = [GUARD, ...batch].map((file) => compiled.get(file) ?? file);
  const loader = compiled.has(first) ? ["--enable-source-maps"] : ["--import", "tsx/esm"];
  const args = [...loader, "--import", pathToFileURL(guard).href, ...scripts];
  const run = await execa(process.execPath, args, {
    env: Object.fromEntries(unset.map((name) => [name, undefined])),
    stdin: "ignore",
    all: true,
    reject: false,
    timeout: 60 * 60_000,
  });
  // The parts alternate: a file's output, and then its counts.
  const parts = run.all.split(COUNTS);
  const countedFiles = Math.floor(parts.length / 2);
  // A process that is killed leaves no counts for the file that it was in.
  const count = Math.max(1, countedFiles + (run.isTerminated ? 1 : 0));
  const done = batch.slice(0, count);
  for (const [at, file] of done.entries()) {
    const isGreen = parts[2 * at + 1] !== undefined && !(run.failed && at === done.length - 1);
    const [output = "", counts = "{}", laterOutput = ""] = parts.slice(2 * at);
    reportFile(file, isGreen, counts, isGreen ? output : `${output}\n${laterOutput}`);
  }
  if (count < batch.length) await runBatch(batch.slice(count));
}

function reportFile(file: string, isGreen: boolean, counts: string, output: string): void {
  const { passed = 0, failed = 0, skipped = 0, ms = 0 } = JSON.parse(counts);
  totals.passed += passed;
  totals.failed += isGreen ? 0 : Math.max(1, failed);
  totals.skipped += skipped;
  const heading = `${isGreen ? "ok  " : "FAIL"} ${file} (${(ms / 1000).toFixed(1)} s)`;
  const details = isGreen ? (output.match(/^skipped: .*/gm) ?? []) : [output];
  console.log([heading, ...details].join("\n"));
}

const paths = process.argv.slice(2);
const files = (paths.length > 0 ? paths : ["exercises", "scripts"]).flatMap(findTestFiles);
// Only *.test.ts files are compiled, since a *.spec.ts runs far longer than tsx takes to start.
// If compiling fails, tsx runs each file and shows the error.
const compiled = await compile([GUARD, ...files.filter((file) => file.endsWith(".test.ts"))]).catch(
  () => new Map<string, string>(),
);
const quick = files.filter((file) => compiled.has(file));
const batchCount = Math.ceil(quick.length / BATCH);
const batches = [
  ...files.filter((file) => !compiled.has(file)).map((file) => [file]),
  // The slow files lie in a few folders, so neighbours go to different processes.
  ...Array.from({ length: batchCount }, (_, turn) =>
    quick.filter((_, at) => at % batchCount === turn),
  ),
];
// Tests spend some of their time waiting, so there is room for one more process than there are cores.
await pMap(batches, runBatch, { concurrency: availableParallelism() + 1 });
console.log(`\n${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
process.exitCode = totals.failed > 0 || files.length === 0 ? 1 : 0;
