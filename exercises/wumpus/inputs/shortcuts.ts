import type { Script } from "../../shared/runner/shrinking.ts";
import { parseHeader, Replay, toHeader } from "./replay.ts";

/** Close seeds give unrelated games, so we find a small failing seed only by trying each. */
const SMALL_SEEDS = Array.from({ length: 40 }, (_, index) => index + 1);

/** Yields simpler games that may fail in the same way, for `compare` to shrink a failure with. */
export function* findShortcuts(script: Script): Generator<Script> {
  yield* skipOpening(script);
  yield* removeRooms(script);
  const { header, actions } = script;
  const setup = parseHeader(header);
  const { arrows, ...withoutArrows } = setup;
  if (arrows) yield { header: toHeader(withoutArrows), actions };
  for (const seed of SMALL_SEEDS.filter((seed) => seed < (setup.seed ?? 1))) {
    yield { header: toHeader({ ...setup, seed }), actions };
  }
}

/** Drops the first turns, and starts from the cave and the generator's state that they left. */
function* skipOpening({ header, actions }: Script): Generator<Script> {
  const setup = parseHeader(header);
  const replay = new Replay(setup);
  // The seed places whatever the set-up leaves out. With those places written in, the seed can shrink.
  const hasRandomPlaces = Object.keys(replay.game.cave).some((keyword) => !(keyword in setup));
  const later: Script[] = hasRandomPlaces ? [{ header: toHeader(replay.snapshot), actions }] : [];
  for (const [index, action] of actions.entries()) {
    replay.take(action);
    if (replay.game.finished) break;
    later.unshift({ header: toHeader(replay.snapshot), actions: actions.slice(index + 1) });
  }
  yield* later;
}

/** Yields scripts with one room less in a list of pits or bats, or in an arrow's path. */
function* removeRooms(script: Script): Generator<Script> {
  for (const part of ["header", "actions"] as const) {
    for (const [line, words] of script[part].entries()) {
      for (let at = words.length - 1; at > 0; at--) {
        yield { ...script, [part]: script[part].with(line, words.toSpliced(at, 1)) };
      }
    }
  }
}
