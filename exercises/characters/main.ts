// Reads a hero, and then does one action a line.
// The rules are in character.ts, characters.ts and abilities.ts.

import { commands, NAME, oneOf, whole } from "../shared/fields.ts";
import type { Io } from "../shared/io.ts";
import { run } from "../shared/run.ts";
import { FireSpell, IceSpell, PowerStrike } from "./abilities.ts";
import type { Character } from "./character.ts";
import { Archer, Mage, Warrior } from "./characters.ts";
import type { Attacker, Defender } from "./interfaces.ts";
import { explainHero } from "./notes.ts";

// Each type's class, and what it calls its two stats.
const TYPES = oneOf("type", {
  warrior: { Hero: Warrior, offense: "strength", defense: "armor" },
  mage: { Hero: Mage, offense: "intelligence", defense: "magic resist" },
  archer: { Hero: Archer, offense: "agility", defense: "evasion" },
});

// Each word, and the class that it stands for.
const ABILITIES = oneOf("ability", { fire: FireSpell, ice: IceSpell, strike: PowerStrike });

// Each action, and what follows it on its line.
// The line `defend 20` is read as { verb: "defend", damage: 20 }.
// whole("damage") reads a whole number, and calls it "damage" in an error.
const ACTIONS = commands("action", {
  status: {},
  attack: {},
  defend: { damage: whole("damage") },
  setability: { Kind: ABILITIES, power: whole("power") },
  useability: {},
});

const NOT_A_MAGE = "only a mage has abilities, so ability actions do nothing";

async function main(io: Io): Promise<void> {
  const type = await io.ask(TYPES);
  const name = await io.ask(NAME);
  const health = await io.ask(whole("health"));
  const offense = await io.ask(whole(type.offense));
  const defense = await io.ask(whole(type.defense));
  const count = await io.ask(whole("action count"));

  // Any character that can attack and defend will do. Its class decides how.
  const hero: Character & Attacker & Defender = new type.Hero(name, health, offense, defense);

  for await (const action of io.actions(ACTIONS, count)) {
    io.explain?.(explainHero(hero, io)); // Only with --explain.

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
        if (hero instanceof Mage) hero.setAbility(new action.Kind(action.power));
        else io.warnOnce(NOT_A_MAGE);
        break;
      case "useability":
        if (hero instanceof Mage) io.print(hero.useAbility());
        else io.warnOnce(NOT_A_MAGE);
        break;
    }
  }
}

// Starts the program. The rest is what --help shows.
run(main, {
  name: "characters",
  text: `Makes a game character attack, defend and use abilities.

Input: six lines, then one action a line.
  warrior, mage or archer
  name
  health
  strength, intelligence or agility
  armor, magic resist or evasion
  the number of actions

Actions: status, attack, defend <damage>,
and for a mage, setability fire|ice|strike <power> and useability`,
  example: ["warrior", "Thorin", "100", "15", "8", "2", "defend 20", "status"],
});
