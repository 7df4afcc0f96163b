import { type Cave, exits, type Hazard, nearby, ROOMS } from "./cave.ts";
import { pickOne, type Random } from "./random.ts";

export type Ending = "won" | "lost";

export interface Outcome {
  /** A refused action costs nothing and changes nothing. */
  readonly accepted: boolean;
  readonly messages: readonly string[];
}

export const LONGEST_PATH = 5;

const WARNINGS: Record<Hazard, string> = {
  wumpus: "You smell the Wumpus.",
  pit: "You feel a cold draft.",
  bats: "You hear bats.",
};

export class Game {
  #cave: Cave;
  #arrows: number;
  #finished: Ending | undefined;
  readonly #random: Random;

  constructor(cave: Cave, random: Random, arrows = 5) {
    this.#cave = cave;
    this.#random = random;
    this.#arrows = arrows;
  }

  get cave(): Cave {
    return this.#cave;
  }

  get arrows(): number {
    return this.#arrows;
  }

  get finished(): Ending | undefined {
    return this.#finished;
  }

  loseArrow(): void {
    if (!this.#finished && this.#arrows > 0) this.#arrows--;
  }

  win(): void {
    this.#finished ??= "won";
  }

  lose(): void {
    this.#finished ??= "lost";
  }

  describe(): string[] {
    return [
      `You are in room ${this.#cave.player}.`,
      ...nearby(this.#cave).map((hazard) => WARNINGS[hazard]),
      `Exits: ${exits(this.#cave.player).join(" ")}`,
      `Arrows: ${this.#arrows}`,
    ];
  }

  move(room: number): Outcome {
    const refusal = this.#refuseStep(room);
    if (refusal) return { accepted: false, messages: [refusal] };
    return { accepted: true, messages: this.#enter(room) };
  }

  shoot(path: readonly number[]): Outcome {
    const refusal = this.#refuseShot(path);
    if (refusal) return { accepted: false, messages: [refusal] };
    this.loseArrow();
    return { accepted: true, messages: this.#fly(path) ?? ["Your arrow misses.", ...this.#wake()] };
  }

  /** Returns the reason to refuse a move, or an arrow's first step, if there is a reason. */
  #refuseStep(room: number): string | undefined {
    if (this.#finished) return "The game is over.";
    if (!exits(this.#cave.player).includes(room)) return `No tunnel leads to room ${room}.`;
    return undefined;
  }

  #refuseShot(path: readonly number[]): string | undefined {
    const [first] = path;
    if (first === undefined || path.length > LONGEST_PATH) return "An arrow flies 1 to 5 rooms.";
    const refusal = this.#refuseStep(first);
    if (refusal) return refusal;
    if (this.#arrows < 1) return "You have no arrows left.";
    const route = [this.#cave.player, ...path];
    const turnsBack = route.some((room, step) => room === route[step - 2]);
    return turnsBack ? "An arrow cannot turn straight back." : undefined;
  }

  #enter(room: number): string[] {
    this.#cave = { ...this.#cave, player: room };
    const { wumpus, pits, bats } = this.#cave;
    if (room === wumpus) return this.#loseWith("The Wumpus is here, and it eats you.");
    if (pits.includes(room)) return this.#loseWith("You fall into a pit.");
    if (!bats.includes(room)) return [];
    return ["Bats carry you off.", ...this.#enter(pickOne(ROOMS, this.#random))];
  }

  /** Flies the arrow along the path. Returns the messages of a hit, or undefined for a miss. */
  #fly(path: readonly number[]): string[] | undefined {
    const { player, wumpus } = this.#cave;
    let arrow = player;
    for (const room of path) {
      arrow = exits(arrow).includes(room) ? room : this.#randomExit(arrow);
      if (arrow === wumpus) return this.#winWith("Your arrow hits the Wumpus.");
      if (arrow === player) return this.#loseWith("Your arrow comes back and hits you.");
    }
    return undefined;
  }

  /** A miss wakes the Wumpus, which moves three times in four. */
  #wake(): string[] {
    if (this.#random.pick(4) < 3) {
      this.#cave = { ...this.#cave, wumpus: this.#randomExit(this.#cave.wumpus) };
    }
    const { player, wumpus } = this.#cave;
    if (wumpus === player) return this.#loseWith("The Wumpus wanders in and eats you.");
    if (this.#arrows === 0) return this.#loseWith("You have no arrows left.");
    return [];
  }

  #randomExit(room: number): number {
    return pickOne(exits(room), this.#random);
  }

  #winWith(message: string): string[] {
    this.win();
    return [message];
  }

  #loseWith(message: string): string[] {
    this.lose();
    return [message];
  }
}
