// The lines that the program reads: set-up lines, then the player's turns.

import { type Command, command, commands } from "../shared/commands.ts";
import { type Field, listOf, whole } from "../shared/fields.ts";
import { InputError } from "../shared/input-error.ts";
import type { Dialogue, Io } from "../shared/io.ts";
import { namedRooms, ROOMS } from "./cave.ts";
import { LONGEST_PATH } from "./game.ts";
import { LARGEST_SEED } from "./random.ts";
import type { Setup } from "./setup.ts";

export type Turn =
  | { readonly verb: "move"; readonly room: number }
  | { readonly verb: "shoot"; readonly path: number[] }
  | { readonly verb: "look" | "map" | "help" | "quit" };

/** In a turn, a room that does not exist is for the game to refuse. */
const ANY_ROOM = whole("room");
const ROOM = whole("room", 1, ROOMS.length);
const ROOM_LIST = listOf(ROOM, 0, 5);
export const SEED = whole("seed", 1, LARGEST_SEED);

const TURNS: Record<Turn["verb"], Command<Turn>> = {
  move: command([ANY_ROOM], (room) => ({ verb: "move", room })),
  shoot: command([listOf(ANY_ROOM, 1, LONGEST_PATH)], (path) => ({ verb: "shoot", path })),
  look: command([], () => ({ verb: "look" })),
  map: command([], () => ({ verb: "map" })),
  help: command([], () => ({ verb: "help" })),
  quit: command([], () => ({ verb: "quit" })),
};
const SHORT_FORMS = { m: "move", s: "shoot", l: "look", q: "quit", h: "help", "?": "help" };

const SETUP_LINES: Record<keyof Setup | "start", Command<Setup | "start">> = {
  seed: command([SEED], (seed) => ({ seed })),
  arrows: command([whole("arrows", 1, 99)], (arrows) => ({ arrows })),
  player: command([ROOM], (player) => ({ player })),
  wumpus: command([ROOM], (wumpus) => ({ wumpus })),
  pits: command([ROOM_LIST], (pits) => ({ pits })),
  bats: command([ROOM_LIST], (bats) => ({ bats })),
  start: command([], () => "start"),
};
const SETUP_KEYWORDS = Object.keys(SETUP_LINES);

const SETUP_LINE = commands<Setup | "start" | Turn>(
  "set-up line or command",
  { ...SETUP_LINES, ...TURNS },
  SHORT_FORMS,
);
const COMMAND = commands("command", TURNS, SHORT_FORMS);

export const TURN: Field<Turn> = {
  ...COMMAND,
  read(line) {
    const late = SETUP_KEYWORDS.find((keyword) => line.takeIf(keyword));
    if (late) throw new InputError(COMMAND.expected, `"${late}"`, "the game has already begun");
    return COMMAND.read(line);
  },
};

/** A person may leave out the word `move`. */
export const TURN_AT_TERMINAL: Field<Turn> = {
  ...TURN,
  read: (line) => (line.isAtDigit ? TURNS.move : TURN).read(line),
};

/** Set-up ends at `start`, at the end of the input, or at a first turn, which is handed back. */
export function* readSetup(io: Io): Dialogue<[Setup, Turn | undefined]> {
  let setup: Setup = {};
  for (;;) {
    const line = (yield* io.askIfAny(SETUP_LINE))?.value;
    if (line === undefined || line === "start") return [setup, undefined];
    if ("verb" in line) return [setup, line];
    setup = extend(setup, line);
  }
}

function extend(setup: Setup, line: Setup): Setup {
  const keyword = Object.keys(line).find((keyword) => keyword in setup);
  if (keyword) throw new InputError("each set-up line at most once", `a second "${keyword}"`);
  const extended = { ...setup, ...line };
  const twice = namedRooms(extended).find((room, at, rooms) => rooms.indexOf(room) < at);
  if (twice) throw new InputError("rooms that are all different", `room ${twice} twice`);
  return extended;
}
