import type { Dialogue, Io } from "../shared/io.ts";
import type { Game, Outcome } from "./game.ts";
import { HOW_TO_PLAY, HOW_TO_PLAY_AT_TERMINAL } from "./help.ts";
import { Journal } from "./journal.ts";
import { drawMap } from "./map.ts";
import { NoteTaker } from "./notes.ts";
import { createGame, DEFAULT_SEED, type Setup } from "./setup.ts";
import { TURN, TURN_AT_TERMINAL, type Turn } from "./syntax.ts";

const LAST_LINES = { won: "Won!", lost: "Lost!", unfinished: "Unfinished." };

/** Plays turns until the game or the input ends, and gives back the game as it then stands. */
export function* play(io: Io, setup: Setup, firstTurn?: Turn): Dialogue<Game> {
  const notes = io.explain && new NoteTaker(setup.seed ?? DEFAULT_SEED, io);
  const game = createGame(setup, notes);
  const journal = new Journal();

  function look(): void {
    journal.noteRoom(game.cave);
    for (const line of game.describe()) io.print(line);
  }

  function report({ accepted, messages }: Outcome): void {
    for (const message of messages) io.print(message);
    if (accepted && !game.finished) look();
  }

  function take(turn: Turn): void {
    switch (turn.verb) {
      case "move": {
        const outcome = game.move(turn.room);
        if (outcome.accepted) journal.noteEntry(game.cave, turn.room);
        report(outcome);
        break;
      }
      case "shoot":
        report(game.shoot(turn.path));
        break;
      case "look":
        look();
        break;
      case "map":
        io.tell(drawMap(journal));
        break;
      case "help":
        io.tell(io.atTerminal ? HOW_TO_PLAY_AT_TERMINAL : HOW_TO_PLAY);
        break;
      case "quit":
        io.print("You give up.");
        game.lose();
    }
    notes?.afterTurn(game);
  }

  look();
  notes?.afterSetup(game, firstTurn !== undefined);
  if (firstTurn) take(firstTurn);
  while (!game.finished) {
    const turn = yield* io.askIfAny(io.atTerminal ? TURN_AT_TERMINAL : TURN, "> ");
    if (!turn) break;
    take(turn.value);
  }
  if (!game.finished) notes?.atEndOfInput();
  io.print(LAST_LINES[game.finished ?? "unfinished"]);
  return game;
}
