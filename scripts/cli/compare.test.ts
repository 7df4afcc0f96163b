import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { walk } from "../base/walk.ts";
import { BIN, copyOfProject, folderWith, read, spawn, testWith } from "../dev/testing/helpers.ts";
import { checkHere, kataHere } from "../dev/testing/in-process.ts";

/** A solution of score that is quick to start, and wrong from a score of 25 up. */
const NO_POWER_UPS = `#!/bin/sh
read score; read level; : \${score:=100} \${level:=5}
awk -v s=$score -v l=$level 'BEGIN {
  final = (s + 20 * l - 15) * 2; sixth = final / 1.5
  for (digits = 15; sprintf("%." digits "g", sixth) + 0 != sixth; digits++);
  print "Initial score: " s; print "Level bonus: " 20 * l
  print "Available power-ups: " (s < 0 ? int(s / 25) + 0 : 0); print "Remaining points: " (s % 25 + 25) % 25
  print "New level: " l + 1
  print "Score after bonus and penalty: " sprintf(sixth == int(sixth) ? "%.1f" : "%." digits "g", sixth)
  print "Final score with multiplier: " final }'`;

testWith(["awk"], "the seed that is printed gives the same report with any --jobs", async () => {
  const folder = folderWith({ mine: NO_POWER_UPS });
  const compare = (jobs) =>
    kataHere(folder, ["compare", "score", "mine", "--jobs", jobs, "--seed", "3"]);
  const { stdout } = await compare("1");
  assert.match(
    stdout,
    /^FAIL the smallest input found.*│ 25\n +│ 0\n.*In our solution.*--seed 3 .*\(seed 3\)\.\n$/s,
  );
  assert.not.match(stdout, "Hint");
  assert.is((await compare("5")).stdout, stdout);
  assert.match(
    (await kataHere(folder, ["compare", "score", "--", "true"])).stdout,
    /\(seed \d+\)\.\n$/,
  );
});

testWith(
  ["awk"],
  "a saved case fails under check, and passes once the solution is fixed",
  async () => {
    const folder = folderWith({ mine: NO_POWER_UPS });
    assert.is(
      (await kataHere(folder, ["compare", "score", "mine", "--seed", "1", "--save", "cases"]))
        .exitCode,
      1,
    );
    assert.match(readdirSync(join(folder, "cases")).join(" "), /^(score-\w+)\.in \1\.out$/);
    assert.match((await checkHere(folder, ["mine"])).stdout, /\n0 passed, 1 failed\n$/);
    folderWith({ mine: NO_POWER_UPS.replace("s < 0", "1") }, folder);
    assert.is((await checkHere(folder, ["mine"])).stdout, "1 passed, 0 failed\n");
  },
);

testWith(
  ["awk"],
  "a solution that is wrong at random is called so, and saves no case",
  async () => {
    const right = NO_POWER_UPS.replace("s < 0", "1");
    const once = join(folderWith(), "once");
    const folder = folderWith({ mine: right.replace("\n", `\nmkdir ${once} && exit\n`) });
    const args = [
      "compare",
      "score",
      "mine",
      "--seed",
      "1",
      "--save",
      "cases",
      "--reporter",
      "json=found.json",
    ];
    const { stdout, exitCode } = await kataHere(folder, args);
    assert.match(stdout, "The solution is not repeatable");
    assert.is(JSON.parse(read(folder, "found.json")).difference.repeatable, false);
    assert.equal([exitCode, readdirSync(join(folder, "cases"))], [1, []]);
  },
);

