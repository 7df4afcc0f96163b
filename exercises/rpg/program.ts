import { performActions } from "../shared/actions.ts";
import { command, commands } from "../shared/commands.ts";
import { whole } from "../shared/fields.ts";
import type { Dialogue, Io, Program } from "../shared/io.ts";
import { help } from "./help.ts";
import { MAYBE_MANA, MAYBE_NAME, showMaybe, showPlayer, showString } from "./notation.ts";
import { castSpell, introduce, type Player, revive } from "./player.ts";

function* run(io: Io): Dialogue {
  let player: Player = {
    name: yield* io.ask(MAYBE_NAME),
    level: yield* io.ask(whole("level")),
    health: yield* io.ask(whole("health")),
    mana: yield* io.ask(MAYBE_MANA),
  };

  const actions = {
    introduce: command([], () => io.print(showString(introduce(player)))),
    revive: command([], () => {
      const revived = revive(player);
      player = revived ?? player;
      io.print(showMaybe(revived, showPlayer));
    }),
    castSpell: command([whole("cost")], (cost) => {
      const [caster, damage] = castSpell(cost, player);
      player = caster;
      io.print(`( ${showPlayer(caster)}, ${damage} )`);
    }),
  };
  yield* performActions(io, commands("action", actions, { cast: "castSpell" }));
}

export const program: Program = { help, run };
