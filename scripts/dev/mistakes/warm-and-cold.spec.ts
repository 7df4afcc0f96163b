// A wrong Python solution fails in the same way when it is forked from a running Python (warm), and
// when each case starts a new Python (cold).

import { test } from "uvu";
import * as assert from "uvu/assert";
import { collectResults } from "../../engine/run.ts";
import { findExercise } from "../../exercise/find.ts";
import { selectCases } from "../../exercise/select.ts";
import { Builds } from "../../solution/build.ts";
import { fromPath } from "../../solution/solution.ts";
import { readBlindSolution, readLabels } from "../blind/solutions.ts";
import { folderWith, testWith } from "../testing/helpers.ts";
import { LANGUAGE_MISTAKES } from "./by-language.ts";

const PYTHON_SOLUTIONS = [
  ...LANGUAGE_MISTAKES.map(([name, exercise, sources]) => ({ name, exercise, sources })),
  ...readLabels().map((label) => ({ ...label, sources: readBlindSolution(label) })),
].filter(({ sources }) => "main.py" in sources);

/** The time limit is short, because one solution never ends on some cases. */
const ALL_CASES = { strict: true, timeout: 1 };

/** A forked program has the environment of its server, which has this variable. */
const PRINT_IS_FORKED = 'print(b"KATA_PRELOADS" in open("/proc/self/environ", "rb").read())';

/** Only Linux has warm runs. */
const testWarm = (name, body) =>
  process.platform === "linux" ? testWith(["python3"], name, body) : test.skip(name);

function summarize({ name, verdict, attempt: { run } }) {
  // Latin-1 keeps every byte.
  const stdout = run.stdout.toString("latin1");
  const stderr = run.stderr.toString("latin1");
  return { name, verdict, exit: run.exit, stdout, stderr };
}

async function runWarmAndCold(sources, cases) {
  const job = { solutions: [fromPath(folderWith(sources))], cases };
  const builds = new Builds();
  try {
    const warm = await collectResults(job, builds);
    const cold = await collectResults({ ...job, isCold: true }, builds);
    return { warm: warm.map(summarize), cold: cold.map(summarize) };
  } finally {
    await builds.dispose();
  }
}

testWarm("a job's runs are forked, unless the job is cold", async () => {
  const cases = selectCases(findExercise("score"), ALL_CASES).cases.slice(0, 3);
  const { warm, cold } = await runWarmAndCold({ "main.py": PRINT_IS_FORKED }, cases);
  assert.equal(
    warm.map(({ stdout }) => stdout),
    ["True\n", "True\n", "True\n"],
  );
  assert.equal(
    cold.map(({ stdout }) => stdout),
    ["False\n", "False\n", "False\n"],
  );
});

for (const { name, exercise, sources } of PYTHON_SOLUTIONS) {
  testWarm(`${exercise}: warm and cold runs agree on "${name}"`, async () => {
    const { cases } = selectCases(findExercise(exercise), ALL_CASES);
    const { warm, cold } = await runWarmAndCold(sources, cases);
    assert.equal([warm.length, cold.length], [cases.length, cases.length]);
    assert.ok(
      cold.some(({ verdict }) => verdict !== "pass"),
      "the solution is not wrong",
    );
    for (const [index, result] of warm.entries()) assert.equal(result, cold[index], result.name);
  });
}

test.run();
