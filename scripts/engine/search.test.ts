import { once } from "node:events";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { loadProgram, runInMemory } from "../dev/testing/programs.ts";
import { makeGenerator } from "../exercise/arbitrary.ts";
import { listBuiltInExercises } from "../exercise/exercises.ts";
import { search as searchInputs } from "./search.ts";

function search(
  inputs,
  attempt,
  { seed, runs, reference = async () => ({ exitCode: 0 }), ...options },
) {
  const generator = makeGenerator({ inputs }, [], reference);
  const tryText = ({ key }, cancel) => attempt(key, cancel);
  return searchInputs(generator.inputs(seed, runs), { ...options, attempt: tryText });
}

const OPTIONS = { seed: 1, runs: 700, jobs: 3, shrinkSeconds: () => 3600 };

test("a plain fast-check arbitrary is shrunk by its own means", async () => {
  const attempt = async (input) => (Number(input) >= 123 ? input : undefined);
  assert.is((await search(fc.nat(9999).map(String), attempt, OPTIONS)).smallest, "123");
  assert.equal(await search(fc.nat(99).map(String), attempt, OPTIONS), { runs: 700 });
});

test("when time runs out, the smallest so far is the answer", async () => {
  let first: string;
  async function attempt(input, cancel) {
    first ??= input;
    if (input === first) return input;
    await once(cancel, "abort");
    cancel.throwIfAborted();
  }
  const inputs = fc.noBias(fc.integer({ min: 1, max: 1e9 })).map(String);
  const finding = await search(inputs, attempt, { ...OPTIONS, shrinkSeconds: () => 0.05 });
  assert.equal(finding, { runs: 1, smallest: first, outOfTime: true });
});

for (const { name } of listBuiltInExercises()) {
  test(`${name}: generated and shrunk inputs are valid, and fair to a beginner`, async () => {
    const program = await loadProgram(name);
    const { inputs } = await import(`../../exercises/${name}/inputs.ts`);
    const reference = (input) => runInMemory(program, input);
    // Failing some inputs, by their length, sends the shrinker down many paths.
    for (const modulus of [1e9, 2, 3, 5, 7]) {
      async function attempt(input) {
        const { stdout, stderr, exitCode } = await runInMemory(program, input);
        assert.ok(exitCode === 0 && !stderr.includes("count"), input);
        assert.match(input, /^(\S+( \S+)*\n)+$/);
        if (name === "wumpus") assert.match(input, /^seed \d+$.*^start$/ms);
        assert.ok(
          (stdout.match(/(?<![.\d])\d+/g) ?? []).every((digits) => Number(digits) < 2 ** 31),
          input,
        );
        return input.length > 40 && input.length % modulus === 0 ? input : undefined;
      }
      await search(inputs, attempt, { ...OPTIONS, seed: modulus, runs: 150, reference });
    }
  });
}

test.run();
