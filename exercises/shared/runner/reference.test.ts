import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { loadProgram } from "../../../scripts/dev/testing/programs.ts";
import { whole } from "../fields.ts";
import { runInMemory, trace } from "./reference.ts";

const stepsOf = async (name, lines) =>
  (await trace(await loadProgram(name), lines.replaceAll(" / ", "\n"))).steps;

for (const name of ["score", "rpg", "characters", "wumpus"]) {
  test(`${name}: notes change no answer, and every line printed is in one step with 1 to 4 notes`, async () => {
    const program = await loadProgram(name);
    const { inputs } = await import(`../../${name}/inputs.ts`);
    for (const input of fc.sample(inputs, { seed: 1, numRuns: 60 })) {
      const { steps, ...transcript } = await trace(program, input);
      assert.equal(transcript, await runInMemory(program, input));
      assert.is(
        steps.reduce((sum, { printed }) => sum + printed, 0),
        transcript.stdout.split("\n").length - 1,
      );
      for (const { notes } of steps) assert.ok(notes.length >= 1 && notes.length <= 4, input);
    }
  });
}

test("score's whole answer is one step, with the values of its calculations", async () => {
  const notes = [
    "The bonus is level 1 × 20 = 20. Then the level becomes 2.",
    "Whole division of -30 by 25 gives -1. The remainder is 20.",
    "The final score is (-30 + 20 - 15) × 2 = -50.",
    "The sixth line is -50 / 1.5 = -33.333333333333336.",
  ];
  assert.equal(await stepsOf("score", "-30 / 1"), [{ line: 0, printed: 7, notes }]);
});

test("rpg shows the player before each action, and blank lines are counted", async () => {
  const notes = (mana) => [
    `Before this action: level 2, health 8, a pool of ${mana} mana.`,
    "The player's name is: Ann",
  ];
  assert.equal(await stepsOf("rpg", "Ann / 2 / 8 / 5 / 2 / castSpell 5\r\n\r\nrevive"), [
    { line: 6, printed: 1, notes: notes(5) },
    { line: 8, printed: 1, notes: notes(0) },
  ]);
});

test("characters shows the hero before each action, even one that prints nothing", async () => {
  const input = "mage / Ann / 9 / 2 / 4 / 3 / defend 5 / setability ice 7 / status";
  const steps = await stepsOf("characters", input);
  assert.equal(
    steps.map(({ printed }) => printed),
    [1, 0, 1],
  );
  assert.equal(steps[2].notes, [
    "Before this action: health 6 of 9.",
    "The hero is a mage with intelligence 2 and magic resist 4.",
    "The mage's ability: Casts ice shard for 7 damage.",
  ]);
});

test("wumpus shows the cave, each draw, and the draws before", async () => {
  // From seed 1 the states are 48271, 182605794 and 1291394886.
  const setup = "seed 1 / player 1 / pits / bats 5 8 / start";
  const [start, look, shot, end] = await stepsOf("wumpus", `${setup} / look / shoot 2`);
  assert.equal(start.notes, [
    "Rooms: you 1, Wumpus 12, pits none, bats 5 8. Arrows: 5.",
    "Set-up draws pick(17)=8.",
    "The generator's state starts at 1, and is now 48271.",
  ]);
  assert.is(look.notes[1], "This line draws no random number.");
  assert.equal(shot.notes, [
    "Rooms before: you 1, Wumpus 12, pits none, bats 5 8. Arrows: 5.",
    "This line draws pick(4)=2 pick(3)=0. The Wumpus goes to 3.",
    "Last drawn in set-up: pick(17)=8.",
    "Before this line: 1 draw in all, generator state 48271.",
  ]);
  assert.equal([start.line, shot.line, end.line, end.printed], [5, 7, 0, 1]);
  const later = await stepsOf("wumpus", `${setup} / shoot 2 / look / look`);
  assert.equal(later[3].notes.slice(2), [
    "Last drawn on line 6: pick(4)=2 pick(3)=0.",
    "Before this line: 3 draws in all, generator state 1291394886.",
  ]);
});

test("a wumpus line that does two jobs still has at most four notes", async () => {
  for (const input of ["look", "seed 1"]) {
    const [{ notes }] = await stepsOf("wumpus", input);
    assert.is(notes.length, 4);
  }
});

test("a program with no notes has steps too, up to its bad input", async () => {
  const double = {
    async main(io) {
      for (;;) io.print(2 * (await io.ask(whole("number"))));
    },
  };
  const { stdout, stderr, exitCode, steps } = await trace(double, Buffer.from("\n21\nx\n"));
  assert.equal([stdout, exitCode, steps], ["42\n", 2, [{ line: 2, printed: 1, notes: [] }]]);
  assert.match(stderr, /^line 3: /);
});

test("runs that overlap do not share their input, output or state", async () => {
  const program = await loadProgram("characters");
  const hit = (damage) => runInMemory(program, `warrior\nA\n9\n0\n0\n2\ndefend ${damage}\nstatus`);
  assert.equal(
    (await Promise.all([hit(2), hit(5)])).map(({ stdout }) => stdout),
    ["A takes 2 damage\nA: 7/9 HP\n", "A takes 5 damage\nA: 4/9 HP\n"],
  );
});

test.run();