testWith(["awk"], "several solutions each get a row, and only right ones are timed", async () => {
  const folder = folderWith({
    wrong: NO_POWER_UPS,
    right: NO_POWER_UPS.replace("s < 0", "1"),
    "bad.ts": ")",
  });
  const files = ["json=a.json", "csv=a.csv", "html=a.html"].flatMap((file) => ["--reporter", file]);
  const { stdout, exitCode } = await kataHere(folder, [
    ...[
      "compare",
      "score",
      "right",
      "wrong",
      "bad.ts",
      "gone",
      "--seed",
      "1",
      "--runs",
      "9",
      ...files,
    ],
  ]);
  const { seed, solutions } = JSON.parse(read(folder, "a.json"));
  assert.equal([seed, exitCode], [1, 2]);
  assert.equal(
    solutions.map(({ solution, difference, startMs, largeMs, lines }) => [
      solution,
      difference?.input,
      startMs > 0,
      largeMs,
      lines,
    ]),
    [
      ["right", undefined, true, null, 9],
      ["wrong", "25\n0\n", false, null, 9],
      ["bad.ts", undefined, false, null, 1],
      ["gone", undefined, false, null, null],
    ],
  );
  assert.match(
    stdout,
    /\nright +agrees +[\d.]+ ms +(\d+|-) +9\nwrong +differs( +-)+ +9\nbad\.ts +no build/,
  );
  assert.match(read(folder, "a.csv"), /solution,passed,total,.*\r\nright,(\d+),\1,agrees,/);
  assert.match(
    read(folder, "a.html"),
    /agrees.*differs.*the smallest input found.*read score.*Start-up/s,
  );
  assert.not.match(read(folder, "a.html"), "answer");
});

testWith(
  ["awk"],
  "a reporter changes no verdict, and no page shows a failure with exit 0",
  async () => {
    const folder = folderWith({
      mine: NO_POWER_UPS.replace("s < 0", "1"),
    });
    const args = ["compare", "score", "mine", "--runs", "1"];
    assert.is((await kataHere(folder, args)).exitCode, 0);
    assert.is((await kataHere(folder, [...args, "--reporter", "html=a.html"])).exitCode, 0);
    assert.not.match(read(folder, "a.html"), "FAIL");
  },
);

test("a right solution that a limit stops on the large input is slow, and agrees", async () => {
  const rightUntil = (excess) => `#!/bin/sh
head -c 100000 > input
[ $(wc -c < input) -lt 100000 ] || exec ${excess}
exec '${process.execPath}' '${BIN}' run rpg < input`;
  const folder = folderWith({ floods: rightUntil("yes"), hangs: rightUntil("sleep 600") });
  const compare = (words) => kataHere(folder, `compare rpg --runs 1 ${words}`.split(" "));
  const alone = await compare("floods");
  assert.match(alone.stdout, /A limit stopped it on the very large input/);
  assert.match(alone.stdout, /No difference in 1 input/);
  const several = await compare("floods hangs --timeout 2");
  assert.match(several.stdout, /\nfloods +agrees .* slow .*\nhangs +agrees .* slow /);
  assert.equal([alone.exitCode, several.exitCode], [0, 0]);
});

test("a solution that hangs gets an answer", async () => {
  const { stdout } = await kataHere(HOME, [
    "compare",
    "score",
    "--timeout",
    "0.2",
    "--reporter",
    "json",
    "--",
    "sleep",
    "3600",
  ]);
  const { input, verdict } = JSON.parse(stdout).difference;
  assert.equal([input, verdict], ["0\n0\n", "timeout"]);
});

test("a solution that does not build is exit 1, and no solution is exit 2", async () => {
  const folder = folderWith({ "a.ts": ")" });
  const broken = await kataHere(folder, ["compare", "rpg", "a.ts"]);
  assert.match(broken.stdout, /compile-error.*a\.ts:1/s);
  assert.is(broken.exitCode, 1);
  assert.is((await kataHere(folder, ["compare", "rpg"])).exitCode, 2);
});

test("an input that the reference rejects is our bug", async () => {
  const inputs = 'import fc from "fast-check"; export const inputs = fc.constant("ten");';
  const cwd = folderWith({ "exercises/score/inputs.ts": inputs }, copyOfProject());
  const { stderr, exitCode } = await spawn(
    process.execPath,
    ["scripts/bin.cjs", "compare", "score", "--", "cat"],
    { cwd },
  );
  assert.match(stderr, "a bug in the exercise and not in your solution");
  assert.is(exitCode, 2);
});

