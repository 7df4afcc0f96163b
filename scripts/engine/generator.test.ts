import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, read } from "../dev/testing/helpers.ts";
import { makeProgramGenerator } from "../exercise/program-generator.ts";
import { Builds } from "../solution/build.ts";
import { search } from "./search.ts";

const LIMITS = { timeout: 10, maxOutput: 1 };

async function generatorOf(generator, reference = "echo", limits = LIMITS) {
  const folder = folderWith({ gen: `#!/bin/sh\n${generator}`, ref: `#!/bin/sh\n${reference}` });
  const paths = { generator: join(folder, "gen"), reference: join(folder, "ref") };
  return { ...(await makeProgramGenerator(paths, limits, new Builds())), folder };
}

const callsOf = (inputs) => [...inputs].map(({ origin }) => origin);

function searchIn(generator, isWrong, jobs) {
  async function attempt(input, cancel) {
    const text = String((await input.read(cancel)).input);
    return isWrong(text) ? text : undefined;
  }
  return search(generator.inputs(7, 300), { attempt, jobs, shrinkSeconds: () => 3600 });
}

test("sizes rise from 1 to 100, and each input has a seed of its own that fits an int", async () => {
  const { inputs } = await generatorOf("");
  const sizes = (runs) => callsOf(inputs(1, runs)).map(({ size }) => size);
  assert.equal(sizes(5), [1, 2, 3, 4, 5]);
  assert.equal(sizes(300), Array.from({ length: 100 }, (_, at) => [at + 1, at + 1, at + 1]).flat());
  const seeds = [-(2 ** 31), 1, 2].flatMap((seed) =>
    callsOf(inputs(seed, 300)).map((call) => call.seed),
  );
  assert.is(new Set(seeds.filter((seed) => seed >= 1 && seed < 2 ** 31)).size, 900);
  assert.equal(callsOf(inputs(1, 9)), callsOf(inputs(1, 9)));
});

test("an input is the generator's text with LF line ends, and is made once for several solutions", async () => {
  const calls = join(folderWith(), "calls");
  const generator = await generatorOf(
    `echo >> '${calls}'; printf '%s %s\\r\\n\\377' "$@"`,
    "wc -c",
  );
  for (const _solution of [1, 2]) {
    const [first] = generator.inputs(1, 1);
    const { input, expected } = await first.read();
    assert.equal(input, Buffer.from(`${first.origin.seed} 1\n\xff`, "latin1"));
    assert.is(Number(expected), input.length);
  }
  assert.is(read(calls), "\n");
});

test("the smallest input comes from a smaller size or another seed, with any jobs", async () => {
  // The size, and then from 1 to 4 by the seed. Size 2 is the first that can be wrong.
  const script = 'echo "$2 $(($1 % 4 + 1))"';
  const isWrong = (text) => Number(text.split(" ")[0]) >= 2 && Number(text.split(" ")[1]) >= 3;
  const found = [];
  for (const jobs of [1, 4]) found.push(await searchIn(await generatorOf(script), isWrong, jobs));
  assert.is(found[0].smallest, "2 3\n");
  assert.equal(found[1], found[0]);
});

test("a later input's fault does not overtake an earlier input's result", async () => {
  const inputs = [
    { key: "slow", smaller: () => [] },
    { key: "broken", smaller: () => [] },
  ];
  async function attempt({ key }, cancel) {
    if (key === "broken") throw new Error("broken");
    await new Promise((resolve) => setTimeout(resolve, 20));
    cancel.throwIfAborted();
    return key;
  }
  assert.is((await search(inputs, { attempt, jobs: 2, shrinkSeconds: () => 9 })).smallest, "slow");
});

for (const [script, ending, timeout = 10] of [
  ["echo oops >&2; exit 3", "Expected exit status 0, got 3.\n  oops"],
  ["kill -SEGV $$", "ended by the signal SIGSEGV"],
  ["yes", "It printed 1 MiB"],
  ["sleep 60", "It was still running after 0.3 s", 0.3],
]) {
  test(`either program is blamed, with the seed and the size, when ${ending}`, async () => {
    for (const role of ["generator", "reference"]) {
      const scripts = role === "generator" ? [script, "cat"] : ["echo 12", script];
      const [, input] = (await generatorOf(...scripts, { ...LIMITS, timeout })).inputs(1, 2);
      const { message } = await input.read().catch((error) => error);
      assert.match(message, new RegExp(`^the ${role} .* seed ${input.origin.seed} and size 2\n`));
      assert.match(message, ending);
      assert.is(message.includes("the input was:\n  12\n"), role === "reference");
    }
  });
}

test("a generator that ignores its seed is pointed out, in either way", async () => {
  const doubts = async (script) =>
    (await (await generatorOf(script)).doubts()).map(({ kind }) => kind);
  assert.equal(await doubts("echo $2"), ["generator-ignores-seed"]);
  assert.equal(await doubts(""), ["generator-ignores-seed"]);
  assert.equal(await doubts("echo $$"), ["generator-not-repeatable"]);
  assert.equal(await doubts("echo $(($1 % 2))"), []);
});

test.run();
