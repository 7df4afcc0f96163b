// The exercises as real processes.

import { closeSync, existsSync, openSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { folderWith, read, record, spawn, until } from "../testing/helpers.ts";
import { bundled } from "./bundles.ts";

const TSX = join(HOME, "node_modules", ".bin", "tsx");
const MANY_LINES = `warrior\nAnn\n9\n1\n1\n200000\n${"status\n".repeat(200_000)}`;

/** The cases that the tasks or their sources give as examples. */
const EXAMPLES = {
  score: [
    "lesson/empty-input-means-100-and-5",
    "rules/a-double-always-shows-a-fraction",
    "rules/a-final-score-of-zero-shows-as-0.0",
    "rules/division-truncates-toward-zero",
    "rules/the-remainder-is-never-negative",
  ],
  rpg: [
    "lesson/cast-a-spell",
    "lesson/introduce-with-a-name",
    "lesson/introduce-without-a-name",
    "lesson/revive-a-dead-player",
    "lesson/revive-a-living-player",
    "rules/the-player-carries-on-between-actions",
  ],
  characters: [
    "lesson/archer",
    "lesson/mage",
    "lesson/warrior",
    "strict/the-mage-example-as-the-lesson-gives-it",
  ],
  wumpus: [
    "lesson/a-game-lost",
    "lesson/a-game-won",
    "rules/the-game-goes-on-with-the-same-generator",
  ],
};

function run(name, options, ...flags) {
  const [node, file] = bundled(name);
  return spawn(node, [file, ...flags], options);
}

for (const [name, examples] of Object.entries(EXAMPLES)) {
  const fixture = (file) => read(HOME, "fixtures", name, file);

  test(`${name}: its examples come out byte for byte`, async () => {
    for (const example of examples) {
      const { stdout, exitCode } = await run(name, { input: fixture(`${example}.in`) });
      assert.equal([stdout, exitCode], [fixture(`${example}.out`), 0], example);
    }
  });

  test(`${name}: tsx runs it on a file, and --explain adds notes on standard error alone`, async () => {
    const args = [join(HOME, "exercises", name, "main.ts"), "--explain"];
    const stdin = openSync(join(HOME, "fixtures", name, `${examples[0]}.in`), "r");
    const { stdout, stderr, exitCode } = await spawn(TSX, args, { stdin });
    closeSync(stdin);
    assert.equal([stdout, exitCode], [fixture(`${examples[0]}.out`), 0]);
    assert.match(stderr, name === "score" ? /^(note: .+\n)+$/ : /^(note on line \d+: .+\n)+$/);
  });

  test(`${name}: --help shows an example with its answer, and an unknown flag is refused`, async () => {
    const [help, unknown] = await Promise.all([run(name, {}, "--help"), run(name, {}, "--sede")]);
    assert.match(
      help.stdout,
      /^Usage: .*\n--explain .*Example input:\n {2}\S.*Its output:\n {2}\S/s,
    );
    assert.equal([help.exitCode, unknown.exitCode, unknown.stdout], [0, 2, ""]);
    assert.match(unknown.stderr, /^\w+: expected .*--help, got "--sede": unknown flag\n$/);
  });
}

for (const [name, turns] of Object.entries({
  wumpus: [
    ["start\n", "Arrows: 5\n"],
    ["m 14\r", "Exits: 4 13 15\n"],
    ["\nq\n", "Lost!\n"],
  ],
  characters: [
    ["mage\nAnn\n9\n2\n0\n2\nattack\n", "4 damage\n"],
    ["status\n", "9/9 HP\n"],
  ],
  rpg: [
    ["Ann\n1\n1\n1\n2\nintroduce\n", '"Ann"\n'],
    ["revive\n", "Nothing\n"],
  ],
})) {
  test(`${name}: each line is answered before the next is sent`, async () => {
    const child = run(name, {});
    const heard = record(child.stdout);
    for (const [line, answer] of turns) {
      child.stdin.write(line);
      await until(`it says ${answer}`, () => heard().includes(answer));
    }
    // A game that is over exits while its input is still open.
    if (name !== "wumpus") child.stdin.end();
    assert.is((await child).exitCode, 0);
  });
}

test("a slow writer may split characters and CRLFs", async () => {
  const child = run("rpg", {});
  const heard = record(child.stdout);
  child.stdin.write("Zoë\r\n1\r\n1\r\n9\r\n3\r\nrevive\r");
  await until("it has started", () => heard() !== "");
  for (const byte of Buffer.from("\ncast ５\r\nx\r\n")) {
    child.stdin.write(Buffer.of(byte));
    await sleep(10);
  }
  const { stdout, stderr } = await child;
  assert.is(
    stdout,
    'Nothing\n( { name = Just "Zoë", level = 1, health = 1, mana = Just 4 }, 10 )\n',
  );
  assert.match(stderr, /^line 8: /);
});

test("megabytes of output all arrive before an error ends the program", async () => {
  const { stdout, exitCode } = await run("characters", { input: `${MANY_LINES}oops\n` });
  assert.ok(stdout === "Ann: 9/9 HP\n".repeat(200_000));
  assert.is(exitCode, 2);
});

test("a reader that leaves early ends it quietly", async () => {
  const script = '{ "$0" "$1"; echo "exit $?" >&2; } | head -1';
  const { stdout, stderr } = await spawn("sh", ["-c", script, ...bundled("characters")], {
    input: MANY_LINES,
  });
  assert.equal([stdout, stderr], ["Ann: 9/9 HP\n", "exit 0\n"]);
});

(existsSync("/dev/full") ? test : test.skip)(
  "output that cannot be written is an error",
  async () => {
    const { stderr, exitCode } = await spawn(
      "sh",
      ["-c", '"$0" "$1" > /dev/full', ...bundled("score")],
      { input: "" },
    );
    assert.match(stderr, /^score: ENOSPC.*\n$/);
    assert.is(exitCode, 1);
  },
);

test("a file that takes only part of a write is an error too", async () => {
  const script = 'ulimit -f 1; "$1" "$2" > "$0"';
  const { stderr, exitCode } = await spawn(
    "sh",
    ["-c", script, join(folderWith(), "answer"), ...bundled("characters")],
    { input: `warrior\nAnn\n9\n1\n1\n200\n${"status\n".repeat(200)}` },
  );
  assert.match(stderr, /^characters: EFBIG.*\n$/);
  assert.is(exitCode, 1);
});

test("away from a terminal, a bare room is no wumpus command", async () => {
  const { stderr, exitCode } = await run("wumpus", { input: "start\n14\n" });
  assert.match(stderr, /^line 2: expected command .*, got "14"\n$/);
  assert.is(exitCode, 2);
});

test("a folder, or a file name as an argument, is not taken for empty input", async () => {
  const folder = openSync(HOME, "r");
  assert.match((await run("score", { stdin: folder })).stderr, /got a folder/);
  closeSync(folder);
  assert.match((await run("score", {}, "input.txt")).stderr, /put < before it/);
});

test("--seed replaces the default seed, and a seed line overrides it", async () => {
  assert.match((await run("wumpus", { input: "" }, "--seed", "90")).stdout, /^You are in room 4\./);
  assert.match(
    (await run("wumpus", { input: "seed 1" }, "--seed=90")).stdout,
    /^You are in room 13\./,
  );
  for (const word of ["--", "-s", "--explain=1", "--seeds=1"])
    assert.match((await run("wumpus", { input: "" }, word)).stderr, `"${word}": unknown flag`);
  for (const flags of [["--seed"], ["--seed", "0"]]) {
    const { stderr, exitCode } = await run("wumpus", { input: "" }, ...flags);
    assert.match(stderr, /^wumpus: expected seed/);
    assert.is(exitCode, 2);
  }
});

test.run();
