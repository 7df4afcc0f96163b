import type { Character } from "./character.ts";
import { Archer, Mage, Warrior } from "./characters.ts";

/** For `--explain`: the hero that an action starts from. */
export function notesOn(hero: Character): string[] {
  return [`Before this action: health ${hero.health} of ${hero.maxHealth}.`, ...notesOnType(hero)];
}

function notesOnType(hero: Character): string[] {
  if (hero instanceof Warrior) {
    return [`The hero is a warrior with strength ${hero.strength} and armor ${hero.armor}.`];
  }
  if (hero instanceof Mage) {
    return [
      `The hero is a mage with intelligence ${hero.intelligence} and magic resist ${hero.magicResist}.`,
      `The mage's ability: ${hero.useAbility()}.`,
    ];
  }
  if (hero instanceof Archer) {
    return [`The hero is an archer with agility ${hero.agility} and evasion ${hero.evasion}.`];
  }
  return [];
}
