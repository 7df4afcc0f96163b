import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createCave, exits, Game, Minstd } from "./index.ts";

const CAVE = Object.freeze({
  player: 1,
  wumpus: 20,
  pits: Object.freeze([]),
  bats: Object.freeze([]),
});
const NO_DRAWS = { pick: () => assert.unreachable("nothing should be drawn") };

test("a finished game stays finished, and refuses everything", () => {
  for (const [end, ending] of [
    ["win", "won"],
    ["lose", "lost"],
  ]) {
    const game = new Game(CAVE, NO_DRAWS);
    assert.is(game.finished, undefined);
    game[end]();
    game.win();
    game.lose();
    game.loseArrow();
    const refused = { accepted: false, messages: ["The game is over."] };
    assert.equal([game.move(2), game.shoot([2])], [refused, refused]);
    assert.equal([game.finished, game.arrows, game.cave], [ending, 5, CAVE]);
  }
});

test("a shot needs an arrow", () => {
  const game = new Game(CAVE, NO_DRAWS, 1);
  game.loseArrow();
  game.loseArrow();
  assert.is(game.arrows, 0);
  assert.equal(game.shoot([2]), { accepted: false, messages: ["You have no arrows left."] });
});

test("a path has 1 to 5 rooms", () => {
  for (const path of [[], [2, 3, 4, 5, 6, 7]]) {
    assert.equal(new Game(CAVE, NO_DRAWS).shoot(path), {
      accepted: false,
      messages: ["An arrow flies 1 to 5 rooms."],
    });
  }
});

test("no argument is changed", () => {
  const game = new Game(CAVE, { pick: () => 0 });
  game.move(2);
  game.shoot(Object.freeze([3, 4]));
  assert.equal(game.cave, { ...CAVE, player: 2, wumpus: 13 });
  assert.equal([CAVE.player, CAVE.wumpus], [1, 20]);
});

test("seed 90 ends in the documented state", () => {
  const random = new Minstd(90);
  const game = new Game(createCave(random), random);
  game.move(3);
  game.shoot([8, 99]);
  assert.equal([game.cave.player, game.cave.wumpus, random.state], [9, 10, 1967354088]);
});

test("in any game, refusals are free, pits and bats stay, and the living stand clear", () => {
  const turns = fc.array(
    fc.tuple(fc.boolean(), fc.nat(3), fc.array(fc.nat(21), { maxLength: 5 })),
    { size: "medium" },
  );
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2147483646 }), turns, (seed, turns) => {
      const random = new Minstd(seed);
      const game = new Game(createCave(random), random);
      const { pits, bats } = game.cave;
      const state = () => [game.cave, game.arrows, game.finished, random.state];
      for (const [shoots, exit, rest] of turns) {
        const before = state();
        const { arrows } = game;
        const room = exits(game.cave.player)[exit] ?? 0;
        const { accepted } = shoots ? game.shoot([room, ...rest]) : game.move(room);
        if (accepted) assert.is(game.arrows, shoots ? arrows - 1 : arrows);
        else assert.equal(state(), before);
        assert.equal([game.cave.pits, game.cave.bats], [pits, bats]);
        const isClear = ![game.cave.wumpus, ...pits, ...bats].includes(game.cave.player);
        assert.ok(game.finished || (isClear && game.arrows > 0));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.run();
