import type { Words } from "../../shared/runner/shrinking.ts";
import { createCave } from "../cave.ts";
import { Game } from "../game.ts";
import { Minstd } from "../random.ts";
import type { Setup } from "../setup.ts";

/** Plays a game from the words of its turns, and keeps all of the game's messages. */
export class Replay {
  readonly game: Game;
  readonly messages: string[] = [];
  readonly #random: Minstd;

  constructor(setup: Setup) {
    this.#random = new Minstd(setup.seed ?? 1);
    this.game = new Game(createCave(this.#random, setup), this.#random, setup.arrows);
  }

  take([verb, ...words]: Words): void {
    const rooms = words.map(Number);
    if (verb === "move") this.messages.push(...this.game.move(Number(rooms[0])).messages);
    if (verb === "shoot") this.messages.push(...this.game.shoot(rooms).messages);
    if (verb === "quit") this.game.lose();
  }

  /** The set-up of a new game that goes on exactly as this one would. */
  get snapshot(): Setup {
    return { seed: this.#random.state, arrows: this.game.arrows, ...this.game.cave };
  }
}

export function toHeader(setup: Setup): Words[] {
  return Object.entries(setup).map(([keyword, value]) => [keyword, value].flat());
}

export function parseHeader(header: readonly Words[]): Setup {
  const isList = (keyword: unknown): boolean => keyword === "pits" || keyword === "bats";
  return Object.fromEntries(
    header.map(([keyword, ...rest]) => [keyword, isList(keyword) ? rest : rest[0]]),
  );
}
