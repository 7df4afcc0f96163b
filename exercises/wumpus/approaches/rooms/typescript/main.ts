// Each room is an object here. It knows its exits, and the hazards that it holds.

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

type Hazard = "wumpus" | "pit" | "bats";

// The description gives the warnings in this order.
const WARNINGS: { hazard: Hazard; warning: string }[] = [
  { hazard: "wumpus", warning: "You smell the Wumpus." },
  { hazard: "pit", warning: "You feel a cold draft." },
  { hazard: "bats", warning: "You hear bats." },
];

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

  choose(rooms: Room[]): Room {
    return rooms[this.pick(rooms.length)] as Room;
  }
}

class Room {
  readonly number: number;
  readonly hazards: Hazard[] = [];
  exits: Room[] = [];

  constructor(number: number) {
    this.number = number;
  }

  has(hazard: Hazard): boolean {
    return this.hazards.includes(hazard);
  }

  isNear(hazard: Hazard): boolean {
    return this.exits.some((room) => room.has(hazard));
  }

  // Return the room that has this number, if a tunnel leads there.
  findExit(number: number): Room | undefined {
    return this.exits.find((room) => room.number === number);
  }
}

// All the rooms must exist before the tunnels can join them.
function buildCave(): Room[] {
  const rooms: Room[] = [];
  for (let number = 1; number <= 20; number++) rooms.push(new Room(number));
  for (const room of rooms) {
    room.exits = rooms.filter((other) => TUNNELS[room.number]?.includes(other.number));
  }
  return rooms;
}

// A game does not print. Its methods return a list of the lines to print.
class Game {
  result: "Won!" | "Lost!" | undefined;
  readonly random: Random;
  readonly rooms = buildCave();
  free: Room[];
  here: Room;
  arrows: number;

  constructor(setup: Setup) {
    const { seed = [], arrows = [], wumpus, pits, bats, player } = setup;
    this.random = new Random(seed[0] ?? 1);
    this.arrows = arrows[0] ?? 5;
    const named = [wumpus, pits, bats, player].flat();
    this.free = this.rooms.filter((room) => !named.includes(room.number));

    // The order matters, because each choice uses a random number.
    this.addHazard("wumpus", wumpus, 1);
    this.addHazard("pit", pits, 2);
    this.addHazard("bats", bats, 2);
    this.here = this.takeRooms(player, 1)[0] as Room;
  }

  addHazard(hazard: Hazard, numbers: number[] | undefined, count: number): void {
    for (const room of this.takeRooms(numbers, count)) room.hazards.push(hazard);
  }

  // Return the rooms that the set-up names, or else choose some free rooms.
  takeRooms(numbers: number[] | undefined, count: number): Room[] {
    if (numbers !== undefined) return this.rooms.filter((room) => numbers.includes(room.number));
    return Array.from({ length: count }, () => this.takeFreeRoom());
  }

  takeFreeRoom(): Room {
    const room = this.random.choose(this.free);
    this.free = this.free.filter((other) => other !== room);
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
    const lines = [`You are in room ${this.here.number}.`];
    for (const { hazard, warning } of WARNINGS) {
      if (this.here.isNear(hazard)) lines.push(warning);
    }
    const exits = this.here.exits.map((room) => room.number);
    return [...lines, `Exits: ${exits.join(" ")}`, `Arrows: ${this.arrows}`];
  }

  move(number: number): string[] {
    const room = this.here.findExit(number);
    if (room === undefined) return [`No tunnel leads to room ${number}.`];
    return this.enter(room);
  }

  enter(room: Room): string[] {
    this.here = room;
    if (room.has("wumpus")) return this.lose("The Wumpus is here, and it eats you.");
    if (room.has("pit")) return this.lose("You fall into a pit.");
    if (!room.has("bats")) return this.describe();
    // The new room is checked in the same way.
    return ["Bats carry you off.", ...this.enter(this.random.choose(this.rooms))];
  }

  // The path is a list of 1 to 5 rooms.
  shoot(path: number[]): string[] {
    const first = path[0] as number;
    if (this.here.findExit(first) === undefined) return [`No tunnel leads to room ${first}.`];
    const route = [this.here.number, ...path];
    for (let i = 2; i < route.length; i++) {
      if (route[i] === route[i - 2]) return ["An arrow cannot turn straight back."];
    }
    return this.fly(path);
  }

  fly(path: number[]): string[] {
    this.arrows--;
    let room = this.here;
    for (const number of path) {
      room = room.findExit(number) ?? this.random.choose(room.exits);
      if (room.has("wumpus")) return this.win("Your arrow hits the Wumpus.");
      if (room === this.here) return this.lose("Your arrow comes back and hits you.");
    }
    return ["Your arrow misses.", ...this.wakeWumpus()];
  }

  wakeWumpus(): string[] {
    // The game does not know where the Wumpus is, so it must search the rooms.
    const dens = this.rooms.filter((room) => room.has("wumpus"));
    for (const den of dens) {
      if (this.random.pick(4) < 3) {
        den.hazards.splice(den.hazards.indexOf("wumpus"), 1);
        this.random.choose(den.exits).hazards.push("wumpus");
      }
    }
    if (this.here.has("wumpus")) return this.lose("The Wumpus wanders in and eats you.");
    if (this.arrows === 0) return this.lose("You have no arrows left.");
    return this.describe();
  }
}

function show(lines: string[]): void {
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
