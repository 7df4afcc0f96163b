import { countActions } from "../shared/actions.ts";
import { whole } from "../shared/fields.ts";
import type { Dialogue, Io, Program } from "../shared/io.ts";
import { help } from "./help.ts";
import { showMaybe, showPlayer, showString } from "./notation.ts";
import { notesOn } from "./notes.ts";
import { castSpell, introduce, type Player, revive } from "./player.ts";
import { ACTION, MAYBE_MANA, MAYBE_NAME } from "./syntax.ts";

function* run(io: Io): Dialogue {
  let player: Player = {
    name: yield* io.ask(MAYBE_NAME),
    level: yield* io.ask(whole("level")),
    health: yield* io.ask(whole("health")),
    mana: yield* io.ask(MAYBE_MANA),
  };
  const actions = yield* countActions(io, ACTION);

  while (true) {
    const action = yield* actions.next();
    if (!action) return;
    io.explain?.(notesOn(player, io));

    switch (action.verb) {
      case "introduce":
        io.print(showString(introduce(player)));
        break;
      case "revive": {
        const revived = revive(player);
        io.print(showMaybe(revived, showPlayer));
        player = revived ?? player;
        break;
      }
      case "castSpell": {
        const [caster, damage] = castSpell(action.cost, player);
        io.print(`( ${showPlayer(caster)}, ${damage} )`);
        player = caster;
        break;
      }
    }
  }
}

export const program: Program = { help, run };
