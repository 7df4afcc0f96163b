import { performActions } from "../shared/actions.ts";
import { command, commands } from "../shared/commands.ts";
import { NAME, oneOf, whole } from "../shared/fields.ts";
import type { Dialogue, Io, Program } from "../shared/io.ts";
import { FireSpell, IceSpell, PowerStrike } from "./abilities.ts";
import { Archer, Mage, Warrior } from "./characters.ts";
import { help } from "./help.ts";

const TYPE = oneOf("type", {
  warrior: { Hero: Warrior, offense: "strength", defense: "armor" },
  mage: { Hero: Mage, offense: "intelligence", defense: "magic resist" },
  archer: { Hero: Archer, offense: "agility", defense: "evasion" },
});
const ABILITY = oneOf("ability", { fire: FireSpell, ice: IceSpell, strike: PowerStrike });
const NOT_A_MAGE = "only a mage has abilities, so ability actions do nothing";

function* run(io: Io): Dialogue {
  const { Hero, offense, defense } = yield* io.ask(TYPE);
  const hero = new Hero(
    yield* io.ask(NAME),
    yield* io.ask(whole("health")),
    yield* io.ask(whole(offense)),
    yield* io.ask(whole(defense)),
  );

  const actions = {
    status: command([], () => io.print(hero.status())),
    attack: command([], () => io.print(`${hero.name} attacks for ${hero.attack()} damage`)),
    defend: command([whole("damage")], (damage) => {
      io.print(`${hero.name} takes ${hero.takeDamage(damage)} damage`);
    }),
    setability: command([ABILITY, whole("power")], (Ability, power) => {
      if (hero instanceof Mage) hero.setAbility(new Ability(power));
      else io.warnOnce(NOT_A_MAGE);
    }),
    useability: command([], () => {
      if (hero instanceof Mage) io.print(hero.useAbility());
      else io.warnOnce(NOT_A_MAGE);
    }),
  };
  yield* performActions(io, commands("action", actions));
}

export const program: Program = { help, run };
