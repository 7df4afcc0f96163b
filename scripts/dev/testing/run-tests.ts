// `npm test`: every test file in a process of its own, and every fixture.
// With paths as arguments, only the test files at or under them.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pMap from "p-map";
import { HOME } from "../../base/home.ts";
import { shortPath } from "../../base/paths.ts";
import { launch } from "../../process/launch.ts";
import { scratchPath } from "../../process/scratch.ts";
import { compile } from "./compile.ts";
import type { Tally } from "./counting-uvu.ts";

type Totals = Record<"passed" | "failed" | "skipped", number>;

const LIMITS = { timeout: 1800, maxOutput: 16 };
/** Few users have these set. They would hide output lost in a buffer, and slow each start of Node. */
const UNUSUAL = ["PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE", "NODE_EXTRA_CA_CERTS"];

function findTestFiles(path: string): string[] {
  if (statSync(path).isFile()) return [path];
  const files = readdirSync(path, { recursive: true, encoding: "utf8" }).sort();
  return files.filter((file) => file.endsWith(".test.ts")).map((file) => join(path, file));
}

/** The installed package's tests use the network, and may need the certificates. */
function envFor(file: string): Record<string, undefined> {
  const names = file.endsWith("installed.spec.ts") ? [] : UNUSUAL;
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

async function runTestFile(file: string, bundle: string): Promise<Totals> {
  const tallyFile = scratchPath("tally");
  const command = {
    program: process.execPath,
    args: ["--enable-source-maps", bundle],
    env: { ...envFor(file), KATA_TALLY_FILE: tallyFile },
  };
  const run = await launch(command, LIMITS);
  const tally: Partial<Tally> = existsSync(tallyFile)
    ? JSON.parse(readFileSync(tallyFile, "utf8"))
    : {};
  const { declared = 0, passed = 0, skipped = 0, brokenHooks = 0 } = tally;

  const faults = [
    passed < declared && `${declared - passed} of ${declared} tests failed or never ran`,
    declared + skipped === 0 && "no tests",
    brokenHooks > 0 && "a hook threw",
    run.exit !== 0 && `exit ${run.stoppedFor ?? run.exit}`,
  ].filter(Boolean);
  if (faults.length > 0) {
    console.log(`FAIL ${shortPath(file)}: ${faults.join("; ")}\n${run.stdout}${run.stderr}`);
    return { passed, failed: Math.max(1, declared - passed), skipped };
  }
  const skips = String(run.stdout).match(/^skipped: .*/gm) ?? [];
  console.log([`ok   ${shortPath(file)} (${passed})`, ...skips].join("\n     "));
  return { passed, failed: 0, skipped };
}

async function checkFixtures(): Promise<Totals> {
  const run = await launch(
    {
      program: process.execPath,
      args: [join(HOME, "scripts", "bin.cjs"), "check"],
      env: envFor(""),
    },
    LIMITS,
  );
  const [, passed = 0, failed = 0] =
    /(\d+) passed, (\d+) failed\n$/.exec(String(run.stdout))?.map(Number) ?? [];
  const isGreen = run.exit === 0 && passed > 0;
  console.log(isGreen ? `ok   fixtures (${passed})` : `FAIL fixtures\n${run.stdout}${run.stderr}`);
  return { passed, failed: isGreen ? 0 : Math.max(1, failed), skipped: 0 };
}

const paths = process.argv.slice(2);
const roots = paths.length > 0 ? paths : [join(HOME, "exercises"), join(HOME, "scripts")];
const files = roots.flatMap(findTestFiles);
const bundles = await compile(files);
const jobs = files.map((file, at) => () => runTestFile(file, bundles[at] as string));
if (paths.length === 0) jobs.unshift(checkFixtures);
// Tests spend some of their time waiting, so there is room for one more than there are cores.
const totals = await pMap(jobs, (job) => job(), { concurrency: availableParallelism() + 1 });
if (files.length === 0) {
  console.log("FAIL no test files");
  totals.push({ passed: 0, failed: 1, skipped: 0 });
}

const sum = (key: keyof Totals): number => totals.reduce((sum, total) => sum + total[key], 0);
console.log(
  `\n${sum("passed")} passed, ${sum("failed")} failed${sum("skipped") > 0 ? `, ${sum("skipped")} skipped` : ""}`,
);
process.exitCode = sum("failed") > 0 ? 1 : 0;
