// The lines that the program reads: set-up lines, then the player's turns.

import { commands, InputError, listOf, whole } from "../shared/fields.ts";
import type { Io } from "../shared/io.ts";
import { namedRooms, ROOMS } from "./cave.ts";
import { LONGEST_PATH } from "./game.ts";
import { LARGEST_SEED } from "./random.ts";
import type { Setup } from "./setup.ts";

/** A turn may name a room that does not exist. That is no bad input: the game refuses the turn. */
const ANY_ROOM = whole("room");
const ROOM = whole("room", 1, ROOMS.length);
export const SEED = whole("seed", 1, LARGEST_SEED);

// Each verb, and what follows it on its line.
// The line `move 5` is read as { verb: "move", room: 5 }.
const TURNS = {
  move: { room: ANY_ROOM },
  shoot: { path: listOf(ANY_ROOM, 1, LONGEST_PATH) },
  look: {},
  map: {},
  help: {},
  quit: {},
};
const SHORT_FORMS = { m: "move", s: "shoot", l: "look", q: "quit", h: "help", "?": "help" };

const SETUP_LINES = {
  seed: { seed: SEED },
  arrows: { arrows: whole("arrows", 1, 99) },
  player: { player: ROOM },
  wumpus: { wumpus: ROOM },
  pits: { pits: listOf(ROOM, 0, 5) },
  bats: { bats: listOf(ROOM, 0, 5) },
  start: {},
};
const SETUP_VERBS = Object.keys(SETUP_LINES);

// These two fields each read one line. A turn may come in place of a set-up line.
const SETUP_LINE_OR_TURN = commands(
  "set-up line or command",
  { ...SETUP_LINES, ...TURNS },
  SHORT_FORMS,
);
const COMMAND = commands("command", TURNS, SHORT_FORMS);

/** Reads a turn. A set-up line is refused here, with an error that says why. */
export const TURN: typeof COMMAND = {
  ...COMMAND,
  read(line) {
    for (const verb of SETUP_VERBS) {
      if (line.takeIf(verb))
        throw new InputError(COMMAND.expected, `"${verb}"`, "the game has already begun");
    }
    return COMMAND.read(line);
  },
};

/** A person may leave out the word `move`. */
export const TURN_AT_TERMINAL: typeof COMMAND = {
  ...COMMAND,
  read: (line) => (line.isAtDigit ? { verb: "move", room: ANY_ROOM.read(line) } : TURN.read(line)),
};

/** Set-up ends at `start`, at the end of the input, or at a first turn, which is put back. */
export async function readSetup(io: Io): Promise<Setup> {
  const setup: Setup = {};
  while (await io.hasMore()) {
    const { verb, ...values } = await io.ask(SETUP_LINE_OR_TURN);
    if (verb in TURNS) io.putBack();
    if (verb in TURNS || verb === "start") break;

    // Each set-up line keeps its value under the name of its verb.
    if (verb in setup) throw new InputError("each set-up line at most once", `a second "${verb}"`);
    Object.assign(setup, values);
    const twice = namedRooms(setup).find((room, at, rooms) => rooms.indexOf(room) < at);
    if (twice) throw new InputError("rooms that are all different", `room ${twice} twice`);
  }
  return setup;
}
