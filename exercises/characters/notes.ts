import type { Io } from "../shared/io.ts";
import type { Character } from "./character.ts";
import { Archer, Mage, Warrior } from "./characters.ts";

const ENGLISH = {
  health: ({ health, maxHealth }: Character) =>
    `Before this action: health ${health} of ${maxHealth}.`,
  warrior: ({ strength, armor }: Warrior) =>
    `The hero is a warrior with strength ${strength} and armor ${armor}.`,
  mage: ({ intelligence, magicResist }: Mage) =>
    `The hero is a mage with intelligence ${intelligence} and magic resist ${magicResist}.`,
  ability: (line: string) => [`The mage's ability: ${line}.`],
  archer: ({ agility, evasion }: Archer) =>
    `The hero is an archer with agility ${agility} and evasion ${evasion}.`,
};

export type Words = typeof ENGLISH;

/** Describes the hero that an action starts from, for `--explain`. */
export function explainHero(hero: Character, io: Io): string[] {
  const words = io.translate(ENGLISH); // With --lang ar, the words come from notes.ar.ts.
  return [words.health(hero), ...explainType(hero, words)];
}

function explainType(hero: Character, words: Words): string[] {
  if (hero instanceof Warrior) return [words.warrior(hero)];
  if (hero instanceof Mage) return [words.mage(hero), ...words.ability(hero.useAbility())];
  if (hero instanceof Archer) return [words.archer(hero)];
  return [];
}
