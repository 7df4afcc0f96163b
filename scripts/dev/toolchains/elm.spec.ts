// Elm projects, as a learner meets them.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { folderWith, kata, record, spawn, testWith, until } from "../testing/helpers.ts";
import { assertPasses, readSources, readStarter, readWholeAnswer, started } from "./starters.ts";

const RULES = "src/RolePlayingGame.elm";
const STARTER = readStarter("rpg", "elm");
const FINISHED = readWholeAnswer("rpg", "elm");
const PLAIN = readSources(join(HOME, "scripts/starters/elm"));

const testElm = (name, body) => testWith(["elm"], name, body);
const edited = (sources, file, from, to) =>
  started("rpg", { ...sources, [file]: sources[file].replace(from, to) });

testElm(
  "a solution written for Exercism passes with no edit, and its folder stays as it was",
  async () => {
    const solution = `module RolePlayingGame exposing (..)

type alias Player =
    { name : Maybe String, level : Int, health : Int, mana : Maybe Int }

introduce { name } =
    name |> Maybe.withDefault "Mighty Magician"

revive player =
    case player.health of
        0 -> Just (Player player.name player.level 100 (if player.level < 10 then Nothing else Just 100))
        _ -> Nothing

castSpell manaCost player =
    case Maybe.map (\\mana -> mana - manaCost) player.mana of
        Nothing -> ( { player | health = max 0 (player.health - manaCost) }, 0 )
        Just left -> if left < 0 then ( player, 0 ) else ( { player | mana = Just left }, manaCost * 2 )
`;
    const cwd = started("rpg", { ...STARTER, [RULES]: solution });
    await assertPasses(cwd);
    assert.equal(readdirSync(cwd).sort(), ["elm.json", "kata.json", "src"]);
  },
);

testElm("a compile error gives its place, the line, and Elm's explanation", async () => {
  const cwd = edited(STARTER, RULES, 'Debug.todo "TODO: introduce"', "player.name");
  const { stdout } = await kata(cwd, ["check"]);
  assert.match(stdout, /│ src\/RolePlayingGame\.elm:18:5: TYPE MISMATCH\n/);
  assert.match(stdout, /│ 18\| {5}player\.name\n +│ {9}\^{11}\n/);
  assert.match(stdout, "Longer term, it is usually better");
});

testElm("a fault in elm.json is a compile error", async () => {
  for (const [from, to, message] of [
    ['"src"', '"sorce"', /MISSING SOURCE DIRECTORY.*sorce/s],
    ["{", "", /elm\.json: .*JSON/],
  ]) {
    const { stdout } = await kata(edited(PLAIN, "elm.json", from, to), ["check"]);
    assert.match(stdout, /compile-error/);
    assert.match(stdout, message);
  }
});

testElm("Debug.todo names its line, after the output so far", async () => {
  const cwd = edited(STARTER, RULES, 'Debug.todo "TODO: introduce"', 'Debug.log "note" "Ann"');
  const input = "Ann\n1\n1\n1\n3\nintroduce\nrevive\nintroduce\n";
  const { stdout, stderr, exitCode } = await kata(cwd, ["run"], { input });
  assert.equal(
    [stdout, stderr, exitCode],
    ['"Ann"\n', 'note: "Ann"\nError: TODO: revive\n    at RolePlayingGame.elm:23\n', 1],
  );
});

testElm("a line is answered before the next one comes", async () => {
  const child = kata(started("rpg", FINISHED), ["run"]);
  const printed = record(child.stdout);
  child.stdin.write("Ann\n1\n1\n1\n2\nintroduce\n");
  await until("it answers", () => printed() === '"Ann"\n');
  child.stdin.end("revive\n");
  assert.is((await child).stdout, '"Ann"\nNothing\n');
});

testElm("a missing package gets a command, which Elm accepts", async () => {
  const cwd = started("rpg", STARTER);
  const { stderr, exitCode } = await kata(cwd, ["check"], { env: { ELM_HOME: folderWith() } });
  assert.match(stderr, "the package elm/core");
  assert.is(exitCode, 2);
  const [command] = /elm make .*/.exec(stderr);
  assert.is((await spawn("sh", ["-c", command], { cwd })).exitCode, 0);
});

testElm("what cannot run is refused, with what it lacks", async () => {
  for (const [cwd, message] of [
    [started("rpg", { "Main.elm": PLAIN["src/Main.elm"] }), "there is no elm.json"],
    [edited(PLAIN, "src/Main.elm", /^main\b/gm, "start"), "has no main"],
    [edited(PLAIN, "elm.json", "0.19.1", "0.19.9"), "needs another version of Elm"],
    [edited(PLAIN, "elm.json", "source-directories", "folders"), "Elm application"],
    [edited(PLAIN, "src/Main.elm", /\bprint\b/g, "output"), "port print : List String -> Cmd msg"],
  ]) {
    const { stderr, exitCode } = await kata(cwd, ["check"]);
    assert.match(stderr, message);
    assert.is(exitCode, 2);
  }
});

test.run();
