import { availableParallelism } from "node:os";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, makeCases, read } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";
import { areManyRuns, countJobs } from "./run.ts";

/** A wrong solution that counts its runs, outside any folder that is copied. */
function counted() {
  const log = join(folderWith({ runs: "" }), "runs");
  return { script: `#!/bin/sh\necho >> ${log}; echo wrong\n`, runs: () => read(log).length };
}

test("each case runs once, however it fails and whichever reports show it", async () => {
  const { script, runs } = counted();
  const cwd = folderWith({ "main.sh": script });
  await kataHere(
    cwd,
    "check score main.sh --jobs 2 --reporter json=a.json --reporter html=a.html".split(" "),
  );
  const { cases } = JSON.parse(read(cwd, "a.json"));
  assert.equal([cases.length, runs()], [16, 16]);
});

test("a failure is explained only if a report shows it", async () => {
  const pairs = Array.from({ length: 5 }, () => ["", "right\n"]);
  // Only an explanation reads a hint, and this one cannot be read.
  const hint = { "cases/4.hint": Buffer.of(0xff, 0xfe, 0x41) };
  const cwd = folderWith({ ...makeCases(...pairs), ...hint, "main.sh": counted().script });
  const check = (format) =>
    kataHere(cwd, ["check", "--fixtures", "cases", "main.sh", "--reporter", format]);
  assert.equal([(await check("pretty")).stderr, (await check("csv")).stderr], ["", ""]);
  assert.match((await check("json")).stderr, "4.hint");
});

test("only long work gets more jobs than there are cores, and never if the user chose", () => {
  const cores = availableParallelism();
  const spare = process.platform === "linux" ? 2 : 0;
  const count = (job, runs, programs = []) => countJobs(job, programs, areManyRuns(runs, job));
  assert.equal([count({}, 50 * cores - 1), count({}, 50 * cores)], [cores, cores + spare]);
  assert.equal([count({ jobs: 2 }, 1e6), count({}, 1e6, [{ runsInPlace: true }])], [2, 1]);
});

test.run();