/** Returns the inputs that `compare` tries. `checkerExit` decides whether every output passes. */
async function inputsTried(checkerExit, words) {
  const tried = join(folderWith(), "tried");
  const cwd = folderWith({
    judge: `#!/bin/sh\nexit ${checkerExit}`,
    mine: `#!/bin/sh\nprintf '%s\\nend\\n' "$(cat)" >> ${tried}`,
  });
  const args = `compare ${words} mine --checker judge --seed 1 --jobs 1`;
  const { stdout } = await kataHere(cwd, args.split(" "));
  return { stdout, inputs: read(tried).split("end\n").slice(0, -1) };
}

test("compare tries the shortest inputs first, and times 7 small runs and 3 large ones", async () => {
  const { inputs } = await inputsTried(0, "rpg --runs 20");
  // The exercise's cases come next. The two inputs for timing come last, and each runs once.
  const cases = walk(join(HOME, "fixtures/rpg")).filter((path) =>
    /^(?!strict).*\.in$/.test(path),
  ).length;
  assert.is(inputs.length, 20 + cases + 2);
  const lengths = inputs.slice(0, 20).map((input) => input.split("\n").length);
  assert.equal(
    lengths,
    lengths.toSorted((one, other) => one - other),
  );
  assert.ok(lengths.length === 20 && lengths[0] < lengths[19], String(lengths));

  const timed = await inputsTried(0, "rpg --runs 1 --reporter csv");
  assert.equal(
    timed.inputs.map((input) => input.split("\n").length > 100_000),
    [...Array(1 + cases + 7).fill(false), ...Array(3).fill(true)],
  );
});

test("compare stops at the first difference, and tries that 10 times more", async () => {
  const { stdout, inputs } = await inputsTried(1, "score --reporter csv");
  assert.match(stdout, /^mine,0,3\d\d,differs/m);
  assert.equal(inputs.slice(-10), Array(10).fill("0\n0\n"));
  assert.ok(inputs.length < 20, String(inputs.length));
});

const TWICE = {
  "twice/exercise.json": "{}",
  "twice/reference.sh": "#!/bin/sh\nread n\necho $((2 * n))",
  "twice/generator.sh": "#!/bin/sh\necho $1",
  "mine.sh": "#!/bin/sh\nread n\necho $((n + n))",
};

test("a teacher's cases count, apart from strict/, unless --reference says what is right", async () => {
  const exitWith = async (folder, ...flags) => {
    const cases = { [`twice/cases/${folder}/a.in`]: "1\n", [`twice/cases/${folder}/a.out`]: "3\n" };
    const words = ["compare", "./twice", "mine.sh", "--runs", "1", ...flags];
    return (await kataHere(folderWith({ ...TWICE, ...cases }), words)).exitCode;
  };
  assert.is(await exitWith("rules"), 1);
  assert.is(await exitWith("rules", "--generator", "twice/generator.sh"), 1);
  assert.is(await exitWith("strict"), 0);
  assert.is(await exitWith("rules", "--reference", "twice/reference.sh"), 0);
});

test("a solution that is really slower gets a multiple, and the fastest gets none", async () => {
  const cwd = folderWith({ ...TWICE, "slow.sh": `${TWICE["mine.sh"]}\nsleep 0.3` });
  const words = "compare ./twice mine.sh slow.sh --runs 1 --reporter json=a.json";
  const { stdout } = await kataHere(cwd, words.split(" "));
  assert.match(stdout, /\nmine.sh +agrees +[\d.]+ ms +[\d-][^×]*\nslow.sh +agrees .*\d×/);
  const [mine, slow] = JSON.parse(read(cwd, "a.json")).solutions;
  assert.ok(mine.startRatio === 1 && slow.startRatio > 1);
});

test.run();
