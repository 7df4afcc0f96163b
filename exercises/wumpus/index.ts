export { type Cave, createCave, exits, type Hazard, nearby, ROOMS } from "./cave.ts";
export { type Ending, Game, type Outcome } from "./game.ts";
export { Minstd, type Random } from "./random.ts";
export { createGame, type Setup } from "./setup.ts";
