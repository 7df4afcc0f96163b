// The task is in README.md.
// Replace each line that has TODO with your own code.

import { readCommand, readSetup, type Setup } from "./reading.ts";

// The cave is a graph: each room leads to three others.
const TUNNELS: { [room: number]: number[] } = {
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

function exits(room: number): number[] {
  return TUNNELS[room] ?? [];
}

// This is the MINSTD generator. pick(n) gives a number from 0 to n - 1.
class Random {
  state: number;

  constructor(seed: number) {
    this.state = seed;
  }

  pick(n: number): number {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % n;
  }
}

// A game does not print. Its methods return a list of the lines to print.
class Game {
  result: "Won!" | "Lost!" | undefined;
  readonly random: Random;
  readonly taken: number[];
  readonly pits: number[];
  readonly bats: number[];
  wumpus: number;
  player: number;
  arrows: number;

  constructor(setup: Setup) {
    const { seed = [], arrows = [], wumpus = [], player = [], pits, bats } = setup;
    this.random = new Random(seed[0] ?? 1);
    this.arrows = arrows[0] ?? 5;
    this.taken = [wumpus, player, pits ?? [], bats ?? []].flat();

    // The order matters, because each choice uses a random number.
    this.wumpus = wumpus[0] ?? this.takeRoom();
    this.pits = pits ?? [this.takeRoom(), this.takeRoom()];
    this.bats = bats ?? [this.takeRoom(), this.takeRoom()];
    this.player = player[0] ?? this.takeRoom();
  }

  takeRoom(): number {
    const room = this.chooseFreeRoom();
    this.taken.push(room);
    return room;
  }

  // To end the game, return what win or lose returns.
  win(message: string): string[] {
    this.result = "Won!";
    return [message];
  }

  lose(message: string): string[] {
    this.result = "Lost!";
    return [message];
  }

  // Return the description of the player's room.
  describe(): string[] {
    const near = exits(this.player);
    const lines = [`You are in room ${this.player}.`];
    if (near.includes(this.wumpus)) {
      lines.push("You smell the Wumpus.");
    }
    for (const pit of this.pits) {
      if (near.includes(pit)) {
        lines.push("You feel a cold draft.");
      }
    }
    if (this.bats.some((bat) => near.includes(bat))) {
      lines.push("You hear bats.");
    }
    lines.push("Exits: " + near.join(" "));
    lines.push("Arrows: " + this.arrows);
    return lines;
  }

  move(room: number): string[] {
    if (!exits(this.player).includes(room)) {
      return [`No tunnel leads to room ${room}.`];
    }
    this.player = room;
    const lines: string[] = [];
    while (true) {
      if (this.player === this.wumpus) {
        return lines.concat(this.lose("The Wumpus is here, and it eats you."));
      }
      if (this.pits.includes(this.player)) {
        return lines.concat(this.lose("You fall into a pit."));
      }
      if (!this.bats.includes(this.player)) {
        return lines.concat(this.describe());
      }
      lines.push("Bats carry you off.");
      this.player = 1 + this.random.pick(20);
    }
  }

  // The path is a list of 1 to 5 rooms.
  shoot(path: number[]): string[] {
    if (!exits(this.player).includes(path[0]!)) {
      return [`No tunnel leads to room ${path[0]}.`];
    }
    const rooms = [this.player, ...path];
    for (let i = 2; i < rooms.length; i++) {
      if (rooms[i] === rooms[i - 2]) {
        return ["An arrow cannot turn straight back."];
      }
    }

    this.arrows--;
    let arrow = this.player;
    for (const room of path) {
      if (exits(arrow).includes(room)) {
        arrow = room;
      } else {
        arrow = exits(arrow)[this.random.pick(3)]!;
      }
      if (arrow === this.wumpus) {
        return this.win("Your arrow hits the Wumpus.");
      }
      if (arrow === this.player) {
        return this.lose("Your arrow comes back and hits you.");
      }
    }

    const lines = ["Your arrow misses."];
    if (this.random.pick(4) < 3) {
      this.wumpus = exits(this.wumpus)[this.random.pick(3)]!;
    }
    if (this.wumpus === this.player) {
      return lines.concat(this.lose("The Wumpus wanders in and eats you."));
    }
    if (this.arrows === 0) {
      return lines.concat(this.lose("You have no arrows left."));
    }
    return lines.concat(this.describe());
  }

  // Return a random room that is not taken. Only the last stage needs this.
  chooseFreeRoom(): number {
    const free: number[] = [];
    for (let room = 1; room <= 20; room++) {
      if (!this.taken.includes(room)) {
        free.push(room);
      }
    }
    return free[this.random.pick(free.length)]!;
  }
}

// The code from here on is ready. You do not need to change it.

function show(lines: string[]): void {
  // If you get this error, a method of Game did not return a list.
  if (!Array.isArray(lines)) throw new TypeError(`string[] != ${JSON.stringify(lines)}`);
  for (const line of lines) console.log(line);
}

function main(): void {
  const game = new Game(readSetup());
  show(game.describe());
  while (game.result === undefined) {
    const command = readCommand();
    if (command === undefined) break;
    if (command.word === "move") show(game.move(command.numbers[0] as number));
    if (command.word === "shoot") show(game.shoot(command.numbers));
    if (command.word === "look") show(game.describe());
    if (command.word === "quit") show(game.lose("You give up."));
  }
  console.log(game.result ?? "Unfinished.");
}

main();
