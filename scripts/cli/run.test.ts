import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, kata, makeCases, read } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";

const LOUD = "#!/bin/sh\ncat; seq 500 >&2; echo spoilt > /dev/stdin; exit 3\n";
const STARTED = { "kata.json": '{ "exercise": "rpg" }', "main.sh": LOUD, "input.txt": "mine\n" };

test("--case runs the program on a case or a file, with both streams whole", async () => {
  const cwd = folderWith(STARTED);
  const named = await kata(cwd, ["run", "--case", "health-stops-at-zero"]);
  assert.is(named.stdout, "Merlin\n2\n8\nNothing\n1\ncastSpell 9\n");
  assert.equal([named.stderr.split("\n").length, named.exitCode], [501, 3]);
  assert.is((await kata(cwd, ["run", ".", "--case", "input.txt"])).stdout, "mine\n");
  assert.is(read(cwd, "input.txt"), "mine\n");
});

test("the reference takes a case too, beside its own flags", async () => {
  const { stdout, stderr } = await kata(
    folderWith(),
    "run rpg --explain --case health-stops-at-zero".split(" "),
  );
  assert.is(stdout, '( { name = Just "Merlin", level = 2, health = 0, mana = Nothing }, 0 )\n');
  assert.match(stderr, "note on line 6");
});

test("a name that fits no case, or several, is refused", async () => {
  for (const [text, reason] of [
    ["nowhere", "no case to run"],
    ["revive", "several cases"],
  ]) {
    const { stderr, exitCode } = await kataHere(folderWith(STARTED), ["run", "--case", text]);
    assert.match(stderr, reason);
    assert.is(exitCode, 2);
  }
});

test("a failure offers the command, and that gives the program the failing input", async () => {
  const cwd = folderWith({ ...makeCases(["1\n", "2\n"]), "main.sh": "#!/bin/sh\ncat\n" });
  const { stdout } = await kataHere(cwd, ["check", "--fixtures", "cases", "main.sh"]);
  const [offered] = /(?<=Run it: .*)run --case .*/.exec(stdout);
  assert.is((await kata(cwd, offered.split(" "))).stdout, "1\n");
});

test.run();
