import { test } from "uvu";
import * as assert from "uvu/assert";
import { loadProgram, runInMemory } from "../scripts/dev/testing/programs.ts";

const ACTIONS = 5003;

for (const [name, headerLines, verbs, lastLine] of [
  ["rpg", 5, "castSpell introduce revive", /^Nothing$/],
  ["characters", 6, "attack defend setability status useability", /takes 35 damage$/],
  ["wumpus", 7, "look move shoot", /^Unfinished\.$/],
]) {
  test(`${name}: a large input is valid, mixed, always the same, and played to its end`, async () => {
    const { large } = await import(`./${name}/inputs.ts`);
    const program = await loadProgram(name);
    const input = large(ACTIONS);
    assert.ok(input === large(ACTIONS));
    assert.match(input, /^(\w+( \w+)*\n)+$/);

    const actions = input.trimEnd().split("\n").slice(headerLines);
    assert.is(actions.length, ACTIONS);
    assert.is([...new Set(actions.map((line) => line.split(" ")[0]))].sort().join(" "), verbs);

    const { stdout, stderr, exitCode } = await runInMemory(program, input);
    assert.equal([stderr, exitCode], ["", 0]);
    assert.match(stdout.trimEnd().split("\n").at(-1), lastLine);
    assert.is((await runInMemory(program, large(0))).exitCode, 0);
  });
}

test.run();
