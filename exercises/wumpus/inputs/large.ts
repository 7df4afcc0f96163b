import type { Words } from "../../shared/runner/shrinking.ts";
import { exits } from "../cave.ts";
import type { Game } from "../game.ts";
import { Minstd, pickOne, type Random } from "../random.ts";
import { createGame } from "../setup.ts";
import { toHeader } from "./replay.ts";

/** No room is next to both the pit and the bats, so one exit is always safe. */
const SETUP = { seed: 1, arrows: 99, player: 1, wumpus: 20, pits: [10], bats: [15] };

/**
 * Makes a long input, for timing.
 * A careful player walks, looks and shoots, so the game goes on.
 */
export function large(actions: number): string {
  const game = createGame(SETUP);
  const dice = new Minstd(1);
  const setup = toHeader(SETUP).map((words) => words.join(" "));
  const turns = Array.from({ length: actions }, () => takeSafeTurn(game, dice).join(" "));
  return `${[...setup, "start", ...turns].join("\n")}\n`;
}

function takeSafeTurn(game: Game, dice: Random): Words {
  const { player, wumpus, pits, bats } = game.cave;
  const safe = exits(player).filter((room) => ![wumpus, ...pits, ...bats].includes(room));
  const room = pickOne(safe, dice);
  const roll = dice.pick(100);
  if (roll < 20) return ["look"];
  // The game refuses the next two turns, so they change nothing.
  if (roll < 40) return ["move", player];
  if (roll < 55) return ["shoot", room, player];
  if (roll < 60 && game.arrows > 1 && !exits(player).includes(wumpus)) {
    game.shoot([room]);
    return ["shoot", room];
  }
  game.move(room);
  return ["move", room];
}
