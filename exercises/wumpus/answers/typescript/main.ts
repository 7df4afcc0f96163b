// Hunt the Wumpus, in a cave of twenty rooms.

import { createInterface } from "node:readline";

/** The cave is a graph: each room leads to three others. */
const TUNNELS: Record<number, number[]> = {
  1: [2, 5, 8],
  2: [1, 3, 10],
  3: [2, 4, 12],
  4: [3, 5, 14],
  5: [1, 4, 6],
  6: [5, 7, 15],
  7: [6, 8, 17],
  8: [1, 7, 9],
  9: [8, 10, 18],
  10: [2, 9, 11],
  11: [10, 12, 19],
  12: [3, 11, 13],
  13: [12, 14, 20],
  14: [4, 13, 15],
  15: [6, 14, 16],
  16: [15, 17, 20],
  17: [7, 16, 18],
  18: [9, 17, 19],
  19: [11, 18, 20],
  20: [13, 16, 19],
};
const ROOMS = Object.keys(TUNNELS).map(Number);

function exits(room: number): number[] {
  return TUNNELS[room] ?? [];
}

/** The MINSTD generator. The same seed always gives the same numbers. */
class Random {
  private state: number;

  constructor(seed: number) {
    this.state = seed;
  }

  /** A number from 0 to n - 1. */
  pick(n: number): number {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % n;
  }

  /** One of the rooms. The list must not be empty. */
  choose(rooms: number[]): number {
    return rooms[this.pick(rooms.length)] as number;
  }
}

/** The numbers on each set-up line, under the line's first word. */
type Setup = Record<string, number[]>;

/** Everything that changes in a game, and the rules that change it. */
class Game {
  /** Undefined until the game ends. */
  result: "Won!" | "Lost!" | undefined;
  private readonly random: Random;
  private readonly pits: number[];
  private readonly bats: number[];
  private wumpus: number;
  private player: number;
  private arrows: number;

  /** The game is given its random numbers, so a test can decide the luck. */
  constructor(setup: Setup, random: Random) {
    const { wumpus, pits, bats, player, arrows } = setup;
    const taken = [wumpus, pits, bats, player].flat();
    function freeRoom(): number {
      const room = random.choose(ROOMS.filter((r) => !taken.includes(r)));
      taken.push(room);
      return room;
    }

    // The order matters: each call of freeRoom uses one random number.
    this.wumpus = wumpus?.[0] ?? freeRoom();
    this.pits = pits ?? [freeRoom(), freeRoom()];
    this.bats = bats ?? [freeRoom(), freeRoom()];
    this.player = player?.[0] ?? freeRoom();
    this.arrows = arrows?.[0] ?? 5;
    this.random = random;
  }

  describe(): void {
    const near = exits(this.player);
    const isNear = (room: number) => near.includes(room);
    const text = [`You are in room ${this.player}.`];
    if (isNear(this.wumpus)) text.push("You smell the Wumpus.");
    if (this.pits.some(isNear)) text.push("You feel a cold draft.");
    if (this.bats.some(isNear)) text.push("You hear bats.");
    text.push(`Exits: ${near.join(" ")}`, `Arrows: ${this.arrows}`);
    console.log(text.join("\n"));
  }

  move(room: number): void {
    if (exits(this.player).includes(room)) this.enter(room);
    else console.log(`No tunnel leads to room ${room}.`);
  }

  shoot(first: number, rest: number[]): void {
    const path = [first, ...rest];
    const route = [this.player, ...path];
    if (!exits(this.player).includes(first)) {
      console.log(`No tunnel leads to room ${first}.`);
    } else if (route.some((room, i) => room === route[i - 2])) {
      console.log("An arrow cannot turn straight back.");
    } else {
      this.arrows--;
      this.fly(path);
      if (!this.result) this.miss();
    }
  }

  lose(message: string): void {
    console.log(message);
    this.result = "Lost!";
  }

  private win(message: string): void {
    console.log(message);
    this.result = "Won!";
  }

  private enter(room: number): void {
    this.player = room;
    if (room === this.wumpus) {
      this.lose("The Wumpus is here, and it eats you.");
    } else if (this.pits.includes(room)) {
      this.lose("You fall into a pit.");
    } else if (this.bats.includes(room)) {
      console.log("Bats carry you off.");
      this.enter(this.random.choose(ROOMS)); // The new room is checked too.
    } else {
      this.describe();
    }
  }

  /** Moves the arrow along the path, and stops when it hits someone. */
  private fly(path: number[]): void {
    let arrow = this.player;
    for (const room of path) {
      arrow = exits(arrow).includes(room) ? room : this.randomExit(arrow);
      if (arrow === this.wumpus) {
        this.win("Your arrow hits the Wumpus.");
      } else if (arrow === this.player) {
        this.lose("Your arrow comes back and hits you.");
      }
      if (this.result) return;
    }
  }

  private miss(): void {
    console.log("Your arrow misses.");
    if (this.random.pick(4) < 3) this.wumpus = this.randomExit(this.wumpus);
    if (this.wumpus === this.player) {
      this.lose("The Wumpus wanders in and eats you.");
    } else if (this.arrows === 0) {
      this.lose("You have no arrows left.");
    } else {
      this.describe();
    }
  }

  private randomExit(room: number): number {
    return this.random.choose(exits(room));
  }
}

// Reading the input

const reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
const lines = reader[Symbol.asyncIterator]();

/** The next line's first word and its numbers. At the end, the word is "". */
async function nextCommand(): Promise<[string, number[]]> {
  const line: string = (await lines.next()).value ?? "";
  const [word = "", ...numbers] = line.split(" ");
  return [word, numbers.map(Number)];
}

async function readSetup(): Promise<Setup> {
  const setup: Setup = {};
  while (true) {
    const [word, numbers] = await nextCommand();
    if (word === "start" || word === "") return setup;
    setup[word] = numbers;
  }
}

async function main(): Promise<void> {
  const setup = await readSetup();
  const game = new Game(setup, new Random(setup.seed?.[0] ?? 1));
  game.describe();

  while (!game.result) {
    const [word, [room = 0, ...moreRooms]] = await nextCommand();
    if (word === "") break;
    if (word === "move") game.move(room);
    if (word === "shoot") game.shoot(room, moreRooms);
    if (word === "look") game.describe();
    if (word === "quit") game.lose("You give up.");
  }
  console.log(game.result ?? "Unfinished.");
}

main().finally(() => reader.close());
