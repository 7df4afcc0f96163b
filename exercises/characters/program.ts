import { countActions } from "../shared/actions.ts";
import { NAME, whole } from "../shared/fields.ts";
import type { Dialogue, Io, Program } from "../shared/io.ts";
import type { Character } from "./character.ts";
import { Mage } from "./characters.ts";
import { help } from "./help.ts";
import type { Attacker, Defender } from "./interfaces.ts";
import { notesOn } from "./notes.ts";
import { ACTION, TYPE } from "./syntax.ts";

const NOT_A_MAGE = "only a mage has abilities, so ability actions do nothing";

function* run(io: Io): Dialogue {
  const { Hero, offense, defense } = yield* io.ask(TYPE);
  // Any character that can attack and defend will do. Its class decides how.
  const hero: Character & Attacker & Defender = new Hero(
    yield* io.ask(NAME),
    yield* io.ask(whole("health")),
    yield* io.ask(whole(offense)),
    yield* io.ask(whole(defense)),
  );
  const actions = yield* countActions(io, ACTION);

  while (true) {
    const action = yield* actions.next();
    if (!action) return;
    io.explain?.(notesOn(hero, io));

    switch (action.verb) {
      case "status":
        io.print(hero.status());
        break;
      case "attack":
        io.print(`${hero.name} attacks for ${hero.attack()} damage`);
        break;
      case "defend":
        io.print(`${hero.name} takes ${hero.takeDamage(action.damage)} damage`);
        break;
      case "setability":
        if (hero instanceof Mage) hero.setAbility(action.ability);
        else io.warnOnce(NOT_A_MAGE);
        break;
      case "useability":
        if (hero instanceof Mage) io.print(hero.useAbility());
        else io.warnOnce(NOT_A_MAGE);
        break;
    }
  }
}

export const program: Program = { help, run };
