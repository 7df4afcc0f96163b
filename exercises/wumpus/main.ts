// Sets up a cave, and then plays one turn a line until the game ends. The rules are in game.ts.

import type { Io } from "../shared/io.ts";
import { run } from "../shared/run.ts";
import type { Outcome } from "./game.ts";
import { HELP, HOW_TO_PLAY, HOW_TO_PLAY_AT_TERMINAL } from "./help.ts";
import { Journal } from "./journal.ts";
import { drawMap } from "./map.ts";
import { NoteTaker } from "./notes.ts";
import { createGame, DEFAULT_SEED } from "./setup.ts";
import { readSetup, TURN, TURN_AT_TERMINAL } from "./syntax.ts";
import { chooseSeed, describeEnding, WELCOME } from "./terminal.ts";

const LAST_LINES = { won: "Won!", lost: "Lost!", unfinished: "Unfinished." };

async function main(io: Io): Promise<void> {
  // A file may begin with set-up lines. A person at a terminal gets a new cave each time.
  const setup = io.atTerminal ? {} : await readSetup(io);
  const seed = setup.seed ?? io.flags.seed ?? (io.atTerminal ? chooseSeed() : DEFAULT_SEED);

  const notes = io.explain && new NoteTaker(seed, io); // Only with --explain.
  const game = createGame({ ...setup, seed }, notes);
  const journal = new Journal();

  function look(): void {
    journal.noteRoom(game.cave);
    for (const line of game.describe()) io.print(line);
  }

  function report({ accepted, messages }: Outcome): void {
    for (const message of messages) io.print(message);
    if (accepted && !game.finished) look();
  }

  if (io.atTerminal) io.tell(WELCOME);
  look();
  notes?.afterSetup(game);

  while (!game.finished) {
    const turn = await io.askIfAny(io.atTerminal ? TURN_AT_TERMINAL : TURN, "> ");
    if (!turn) break;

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
        break;
    }
    notes?.afterTurn(game);
  }

  if (!game.finished) notes?.atEndOfInput();
  io.print(LAST_LINES[game.finished ?? "unfinished"]);
  if (io.atTerminal) io.tell(describeEnding(game, seed));
}

run(main, HELP);
