import type { Io } from "../shared/io.ts";
import type { Cave } from "./cave.ts";
import type { Game } from "./game.ts";
import { Minstd } from "./random.ts";

const WIDTH = 72;
/** This many earlier draws fit in one note. */
const RECALLED = 3;

/** One call of `pick`. */
export interface Draw {
  readonly count: number;
  readonly result: number;
}

/** Where everything is. */
export type Scene = Readonly<Cave & { arrows: number }>;

const ENGLISH = {
  rooms: (scene: Scene) => `Rooms: ${showScene(scene)}`,
  roomsBefore: (scene: Scene) => `Rooms before: ${showScene(scene)}`,
  setupDraws: (draws: Draw[]) => [`Set-up draws ${showDraws(draws)}.`],
  manySetupDraws: (first: Draw[], last: Draw[]) => [
    `Set-up draws ${showDraws(first)}`,
    `and then ${showDraws(last)}.`,
  ],
  stateAfterSetup: (seed: number, state: number) =>
    `The generator's state starts at ${seed}, and is now ${state}.`,
  noDraw: "This line draws no random number.",
  draws: (draws: Draw[]) => `This line draws ${showDraws(draws)}.`,
  wumpusMoves: (room: number) => `The Wumpus goes to ${room}.`,
  drawnInSetup: (draws: Draw[], isCut: boolean) =>
    `Last drawn in set-up: ${showDraws(draws, isCut)}.`,
  drawnOnLine: (line: number, draws: Draw[], isCut: boolean) =>
    `Last drawn on line ${line}: ${showDraws(draws, isCut)}.`,
  drawnSoFar: (count: number, state: number) =>
    `Before this line: ${count} ${count === 1 ? "draw" : "draws"} in all, generator state ${state}.`,
  nothingDrawn: (seed: number) =>
    `Nothing was drawn before, so the state was still the seed, ${seed}.`,
  inputEnds: "The input ends, and the game is not won or lost.",
};

export type Words = typeof ENGLISH;

function showScene({ player, wumpus, pits, bats, arrows }: Scene): string {
  const list = (rooms: readonly number[]): string => rooms.join(" ") || "none";
  return `you ${player}, Wumpus ${wumpus}, pits ${list(pits)}, bats ${list(bats)}. Arrows: ${arrows}.`;
}

function showDraws(draws: Draw[], isCut = false): string {
  const calls = draws.map(({ count, result }) => `pick(${count})=${result}`);
  return (isCut ? ["…", ...calls] : calls).join(" ");
}

/** A moment between two lines of input. */
interface Moment {
  readonly rooms: string;
  readonly wumpus: number;
  readonly state: number;
  readonly drawCount: number;
}

/**
 * A random generator that also takes notes, for `--explain`. One draw too many or too few usually
 * shows only on a later line, so each turn's notes look back at the earlier draws.
 */
export class NoteTaker extends Minstd {
  readonly #io: Io;
  readonly #words: Words;
  readonly #setUpAtEnd: boolean;
  #before: Moment;
  #draws: Draw[] = [];
  #earlierDraws = "";

  constructor(seed: number, io: Io) {
    super(seed);
    this.#io = io;
    this.#words = io.translate(ENGLISH);
    this.#setUpAtEnd = io.lineNumber === 0;
    this.#before = { rooms: "", wumpus: 0, state: seed, drawCount: 0 };
  }

  override pick(count: number): number {
    const result = super.pick(count);
    this.#draws.push({ count, result });
    return result;
  }

  /** Notes the cave, unless a turn took the place of `start`. That turn has its own notes. */
  afterSetup(game: Game): void {
    const words = this.#words;
    const notes = [words.rooms(toScene(game))];
    if (this.#draws.length > 0)
      notes.push(
        ...this.#describeSetupDraws(),
        words.stateAfterSetup(this.#before.state, this.state),
      );
    if (!this.#io.hasUnreadLine) this.#io.explain?.(notes);
    this.#remember(game, words.drawnInSetup);
  }

  afterTurn(game: Game): void {
    const words = this.#words;
    const { rooms, wumpus, state, drawCount } = this.#before;
    const draws = this.#draws.length > 0 ? words.draws(this.#draws) : words.noDraw;
    const withMove = `${draws} ${words.wumpusMoves(game.cave.wumpus)}`;
    const now = game.cave.wumpus !== wumpus && withMove.length <= WIDTH ? withMove : draws;
    const notes = [rooms];
    // The first stages know nothing of random numbers, so nothing is said of them until one is
    // drawn.
    if (drawCount > 0) notes.push(now, this.#earlierDraws, words.drawnSoFar(drawCount, state));
    else if (this.#draws.length > 0) notes.push(now, words.nothingDrawn(state));
    this.#io.explain?.(notes);
    this.#remember(game, (last, isCut) => words.drawnOnLine(this.#io.lineNumber, last, isCut));
  }

  /** Notes that the input has ended. If it ended during set-up, the set-up's notes are enough. */
  atEndOfInput(): void {
    if (!this.#setUpAtEnd) this.#io.explain?.([this.#words.inputEnds]);
  }

  /** Set-up makes at most six draws, and all but the last fit in one note. */
  #describeSetupDraws(): string[] {
    const draws = this.#draws;
    const notes = this.#words.setupDraws(draws);
    if (notes.every((note) => note.length <= WIDTH)) return notes;
    return this.#words.manySetupDraws(draws.slice(0, -1), draws.slice(-1));
  }

  /** Keeps the game and the draws as they are now, for the notes on the next line. */
  #remember(game: Game, recall: (last: Draw[], isCut: boolean) => string): void {
    const draws = this.#draws;
    if (draws.length > 0)
      this.#earlierDraws = recall(draws.slice(-RECALLED), draws.length > RECALLED);
    this.#before = {
      rooms: this.#words.roomsBefore(toScene(game)),
      wumpus: game.cave.wumpus,
      state: this.state,
      drawCount: this.#before.drawCount + draws.length,
    };
    this.#draws = [];
  }
}

function toScene({ cave, arrows }: Game): Scene {
  return { ...cave, arrows };
}
