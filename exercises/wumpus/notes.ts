import type { Io } from "../shared/io.ts";
import type { Game } from "./game.ts";
import { Minstd } from "./random.ts";

const WIDTH = 72;
/** As many earlier draws as fit in one note. */
const RECALLED = 3;

/** A moment between two lines of input. */
interface Moment {
  readonly cave: string;
  readonly wumpus: number;
  readonly state: number;
  readonly drawCount: number;
}

/**
 * For `--explain`: the game's generator, which also takes notes. One draw too many or too few
 * usually shows only on a later line, so each turn's notes look back at the draws before it.
 */
export class NoteTaker extends Minstd {
  readonly #io: Io;
  readonly #setUpAtEnd: boolean;
  #before: Moment;
  #draws: string[] = [];
  #earlierDraws = "";

  constructor(seed: number, io: Io) {
    super(seed);
    this.#io = io;
    this.#setUpAtEnd = io.lineNumber === 0;
    this.#before = { cave: "", wumpus: 0, state: seed, drawCount: 0 };
  }

  override pick(count: number): number {
    const result = super.pick(count);
    this.#draws.push(`pick(${count})=${result}`);
    return result;
  }

  /** When a first turn stands in place of `start`, the notes on that line are the turn's. */
  afterSetup(game: Game, hasFirstTurn: boolean): void {
    if (!hasFirstTurn) {
      const draws = [
        ...wrap(`Set-up draws ${this.#showDraws()}.`),
        `The generator's state starts at ${this.#before.state}, and is now ${this.state}.`,
      ];
      this.#io.explain?.([`Rooms: ${showCave(game)}`, ...(this.#draws.length > 0 ? draws : [])]);
    }
    this.#moveOn(game, "in set-up");
  }

  afterTurn(game: Game): void {
    const { cave, wumpus, state, drawCount } = this.#before;
    const draws = `This line draws ${this.#showDraws()}.`;
    const withMove = `${draws} The Wumpus goes to ${game.cave.wumpus}.`;
    const now = game.cave.wumpus !== wumpus && withMove.length <= WIDTH ? withMove : draws;
    const notes = [`Rooms before: ${cave}`];
    // The first stages know nothing of random numbers, so nothing is said of them until one is drawn.
    if (drawCount > 0) {
      const count = `${drawCount} ${drawCount === 1 ? "draw" : "draws"}`;
      notes.push(
        now,
        this.#earlierDraws,
        `Before this line: ${count} in all, generator state ${state}.`,
      );
    } else if (this.#draws.length > 0) {
      notes.push(now, `Nothing was drawn before, so the state was still the seed, ${state}.`);
    }
    this.#io.explain?.(notes);
    this.#moveOn(game, `on line ${this.#io.lineNumber}`);
  }

  /** An input that ends during set-up has its notes already. */
  atEndOfInput(): void {
    if (!this.#setUpAtEnd) this.#io.explain?.(["The input ends, and the game is not won or lost."]);
  }

  #showDraws(): string {
    return this.#draws.join(" ") || "no random number";
  }

  #moveOn(game: Game, when: string): void {
    const draws = this.#draws;
    if (draws.length > 0) {
      const cut = draws.length > RECALLED ? "… " : "";
      this.#earlierDraws = `Last drawn ${when}: ${cut}${draws.slice(-RECALLED).join(" ")}.`;
    }
    const drawCount = this.#before.drawCount + draws.length;
    this.#before = { cave: showCave(game), wumpus: game.cave.wumpus, state: this.state, drawCount };
    this.#draws = [];
  }
}

function showCave({ cave: { player, wumpus, pits, bats }, arrows }: Game): string {
  const list = (rooms: readonly number[]): string => rooms.join(" ") || "none";
  return `you ${player}, Wumpus ${wumpus}, pits ${list(pits)}, bats ${list(bats)}. Arrows: ${arrows}.`;
}

/** Set-up makes at most six draws, so two lines are enough. */
function wrap(text: string): string[] {
  if (text.length <= WIDTH) return [text];
  const cut = text.lastIndexOf(" ", WIDTH);
  return [text.slice(0, cut), `and then${text.slice(cut)}`];
}
